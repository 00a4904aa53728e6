name: Flags
description: Capture the flag, four a side.
map: foundry
mode: ctf
bots: 8
seconds: 300

expect:
  - {team: red, flags_taken: {min: 1}}
  - {team: blue, flags_taken: {min: 1}}
  - {captures: {min: 1}}
