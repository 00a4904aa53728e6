# The core: skirmish::skirmish is the static library and skirmish::shared the shared one.

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.c)

add_library(skirmish_objects OBJECT ${core_sources})
skirmish_configure(skirmish_objects)
target_include_directories(skirmish_objects PRIVATE . ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(skirmish_objects PRIVATE
    SK_BUILDING $<$<NOT:$<BOOL:${SKIRMISH_SIMD}>>:SK_NO_SIMD>)

# Without this, GCC never inlines a public function, lest another library replace it.
target_compile_options(skirmish_objects PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)

function(skirmish_core_library target type)
    add_library(${target} ${type} $<TARGET_OBJECTS:skirmish_objects>)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    if(UNIX)
        target_link_libraries(${target} PUBLIC m)
    endif()
endfunction()

skirmish_core_library(skirmish STATIC)
add_library(skirmish::skirmish ALIAS skirmish)
if(MSVC)
    # The DLL's import library takes the plain name.
    set_target_properties(skirmish PROPERTIES OUTPUT_NAME skirmish_static)
endif()

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
    skirmish_core_library(skirmish_shared SHARED)
    add_library(skirmish::shared ALIAS skirmish_shared)
    set_target_properties(skirmish_shared PROPERTIES
        OUTPUT_NAME skirmish VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
endif()
