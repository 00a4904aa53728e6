# The game module for OpenArena's dedicated server: build/openarena/qagamex86_64.so.

file(GLOB module_sources CONFIGURE_DEPENDS *.c)

add_library(skirmish_openarena MODULE ${module_sources})
skirmish_configure(skirmish_openarena)
target_compile_definitions(skirmish_openarena PRIVATE _GNU_SOURCE)
target_link_libraries(skirmish_openarena PRIVATE skirmish::kit ${CMAKE_DL_LIBS})

# Of the kit's libraries it needs Recast alone, and must not make a server owner install the rest.
target_link_options(skirmish_openarena PRIVATE
    LINKER:--as-needed
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(skirmish_openarena PROPERTIES
    PREFIX "" OUTPUT_NAME qagamex86_64 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/openarena)
