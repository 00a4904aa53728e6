# The browser's pages: a script and a style sheet for each, which the command embeds.

find_program(NODE node REQUIRED)
find_program(NPM npm REQUIRED)

set(SKIRMISH_WASM_FOLDER ${CMAKE_CURRENT_BINARY_DIR}/wasm
    CACHE PATH "Where WebAssembly is built. Several build trees may share it")

include(ExternalProject)
ExternalProject_Add(skirmish_wasm
    SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/wasm
    BINARY_DIR ${SKIRMISH_WASM_FOLDER}
    CMAKE_ARGS
        --log-level=WARNING --no-warn-unused-cli
        -DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/cmake/Wasm32.cmake
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS= -DSKIRMISH_WERROR=${SKIRMISH_WERROR}
    BUILD_ALWAYS ON
    BUILD_BYPRODUCTS ${SKIRMISH_WASM_FOLDER}/skirmish_web.wasm
    INSTALL_COMMAND "")

# The stamp is among the packages, so that a second build tree does not fetch them again.
set(installed ${PROJECT_SOURCE_DIR}/node_modules/.installed)
add_custom_target(skirmish_node_modules
    COMMAND ${CMAKE_COMMAND} -DNPM=${NPM} -DSTAMP=${installed}
        -P ${PROJECT_SOURCE_DIR}/cmake/NodeModules.cmake
    BYPRODUCTS ${installed}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)

set(pages replay play master)
set(files)
foreach(page ${pages})
    list(APPEND files
        ${CMAKE_CURRENT_BINARY_DIR}/${page}.js ${CMAKE_CURRENT_BINARY_DIR}/${page}.css)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.ts src/*.css)
add_custom_command(OUTPUT ${files}
    COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/bundle.mjs
        ${SKIRMISH_WASM_FOLDER}/skirmish_web.wasm ${CMAKE_CURRENT_BINARY_DIR} ${pages}
    DEPENDS ${sources} bundle.mjs ${installed} ${SKIRMISH_WASM_FOLDER}/skirmish_web.wasm
    COMMENT "Bundling the browser's pages"
    VERBATIM)
add_custom_target(skirmish_pages DEPENDS ${files})
add_dependencies(skirmish_pages skirmish_wasm skirmish_node_modules)

set(SKIRMISH_WEB_FILES ${files} PARENT_SCOPE)

# Never built. It tells editors and clang-tidy how the glue is compiled.
file(GLOB glue_sources CONFIGURE_DEPENDS wasm/*.c)
add_library(skirmish_web_glue OBJECT EXCLUDE_FROM_ALL ${glue_sources})
skirmish_configure(skirmish_web_glue)
target_link_libraries(skirmish_web_glue PRIVATE skirmish_arena)
