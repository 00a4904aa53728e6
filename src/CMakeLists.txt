# The core: skirmish::skirmish is the static library and skirmish::shared the shared one.

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.c)

function(compile_core target)
    target_sources(${target} PRIVATE ${core_sources})
    skirmish_configure(${target})
    target_include_directories(${target} PRIVATE . ${PROJECT_SOURCE_DIR}/include)
    target_compile_definitions(${target} PRIVATE $<$<NOT:$<BOOL:${SKIRMISH_SIMD}>>:SK_NO_SIMD>)

    # Without this, GCC never inlines a public function, lest another library replace it.
    target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endfunction()

# The two libraries share their objects where they can. On Windows only the DLL's may export
# anything, and Xcode cannot make a library of objects alone.
if(NOT WIN32 AND NOT XCODE)
    add_library(skirmish_objects OBJECT)
    compile_core(skirmish_objects)
endif()

function(add_core_library target type public_name)
    add_library(${target} ${type})
    add_library(skirmish::${public_name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${public_name})

    if(TARGET skirmish_objects)
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:skirmish_objects>)
    else()
        compile_core(${target})
    endif()

    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    if(UNIX)
        target_link_libraries(${target} PUBLIC m)
    endif()
endfunction()

add_core_library(skirmish STATIC skirmish)
if(MSVC)
    # The DLL's import library takes the plain name.
    set_target_properties(skirmish PROPERTIES OUTPUT_NAME skirmish_static)
endif()

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
    add_core_library(skirmish_shared SHARED shared)
    set_target_properties(skirmish_shared PROPERTIES
        OUTPUT_NAME skirmish VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
        DEFINE_SYMBOL SK_BUILDING)

    if(WIN32)
        # It is skirmish.dll with every compiler, which is what bindings look for.
        set_target_properties(skirmish_shared PROPERTIES PREFIX "")
    endif()
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT SKIRMISH_INSTALL)
        set_target_properties(skirmish_shared PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endif()
