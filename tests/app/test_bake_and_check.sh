#!/bin/sh
# `skirmish bake` and `skirmish check`.
# shellcheck source=tests/app/fixtures.sh
. "$(dirname "$0")/fixtures.sh"

# A floor, and a health pack on top of a block that is too high to jump on.
write_block() {
    cat >block.yaml <<'END'
boxes:
  - {min: [-12, -1, -12], max: [12, 0, 12]}
  - {at: [0, 0, 0], size: [6, 2.5, 6]}
spawns: [[-8, 0, -8], [8, 0, 8]]
pickups: [{at: [0, 2.5, 0], item: health}]
END
}

a_bake_reports_what_cannot_be_reached() {
    write_block
    exits 0 skirmish bake block.yaml -o block.level
    contains out 'Cannot be reached (1)'
    contains out 'pickup health at [0.0, 2.5, 0.0]'

    exits 0 skirmish bake block.yaml --json
    holds '.triangles == 24 and .polygons > 0 and .point_kinds.spawn == 2'
    holds '[.unreachable[].label] == ["health"]'
}

the_body_decides_what_can_be_reached() {
    write_block
    echo 'body: {jump_speed: 0}' >>block.yaml
    exits 0 skirmish bake block.yaml --jump 3 --json
    holds '.unreachable == [] and .link_kinds.jump > 0'

    exits 0 skirmish bake block.yaml -o block.level --radius 0.3 --height 1.2 --step 0.3 --slope 30
    refuses 'block.level: a level that is baked keeps its body' skirmish run block.level --radius 1
}

a_mesh_takes_a_scale_and_an_axis() {
    write_floor_mesh Floor.OBJ
    exits 0 skirmish bake Floor.OBJ --scale 0.01 --up z -o floor.level --json
    holds '.triangles == 2 and .point_kinds.spawn > 1 and .unreachable == []'

    exits 0 skirmish run floor.level --bots 2 --seconds 1 --trace trace
    lines_hold trace 'map(.pos[] | fabs) | max | . > 1 and . < 11'
}

kinds_are_told_apart_by_content() {
    write_block
    exits 0 skirmish bake block.yaml -o level.yaml
    echo 'bots: 3' | write_room scenario.txt
    echo 'level_count: 2' >tuning.txt
    mv block.yaml map.txt

    for file in level.yaml scenario.txt tuning.txt map.txt; do
        exits 0 skirmish check "$file" --json
        holds ".kind == \"${file%.*}\""
    done
    exits 0 skirmish check scenario.txt
    contains out 'scenario.txt: a valid scenario'
}

faults_are_named_by_their_place() {
    printf '%s\n' 'senses:' '  sight_rang: 80' >tuning.yaml
    refuses 'tuning.yaml:2:3' skirmish check tuning.yaml
    refuses 'tuning.yaml:2:3' skirmish run --tuning tuning.yaml

    echo 'units: [{name: Ace, level: 9}]' | write_room room.yaml
    refuses 'room.yaml:1: Ace has level 9' skirmish check room.yaml

    exits 0 skirmish bake foundry -o whole
    head -c 2000 whole >half
    refuses 'half: ' skirmish check half
    refuses 'half: ' skirmish run half
}

a_compiled_tuning_plays_as_its_source() {
    printf '%s\n' 'senses: {sight_range: 6}' 'level_count: 5' >tuning.yaml
    exits 0 skirmish check tuning.yaml -o tuning.bin
    exits 0 skirmish check tuning.bin --json
    holds '.kind == "tuning" and .levels == 5'
    refuses 'only a tuning is compiled' skirmish check duel -o duel.bin

    exits 0 skirmish run --seconds 10 --json
    untuned=$(jq .state_hash out)
    exits 0 skirmish run --seconds 10 --json --tuning tuning.yaml
    holds ".state_hash != $untuned and .players[0].level == 5"
    mv out from_source
    exits 0 skirmish run --seconds 10 --json --tuning tuning.bin
    cmp out from_source
}

run_tests a_bake_reports_what_cannot_be_reached the_body_decides_what_can_be_reached \
    a_mesh_takes_a_scale_and_an_axis kinds_are_told_apart_by_content \
    faults_are_named_by_their_place a_compiled_tuning_plays_as_its_source
