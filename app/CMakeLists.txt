# skirmish::app loads scenarios and plays matches and studies, for the command and for tests.

pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(POPT REQUIRED IMPORTED_TARGET popt)
pkg_check_modules(WEBSOCKETS REQUIRED IMPORTED_TARGET libwebsockets)
find_package(Threads REQUIRED)

file(GLOB content_files CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/content/maps/*.yaml ${PROJECT_SOURCE_DIR}/content/scenarios/*.yaml)
add_custom_command(OUTPUT content_table.c
    COMMAND ${CMAKE_COMMAND} "-DFILES=${content_files}" -DTABLE=content_files -DNAMES=NAME_WE
        -DOUTPUT=content_table.c
        -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${content_files} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)

# The pages are a library of their own, so that only what serves them waits for them.
add_custom_command(OUTPUT web_table.c
    COMMAND ${CMAKE_COMMAND} "-DFILES=${SKIRMISH_WEB_FILES}" -DTABLE=web_files -DNAMES=NAME
        -DOUTPUT=web_table.c -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS skirmish_pages ${SKIRMISH_WEB_FILES} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
add_library(skirmish_web_files STATIC content/web_files.c web_table.c)
skirmish_configure(skirmish_web_files)
target_include_directories(skirmish_web_files PUBLIC .)

file(GLOB app_sources CONFIGURE_DEPENDS
    content/content.c master/*.c match/*.c reference/*.c replay/summary.c report/*.c
    scenario/*.c study/*.c)
add_library(skirmish_app STATIC ${app_sources} content_table.c)
add_library(skirmish::app ALIAS skirmish_app)
skirmish_configure(skirmish_app)
target_compile_definitions(skirmish_app PUBLIC _XOPEN_SOURCE=700)
target_include_directories(skirmish_app PUBLIC .)
target_link_libraries(skirmish_app
    PUBLIC skirmish_arena skirmish_siege skirmish::kit_private PkgConfig::JANSSON
    PRIVATE Threads::Threads)

# All of the command but its main function, which the writer of the manual shares.
file(GLOB command_sources CONFIGURE_DEPENDS command/*.c replay/page.c server/*.c)
list(FILTER command_sources EXCLUDE REGEX "/command/main\\.c$")
add_library(skirmish_subcommands STATIC ${command_sources})
skirmish_configure(skirmish_subcommands)
target_link_libraries(skirmish_subcommands
    PUBLIC skirmish::app PRIVATE skirmish_web_files PkgConfig::POPT PkgConfig::WEBSOCKETS)

add_executable(skirmish_command command/main.c)
skirmish_configure(skirmish_command)
set_target_properties(skirmish_command PROPERTIES OUTPUT_NAME skirmish)
target_link_libraries(skirmish_command PRIVATE skirmish_subcommands)

# Its program must run on this machine.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
    add_subdirectory(manual)
endif()
