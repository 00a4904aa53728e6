# The man page and the shells' completion, written from the command's own tables into build/manual.

file(GLOB manual_sources CONFIGURE_DEPENDS *.c)
add_executable(skirmish_write_manual ${manual_sources})
skirmish_configure(skirmish_write_manual)
target_link_libraries(skirmish_write_manual PRIVATE skirmish_subcommands)
set_target_properties(skirmish_write_manual PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(folder ${PROJECT_BINARY_DIR}/manual)
set(files skirmish.1 skirmish.bash skirmish.zsh skirmish.fish)
list(TRANSFORM files PREPEND ${folder}/)

add_custom_command(OUTPUT ${files}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND skirmish_write_manual ${files}
    DEPENDS skirmish_write_manual
    COMMENT "Writing the man page and the completion"
    VERBATIM)
add_custom_target(skirmish_manual ALL DEPENDS ${files})
