#!/bin/sh
# The Debian package. It is unpacked and not installed, which would change the system.
# shellcheck source=tests/install/common.sh
. "$(dirname "$0")/common.sh"

exits 0 cpack -G DEB --config "$build/CPackConfig.cmake" -B "$scratch/packages"
deb=$scratch/packages/skirmish_${version}_$(dpkg --print-architecture).deb
dpkg --extract "$deb" unpacked
usr=$scratch/unpacked/usr

it_depends_on_every_library_that_it_loads() {
    dpkg --field "$deb" Depends | tr ',' '\n' | awk '{ print $1 }' >depends
    readelf -d "$usr/bin/skirmish" | sed -n 's/.*NEEDED.*\[\(.*\)\]/*\/\1/p' >needed
    contains needed libassimp

    xargs dpkg --listfiles <depends | sed 's|.*/|*/|' >provided
    ! grep -vxFf provided needed || fail "no package in Depends has those"
}

its_command_plays_a_match() {
    runs_like_the_command "$usr/bin/skirmish" --seconds 20
    exits 0 env MANPATH="$usr/share/man" man skirmish
    contains "$usr/share/doc/skirmish/copyright" 'MIT License'
    contains "$usr/share/zsh/vendor-completions/_skirmish" '#compdef skirmish'
}

its_library_plays_a_match() {
    copy_game
    libraries=$(dirname "$(find "$usr" -name libskirmish.so)")
    exits 0 cc -ffp-contract=off game.c flat_level.c -I "$usr/include" -L "$libraries" \
        -lskirmish -lm
    plays env LD_LIBRARY_PATH="$libraries" ./a.out
}

run_tests it_depends_on_every_library_that_it_loads its_command_plays_a_match \
    its_library_plays_a_match
