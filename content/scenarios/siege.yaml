name: Siege
description: Action lists alone. Attackers go for the gold by doors and ladders.
seconds: 40

# . ground   # wall   D door   ~ moat   $ gold
# Places are [column, row], from [0, 0] at the top left. A cell is one metre.
castle: |
  .........................
  .....###############.....
  .....#.............#.....
  .....#....#####....#.....
  .....D....D.$.#....#.....
  .....#....#####....#.....
  .....#.............#.....
  .....###############.....
  .........................

attackers:
  - {name: Ram, at: [0, 4]}
  - {name: Hook, at: [24, 7]}

player:
  route: [[18, 0], [2, 0], [2, 8], [22, 8], [22, 0]]
  speed: 4
  health: 100

rules:
  walk_speed: 1
  attack_range: 3.5
  hit_chance: 0.6
  damage: 10
  door_seconds: 4
  ladder_seconds: 6

expect:
  - {unit: Ram, doors_broken: {min: 1}, reached_gold: 1}
  - {unit: Hook, ladders_built: {min: 1}, reached_gold: 1}
  - {shots: {min: 1}}
