#!/bin/sh
# usage: compare.sh SKIRMISH PLATFORM:PROGRAM...
#
# Each PROGRAM is portable_match as built for a platform. All must give the same hash for each job
# and save the same snapshot, and each must resume another's. Runs are compared with each other,
# since any change to bots moves the hash.
skirmish=$1
shift
here=$(CDPATH="" cd -- "$(dirname -- "$0")" && pwd)
# shellcheck source=tests/support/testing.sh
. "$here/../support/testing.sh"

# hash_from PLATFORM:PROGRAM JOB LEVEL SEED [SNAPSHOT]
hash_from() (
    platform=${1%%:*}
    program=${1#*:}
    shift
    case $platform in
    arm64) exits 0 qemu-aarch64 "$program" "$@" ;;
    windows) exits 0 wine "$program" "$@" ;;
    wasm32) exits 0 node "$here/run.mjs" "$program" "$@" ;;
    *) exits 0 "$program" "$@" ;;
    esac
    tr -d '\r' <out | grep -Ex '[0-9a-f]{16}' || fail "$platform printed no hash: $(cat out err)"
)

# expect HASH PLATFORM:PROGRAM JOB LEVEL SEED [SNAPSHOT]
expect() {
    expected=$1
    shift
    actual=$(hash_from "$@")
    printf '%-8s %-10s %-7s %s %s\n' "${1%%:*}" "$2" "$3" "$actual" "${5:-}"
    [ "$actual" = "$expected" ] || fail "${1%%:*} should give $expected"
}

# command_hash TARGET THREADS
command_hash() {
    exits 0 "$skirmish" run "$1" --seed 7 --threads "$2" --bots 8 --seconds 30 --json
    holds '.kills > 0'
    jq -r .state_hash out
}

deathmatch=$(command_hash foundry 1)
exits 0 "$skirmish" bake foundry -o foundry
exits 0 "$skirmish" bake valley -o valley
on_two_threads=$(command_hash ./foundry 2)
[ "$on_two_threads" = "$deathmatch" ] || fail "two threads play another match than one"

casts=$(hash_from "$1" casts foundry 7)
battle=$(hash_from "$1" battle valley 7 first.snapshot)
another_battle=$(hash_from "$1" battle valley 8 another.snapshot)
[ "$another_battle" != "$battle" ] || fail "another seed gives the same hash"

for player; do
    snapshot=${player%%:*}.snapshot
    expect "$casts" "$player" casts foundry 7
    expect "$deathmatch" "$player" deathmatch foundry 7
    expect "$battle" "$player" battle valley 7 "$snapshot"
    cmp first.snapshot "$snapshot" || fail "${player%%:*} saves other bytes than ${1%%:*}"
done

# Each resumes the snapshot of the one before it, and the first that of the last. The seed is
# another, so that nothing but the snapshot can lead to the hash.
for player; do
    expect "$battle" "$player" resume valley 8 "$snapshot"
    snapshot=${player%%:*}.snapshot
done
