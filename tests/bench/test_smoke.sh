#!/bin/sh
# The benchmark runs, and its peers agree with us. No time is judged.
bench=$1
# shellcheck source=tests/support/testing.sh
. "$(dirname -- "$0")/../support/testing.sh"

every_key_is_measured_and_the_answers_agree() {
    exits 0 "$bench" --smoke --json --map oa_dm1
    holds '[.path_speedup, .ray_speedup, .crowd_speedup, .scale_cost, .sleep_share, .spike_ratio,
        .thread_speedup, .bytes_per_bot, .sight_delay_ratio, .path_delay_ratio, .aim_update_ns,
        .action_update_ns, .drone_step_ns] | all(type == "number" and . > 0)'
    holds '.failures == [] and .step_allocations == 0'
    holds '.details.path.oa_dm1.arrivals > 0'
    holds '.details.ray.oa_dm1.blocked_share | . > 0 and . < 1'
    holds '.details.threads | keys == ["1", "2", "3", "8"]
        and (map(.state_hash) | unique | length == 1)'
    holds '.details.crowd.oa_dm1 | .metres > 1 and .rays > 0 and .detour_metres > 1'
    holds '.details.likeness["oa_dm1, stand-in"].kills > 0'
    holds '.details.delays["oa_dm1, 8 bots"] | .sightings > 0 and .paths > 0'
    holds '.details.sleep | .asleep.thoughts == 0 and .awake.thoughts > 0'
}

a_key_and_a_map_file_can_be_chosen() {
    echo 'boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}]' >yard.yaml
    exits 0 "$bench" --smoke --only path_speedup --map yard.yaml
    contains out "yard.yaml"
    contains out "at least 2"
    lacks out "ray_speedup"
}

bad_words_are_refused() {
    refuses 'no measure or key is called "pth"' "$bench" --only ray,pth
    refuses "missing.yaml" "$bench" --only path --map missing.yaml
    refuses "--fast" "$bench" --fast
}

run_tests every_key_is_measured_and_the_answers_agree a_key_and_a_map_file_can_be_chosen \
    bad_words_are_refused
