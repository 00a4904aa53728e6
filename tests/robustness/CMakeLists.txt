skirmish_test_folder(bots_test_helpers)
target_compile_definitions(robustness_test_helpers PRIVATE
    PUBLIC_HEADERS="${PROJECT_SOURCE_DIR}/include/skirmish/*.h")
