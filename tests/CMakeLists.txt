find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Adds a command as a test. One with the word "long" in its name, as from test_long_match.c, is
# labelled "long", and is left out under the sanitizers.
function(skirmish_add_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 600 ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/tests/cache)
    if(name MATCHES "(^|[_-])long($|[_-])")
        set_tests_properties(${name} PROPERTIES LABELS long)
    endif()
endfunction()

# Makes one program and one test of each test_*.c in the calling folder. Its other sources are
# helpers that those programs share. The arguments are libraries to link.
function(skirmish_test_folder)
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB programs CONFIGURE_DEPENDS test_*.c)
    file(GLOB helpers CONFIGURE_DEPENDS *.c *.cpp)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*\\.c$")

    set(libraries skirmish_test_support ${ARGN})
    if(helpers)
        add_library(${folder}_test_helpers STATIC ${helpers})
        skirmish_configure(${folder}_test_helpers)
        target_link_libraries(${folder}_test_helpers PUBLIC ${libraries})
        set(libraries ${folder}_test_helpers)
    endif()

    foreach(source ${programs})
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "^test_" "${folder}_" name ${name})
        add_executable(test_${name} ${source})
        skirmish_configure(test_${name})
        target_link_libraries(test_${name} PRIVATE ${libraries})
        set_target_properties(test_${name} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
        skirmish_add_test(${name} test_${name})
    endforeach()
endfunction()

function(add_script_tests extension interpreter)
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB scripts CONFIGURE_DEPENDS test_*.${extension})
    foreach(script ${scripts})
        get_filename_component(name ${script} NAME_WE)
        string(REGEX REPLACE "^test_" "${folder}_" name ${name})
        skirmish_add_test(${name} ${interpreter} ${script} ${ARGN})
    endforeach()
endfunction()

# Makes one test of each test_*.sh in the calling folder. The arguments are passed to each.
function(skirmish_shell_tests)
    add_script_tests(sh sh ${ARGN})
endfunction()

# Likewise for test_*.mjs. Each is given the command's path before the arguments.
function(skirmish_node_tests)
    add_script_tests(mjs ${NODE} $<TARGET_FILE:skirmish_command> ${ARGN})
endfunction()

# Builds examples/NAME.c from the given folders of the core alone, and checks what it prints.
function(skirmish_test_alone name pattern)
    list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.c" OUTPUT_VARIABLE globs)
    file(GLOB sources CONFIGURE_DEPENDS ${globs})

    set(target test_${name}_alone)
    add_executable(${target} ${PROJECT_SOURCE_DIR}/examples/${name}.c ${sources})
    skirmish_configure(${target})
    target_include_directories(${target} PRIVATE
        ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${target} PRIVATE $<$<BOOL:${UNIX}>:m>)
    set_target_properties(${target} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

    add_test(NAME ${name}_alone COMMAND ${target})
    set_tests_properties(${name}_alone PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}")
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(skirmish_test_support STATIC ${support_sources})
skirmish_configure(skirmish_test_support)
target_include_directories(skirmish_test_support PUBLIC .)
target_link_libraries(skirmish_test_support PUBLIC skirmish::skirmish PkgConfig::CMOCKA)

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file ${folders})
    get_filename_component(folder ${list_file} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
