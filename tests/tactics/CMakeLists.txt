skirmish_test_folder(skirmish_arena skirmish::kit_private)
target_compile_definitions(test_tactics_long_fights
    PRIVATE VALLEY_PATH="${PROJECT_SOURCE_DIR}/content/maps/valley.yaml")
