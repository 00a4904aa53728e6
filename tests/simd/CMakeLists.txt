# One program is built with and without SIMD, and must write the same bytes both ways.

add_executable(write_casts_simd write_casts.c)

# These objects take the place of the library's own.
file(GLOB level_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/level/*.c)
add_library(level_without_simd OBJECT ${level_sources})
skirmish_configure(level_without_simd)
target_include_directories(level_without_simd PRIVATE
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(level_without_simd PRIVATE SK_NO_SIMD)
set_target_properties(level_without_simd PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(write_casts_plain write_casts.c)
target_link_libraries(write_casts_plain PRIVATE level_without_simd)
set_target_properties(write_casts_plain PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

foreach(kind simd plain)
    skirmish_configure(write_casts_${kind})
    target_link_libraries(write_casts_${kind} PRIVATE level_test_helpers)
    set_target_properties(write_casts_${kind} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_test(NAME simd_write_${kind} COMMAND write_casts_${kind} ${kind}.casts)
    set_tests_properties(simd_write_${kind} PROPERTIES FIXTURES_SETUP casts)
endforeach()

add_test(NAME simd_same_bits COMMAND ${CMAKE_COMMAND} -E compare_files simd.casts plain.casts)
set_tests_properties(simd_same_bits PROPERTIES FIXTURES_REQUIRED casts)
