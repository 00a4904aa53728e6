cmake_minimum_required(VERSION 3.21)
project(skirmish VERSION 1.0.0 LANGUAGES C DESCRIPTION "Combat AI for multiplayer shooters")

option(SKIRMISH_TOOLS "Build the kit, the arena and the skirmish command" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL AND SKIRMISH_TOOLS)
    set(tests_by_default ON)
else()
    set(tests_by_default OFF)
endif()
option(SKIRMISH_TESTS "Build the tests and the examples" ${tests_by_default})
option(SKIRMISH_INSTALL "Add the rules for cmake --install" ${PROJECT_IS_TOP_LEVEL})
option(SKIRMISH_SIMD "Use SIMD for rays; the results are the same without it" ON)
option(SKIRMISH_WERROR "Treat warnings as errors" OFF)
set(SKIRMISH_SANITIZE "" CACHE STRING "Sanitizers for every target, such as address,undefined")

include(cmake/Compile.cmake)

add_subdirectory(src)

if(SKIRMISH_TOOLS OR SKIRMISH_TESTS)
    add_subdirectory(arena)
    add_subdirectory(examples/siege)
endif()

if(SKIRMISH_TOOLS)
    enable_language(CXX) # Here, so that every program that links the kit gets the C++ runtime.
    find_package(PkgConfig REQUIRED)
    add_subdirectory(kit)
    add_subdirectory(web)
    add_subdirectory(app)

    # The server that it is for exists only there, and could not load a sanitized module.
    if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64
       AND NOT SKIRMISH_SANITIZE)
        set(SKIRMISH_OPENARENA ON)
        add_subdirectory(integrations/openarena)
    endif()
endif()

if(SKIRMISH_INSTALL)
    include(cmake/Install.cmake)
    if(PROJECT_IS_TOP_LEVEL)
        include(cmake/Packages.cmake)
    endif()
endif()

if(SKIRMISH_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(examples)
    add_subdirectory(bench)
endif()
