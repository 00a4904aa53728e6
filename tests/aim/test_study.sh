#!/bin/sh
# `skirmish study aim`.
command=$1
# shellcheck source=tests/support/testing.sh
. "$(dirname "$0")/../support/testing.sh"

the_weak_gain_much_the_strong_little_and_their_order_is_kept() {
    exits 0 "$command" study aim --matches 24 --json
    holds '.quartiles[0] | .on_target_on >= 1.4 * .on_target_off'
    holds '.quartiles[3] | .on_target_on <= 1.1 * .on_target_off'
    holds '[.quartiles[].on_target_on] | length == 4 and . == sort'
}

it_takes_no_map() {
    refuses 'takes no map' "$command" study aim foundry
}

run_tests the_weak_gain_much_the_strong_little_and_their_order_is_kept it_takes_no_map
