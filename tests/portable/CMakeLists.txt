if(NOT SKIRMISH_TOOLS)
    return()
endif()

add_executable(portable_match main.c portable_match.c)
skirmish_configure(portable_match)
target_link_libraries(portable_match PRIVATE skirmish_arena skirmish::kit)
set_target_properties(portable_match PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

set(compare sh ${CMAKE_CURRENT_SOURCE_DIR}/compare.sh $<TARGET_FILE:skirmish_command>)
skirmish_add_test(portable_native ${compare} $<TARGET_FILE:portable_match>)

# The sanitizers do not reach into WebAssembly, so it would be the same test twice.
if(NOT SKIRMISH_SANITIZE)
    skirmish_add_test(portable_wasm ${compare} node ${CMAKE_CURRENT_SOURCE_DIR}/run.mjs
        ${SKIRMISH_WASM_FOLDER}/portable_match.wasm)
endif()
