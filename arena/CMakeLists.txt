# The reference game. It needs nothing but the core.

file(GLOB arena_sources CONFIGURE_DEPENDS *.c)

add_library(skirmish_arena STATIC ${arena_sources})
skirmish_configure(skirmish_arena)
target_include_directories(skirmish_arena PUBLIC include)
target_link_libraries(skirmish_arena PUBLIC skirmish::skirmish)
