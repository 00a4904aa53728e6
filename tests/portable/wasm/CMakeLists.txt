# A project of its own, because it needs another toolchain: cmake/Wasm32.cmake.
cmake_minimum_required(VERSION 3.21)
project(portable_wasm LANGUAGES C)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
add_subdirectory(${root} skirmish)
add_subdirectory(${root}/arena arena)

add_executable(portable_match ../portable_match.c)
skirmish_configure(portable_match)
set_target_properties(portable_match PROPERTIES SUFFIX .wasm)
target_link_libraries(portable_match PRIVATE skirmish_arena)
target_link_options(portable_match PRIVATE LINKER:--export=play_portable_match,--export=malloc)
