# shellcheck shell=sh
# What the tests of this folder share. Each is given the project's folder and its build tree.
root=$1
build=$2
# shellcheck source=tests/support/testing.sh
. "$root/tests/support/testing.sh"

skirmish=$build/bin/skirmish
version=$("$skirmish" --version | cut -d ' ' -f 2)
export version

# copy_game: puts the game's sources into this folder, and what it must print into `expected`.
copy_game() {
    cp "$root"/tests/install/game/* .
    "$build/tests/bin/install_game" >expected || fail "the game's match has no kills"
}

# game_project: writes CMakeLists.txt, with the lines from standard input.
game_project() {
    {
        echo 'cmake_minimum_required(VERSION 3.21)'
        echo 'project(game LANGUAGES C)'
        echo 'add_compile_options(-ffp-contract=off)'
        cat
    } >CMakeLists.txt
}

# plays COMMAND...: it plays the same match as the game that was built with the project.
plays() {
    exits 0 "$@"
    tr -d '\r' <out | cmp -s - expected || fail "$* printed $(cat out), not $(cat expected)"
}

# runs_like_the_command PROGRAM ARGUMENT...: `run` gives the same result with both. A scenario
# that is cut short may miss its expectations.
runs_like_the_command() {
    program=$1
    shift
    "$skirmish" run "$@" --json >wanted.json 2>err || [ "$?" -eq 1 ] || fail "$(cat err)"
    "$program" run "$@" --json >out 2>err || [ "$?" -eq 1 ] || fail "$(cat err)"
    holds ".state_hash == $(jq .state_hash wanted.json) and .seconds > 0"
}

# needs_only_c TREE: its configuration looked for no other tool.
needs_only_c() {
    ! grep -E '^(CMAKE_CXX_COMPILER|PKG_CONFIG_EXECUTABLE|NODE|NPM|.*RECAST.*):' \
        "$1/CMakeCache.txt" || fail "$1 needs more than a C compiler"
}
