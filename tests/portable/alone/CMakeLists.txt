# A project of its own, for other compilers: portable_match, with only the core and the arena.
cmake_minimum_required(VERSION 3.21)
project(skirmish_portable LANGUAGES C)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
add_subdirectory(${root} core EXCLUDE_FROM_ALL)
add_subdirectory(${root}/arena arena)

file(GLOB sources CONFIGURE_DEPENDS ../*.c)
add_executable(portable_match ${sources})
skirmish_configure(portable_match)
target_link_libraries(portable_match PRIVATE skirmish_arena)
