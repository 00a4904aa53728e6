name: Village
description: >-
  Eight anti-personnel drones hunt three squads that patrol among the houses, and that shoot back.

map: valley
mode: tdm
map_pickups: false
seconds: 90
tick_rate: 20

groups:
  - {name: Square, team: red, size: 4, at: [0, -6], patrol: [[0, 24], [-38, 8], [-18, -26], [0, -6]]}
  - {name: Farms, team: red, size: 4, at: [38, 4], patrol: [[18, -26], [0, -42], [38, 4]]}
  - {name: Street, team: red, size: 4, at: [-44, 54], patrol: [[34, 54], [0, 24], [-44, 54]]}

drones:
  - {name: Drone, type: anti_personnel, team: blue, count: 8, at: [60, -350], facing: [0, 0], hunt_at: [0, 10], lifetime: 75}

expect:
  - {team: blue, kills: [1, 12]}
