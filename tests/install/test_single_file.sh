#!/bin/sh
# The core as skirmish.h and skirmish.c.
# shellcheck source=tests/install/common.sh
. "$(dirname "$0")/common.sh"

vendor="$scratch/vendor folder"
exits 0 "$root/scripts/single-file" "$vendor"
warnings="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wmissing-prototypes -Werror"

it_needs_no_flags() {
    copy_game
    cp "$vendor"/* .
    exits 0 cc -DSINGLE_FILE skirmish.c game.c flat_level.c -lm
    is_empty err
    plays ./a.out
    exits 0 c++ -fsyntax-only -x c++ skirmish.h
}

# plays_alike COMPILER FLAG...: the command plays the same with the core built so.
plays_alike() {
    # shellcheck disable=SC2086 # One word a flag.
    exits 0 "$@" $warnings -shared -fPIC "$vendor/skirmish.c" -lm -o libskirmish.so.1
    command=$build/tests/bin/install_shared_command
    (
        export LD_LIBRARY_PATH="$PWD"
        ldd "$command" >loaded
        contains loaded "$PWD/libskirmish.so.1"
        nm --defined-only "$command" >own
        lacks own sk_world_step

        # Bots; squads and drones.
        runs_like_the_command "$command" flags --seconds 10
        runs_like_the_command "$command" village --seconds 5
    )
}

# These are the cheapest flags with which each compiler fuses multiplications and additions.
gcc_fuses_nothing_on_this_processor() {
    plays_alike gcc -O1 -fexpensive-optimizations -march=native -fno-semantic-interposition
}

clang_fuses_nothing_on_this_processor() {
    plays_alike clang -O0 -march=native
}

it_refuses_fast_maths() {
    for compiler in gcc clang; do
        for flag in -ffast-math -Ofast -ffinite-math-only; do
            exits 1 $compiler $flag -E -Wfatal-errors "$vendor/skirmish.c" -o /dev/null
            contains err 'Skirmish needs exact arithmetic'
        done
    done
}

run_tests it_refuses_fast_maths it_needs_no_flags \
    gcc_fuses_nothing_on_this_processor clang_fuses_nothing_on_this_processor
