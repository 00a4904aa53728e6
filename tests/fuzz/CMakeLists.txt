# Every build makes the targets, and tests them on their seeds and kept inputs. The program that
# fuzzes is made by scripts/fuzz.
if(NOT SKIRMISH_TOOLS)
    return()
endif()

pkg_check_modules(FUZZ_LIBRARIES REQUIRED IMPORTED_TARGET libzip libzstd)
skirmish_test_folder(skirmish::app PkgConfig::FUZZ_LIBRARIES)
target_compile_definitions(test_fuzz_inputs PRIVATE KEPT_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/kept")

# The server comes without its sockets, and without libwebsockets: wire.c stands in for both.
file(GLOB server_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/server/*.c)
list(FILTER server_sources EXCLUDE REGEX "/(listener|network)\\.c$")
target_sources(fuzz_test_helpers PRIVATE
    ${server_sources} ${PROJECT_SOURCE_DIR}/app/command/saved_match.c ../import/bsp_writer.c)
target_include_directories(fuzz_test_helpers SYSTEM PRIVATE ${WEBSOCKETS_INCLUDE_DIRS})

if(SKIRMISH_SANITIZE MATCHES fuzzer)
    add_executable(skirmish_fuzz entry.c)
    skirmish_configure(skirmish_fuzz)
    target_link_libraries(skirmish_fuzz PRIVATE fuzz_test_helpers)
    target_link_options(skirmish_fuzz PRIVATE -fsanitize=fuzzer)
endif()
