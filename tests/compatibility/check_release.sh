#!/bin/sh
# usage: check_release.sh COMMAND RELEASE_FOLDER PROGRAMS_FOLDER
here=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
skirmish=$1
release=$2
programs=$3
# shellcheck source=tests/support/testing.sh
. "$here/../support/testing.sh"

# keeps_facts FILE: every line of it is in `out` too.
keeps_facts() {
    [ -s "$1" ] || fail "$1 is missing"
    lost=$(grep -Fxv -f out "$1") || return 0
    fail "release ${release##*/} had these, and they no longer hold:
$lost"
}

symbols_layouts_constants_and_flags_are_kept() {
    exits 0 "$here/../../scripts/list-api" "$skirmish"
    keeps_facts "$release/frozen/api.txt"
}

old_programs_run_whether_or_not_they_are_rebuilt() {
    cp "$release/files/map.level" .
    for source in "$release"/frozen/*.c write_files.c; do
        exits 0 "$programs/then/$(basename "$source" .c)"
        exits 0 "$programs/today/$(basename "$source" .c)"
    done
}

stored_files_hold_all_that_they_held() {
    cp "$release"/files/* .
    for headers in 'then' today; do
        exits 0 "$programs/$headers/read_files"
        keeps_facts "$release/frozen/files.txt"
    done
}

the_command_opens_stored_files() {
    cp "$release"/files/* .
    for file in map.yaml map.level scenario.yaml tuning.yaml compiled.tuning match.recording \
        match.snapshot world.snapshot; do
        exits 0 "$skirmish" check "$file"
    done

    exits 0 "$skirmish" view match.recording -o replay.html --json
    holds '.whole and .seconds == 12'

    exits 0 "$skirmish" run scenario.yaml --resume match.snapshot --seconds 20 --json
    holds '.seconds == 20 and .shots > 0'
}

run_tests \
    symbols_layouts_constants_and_flags_are_kept \
    old_programs_run_whether_or_not_they_are_rebuilt \
    stored_files_hold_all_that_they_held \
    the_command_opens_stored_files
