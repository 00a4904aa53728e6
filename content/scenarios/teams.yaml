name: Teams
description: Red against blue, five a side.
map: foundry
mode: tdm
bots: 10
seconds: 120

expect:
  - {team: red, kills: {min: 5}}
  - {team: blue, kills: {min: 5}}
  - {team_kills: 0, stuck_share: {max: 0.02}}
