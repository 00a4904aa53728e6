#!/bin/sh
# usage: compare.sh SKIRMISH PLAYER...
#
# PLAYER, given a level, a seed, bots and seconds, must print the hash that `skirmish run` gives on
# one thread and on two. Runs are compared with each other, since any change to bots moves the hash.
skirmish=$1
shift
# shellcheck source=tests/support/testing.sh
. "$(dirname "$0")/../support/testing.sh"

bots=8
seconds=60
exits 0 "$skirmish" bake foundry -o level

# command_hash TARGET SEED THREADS
command_hash() {
    exits 0 "$skirmish" run "$1" --seed "$2" --threads "$3" --bots $bots --seconds $seconds --json
    holds '.kills > 0'
    jq -r .state_hash out
}

one_thread=$(command_hash foundry 7 1)
two_threads=$(command_hash level 7 2)
player=$("$@" level 7 $bots $seconds)
other_seed=$("$@" level 8 $bots $seconds)
echo "one thread $one_thread, two $two_threads, player $player, another seed $other_seed"

[ "$two_threads" = "$one_thread" ] || fail "two threads play another match than one"
[ "$player" = "$one_thread" ] || fail "$1 plays another match than the command"
[ "$other_seed" != "$player" ] || fail "another seed gives the same hash"
