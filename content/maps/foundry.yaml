name: foundry
description: >-
  A hall round a lava pit, two bases, a casting corridor and a sunken yard, for 4 to 12 players.

# Seen from above, with north (-z) at the top. Heights are in brackets.
#
#             +--------- corridor (0) --------+
#     +-------+-----+-------------------+-----+-------+
#     | deck (4)      gallery   gap  (4)     deck (4) |
#     | red base    |   hall, lava pit  |   blue base |
#     +-------+-----+-------------------+-----+-------+
#             +---- yard (-2), tower (4) -----+
map:
  boxes:
    # Floors, with a hole for the pit
    - {min: [-27, -3, -23], max: [27, 0, -13]}
    - {min: [-35, -3, -13], max: [35, 0, -5]}
    - {min: [-35, -3, 5], max: [35, 0, 13]}
    - {min: [-35, -3, -5], max: [-6, 0, 5]}
    - {min: [6, -3, -5], max: [35, 0, 5]}
    - {min: [-6, -3, -5], max: [6, -1.2, 5]}
    - {min: [-27, -3, 13], max: [27, -2, 28]}

    # Outer walls, and a lid that keeps rocket jumpers in
    - {min: [-35, 0, -13], max: [-34, 9, 13]}
    - {min: [34, 0, -13], max: [35, 9, 13]}
    - {min: [-27, 0, -23], max: [27, 9, -22]}
    - {min: [-27, 0, -22], max: [-26, 9, -13]}
    - {min: [26, 0, -22], max: [27, 9, -13]}
    - {min: [-27, -2, 27], max: [27, 9, 28]}
    - {min: [-27, -2, 13], max: [-26, 9, 27]}
    - {min: [26, -2, 13], max: [27, 9, 27]}
    - {min: [-35, 9, -23], max: [35, 9.5, 28], stops: [move]}

    # The north wall: three doorways to the corridor
    - {min: [-34, 0, -13], max: [-24, 3, -12]}
    - {min: [-20, 0, -13], max: [-2, 3, -12]}
    - {min: [2, 0, -13], max: [20, 3, -12]}
    - {min: [24, 0, -13], max: [34, 3, -12]}
    - {min: [-34, 3, -13], max: [34, 9, -12]}

    # The south wall: four doorways to the yard
    - {min: [-34, 0, 12], max: [-25, 3.5, 13]}
    - {min: [-21, 0, 12], max: [-12, 3.5, 13]}
    - {min: [-8, 0, 12], max: [8, 3.5, 13]}
    - {min: [12, 0, 12], max: [21, 3.5, 13]}
    - {min: [25, 0, 12], max: [34, 3.5, 13]}
    - {min: [-34, 3.5, 12], max: [34, 9, 13]}

    # Between the hall and each base: a doorway below, and one above on the gallery
    - {min: [-15, 0, -12], max: [-14, 3.5, -8]}
    - {min: [-15, 7, -12], max: [-14, 9, -8]}
    - {min: [-15, 0, -8], max: [-14, 9, 3]}
    - {min: [-15, 3.5, 3], max: [-14, 9, 7]}
    - {min: [-15, 0, 7], max: [-14, 9, 12]}
    - {min: [14, 0, -12], max: [15, 3.5, -8]}
    - {min: [14, 7, -12], max: [15, 9, -8]}
    - {min: [14, 0, -8], max: [15, 9, 3]}
    - {min: [14, 3.5, 3], max: [15, 9, 7]}
    - {min: [14, 0, 7], max: [15, 9, 12]}

    # The hall: a plinth in the lava, a beam to it, two chimneys and a trough
    - {min: [-1.75, -1.2, -1.5], max: [1.75, 0, 1.5]}
    - {min: [-0.9, -1.2, 1.5], max: [0.9, 0, 5]}
    - {at: [-10, 0, 4], size: [2, 9, 3]}
    - {at: [10, 0, 4], size: [2, 9, 3]}
    - {at: [0, 0, 8.5], size: [5, 1.2, 1]}

    # The decks of the bases run on as the gallery, which has a gap to jump
    - {min: [-34, 3.5, -12], max: [-15, 4, -6]}
    - {min: [-15, 3.5, -12], max: [-1.75, 4, -8]}
    - {min: [1.75, 3.5, -12], max: [15, 4, -8]}
    - {min: [15, 3.5, -12], max: [34, 4, -6]}
    - {at: [-22, 4, -10.25], size: [1, 2.5, 3.5]}
    - {at: [22, 4, -10.25], size: [1, 2.5, 3.5]}

    # The red base: stairs to the deck, a furnace and a crate
    - {min: [-34, 0, 0], max: [-30, 0.5, 1]}
    - {min: [-34, 0, -1], max: [-30, 1, 0]}
    - {min: [-34, 0, -2], max: [-30, 1.5, -1]}
    - {min: [-34, 0, -3], max: [-30, 2, -2]}
    - {min: [-34, 0, -4], max: [-30, 2.5, -3]}
    - {min: [-34, 0, -5], max: [-30, 3, -4]}
    - {min: [-34, 0, -6], max: [-30, 3.5, -5]}
    - {at: [-23, 0, 3], size: [4, 9, 5]}
    - {at: [-16, 0, -2], size: [2, 1.2, 2]}

    # The blue base, whose way up is a ramp
    - {at: [23, 0, 3], size: [4, 9, 5]}
    - {at: [16, 0, -2], size: [2, 1.2, 2]}

    # The corridor: moulds that break the line of sight
    - {min: [-16, 0, -22], max: [-14, 9, -17]}
    - {min: [-9, 0, -18], max: [-7, 9, -13]}
    - {min: [7, 0, -18], max: [9, 9, -13]}
    - {min: [14, 0, -22], max: [16, 9, -17]}

    # The yard: stairs from the hall, the tower with its parapet, and stacks of ingots
    - {min: [-12, -2, 13], max: [-8, -0.5, 14]}
    - {min: [-12, -2, 14], max: [-8, -1, 15]}
    - {min: [-12, -2, 15], max: [-8, -1.5, 16]}
    - {min: [8, -2, 13], max: [12, -0.5, 14]}
    - {min: [8, -2, 14], max: [12, -1, 15]}
    - {min: [8, -2, 15], max: [12, -1.5, 16]}
    - {min: [-5, -2, 20], max: [5, 4, 27]}
    - {min: [-5, 4, 20], max: [-2.5, 5.1, 20.5]}
    - {min: [2.5, 4, 20], max: [5, 5.1, 20.5]}
    - {at: [-16, -2, 21], size: [3, 2.5, 4]}
    - {at: [16, -2, 21], size: [3, 2.5, 4]}

  ramps:
    - {min: [30, 0, -6], max: [34, 4, 2], rises: -z}
    - {min: [-26, -2, 13], max: [-21, 0, 18], rises: -z}
    - {min: [21, -2, 13], max: [26, 0, 18], rises: -z}

  hazards:
    - {min: [-6, -1.2, -5], max: [6, -0.6, 5], damage: 120}

  pads:
    - {at: [0, -2, 14.5], size: [2, 0.3, 2], to: [0, 4, 23], arc: 2.5}

  teleporters:
    - {at: [0, 0, -21.25], size: [2, 2.5, 1.5], to: [-9, -2, 25], yaw: 90}

  flags:
    - {at: [-31, 0, 9], team: red}
    - {at: [31, 0, 9], team: blue}

  spawns:
    - {at: [-32, 0, 5], yaw: -90, team: red}
    - {at: [-27, 0, -10], yaw: 180, team: red}
    - {at: [-32, 4, -10], yaw: -90, team: red}
    - {at: [-17, 0, 10], yaw: 0, team: red}
    - {at: [-24, 0, -20], yaw: -90, team: red}
    - {at: [-24, -2, 25], yaw: -90, team: red}
    - {at: [-12, 0, -10], facing: [-9, 0, 0], team: red}
    - {at: [32, 0, 5], yaw: 90, team: blue}
    - {at: [27, 0, -10], yaw: 180, team: blue}
    - {at: [32, 4, -10], yaw: 90, team: blue}
    - {at: [17, 0, 10], yaw: 0, team: blue}
    - {at: [24, 0, -20], yaw: 90, team: blue}
    - {at: [24, -2, 25], yaw: 90, team: blue}
    - {at: [12, 0, -10], facing: [9, 0, 0], team: blue}

  pickups:
    # The prizes: in the lava, on the tower, and either side of the gap
    - {at: [0, 0, 0], item: "boost:damage"}
    - {at: [0, 4, 24.5], item: "weapon:rail"}
    - {at: [-6, 4, -10], item: armour, amount: 100}
    - {at: [6, 4, -10], item: health, amount: 100}

    - {at: [0, 0, 10.5], item: "weapon:rocket"}
    - {at: [0, 0, -16.5], item: "weapon:lightning"}
    - {at: [-19, 0, 0], item: "weapon:shotgun"}
    - {at: [19, 0, 0], item: "weapon:shotgun"}
    - {at: [-26, 4, -8.5], item: "weapon:plasma"}
    - {at: [26, 4, -8.5], item: "weapon:plasma"}
    - {at: [-11, -2, 20], item: "weapon:grenade"}
    - {at: [11, -2, 20], item: "weapon:rocket"}

    - {at: [-11.5, 0, -20], item: armour, amount: 50}
    - {at: [3, 4, 25], item: armour, amount: 50}
    - {at: [-28, 0, 10], item: health}
    - {at: [28, 0, 10], item: health}
    - {at: [-20, -2, 24], item: health}
    - {at: [20, -2, 24], item: health}
    - {at: [-18, 0, -9], item: health, amount: 50}
    - {at: [18, 0, -9], item: health, amount: 50}
    - {at: [11.5, 0, -20], item: health}

    - {at: [-12, 0, -3], item: "ammo:machinegun"}
    - {at: [12, 0, -3], item: "ammo:machinegun"}
    - {at: [-19, 0, -20], item: "ammo:rocket"}
    - {at: [19, 0, -20], item: "ammo:rail"}
    - {at: [-16, -2, 15], item: "ammo:lightning"}
    - {at: [16, -2, 15], item: "ammo:plasma"}
    - {at: [-27, 0, -3], item: "ammo:grenade"}
    - {at: [27, 0, -3], item: "ammo:shotgun"}

    - {at: [-12, 0, 3], item: "gadget:grenade"}
    - {at: [12, 0, 3], item: "gadget:grenade"}
    - {at: [-27, 0, 5], item: "gadget:smoke"}
    - {at: [27, 0, 5], item: "gadget:smoke"}
    - {at: [-15, 0, -15], item: "gadget:medkit"}
    - {at: [15, 0, -15], item: "gadget:medkit"}
