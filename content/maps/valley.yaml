name: valley
description: >-
  Two kilometres square of hills and walled fields round a village, for soldiers and vehicles.

# North is -z. Places are [x, z].
#
#   the village     its square is at [0, 0]; level, at height 0, for 110 m around
#   the road        from [-600, 60] to [600, 60]; level, at height 0, and clear for 10 m each side
#   the front line  x = 0, with walls and rocks out to 450 m on both sides, from z -650 to 650
#   the lone wall   2.5 m high, from [-500, -810] to [-500, -790]; the ground is level, at height 6,
#                   and bare from 40 m west of it to [-150, -800], 350 m east
map:
  body:
    radius: 0.35
    height: 1.8
    eye_height: 1.65
    step_height: 0.45
    run_speed: 5
    jump_speed: 3
    gravity: 9.81
    air_acceleration: 1
    max_drop: 3

  terrain:
    size: [2048, 2048]
    cell: 32
    roughness: {height: 1.5, wavelength: 320, seed: 7}
    hills:
      # Along the front line
      - {at: [-30, -380], radius: 210, height: 16}
      - {at: [40, 400], radius: 220, height: 18}
      - {at: [60, 820], radius: 240, height: 24}
      - {at: [120, -760], radius: 230, height: 22}
      # West
      - {at: [-400, -230], radius: 240, height: 24}
      - {at: [-380, 340], radius: 220, height: 20}
      - {at: [-780, -480], radius: 320, height: 44}
      - {at: [-860, 130], radius: 220, height: 26}
      - {at: [-700, 700], radius: 340, height: 48}
      - {at: [-260, 720], radius: 180, height: 12}
      # East
      - {at: [380, -250], radius: 230, height: 22}
      - {at: [430, 360], radius: 230, height: 24}
      - {at: [700, -680], radius: 350, height: 52}
      - {at: [860, -80], radius: 230, height: 28}
      - {at: [760, 680], radius: 320, height: 42}
    flats:
      - {at: [0, 0], radius: 110, height: 0, blend: 100}
    roads:
      - {from: [-600, 60], to: [600, 60], width: 20, height: 0, blend: 110}
      - {from: [-540, -800], to: [-150, -800], width: 60, height: 6, blend: 130}

  houses:
    # Round the square
    - {at: [0, -22], size: [16, 5, 11], yaw: 180, back_door: true}
    - {at: [-22, -8], yaw: -90, back_door: true}
    - {at: [-23, 12], yaw: -90}
    - {at: [22, -8], yaw: 90}
    - {at: [23, 12], yaw: 90, back_door: true}
    # Along the road
    - {at: [-58, 40], yaw: 180}
    - {at: [-34, 40], size: [12, 3.2, 8], yaw: 180, back_door: true}
    - {at: [-12, 38], size: [8, 3, 7], yaw: 180}
    - {at: [14, 39], yaw: 180, back_door: true}
    - {at: [44, 40], size: [14, 4, 9], yaw: 175, back_door: true}
    - {at: [-20, 80], back_door: true}
    - {at: [24, 81], size: [12, 3.2, 8], yaw: 8}
    # Farms
    - {at: [-52, 2], size: [14, 4, 9], yaw: -70, back_door: true}
    - {at: [-36, -40], yaw: -145}
    - {at: [34, -42], yaw: 150, back_door: true}
    - {at: [54, -4], size: [12, 3.2, 8], yaw: 105}

  walls:
    # Yards
    - {along: [[-6, 4], [6, 4]]}
    - {along: [[-44, -16], [-68, -16], [-68, 20], [-50, 20]]}
    - {along: [[-42, 20], [-32, 20]]}
    - {along: [[42, -22], [70, -22], [70, 18], [52, 18]]}
    - {along: [[44, 18], [32, 18]]}
    - {along: [[-22, -34], [-22, -52], [-3, -52]]}
    - {along: [[3, -52], [20, -52], [20, -34]]}
    - {along: [[-36, 74], [-36, 96], [-4, 96]]}
    - {along: [[6, 96], [40, 96], [40, 74]]}
    # Western fields
    - {along: [[-150, -600], [-150, -550]]}
    - {along: [[-220, -480], [-180, -480], [-180, -430]]}
    - {along: [[-140, -320], [-140, -270]]}
    - {along: [[-200, -180], [-160, -180], [-160, -130]]}
    - {along: [[-150, -60], [-150, -10]]}
    - {along: [[-290, -40], [-290, 20]]}
    - {along: [[-160, 110], [-160, 160], [-200, 160]]}
    - {along: [[-140, 260], [-140, 310]]}
    - {along: [[-180, 410], [-180, 460], [-220, 460]]}
    - {along: [[-150, 550], [-150, 600]]}
    # Eastern fields
    - {along: [[150, -590], [150, -540]]}
    - {along: [[220, -470], [180, -470], [180, -420]]}
    - {along: [[140, -310], [140, -260]]}
    - {along: [[200, -170], [160, -170], [160, -120]]}
    - {along: [[150, -50], [150, 0]]}
    - {along: [[290, -40], [290, 20]]}
    - {along: [[160, 120], [160, 170], [200, 170]]}
    - {along: [[140, 270], [140, 320]]}
    - {along: [[180, 420], [180, 470], [220, 470]]}
    - {along: [[150, 540], [150, 590]]}
    # The lone wall
    - {along: [[-500, -810], [-500, -790]], height: 2.5}

  rocks:
    - {min: [-450, -650], max: [-80, 40], count: 45, seed: 1}
    - {min: [-450, 80], max: [-80, 650], count: 40, seed: 2}
    - {min: [80, -650], max: [450, 40], count: 45, seed: 3}
    - {min: [80, 80], max: [450, 650], count: 40, seed: 4}
    - {min: [-80, -650], max: [80, -80], count: 15, seed: 5}
    - {min: [-80, 110], max: [80, 650], count: 15, seed: 6}

  trees:
    - {min: [-60, -130], max: [10, -70], count: 14, seed: 7}
    - {min: [20, 115], max: [90, 175], count: 14, seed: 8}

  spawns:
    - {at: [-60, -8], facing: [0, 0], team: red}
    - {at: [-46, 30], facing: [0, 0], team: red}
    - {at: [-46, -28], facing: [0, 0], team: red}
    - {at: [-28, 90], facing: [0, 0], team: red}
    - {at: [64, 10], facing: [0, 0], team: blue}
    - {at: [30, 30], facing: [0, 0], team: blue}
    - {at: [46, -30], facing: [0, 0], team: blue}
    - {at: [32, 91], facing: [0, 0], team: blue}
    - {at: [-10, -44], facing: [0, -22]}
    - {at: [0, 70], facing: [0, 0]}

  pickups:
    - {at: [0, -22], item: armour, amount: 100}
    - {at: [0, 10], item: "weapon:rocket"}
    - {at: [-52, 2], item: "weapon:rail"}
    - {at: [44, 40], item: "weapon:rail"}
    - {at: [-34, 40], item: "weapon:shotgun"}
    - {at: [34, -42], item: "weapon:plasma"}
    - {at: [-22, -8], item: health, amount: 50}
    - {at: [23, 12], item: health, amount: 50}
    - {at: [-20, 80], item: health}
    - {at: [14, 39], item: armour, amount: 50}
    - {at: [-36, -40], item: "ammo:machinegun"}
    - {at: [54, -4], item: "ammo:machinegun"}
    - {at: [24, 81], item: "ammo:rocket"}

  # These keep bots that have no orders in the village.
  waypoints:
    - {at: [0, 0, -6], weight: 3}
    - {at: [0, 0, 24], weight: 3}
    - {at: [0, 0, 60], weight: 2}
    - {at: [-38, 0, 8]}
    - {at: [38, 0, 4]}
    - {at: [-18, 0, -26]}
    - {at: [18, 0, -26]}
    - {at: [0, 0, -42]}
    - {at: [-44, 0, 54]}
    - {at: [34, 0, 54]}
