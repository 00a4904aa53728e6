skirmish_test_folder()
