#!/bin/sh
# The trace and the recording of a match.
# shellcheck source=tests/app/fixtures.sh
. "$(dirname "$0")/fixtures.sh"

# all_have EVENT FILTER: the trace has such events, and the filter is true for each.
all_have() {
    lines_hold trace "map(select(.event == \"$1\")) | length > 0 and all($2)"
}

the_trace_agrees_with_the_result() {
    exits 0 skirmish run --seconds 60 --trace trace --json
    lines_hold trace 'map(.t) | . == sort and first == 0 and last == 60'
    lines_hold trace 'map(select(.event == "unit")) | length == 8 * (60 * 4 + 1)'
    lines_hold trace "map(select(.event == \"kill\")) | length == $(jq .deaths out)"
    lines_hold trace "map(select(.event == \"shot\")) | length == $(jq .shots out)"
    lines_hold trace "map(select(.event == \"pickup\")) | length == $(jq .pickups out)"

    all_have unit 'keys == ["activity", "alive", "downed", "event", "group", "health", "id", "kind", "pitch", "pos",
        "role", "stance", "t", "team", "weapon", "yaw"] and .kind == "soldier" and (.pos | length) == 3'
    all_have shot '.id < 8 and (.weapon | type) == "string"'
    all_have kill '.victim < 8 and has("killer") and (.cause | type) == "string"'
    all_have spawn '.id < 8 and (.pos | length) == 3'
    all_have pickup '(.item | type) == "string"'
    all_have link '.id < 8 and .link >= 0 and (.ok | type) == "boolean" and .kind != "other"'
    lines_hold trace 'map(.activity | strings) | unique | length > 1'
}

flags_and_captures_are_traced() {
    exits 0 skirmish run flags --trace trace --trace-every 5 --record recording --json
    holds '.mode == "ctf" and .captures > 0 and .captures == (.teams | map(.captures) | add)'
    lines_hold trace "map(select(.event == \"capture\")) | length == $(jq .captures out)"
    lines_hold trace "map(select(.change == \"taken\")) | length == $(jq .flags_taken out)"
    lines_hold trace "map(select(.event == \"gadget\")) | length == $(jq .gadgets_used out)"

    all_have capture ".team == $(jq -c '.players | map(.team)' out)[.id]"
    all_have flag ".change != \"taken\" or .flag == 3 - $(jq -c '.players | map(.team)' out)[.id]"
    all_have gadget '.gadget | IN("hand_grenade", "smoke", "medkit")'
    lines_hold trace 'any(.role == "attack") and any(.role == "defend") and any(.role == "carry")'
    exits 0 skirmish check recording

    exits 0 skirmish run --mode ctf --seconds 1
    contains out 'Captures'
}

gadgets_can_be_chosen_or_left_out() {
    echo '{gadgets: false, seconds: 60, expect: {gadgets_used: 0, kills: {min: 1}}}' >none.yaml
    exits 0 skirmish run none.yaml

    write_room room.yaml <<'END'
seconds: 60
units: [{gadgets: medkit}, {gadgets: []}, {gadgets: []}]
END
    exits 0 skirmish run room.yaml --trace trace
    all_have gadget '.id == 0 and .gadget == "medkit"'
    refuses 'flag' skirmish run room.yaml --mode ctf
}

watching_does_not_change_a_match() {
    exits 0 skirmish run --seconds 10 --json
    mv out unwatched
    exits 0 skirmish run --seconds 10 --json --trace trace --trace-every 0 --record recording
    cmp out unwatched
}

samples_keep_to_their_interval() {
    exits 0 skirmish run --bots 1 --seconds 10 --tick-rate 7 --trace trace --trace-every 0.5
    lines_hold trace 'map(select(.event == "unit")) | length == 21'
    exits 0 skirmish run --bots 1 --seconds 1 --trace - --trace-every 0
    lines_hold out 'map(select(.event == "unit")) | length == 61'
}

ids_outlast_leaving_and_joining() {
    write_room room.yaml <<'END'
seconds: 14
units:
  - {name: First, control: dummy, at: [0, 0, 0]}
  - {name: Second, control: dummy, at: [5, 0, 0]}
events:
  - {time: 1, leave: First}
  - {time: 2, join: Second}
  - {time: 13, teleport: Second, to: [100, -500, 0]}
END
    exits 0 skirmish run room.yaml --trace trace
    all_have unit '(.id == 0 and .t < 1) or (.id == 1 and .t >= 2)'
    all_have stuck '.id == 1 and .cause == "idle"'
    all_have kill '.victim == 1 and .killer == null and .cause == "void"'
}

a_recording_sums_up_the_match() {
    exits 0 skirmish run --seconds 30 --record 'my match' --json
    summary=$(jq -c '{seconds, deaths, state_hash}' out)

    exits 0 skirmish check 'my match' --json
    holds "{seconds, deaths, state_hash} == $summary"
    holds '.kind == "recording" and .players == 8 and .frames == 30 * 20 + 1'

    head -c "$(($(wc -c <'my match') - 1000))" 'my match' >shortened
    refuses 'shortened: the recording is cut short' skirmish check shortened
}

an_interrupted_match_leaves_whole_files() {
    "$program" run --seconds 100000 --trace trace --record recording >/dev/null &
    player=$!
    while [ ! -s trace ] && kill -0 "$player"; do
        sleep 0.1
    done
    kill -TERM "$player"
    ! wait "$player" || fail "the interrupted match gave status 0"

    lines_hold trace 'length > 0'
    exits 0 skirmish check recording
}

run_tests the_trace_agrees_with_the_result watching_does_not_change_a_match \
    flags_and_captures_are_traced gadgets_can_be_chosen_or_left_out \
    samples_keep_to_their_interval ids_outlast_leaving_and_joining \
    a_recording_sums_up_the_match an_interrupted_match_leaves_whole_files
