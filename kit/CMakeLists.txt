# The kit, skirmish::kit: everything about Skirmish that needs files or other libraries.

# The installed package asks for the same.
set(modules assimp libfyaml libzip libzstd)
set(SKIRMISH_KIT_MODULES ${modules} PARENT_SCOPE)
pkg_check_modules(KIT_LIBRARIES REQUIRED IMPORTED_TARGET ${modules})

# Debian's Recast has neither a pkg-config nor a CMake file.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)

file(GLOB_RECURSE kit_sources CONFIGURE_DEPENDS *.c *.cpp)

add_library(skirmish_kit STATIC ${kit_sources})
add_library(skirmish::kit ALIAS skirmish_kit)
skirmish_configure(skirmish_kit)
set_target_properties(skirmish_kit PROPERTIES EXPORT_NAME kit)
target_compile_features(skirmish_kit PRIVATE cxx_std_17)
target_compile_definitions(skirmish_kit PRIVATE _XOPEN_SOURCE=700)
target_include_directories(skirmish_kit
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE .)
target_include_directories(skirmish_kit SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_link_libraries(skirmish_kit
    PUBLIC skirmish::skirmish
    PRIVATE $<BUILD_INTERFACE:PkgConfig::KIT_LIBRARIES> $<BUILD_INTERFACE:${RECAST_LIBRARY}>)

# The kit with the headers that the command shares and that are not installed, such as
# "yaml/yaml.h" and "import/shapes.h".
add_library(skirmish_kit_private INTERFACE)
add_library(skirmish::kit_private ALIAS skirmish_kit_private)
target_include_directories(skirmish_kit_private INTERFACE .)
target_link_libraries(skirmish_kit_private INTERFACE skirmish::kit)

include(bake/Version.cmake)
