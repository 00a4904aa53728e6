skirmish_test_folder(bots_test_helpers skirmish_arena skirmish_test_maps)
if(TARGET skirmish_command)
    skirmish_shell_tests($<TARGET_FILE:skirmish_command>)
endif()
