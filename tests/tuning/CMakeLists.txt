skirmish_test_folder()

if(SKIRMISH_TOOLS)
    add_subdirectory(live)
    skirmish_shell_tests($<TARGET_FILE:skirmish_command> ${PROJECT_SOURCE_DIR})
endif()
