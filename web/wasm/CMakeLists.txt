# A project of its own, because it needs another toolchain: cmake/Wasm32.cmake.
cmake_minimum_required(VERSION 3.21)
project(skirmish_wasm LANGUAGES C)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)

# Only the glue is exported, so the linker drops what the pages do not use.
add_compile_definitions(SK_EXPORT=)

add_subdirectory(${root} core)
add_subdirectory(${root}/arena arena)

function(add_module target)
    add_executable(${target} ${ARGN})
    skirmish_configure(${target})
    set_target_properties(${target} PROPERTIES SUFFIX .wasm)
    target_link_libraries(${target} PRIVATE skirmish_arena)
    target_link_options(${target} PRIVATE LINKER:--export=malloc,--export=free,--strip-all)
endfunction()

file(GLOB glue_sources CONFIGURE_DEPENDS *.c)
add_module(skirmish_web ${glue_sources})
target_link_options(skirmish_web PRIVATE LINKER:--export-dynamic)

# For the test that WebAssembly gives the same bits. It is here to share the compiled core.
file(GLOB job_sources CONFIGURE_DEPENDS ${root}/tests/portable/*.c)
list(FILTER job_sources EXCLUDE REGEX "/main\\.c$")
add_module(portable_match ${job_sources})
target_link_options(portable_match PRIVATE LINKER:--export=do_job)
