skirmish_test_folder()

# Action lists need nothing but the base: this would not link if they did.
file(GLOB sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/src/actions/*.c ${PROJECT_SOURCE_DIR}/src/base/*.c)
add_executable(test_actions_alone ${PROJECT_SOURCE_DIR}/examples/actions.c ${sources})
skirmish_configure(test_actions_alone)
target_include_directories(test_actions_alone PRIVATE
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_actions_alone PRIVATE $<$<BOOL:${UNIX}>:m>)
set_target_properties(test_actions_alone PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_test(NAME actions_alone COMMAND test_actions_alone)
set_tests_properties(actions_alone PROPERTIES
    PASS_REGULAR_EXPRESSION "^1: shoots walks\n2: dives\n3: shoots walks\n$")
