#!/bin/sh
# No failure and no interruption damages a file that is there, or leaves litter beside it.
# shellcheck source=tests/app/fixtures.sh
. "$(dirname "$0")/fixtures.sh"

prepare() {
    write_room room.yaml </dev/null
    echo 'level_count: 2' >tuning.yaml
    exits 0 skirmish run room.yaml --seconds 1 --record match.rec
    mkdir kept
    echo 'from yesterday' | tee kept/old >kept/other
}

is_untouched() {
    [ "$(cat kept/old kept/other | uniq)" = 'from yesterday' ] || fail "$1 changed an old file"
    [ "$(find kept ! -type d | wc -l)" -eq 2 ] || fail "$1 left litter: $(ls -A kept)"
}

# for_whole_outputs FUNCTION: calls it with each command that writes kept/old in one go.
for_whole_outputs() {
    "$1" bake room.yaml -o kept/old
    "$1" check tuning.yaml -o kept/old
    "$1" view match.rec -o kept/old
    "$1" run room.yaml --seconds 1 --threads 2 --save kept/old
    "$1" study ladder room.yaml --matches 1 --seconds 1 --csv kept/old
    "$1" study ladder room.yaml --matches 1 --seconds 1 --svg kept/old
    "$1" study ladder room.yaml --matches 1 --seconds 1 --shard 1/1 -o kept/old
}

# Messages leave through a pipe, which the limit on files does not touch.
fails_on_a_full_disk() {
    (
        ulimit -f "${blocks:-0}"
        skirmish "$@" 2>&1 >/dev/null || echo "status $?"
    ) | cat >err
    contains err 'cannot write: File too large'
    contains err 'status 2'
    is_untouched "$*"
}

a_full_disk_leaves_old_files_alone() {
    prepare
    for_whole_outputs fails_on_a_full_disk

    for blocks in 0 40; do
        fails_on_a_full_disk run room.yaml --seconds 100000 --record kept/old
        fails_on_a_full_disk run room.yaml --seconds 100000 --trace kept/old --record kept/other
        fails_on_a_full_disk run siege --trace kept/old --trace-every 0
    done
}

a_cache_that_cannot_be_written_only_costs_time() (
    write_room room.yaml </dev/null
    export XDG_CACHE_HOME="$PWD/cache"
    (ulimit -f 0 && skirmish run room.yaml --seconds 1 --json) | cat >out
    holds '.bots == 8'
    [ -z "$(find cache -type f)" ] || fail "the cache has litter"
)

# interrupt_when FILE SIGNAL COMMAND...: the command must die of the signal, once FILE has bytes.
interrupt_when() {
    awaited=$1
    signal=$2
    shift 2
    env --default-signal "$program" "$@" >out 2>err &
    while [ ! -s "$awaited" ] && kill -0 $!; do
        sleep 0.05
    done
    kill -s "$signal" $!

    status=0
    wait $! || status=$?
    [ "$(kill -l "$status")" = "$signal" ] || fail "SIG$signal gave status $status: $(cat err)"
}

an_interrupted_match_is_kept_beside_the_old_files() {
    prepare
    for signal in INT TERM HUP; do
        interrupt_when kept/old.partial "$signal" \
            run room.yaml --seconds 100000 --trace kept/old --record kept/other
        contains err 'kept/other is unchanged, and what was played is in kept/other.partial'

        lines_hold kept/old.partial 'length > 0'
        exits 0 skirmish check kept/other.partial
        rm kept/*.partial
        is_untouched "SIG$signal"
    done
}

a_reader_that_has_seen_enough_interrupts_the_match() {
    prepare
    env --default-signal "$program" run room.yaml --seconds 100000 --trace - --record kept/old \
        2>err | head -n 1 >out
    lacks err 'cannot write'
    exits 0 skirmish check kept/old.partial
    contains kept/old 'from yesterday'
}

a_whole_match_replaces_a_file_through_its_link_and_keeps_its_permissions() {
    prepare
    echo 'from an interrupted match' >kept/old.partial
    chmod 640 kept/old
    ln -s kept/old link
    exits 0 skirmish run room.yaml --seconds 1 --record link

    cmp kept/old match.rec
    [ -L link ] || fail "the link is gone"
    [ "$(stat -c %a kept/old)" = 640 ] || fail "the permissions are lost"
    contains kept/old.partial 'from an interrupted match'
    [ ! -e kept/old.partial-2 ] || fail "the draft is left"
}

pipes_are_written_in_place() {
    prepare
    skirmish run room.yaml --seconds 1 --record /dev/fd/3 3>&1 >/dev/null | cmp - match.rec
    refuses 'is standard output' skirmish bake room.yaml -o /dev/stdout
}

no_file_serves_two_purposes() {
    prepare
    exits 0 skirmish run room.yaml --seconds 1 --save saved
    refuses 'is also the recording' skirmish run room.yaml --record both --save both
    refuses 'is also the match to resume' skirmish run room.yaml --resume saved --trace saved
    refuses 'is also an input' skirmish view match.rec -o match.rec
    exits 0 skirmish run room.yaml --seconds 2 --resume saved --save saved
}

a_link_that_leads_nowhere_is_refused_before_the_match() {
    ln -s lost/file link
    refuses '--save: link: cannot write: No such' skirmish run --seconds 1000000 --save link
}

run_tests a_full_disk_leaves_old_files_alone a_cache_that_cannot_be_written_only_costs_time \
    an_interrupted_match_is_kept_beside_the_old_files \
    a_reader_that_has_seen_enough_interrupts_the_match \
    a_whole_match_replaces_a_file_through_its_link_and_keeps_its_permissions \
    pipes_are_written_in_place no_file_serves_two_purposes \
    a_link_that_leads_nowhere_is_refused_before_the_match
