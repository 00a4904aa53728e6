#!/bin/sh
# Bad flags and files give status 2, and a message with the place and the cause.
# shellcheck source=tests/app/fixtures.sh
. "$(dirname "$0")/fixtures.sh"

bad_numbers_are_refused_by_flag() {
    for value in 8x -1 1.5 1025 nan 99999999999999999999999; do
        refuses "--bots: expected a whole number from 0 to 1024, not \"$value\"" \
            skirmish run --bots "$value"
    done
    for value in 10s -5 0 nan inf 1e999 0x10 1,5; do
        refuses "--seconds: expected a number from" skirmish run --seconds "$value"
    done
    for flag in level tick-rate threads scale radius height slope; do
        refuses "--$flag: expected" skirmish run "--$flag" 0
    done
    refuses '--level: expected a whole number from 1 to 4' skirmish run --level 5
    refuses '--seed: expected' skirmish run --seed 18446744073709551616
    refuses '--trace-every: expected' skirmish run --trace-every -1
}

bad_words_are_refused_by_name() {
    refuses 'skirmish run' skirmish
    refuses 'fight: unknown command' skirmish fight
    refuses '--secnds: unknown flag; did you mean --seconds?' skirmish run --secnds 3
    refuses '--bots: unknown flag' skirmish bake foundry --bots 3
    refuses '--bots: its value is missing' skirmish run --bots
    refuses '--trace: its value, FILE, is missing' skirmish run --trace --json
    refuses '--mode: expected dm, tdm or ctf' skirmish run --mode race
    refuses '--up: expected y or z' skirmish run --up x
    refuses 'duel: only one file' skirmish run foundry duel
    refuses 'bake needs a map' skirmish bake
    refuses 'check needs a file' skirmish check
    refuses 'only for a .pk3' skirmish run --map oa_dm1
    refuses 'only for a mesh' skirmish run --scale 2
}

bad_targets_are_refused_by_name() {
    refuses 'foundri: no such file, and not a built-in name' skirmish run foundri
    contains err 'foundry'
    refuses 'lost.yaml: cannot read' skirmish run --tuning lost.yaml

    mkdir folder.yaml
    : >empty.yaml
    refuses 'empty.yaml: the file is empty' skirmish run --tuning empty.yaml
    echo 'map: circle.yaml' >circle.yaml
    for extension in txt bsp pk3 glb; do
        echo 'some words' >"junk.$extension"
    done
    for file in folder.yaml empty.yaml circle.yaml junk.*; do
        refuses "$file" skirmish run "$file"
        refuses "$file" skirmish check "$file"
    done
}

inputs_are_never_overwritten_by_outputs() {
    write_room map.yaml </dev/null
    echo 'map: map.yaml' >match.yaml
    echo 'level_count: 2' >tuning.yaml
    ln -s match.yaml alias
    cat ./*.yaml >before

    refuses 'is also an input' skirmish run match.yaml --trace alias
    refuses 'is also an input' skirmish run match.yaml --record ./map.yaml
    refuses 'is also an input' skirmish run --tuning tuning.yaml --trace tuning.yaml
    refuses 'is also an input' skirmish bake map.yaml -o map.yaml
    refuses 'is also an input' skirmish check tuning.yaml -o tuning.yaml
    refuses 'is also the trace' skirmish run --trace both --record ./both
    cat ./*.yaml | cmp - before
}

a_refused_run_keeps_the_old_trace() {
    echo 'from yesterday' >trace
    refuses '--record: lost/file: cannot write: No such' skirmish run --trace trace --record lost/file
    refuses '--record: .: cannot write: Is a directory' skirmish run --trace trace --record .
    refuses '--level' skirmish run --trace trace --level 9
    contains trace 'from yesterday'
}

# with_small_disk COMMAND...: no file may grow past a kilobyte.
with_small_disk() (
    ulimit -f 2
    "$@"
)

a_full_disk_is_reported_at_once() {
    refuses 'trace: cannot write' with_small_disk skirmish run --seconds 1000000 --trace trace
    refuses 'film: cannot write' with_small_disk skirmish run --seconds 1000000 --record film

    exits 2 with_small_disk skirmish run --seconds 1 --json
    contains err 'standard output: cannot write'
}

run_tests bad_numbers_are_refused_by_flag bad_words_are_refused_by_name \
    bad_targets_are_refused_by_name inputs_are_never_overwritten_by_outputs \
    a_refused_run_keeps_the_old_trace a_full_disk_is_reported_at_once
