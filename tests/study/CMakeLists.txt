if(SKIRMISH_TOOLS)
    skirmish_test_folder(skirmish::app)
    skirmish_shell_tests($<TARGET_FILE:skirmish_command>)
endif()
