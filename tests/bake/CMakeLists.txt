skirmish_test_folder(skirmish::kit skirmish_test_maps)
