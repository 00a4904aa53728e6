if(SKIRMISH_TOOLS)
    skirmish_node_tests()
endif()
