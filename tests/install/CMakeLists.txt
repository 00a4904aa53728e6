# Each way of getting Skirmish into a game is tried in a folder outside the project, by playing the
# match of game/. A sanitized library cannot be linked by an ordinary game.
if(SKIRMISH_SANITIZE OR NOT SKIRMISH_TOOLS OR NOT SKIRMISH_INSTALL OR CMAKE_CROSSCOMPILING)
    return()
endif()

# What they must all print.
add_executable(install_game game/game.c game/flat_level.c)
target_link_libraries(install_game PRIVATE skirmish::skirmish)
add_executable(install_kit_game game/game.c game/baked_level.c)
target_link_libraries(install_kit_game PRIVATE skirmish::kit)

# The command on a shared core, which another build of the core can replace.
add_executable(install_shared_command ${PROJECT_SOURCE_DIR}/app/command/main.c)
target_link_libraries(install_shared_command PRIVATE skirmish::shared skirmish_subcommands)
target_link_options(install_shared_command PRIVATE LINKER:--enable-new-dtags)

foreach(target install_game install_kit_game install_shared_command)
    skirmish_configure(${target})
    set_target_properties(${target} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endforeach()

skirmish_shell_tests(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})

# Both write the build tree's list of installed files.
set_tests_properties(install_prefix install_deb PROPERTIES RESOURCE_LOCK install_manifest)
