# Each example is one program on the core alone, and is run as a test.

file(GLOB examples CONFIGURE_DEPENDS *.c)
foreach(source ${examples})
    get_filename_component(name ${source} NAME_WE)
    add_executable(example_${name} ${source})
    skirmish_configure(example_${name})
    target_link_libraries(example_${name} PRIVATE skirmish::skirmish)
    add_test(NAME example_${name} COMMAND example_${name})
endforeach()

add_executable(example_siege siege/main.c)
skirmish_configure(example_siege)
target_link_libraries(example_siege PRIVATE skirmish_siege)
add_test(NAME example_siege COMMAND example_siege)
