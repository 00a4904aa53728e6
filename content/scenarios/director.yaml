name: Director
description: >
  A weak simulated player meets bots that are far too good, and the director evens the match out.
  A second one joins for a minute, in the place of a bot. Try it with --trace.
map: foundry
mode: tdm
seconds: 240
tick_rate: 30

director: true
room_size: 8
level: 3

units:
  - {name: Novice, team: red, simulated: true, level: 1}
  - {name: Visitor, team: red, simulated: true, level: 2}

events:
  - {time: 90, join: Visitor}
  - {time: 150, leave: Visitor}

expect:
  - {team: red, kills: {min: 15}}
  - {team: blue, kills: {min: 15}}
