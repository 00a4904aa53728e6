name: Convoy
description: >-
  Eight anti-tank drones meet a column of six vehicles head-on. The crews drive on, and shoot back.

map: valley
mode: tdm
map_pickups: false
seconds: 60
tick_rate: 20

# The column drives east along the road.
vehicles:
  - {name: Tank, type: tank, team: red, route: [[-400, 60], [590, 60]], facing: [600, 60]}
  - {name: Infantry carrier, type: infantry_carrier, team: red, route: [[-440, 60], [560, 60]], facing: [600, 60]}
  - {name: Wheeled carrier, type: wheeled_carrier, team: red, route: [[-480, 60], [530, 60]], facing: [600, 60]}
  - {name: Truck, type: truck, team: red, route: [[-520, 60], [500, 60]], facing: [600, 60]}
  - {name: Armoured car, type: armoured_car, team: red, route: [[-560, 60], [470, 60]], facing: [600, 60]}
  - {name: Pickup, type: pickup, team: red, route: [[-595, 60], [440, 60]], facing: [600, 60]}

drones:
  - {name: Drone, type: anti_tank, team: blue, count: 8, at: [0, 60], facing: [-600, 60], search_radius: 800}

expect:
  - {team: blue, kills: [1, 18]}
