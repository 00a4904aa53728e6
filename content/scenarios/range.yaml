name: Firing range
description: One bot, a standing target and a running one.
seconds: 40

map:
  boxes:
    - {min: [-20, -1, -20], max: [20, 0, 20]}   # the floor
    - {min: [-21, 0, -21], max: [21, 4, -20]}   # four walls
    - {min: [-21, 0, 20], max: [21, 4, 21]}
    - {min: [-21, 0, -20], max: [-20, 4, 20]}
    - {min: [20, 0, -20], max: [21, 4, 20]}
    - {at: [0, 0, -6], size: [4, 3, 1]}         # cover, which the runner passes behind
  spawns:
    - [0, 0, 12]
map_pickups: false

units:
  - name: Shooter
    team: red
    at: [0, 0, 12]
    weapons: [machinegun, rocket]
    endless_ammo: true
  - name: Post
    team: blue
    control: dummy
    at: [6, 0, 0]
    respawn: false
  - name: Runner
    team: blue
    route: [[-14, 0, -10], [14, 0, -10]]
    loop: true
    pace: 0.6

events:
  - {time: 10, join: Runner}

expect:
  - {unit: Post, deaths: 1}
  - {unit: Runner, deaths: {min: 1}}
  - {unit: Shooter, accuracy: {min: 0.2}}
