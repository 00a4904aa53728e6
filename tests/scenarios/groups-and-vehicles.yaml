name: Groups and vehicles
description: An order, a downing and a vehicle's route, on places that take the ground's height.

map:
  boxes:
    - {min: [-60, 2, -60], max: [60, 3, 60]}
seconds: 20
tick_rate: 20

groups:
  - {name: Section, team: red, at: [-40, 0], size: 3, formation: column}

vehicles:
  - {name: Lorry, type: truck, team: red, route: [[-40, 30], [40, 30]], yaw: -90}

events:
  - {time: 1, down: Section 3}
  - {time: 2, revive: Section 3}
  - {time: 3, order: Section, move: [30, 0], radius: 4}

expect:
  - {group: Section, downs: 1, deaths: 0, lobs: 0}
  - {unit: Section 1, reaches: {at: [30, 3, 0], within: 6}}
  - {unit: Lorry crew 1, reaches: {at: [40, 3, 30], within: 8}}
