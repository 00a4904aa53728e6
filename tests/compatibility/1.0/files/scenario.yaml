name: Release 1.0
map: map.level
mode: ctf
seconds: 12
tick_rate: 20
bots: 2
director: true
routes: [walk.route]
tuning: {senses: {sight_range: 90}}

units:
  - {name: Guard, team: red, at: [-20, 0, -5], level: 3, weapons: [rail]}
  - {name: Runner, team: blue, route: [[-15, 0, -20], [15, 0, -20]], loop: true}
groups:
  - {name: Alpha, team: red, at: [-20, 0, 20], size: 2, attack: [20, 0, 20]}
vehicles:
  - {name: Lead, type: truck, team: blue, crew: 1, at: [20, 0, -15]}
drones:
  - {type: anti_tank, team: red, at: [-25, 20, 25]}
events:
  - {time: 1, hurt: Guard, damage: 30, by: Runner}
expect:
  - {unit: Guard, damage_taken: {min: 30}}
