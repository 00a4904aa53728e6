#!/bin/sh
# Sieges through the command.
# shellcheck source=tests/app/fixtures.sh
. "$(dirname "$0")/fixtures.sh"

# write_siege LINE...: siege.yaml, a small castle with the given keys.
write_siege() {
    printf '%s\n' 'castle: |' '  ...#####' '  ...D.$.#' '  ...#####' "$@" >siege.yaml
}

the_story_says_what_blocks_what() {
    exits 0 skirmish run siege
    contains out 'break a door: "attack the player" takes the action lane'
    contains out 'build a ladder: "attack the player" takes the action lane'
    contains out 'move to the goal: "build a ladder" takes the movement lane'
    contains out 'At the gold: 2 of 2'
}

seed_seconds_and_tick_rate_are_honoured() {
    exits 0 skirmish run siege --json
    mv out first
    exits 0 skirmish run siege --json --trace trace
    cmp out first
    exits 0 skirmish run siege --json --seed 2
    holds ".state_hash != $(jq .state_hash first)"

    exits 1 skirmish run siege --json --seconds 2
    holds '.seconds == 2 and .bots == 2 and .kills == 0 and .deaths == 0 and .reached_gold == 0'
    contains err 'expected reached_gold of Ram to be 1, but it was 0'
    exits 0 skirmish run siege --tick-rate 1
}

the_trace_agrees_with_the_result() {
    write_siege 'seconds: 20' 'attackers: [{at: [0, 1]}]' 'rules: {hit_chance: 1}' \
        'player: {route: [[1, 0]], loop: true, health: 30}' \
        'expect: [{unit: Player, deaths: 1}, {kills: 1, shots: 3}]'
    exits 0 skirmish run siege.yaml --trace -
    lines_hold out 'map(select(.event == "unit")) | length == 2 * 81 and (last.alive | not)'
    lines_hold out 'map(select(.event == "kill") | [.killer, .victim]) == [[0, 1]]'
    lines_hold out 'map(.event) - ["unit", "action"] == ["shot", "shot", "shot", "kill", "door", "gold"]'
    lines_hold out 'any(.action == "break a door" and .change == "finishes")'
}

files_are_checked() {
    exits 0 skirmish check siege --json
    holds '.kind == "scenario" and .mode == "siege" and .attackers == 2'

    write_siege 'attackers: [{at: [0, 1]}]'
    sed 's/$/\r/' siege.yaml >'with returns.YAML'
    exits 0 skirmish check 'with returns.YAML'

    write_siege 'attackers: [{at: [3, 0]}]'
    refuses 'an attacker cannot start in a wall' skirmish check siege.yaml
    write_siege 'attackers: [{at: [8, 0]}]'
    refuses 'siege.yaml:5' skirmish check siege.yaml
    write_siege 'attackers: []'
    refuses 'expected from 1 to 256 attackers' skirmish check siege.yaml
    write_siege '  ..x' 'attackers: [{at: [0, 0]}]'
    refuses 'column 2, row 3' skirmish run siege.yaml
    echo '{castle: "...", attackers: [{at: [0, 0]}]}' >siege.yaml
    refuses 'there is no gold' skirmish run siege.yaml
    echo 'attackers: [{at: [0, 0]}]' >siege.yaml
    refuses 'castle' skirmish run siege.yaml
}

what_makes_no_sense_is_refused() {
    for flag in bots level mode threads tuning record map radius; do
        refuses "--$flag: not for a siege" skirmish run siege "--$flag" 1
    done
    refuses 'a siege has no map to bake' skirmish bake siege
}

run_tests the_story_says_what_blocks_what seed_seconds_and_tick_rate_are_honoured \
    the_trace_agrees_with_the_result files_are_checked what_makes_no_sense_is_refused
