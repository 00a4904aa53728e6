skirmish_shell_tests(${PROJECT_SOURCE_DIR}/scripts)
