skirmish_test_folder()

set(headers ${PROJECT_SOURCE_DIR}/include)
set(compile_alone ${CMAKE_CURRENT_SOURCE_DIR}/compile_alone.sh ${headers})

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME headers_native COMMAND ${compile_alone} ${CMAKE_C_COMPILER})
    add_test(NAME headers_wasm32 COMMAND ${compile_alone} clang --target=wasm32-wasi)

    set(check_exports ${CMAKE_CURRENT_SOURCE_DIR}/check_exports.sh)
    add_test(NAME headers_exports
        COMMAND ${check_exports} ${headers} $<TARGET_FILE:skirmish::shared>)
endif()
