if(SKIRMISH_TOOLS)
    skirmish_test_folder(skirmish::kit)
endif()
