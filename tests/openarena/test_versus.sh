#!/bin/sh
# scripts/versus, on short matches.
root=$(CDPATH="" cd -- "$(dirname -- "$0")/../.." && pwd)
module=$1
# shellcheck source=tests/support/testing.sh
. "$root/tests/support/testing.sh"

versus() {
    "$root/scripts/versus" --module "$module" "$@"
}

the_top_level_beats_the_best_stock_bots() {
    exits 0 versus --maps oa_dm1 --minutes 2 --seeds 2 --json
    holds '.matches == 4 and (.interval | length) == 2 and [.maps[].map] == ["oa_dm1"]'
    holds '.maps[0] | .stock > 0 and .ours > 1.25 * .stock and .ours_ai_us > 0 and .stock_ai_us > 0'
}

the_lowest_level_loses_to_skill_4() {
    exits 0 versus --maps oa_dm1 --minutes 2 --seeds 1 --level 1 --skill 4 --json
    holds '.maps[0] | .ours < 0.6 * .stock'
}

bad_flags_and_maps_are_refused() {
    refuses "not '0'" versus --seeds 0
    refuses "not '1,5'" versus --minutes 1,5
    refuses "not 'a;quit'" versus --maps 'a;quit'
    refuses 'unknown flag --fast' versus --fast
    refuses 'the match on nowhere was not played' versus --maps nowhere --minutes 0.1 --seeds 1
}

run_tests \
    the_top_level_beats_the_best_stock_bots \
    the_lowest_level_loses_to_skill_4 \
    bad_flags_and_maps_are_refused
