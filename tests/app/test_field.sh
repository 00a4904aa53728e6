#!/bin/sh
# Groups and vehicles through the command.
# shellcheck source=tests/app/fixtures.sh
. "$(dirname "$0")/fixtures.sh"

write_field() {
    cat >field.yaml <<'END'
map: {boxes: [{min: [-90, -1, -90], max: [90, 0, 90]}, {min: [-50, 0, -9], max: [-49, 3, 9]}]}
seconds: 45
tick_rate: 20
downing: true
tuning: {squad: {reduce_distance: 50, dead_band: 10}}
units:
  - {name: Player, team: red, weapons: rifle, invulnerable: true, route: [[-52, 11], [-52, 5]]}
groups:
  - {name: Squad, team: blue, at: [40, 0], yaw: 90, size: 3, weapons: [rifle, under_barrel]}
vehicles:
  - {type: truck, team: blue, route: [[60, -60], [60, 60]], loop: true}
events:
  - {time: 0, fire: Player, at: [40, 0], for: 4}
  - {time: 1, down: Squad 3}
END
}

the_trace_has_lobs_tiers_and_vehicles() {
    write_field
    exits 0 skirmish run field.yaml --trace trace
    contains out ' 3 x 4 '
    jq -se 'any(.event == "lob" and .group == 1 and .team == 2 and .weapon == "under_barrel"
                and (.aim | length) == 3 and .danger_radius > 0)
        and any(.event == "explosion" and .round != null)
        and any(.event == "detail" and .group == 1 and .tier == "reduced")
        and any(.event == "unit" and .downed and .stance == "prone")
        and any(.event == "unit" and .kind == "vehicle" and .type == "truck")' trace >/dev/null ||
        fail 'the trace lacks a kind of line'
}

a_saved_match_goes_on_as_if_unbroken() {
    write_field
    exits 0 skirmish run field.yaml --json
    hash=$(jq .state_hash out)

    exits 0 skirmish run field.yaml --seconds 3 --save saved
    exits 0 skirmish run field.yaml --resume saved --json
    holds ".state_hash == $hash"
}

run_tests the_trace_has_lobs_tiers_and_vehicles a_saved_match_goes_on_as_if_unbroken
