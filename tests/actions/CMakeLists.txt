skirmish_test_folder()

# Action lists need nothing but the base: this would not link if they did.
skirmish_test_alone(actions "^1: shoots walks\n2: dives\n3: shoots walks\n$" actions base)
