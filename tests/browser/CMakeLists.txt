# The sanitizers do not reach into the browser, and tests/server covers the server under them.
if(SKIRMISH_TOOLS AND NOT SKIRMISH_SANITIZE)
    skirmish_node_tests()
endif()
