#!/bin/sh
# `skirmish study`: its outputs, and shards.
program=$1
# shellcheck source=tests/support/testing.sh
. "$(dirname -- "$0")/../support/testing.sh"

skirmish() {
    "$program" "$@"
}

small_ladder() {
    skirmish study ladder --matches 2 --seconds 10 "$@"
}

the_ladder_has_a_row_for_each_level() {
    exits 0 skirmish study ladder --matches 4 --seconds 90 --json --csv table.csv --svg chart.svg
    is_empty err
    holds '.seed == 1000000 and [.levels[].level] == [1, 2, 3, 4]'
    holds '.levels[0].beats_previous == null and .levels[3].elo > .levels[0].elo'
    holds 'all(.levels[1:][]; .wins + .draws + .losses == 4 and .beats_previous == .wins / 4)'

    contains table.csv 'level,elo,elo_low,elo_high,beats_previous,'
    [ "$(wc -l <table.csv)" -eq 5 ] || fail "not a header and 4 rows: $(cat table.csv)"
    [ "$(grep -c '<circle' chart.svg)" -eq 4 ] || fail "not 4 points: $(cat chart.svg)"
}

the_ladder_measures_the_tuning_that_it_is_given() {
    printf '%s\n' 'level_count: 2' 'levels.2.hurt: 0' 'levels.2.use_gadget: 0' \
        'levels.2.reload_grenade: 0' >harmless.yaml
    exits 0 skirmish study ladder --matches 2 --seconds 120 --tuning harmless.yaml --json
    holds '(.levels | length) == 2 and .levels[1].wins == 0 and .levels[1].elo < .levels[0].elo'
}

the_balance_study_calls_its_players_simulated() {
    exits 0 skirmish study balance --matches 1 --seconds 5 --shard 1/1 -o all.json
    is_empty out
    exits 0 skirmish study merge all.json --json
    holds '.simulated and [.players[].skill] == [-1, 1, 2, 3, 4]'
    holds '[.onboarding_win_rate, (.players[] | .win_rate_off, .win_rate_on) | numbers] | length == 11'

    exits 0 skirmish study merge all.json --svg chart.svg
    contains out 'players are simulated'
    contains chart.svg 'Simulated players'
}

shards_from_gnu_parallel_merge_to_the_whole() {
    for study in 'ladder --matches 3 --seconds 30' 'balance --matches 1 --seconds 12.5'; do
        # shellcheck disable=SC2086 # A study is several words.
        set -- $study
        skirmish study "$@" --threads 3 --json --csv whole.csv --svg whole.svg >whole.json
        PARALLEL_HOME=$PWD parallel --plain --will-cite --quote --jobs 2 \
            "$program" study "$@" --threads 1 --shard '{}/4' -o 'part {}.json' ::: 1 2 3 4

        exits 0 skirmish study merge 'part 3.json' 'part 1.json' 'part 4.json' 'part 2.json' \
            --json --csv merged.csv --svg merged.svg
        cmp out whole.json
        cmp merged.csv whole.csv
        cmp merged.svg whole.svg
    done
}

shards_may_be_empty_share_a_file_and_be_saved_again() {
    small_ladder >whole.txt
    for number in 7 6 5 4 3 2 1; do
        small_ladder --shard "$number/7"
    done >all.jsonl
    jq --sort-keys . all.jsonl | sed 's/$/\r/' | iconv -f UTF-8 -t UTF-16 >saved.json

    for file in all.jsonl saved.json; do
        exits 0 skirmish study merge "$file"
        cmp out whole.txt
    done
}

bad_shards_are_refused_by_name() {
    small_ladder --shard 1/3 -o one.json
    small_ladder --shard 2/3 -o two.json
    refuses '2 of the 3 shards are missing: 1/3, 3/3' skirmish study merge two.json

    cp one.json copy.json
    refuses 'copy.json: shard 1/3 is given twice; the first is in one.json' \
        skirmish study merge one.json two.json copy.json

    head -c 200 two.json >cut.json
    jq -c '.outcomes[0][0] += 1' two.json >edited.json
    : >empty.json
    small_ladder --json >result.json
    refuses 'cut.json: damaged, cut short' skirmish study merge one.json cut.json
    refuses 'edited.json: the shard is damaged' skirmish study merge one.json edited.json
    refuses 'empty.json: the file is empty' skirmish study merge one.json empty.json
    refuses 'result.json: not a shard' skirmish study merge result.json
    refuses 'lost.json: cannot read' skirmish study merge one.json lost.json
    refuses 'is also an input' skirmish study merge one.json two.json --csv two.json
}

shards_of_another_study_are_refused() {
    echo 'think.rate: 10' >slow.yaml
    small_ladder --shard 1/2 -o first.json

    for difference in 'seed=--seed 5' 'seconds=--seconds 11' 'shards=--shard 2/3' \
        'tuning_hash=--tuning slow.yaml'; do
        # shellcheck disable=SC2086 # A flag and its value.
        small_ladder --shard 2/2 -o other.json ${difference#*=}
        refuses "other.json: from another study: its \`${difference%=*}\`" \
            skirmish study merge first.json other.json
    done
}

bad_requests_are_refused() {
    echo 'level_count: 1' >flat.yaml
    refuses 'there are ladder, balance' skirmish study lader
    refuses 'needs the name of a study' skirmish study
    refuses 'name the shards' skirmish study merge
    refuses 'not for a merge' skirmish study merge part.json --seed 1
    refuses '2 levels or more' small_ladder --tuning flat.yaml
    refuses 'a siege has no map' small_ladder siege
    refuses 'only one file' small_ladder foundry duel
    refuses 'only a --shard' small_ladder -o part.json
    refuses 'no figures yet' small_ladder --shard 1/2 --csv table.csv
    refuses 'also the CSV file' small_ladder --csv same --svg same
    refuses 'cannot write' small_ladder --svg lost/chart.svg

    for shard in 0/4 5/4 3 1/0 1/2/3 -1/4 a/b; do
        refuses 'expected I/N' small_ladder --shard "$shard"
    done
}

run_tests the_ladder_has_a_row_for_each_level the_ladder_measures_the_tuning_that_it_is_given \
    the_balance_study_calls_its_players_simulated shards_from_gnu_parallel_merge_to_the_whole \
    shards_may_be_empty_share_a_file_and_be_saved_again bad_shards_are_refused_by_name \
    shards_of_another_study_are_refused bad_requests_are_refused
