#!/bin/sh
# scripts/check-includes, on small made-up projects.
scripts=$1
# shellcheck source=tests/support/testing.sh
. "$(dirname "$0")/../support/testing.sh"

# add_file PATH [INCLUDED]
add_file() {
    mkdir -p "project/$(dirname "$1")"
    printf '/* A file. */\n%s\n' "${2:+#include $2}" >"project/$1"
}

make_project() {
    rm -rf project
    add_file include/skirmish/world.h '<stdint.h>'
    add_file src/base/memory.h '<stdlib.h>'
    add_file src/mind/mind.h '"base/memory.h"'
    add_file src/scene/scene.h '"mind/mind.h"'
    add_file kit/include/skirmish/files.h '<skirmish/world.h>'
    add_file kit/common/text.h '<stdio.h>'
    add_file arena/include/arena/arena.h '<skirmish/world.h>'
    add_file arena/body.h '<arena/arena.h>'
    add_file app/main.c '"common/text.h"'
}

# is_breach PATH INCLUDED MESSAGE
is_breach() {
    make_project
    add_file "$1" "$2"
    exits 1 "$scripts/check-includes" project
    contains out "$1:2: "
    contains out "$3"
}

a_layered_project_passes() {
    make_project
    exits 0 "$scripts/check-includes" project
    is_empty out
}

a_bot_cannot_reach_the_truth() {
    is_breach src/bot/cheat.c '"scene/scene.h"' 'src/bot/ may not include src/scene/scene.h'
    is_breach src/bot/cheat.c '"../scene/scene.h"' 'src/scene/scene.h'
    is_breach src/bot/cheat.c '<scene/scene.h>' 'src/scene/scene.h'
}

nothing_outside_reaches_into_the_core() {
    for folder in arena kit app examples tests; do
        is_breach "$folder/peek.c" '"mind/mind.h"' 'src/mind/mind.h'
        is_breach "$folder/deep/peek.c" '"../../src/base/memory.h"' 'src/base/memory.h'
    done
    is_breach include/skirmish/leak.h '"base/memory.h"' 'src/base/memory.h'
}

the_core_and_the_arena_stay_portable() {
    for header in stdio.h threads.h pthread.h time.h assert.h; do
        is_breach src/base/log.c "<$header>" "may not include $header"
    done
    is_breach arena/log.c '<stdio.h>' 'may not include stdio.h'
    is_breach arena/load.c '<skirmish/files.h>' 'kit/include/skirmish/files.h'
    is_breach app/peek.c '"body.h"' 'arena/body.h'
}

a_new_folder_must_be_given_a_layer() {
    make_project
    add_file src/novel/novel.c
    exits 1 "$scripts/check-includes" project
    contains out 'src/novel/ is not among the layers'
}

run_tests a_layered_project_passes a_bot_cannot_reach_the_truth \
    nothing_outside_reaches_into_the_core the_core_and_the_arena_stay_portable \
    a_new_folder_must_be_given_a_layer
