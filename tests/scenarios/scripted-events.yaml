name: Scripted events
description: Every kind of event, and a walker, with no bot to get in their way.
seconds: 12

map:
  boxes:
    - {min: [-20, -1, -20], max: [20, 0, 20]}
  spawns:
    - [0, 0, 0]
map_pickups: false

units:
  - {name: Walker, team: red, route: [[-10, 0, -10], [10, 0, -10], [10, 0, 10]]}
  - {name: Victim, team: blue, control: dummy, at: [0, 0, 0], health: 100, respawn: false}
  - {name: Guest, team: blue, control: dummy, at: [-10, 0, 10]}

events:
  - {time: 1, teleport: Victim, to: [-5, 0, 5]}
  - {time: 2, hurt: Victim, damage: 60, by: Walker}
  - {time: 3, hurt: Victim, damage: 60, by: Walker}
  - {time: 4, join: Guest}
  - {time: 6, leave: Guest}
  - {time: 8, join: Guest}
  - {time: 11, kill: Guest}

expect:
  - {kills: 1, deaths: 2, shots: 0}
  - {unit: Walker, kills: 1, reaches: {at: [10, 0, 10], by: 6}}
  - {unit: Victim, deaths: 1, reaches: {at: [-5, 0, 5], within: 0.1, by: 1.1}}
  - {unit: Guest, deaths: 1, living_seconds: [4.9, 5.1]}
  - {team: blue, deaths: 2, kills: 0}
