if(SKIRMISH_TOOLS)
    skirmish_test_folder(skirmish_arena skirmish::kit skirmish_test_maps)
endif()
