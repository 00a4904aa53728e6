# These check the pages and not the library, so a sanitizer has nothing to add.
if(SKIRMISH_TOOLS AND NOT SKIRMISH_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
    skirmish_shell_tests($<TARGET_FILE:skirmish_command> $<TARGET_FILE:skirmish::skirmish>
        ${CMAKE_C_COMPILER})
endif()
