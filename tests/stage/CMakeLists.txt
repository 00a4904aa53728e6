# What of the browser's stage needs no browser.
if(SKIRMISH_TOOLS AND NOT SKIRMISH_SANITIZE)
    skirmish_node_tests(${SKIRMISH_WASM_FOLDER}/skirmish_web.wasm)
endif()
