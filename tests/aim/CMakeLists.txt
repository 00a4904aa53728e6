skirmish_test_folder()

# Aim assist needs nothing but the base and the tuning: this would not link if it did.
skirmish_test_alone(aim "hold 1.00  trigger 1.00  firing" aim base tuning)

if(SKIRMISH_TOOLS)
    skirmish_shell_tests($<TARGET_FILE:skirmish_command>)
endif()
