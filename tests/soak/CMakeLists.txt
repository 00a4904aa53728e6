skirmish_test_folder(skirmish::app)
