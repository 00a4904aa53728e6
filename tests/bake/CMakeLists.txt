skirmish_test_folder(skirmish::kit_private skirmish_test_maps)
target_compile_definitions(test_bake_valley
    PRIVATE VALLEY_PATH="${PROJECT_SOURCE_DIR}/content/maps/valley.yaml")
