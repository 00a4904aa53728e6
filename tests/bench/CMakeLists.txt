skirmish_shell_tests($<TARGET_FILE:skirmish_bench>)
