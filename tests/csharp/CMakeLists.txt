# Mono cannot load a sanitized library.
if(SKIRMISH_TOOLS AND TARGET skirmish_shared AND NOT SKIRMISH_SANITIZE)
    skirmish_shell_tests($<TARGET_FILE:skirmish_shared> ${CMAKE_C_COMPILER})
endif()
