#!/bin/sh
# `skirmish run --save` and `--resume`, each in a process of its own.
# shellcheck source=tests/app/fixtures.sh
. "$(dirname "$0")/../app/fixtures.sh"

resumes_as_unbroken() {
    exits 0 skirmish run "$@" --seconds 20 --json
    holds '.kills > 0'
    mv out unbroken.json

    exits 0 skirmish run "$@" --seconds 11.3 --save 'mid fight.sks'
    exits 0 skirmish run "$@" --seconds 20 --resume 'mid fight.sks' --threads 2 --json
    holds ".state_hash == $(jq .state_hash unbroken.json)"
    holds ".players == $(jq -c .players unbroken.json)"
}

a_resumed_match_ends_as_an_unbroken_one() {
    resumes_as_unbroken --mode dm
    resumes_as_unbroken --mode ctf
}

the_director_and_backfill_resume_too() {
    skirmish run director --seconds 90 --json >unbroken.json 2>err || [ $? -eq 1 ]
    skirmish run director --seconds 50 --save match.sks >out 2>err || [ $? -eq 1 ]
    skirmish run director --seconds 90 --resume match.sks --json >out 2>err || [ $? -eq 1 ]
    holds '.kills > 0'
    cmp out unbroken.json || fail "the resumed match has another result"
}

a_saved_match_is_checked_and_a_wrong_one_refused() {
    exits 0 skirmish run --seconds 2 --save match.sks
    exits 0 skirmish check match.sks --json
    holds '.kind == "saved match" and .bots == 8'

    head -c 5000 match.sks >cut.sks
    refuses 'cut.sks: the saved match is damaged' skirmish check cut.sks
    refuses 'cut.sks: the saved match is damaged' skirmish run --resume cut.sks
    refuses 'saved from --mode dm --bots 8' skirmish run --bots 3 --resume match.sks
    refuses 'saved at 2 s' skirmish run --seconds 1 --resume match.sks
    refuses 'missing.sks' skirmish run --resume missing.sks
    refuses 'nowhere' skirmish run --save nowhere/match.sks
}

run_tests a_resumed_match_ends_as_an_unbroken_one the_director_and_backfill_resume_too \
    a_saved_match_is_checked_and_a_wrong_one_refused
