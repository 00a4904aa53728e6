# It compares builds, which the sanitizers would only make slow.
if(NOT SKIRMISH_TOOLS OR SKIRMISH_SANITIZE)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(portable_objects OBJECT ${sources})
skirmish_configure(portable_objects)
target_link_libraries(portable_objects PUBLIC skirmish_arena)

foreach(program portable_match portable_match_plain)
    add_executable(${program})
    target_link_libraries(${program} PRIVATE portable_objects)
    set_target_properties(${program} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endforeach()
target_link_libraries(portable_match_plain PRIVATE level_without_simd)

# scripts/test-platforms adds the other platforms.
skirmish_add_test(portable_same_bits
    sh ${CMAKE_CURRENT_SOURCE_DIR}/compare.sh $<TARGET_FILE:skirmish_command>
    native:$<TARGET_FILE:portable_match> no-simd:$<TARGET_FILE:portable_match_plain>
    wasm32:${SKIRMISH_WASM_FOLDER}/portable_match.wasm)
