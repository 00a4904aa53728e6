name: Front line
description: >-
  Twenty-eight groups of two sides face each other along the middle of the valley. Some hold the
  field walls, some patrol and some attack, and the fallen are replaced. Three scripted players walk
  about, so that groups far from them drop in detail.

map: valley
mode: tdm
map_pickups: false
downing: true
seconds: 1200
tick_rate: 20

tuning:
  senses: {sight_range: 400}
  think: {rate: 7} # enough at these ranges, and sight is most of the cost

x-section: &section
  - {}
  - {weapons: [rifle, under_barrel]}
  - {}
  - {weapons: [rifle, shoulder_launcher]}
  - {}
  - {weapons: [rifle, under_barrel]}
  - {}

units:
  # From about 570 m to 630 m from Red reserve: across the threshold of reduced detail, but inside
  # its dead band.
  - {name: Pacer, team: red, route: [[-315, 67], [-265, 67]], loop: true, invulnerable: true}
  - {name: Scout, team: red, route: [[-156, -170], [-156, -135]], loop: true, pace: 0.4, respawn_after: 30}
  - {name: Officer, team: blue, route: [[146, -305], [146, -265]], loop: true, pace: 0.3, respawn_after: 30}

groups:
  - {name: Red A, team: red, at: [-156, -575], yaw: -90, formation: line, level: 3,
     hold: [-156, -575], members: *section, respawn_after: 180}
  - {name: Red B, team: red, at: [-260, -470], yaw: -90, formation: wedge, level: 4,
     attack: [[-60, -480], [150, -450]], members: *section, respawn_after: 180}
  - {name: Red C, team: red, at: [-146, -295], yaw: -90, formation: line, level: 2,
     hold: [-146, -295], members: *section, respawn_after: 180}
  - {name: Red D, team: red, at: [-230, -380], yaw: -90, formation: column, level: 3,
     patrol: [[-230, -380], [-90, -400], [-110, -230]], members: *section, respawn_after: 180}
  - {name: Red E, team: red, at: [-166, -155], yaw: -90, formation: line, level: 4,
     hold: [-166, -155], members: *section, respawn_after: 180}
  - {name: Red F, team: red, at: [-156, -35], yaw: -90, formation: line, level: 2,
     hold: [-156, -35], members: *section, respawn_after: 180}
  - {name: Red G, team: red, at: [-300, -10], yaw: -90, formation: wedge, level: 3,
     attack: [[-80, -10], [0, 10]], members: *section, respawn_after: 180}
  - {name: Red H, team: red, at: [-166, 135], yaw: -90, formation: line, level: 4,
     hold: [-166, 135], members: *section, respawn_after: 180}
  - {name: Red I, team: red, at: [-240, 210], yaw: -90, formation: column, level: 2,
     patrol: [[-240, 210], [-80, 190], [-90, 110]], members: *section, respawn_after: 180}
  - {name: Red J, team: red, at: [-146, 285], yaw: -90, formation: line, level: 3,
     hold: [-146, 285], members: *section, respawn_after: 180}
  - {name: Red K, team: red, at: [-280, 380], yaw: -90, formation: wedge, level: 4,
     attack: [[-70, 330], [140, 295]], members: *section, respawn_after: 180}
  - {name: Red L, team: red, at: [-186, 435], yaw: -90, formation: line, level: 2,
     hold: [-186, 435], members: *section, respawn_after: 180}
  - {name: Red M, team: red, at: [-156, 575], yaw: -90, formation: line, level: 3,
     hold: [-156, 575], members: *section, respawn_after: 180}
  - {name: Red reserve, team: red, at: [-900, 60], yaw: -90, formation: line, level: 3,
     hold: [-900, 60], members: *section}

  - {name: Blue A, team: blue, at: [156, -565], yaw: 90, formation: line, level: 3,
     hold: [156, -565], members: *section, respawn_after: 180}
  - {name: Blue B, team: blue, at: [186, -445], yaw: 90, formation: line, level: 4,
     hold: [186, -445], members: *section, respawn_after: 180}
  - {name: Blue C, team: blue, at: [280, -370], yaw: 90, formation: wedge, level: 2,
     attack: [[70, -320], [-140, -295]], members: *section, respawn_after: 180}
  - {name: Blue D, team: blue, at: [152, -285], yaw: 90, formation: line, level: 3,
     hold: [152, -285], members: *section, respawn_after: 180}
  - {name: Blue E, team: blue, at: [240, -210], yaw: 90, formation: column, level: 4,
     patrol: [[240, -210], [80, -200], [90, -100]], members: *section, respawn_after: 180}
  - {name: Blue F, team: blue, at: [166, -145], yaw: 90, formation: line, level: 2,
     hold: [166, -145], members: *section, respawn_after: 180}
  - {name: Blue G, team: blue, at: [156, -25], yaw: 90, formation: line, level: 3,
     hold: [156, -25], members: *section, respawn_after: 180}
  - {name: Blue H, team: blue, at: [300, -10], yaw: 90, formation: wedge, level: 4,
     attack: [[90, -10], [0, 10]], members: *section, respawn_after: 180}
  - {name: Blue I, team: blue, at: [166, 145], yaw: 90, formation: line, level: 2,
     hold: [166, 145], members: *section, respawn_after: 180}
  - {name: Blue J, team: blue, at: [146, 295], yaw: 90, formation: line, level: 3,
     hold: [146, 295], members: *section, respawn_after: 180}
  - {name: Blue K, team: blue, at: [230, 380], yaw: 90, formation: column, level: 4,
     patrol: [[230, 380], [110, 390], [110, 230]], members: *section, respawn_after: 180}
  - {name: Blue L, team: blue, at: [260, 480], yaw: 90, formation: wedge, level: 2,
     attack: [[60, 500], [-150, 450]], members: *section, respawn_after: 180}
  - {name: Blue M, team: blue, at: [156, 565], yaw: 90, formation: line, level: 3,
     hold: [156, 565], members: *section, respawn_after: 180}
  - {name: Blue reserve, team: blue, at: [900, 850], yaw: 90, formation: line, level: 3,
     hold: [900, 850], members: *section}

vehicles:
  - {name: Red tank, type: tank, team: red, crew: 3, route: [[-580, 56], [-200, 56]], yaw: -90}
  - {name: Red truck, type: truck, team: red, route: [[-560, 63], [-360, 63]], loop: true, yaw: -90}
  - {name: Blue carrier, type: infantry_carrier, team: blue, route: [[580, 56], [210, 56]], yaw: 90}
  - {name: Blue car, type: armoured_car, team: blue, route: [[560, 63], [120, 63]], loop: true, yaw: 90}

expect:
  - {lobs: {min: 20}}
