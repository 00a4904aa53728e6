#!/bin/sh
# `skirmish run`: its targets, flags and results.
# shellcheck source=tests/app/fixtures.sh
. "$(dirname "$0")/fixtures.sh"

the_default_match_prints_a_scoreboard() {
    exits 0 skirmish run --seconds 10
    contains out 'deathmatch, 10 s, seed 1'
    contains out 'Accuracy'
    contains out 'Hornet'
    is_empty err
}

the_json_result_adds_up() {
    exits 0 skirmish run --seconds 40 --json
    holds '.seconds == 40 and .bots == 8 and .mode == "dm" and .tick_rate == 60 and .teams == []'
    holds '.state_hash | test("^[0-9a-f]{16}$")'
    holds '.kills > 0 and .deaths == .kills + .map_deaths + .suicides'
    holds '.kills == ([.players[].kills] | add) and .deaths == ([.players[].deaths] | add)'
    holds '(.kills_per_bot_minute - .kills / (8 * 40 / 60) | fabs) < 0.0001'
    holds '.stuck_share >= 0 and .stuck_share <= 1'
    holds '[.players[].level] | unique == [4]'
}

flags_win_over_the_file() {
    printf '%s\n' 'description:' 'bots: 2' 'level: 1' 'seconds: 2' 'seed: 5' | write_room room.yaml
    exits 0 skirmish run room.yaml --json
    holds '.bots == 2 and .seconds == 2 and .seed == 5 and .players[0].level == 1'

    exits 0 skirmish run --bots=4 --level 2 room.yaml --seconds 1.5 --seed 0 --mode TDM \
        --tick-rate 20 --json
    holds '.bots == 4 and .seconds == 1.5 and .seed == 0 and .players[0].level == 2'
    holds '.tick_rate == 20 and [.teams[] | [.name, .players]] == [["red", 2], ["blue", 2]]'
}

an_empty_match_has_no_nan() {
    exits 0 skirmish run --bots 0 --seconds 1 --seed 18446744073709551615 --json
    holds '.players == [] and .kills_per_bot_minute == 0 and .stuck_share == 0 and .accuracy == 0'
    holds '.seed == "18446744073709551615"'
}

many_bots_all_have_their_own_names() {
    echo 'units: [{name: anvil}]' | write_room room.yaml
    exits 0 skirmish run room.yaml --bots 60 --seconds 0.1 --json
    holds '[.players[].name | ascii_downcase] | unique | length == 61'
}

names_stay_text_in_json() {
    file=$(printf 'карта \377 "1".YAML')
    printf '%s\n' 'units: [{name: "Ёж \"q\" \\ \e[0m"}]' | write_room "$file"
    exits 0 skirmish run "$file" --seconds 0.1 --json
    holds '.name == "карта ? \"1\"" and .players[0].name == "Ёж \"q\" \\ ?[0m"'
}

a_pack_is_played_by_map_name() {
    ln -s "$(map_pack)" MAPS.PK3
    exits 0 skirmish run MAPS.PK3 --map oa_dm1 --seconds 2 --json
    holds '.map == "oa_dm1" and .bots == 8'
    refuses 'MAPS.PK3' skirmish run MAPS.PK3
    refuses 'nowhere' skirmish run MAPS.PK3 --map nowhere
}

a_scenario_finds_its_map_beside_itself() {
    mkdir -p 'my maps/meshes'
    write_floor_mesh 'my maps/meshes/floor.obj'
    printf '%s\n' 'map: {file: meshes\floor.obj, scale: 0.01, up: z}' >'my maps/first.yaml'
    printf '%s\n' 'map: first.yaml' 'bots: 2' >'my maps/second.yaml'

    exits 0 skirmish run 'my maps/second.yaml' --seconds 1 --json
    holds '.map == "floor" and .bots == 2'
}

a_failed_expectation_gives_status_one() {
    write_room room.yaml <<'END'
seconds: 1
units: [{name: Post, control: dummy, at: [0, 0, 0]}]
expect:
  - {kills: {min: 3}, deaths: 0}
  - {unit: Post, reaches: [10, 0, 0]}
END
    exits 1 skirmish run room.yaml --json
    contains err 'room.yaml:4: expected kills of the match to be at least 3, but it was 0'
    contains err 'room.yaml:5: expected Post to come within 1.5 m of [10, 0, 0] by 1 s, but it'
    holds '[.expectations[].met] == [false, true, false]'
}

help_lists_commands_flags_and_content() {
    exits 0 skirmish --help
    contains out 'skirmish bake'
    contains out 'duel'
    for topic in help --help -h --version; do
        exits 0 skirmish help "$topic"
        contains out 'skirmish help [COMMAND]'
    done
    exits 0 skirmish help run
    contains out '--trace-every'
    exits 0 skirmish bake -h
    contains out '--radius'
    exits 0 skirmish --version
    grep -qx 'skirmish [0-9]*\.[0-9]*\.[0-9]*' out || fail "no version in: $(cat out)"
}

run_tests the_default_match_prints_a_scoreboard the_json_result_adds_up flags_win_over_the_file \
    an_empty_match_has_no_nan many_bots_all_have_their_own_names names_stay_text_in_json \
    a_pack_is_played_by_map_name a_scenario_finds_its_map_beside_itself \
    a_failed_expectation_gives_status_one help_lists_commands_flags_and_content
