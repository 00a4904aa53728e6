name: Duel
description: The top skill level against the lowest, one on one.
map: foundry
seconds: 300

units:
  - {name: Veteran}
  - {name: Rookie, level: 1}

expect:
  - {kills: {min: 3}}
  - {unit: Veteran, kills: {min: 2}}
