name: Dug in
description: >-
  A scripted player fires at a squad from beside a wall, steps behind it, and stays there. The
  squad, 220 m away, holds its ground, so only a lobbed round can reach the player.

map: valley
mode: tdm
map_pickups: false
seconds: 120
tick_rate: 20

tuning:
  senses: {sight_range: 500}

units:
  # The lone wall ends at [-500, -790]. The player is spared, so that it is still there to hide.
  - name: Player
    team: red
    weapons: [rifle]
    invulnerable: true
    route: [[-501.5, -788], [-501.5, -792]]
    facing: [-280, -800]

groups:
  - name: Squad
    team: blue
    at: [-280, -800]
    facing: [-500, -800]
    hold: [-280, -800]
    size: 6
    members:
      - {}
      - {weapons: [rifle, under_barrel]}
      - {weapons: [rifle, under_barrel]}
      - {weapons: [rifle, shoulder_launcher]}

events:
  - {time: 0, fire: Player, at: [-280, -800], for: 4}

expect:
  - {unit: Player, shelled: {by: 120}}
  - {lobs: [1, 6]}
