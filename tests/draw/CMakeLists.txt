if(SKIRMISH_TOOLS)
    skirmish_test_folder(skirmish::app)
endif()
