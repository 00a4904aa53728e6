# A map with something of everything that a level holds.
boxes:
  - {min: [-30, -1, -30], max: [30, 0, 30]}
  - {at: [10, 0, 0], size: [8, 3, 8]}
  - {min: [-12, 0, 8], max: [-2, 3, 8.2]}
ramps:
  - {min: [0, 0, -2], max: [6, 3, 2], rises: +x}
spawns:
  - {at: [-25, 0, 0], yaw: -90, team: red}
  - {at: [25, 0, 15], yaw: 90, team: blue}
flags:
  - {at: [-25, 0, -10], team: red}
  - {at: [25, 0, 10], team: blue}
pickups:
  - {at: [10, 3, 0], item: "weapon:rocket"}
  - {at: [-10, 0, 14], item: health, amount: 50}
waypoints:
  - {at: [-20, 0, 20], name: west, links: [east]}
  - {at: [20, 0, 20], name: east, weight: 2}
pads:
  - {at: [10, 0, -12], size: [2, 0.3, 2], to: [10, 3, -2]}
teleporters:
  - {at: [-28, 0, -28], size: [1.5, 2.5, 1.5], to: [12, 3, 2], yaw: 90}
hazards:
  - {min: [24, 0, -28], max: [28, 0.2, -24]}
doors:
  - {min: [-2, 0, 8], max: [1, 3, 8.2]}
