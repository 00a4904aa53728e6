#!/bin/sh
# `skirmish tuning`, and tuning files as people save them.
# shellcheck disable=SC2016 # $schema and $ref are keys of JSON.
program=$1
project=$2
# shellcheck source=tests/support/testing.sh
. "$(dirname -- "$0")/../support/testing.sh"

skirmish() {
    "$program" "$@"
}

the_reference_page_is_up_to_date() {
    "$project/scripts/update-docs" --check "$program"
}

the_printed_defaults_load_back_unchanged() {
    exits 0 skirmish tuning
    contains out '# How far a bot sees. (0 to 10000 m)'
    mv out defaults.yaml

    echo '{}' >nothing.yaml
    exits 0 skirmish check nothing.yaml -o built-in.tuning
    exits 0 skirmish check defaults.yaml -o printed.tuning
    cmp built-in.tuning printed.tuning
}

a_changed_tuning_is_printed_exactly() {
    printf '%s\n' 'levels.6.lead: 0.123456789..1e0' 'levels.5.flee: 1e-9' >odd.yaml
    exits 0 skirmish check odd.yaml -o odd.tuning
    skirmish tuning odd.tuning >printed.yaml
    exits 0 skirmish check printed.yaml -o printed.tuning
    cmp odd.tuning printed.tuning
}

files_as_people_save_them_give_the_same_tuning() {
    printf '%s\n' 'senses:' '  sight_range: 80.5' 'pickups: {know_state: false}' 'levels:' \
        '  - reaction_time: [0.5, 0.75]' >clean.yaml
    skirmish tuning clean.yaml >expected
    contains expected 'sight_range: 80.5'

    mkdir saved
    sed 's/$/\r/' clean.yaml >saved/crlf.yaml
    { printf '\357\273\277' && cat clean.yaml; } >saved/bom.yaml
    { printf '\377\376' && iconv -f UTF-8 -t UTF-16LE saved/crlf.yaml; } >saved/notepad.txt
    tr '[:lower:]' '[:upper:]' <clean.yaml >'saved/НАСТРОЙКИ 1.YAML'
    sed 's/[0-9]*\.[0-9]*/"&"/g' clean.yaml >saved/quoted.yaml
    echo '{"levels.1.reaction_time":"0.5..0.75","senses_sight_range":"80.5",
        "pickups":{"know_state":"false"},"$schema":"tuning.schema.json"}' >saved/remote.json

    for file in saved/*; do
        exits 0 skirmish tuning "$file"
        cmp out expected
    done
}

a_decimal_comma_is_refused() {
    for line in 'senses.sight_range: 80,5' 'senses: {sight_range: 80,5}' 'levels.1.lead: "0,5"' \
        'levels.1.lead: [0,5, 0,7]' 'levels.1.lead: [0,5, 1]' 'levels.1.lead: ["0,5", "1"]'; do
        echo "$line" >comma.yaml
        refuses 'write decimals with a point' skirmish tuning comma.yaml
        contains err 'comma.yaml:1:'
    done
}

a_missing_space_is_named() {
    printf 'senses:\n  sight_range:\302\24080\n' >pasted.yaml
    refuses 'pasted.yaml:2:3: put an ordinary space after the colon' skirmish tuning pasted.yaml
}

the_schema_has_every_key_with_its_range() {
    count=$(skirmish tuning --markdown | grep -c '^| `')
    exits 0 skirmish tuning --schema
    holds "[.definitions[] | select(.description)] | length == $count"
    holds '.definitions["senses.sight_range"] | .minimum == 0 and .maximum == 10000'
    holds '[.. | objects | .["$ref"] // empty | ltrimstr("#/definitions/")] -
        (.definitions | keys) == []'
    refuses 'one at a time' skirmish tuning --schema --markdown
}

run_tests the_printed_defaults_load_back_unchanged a_changed_tuning_is_printed_exactly \
    files_as_people_save_them_give_the_same_tuning a_decimal_comma_is_refused \
    a_missing_space_is_named the_schema_has_every_key_with_its_range \
    the_reference_page_is_up_to_date
