#!/bin/sh
# `cmake --install`, and a game that finds the result by CMake or by pkg-config.
# shellcheck source=tests/install/common.sh
. "$(dirname "$0")/common.sh"

# It is installed for one place, staged in a second and used from a third.
exits 0 env DESTDIR="$scratch/stage" cmake --install "$build" --prefix "/opt/first place"
prefix="$scratch/third place"
mv "stage/opt/first place" "$prefix"
libraries=$(dirname "$(find "$prefix" -name libskirmish.a)")

nothing_installed_knows_where_it_came_from() {
    [ -z "$(find "$scratch/stage" ! -type d)" ] || fail "files lie outside the prefix"
    ! grep -rF -e "$root" -e "$build" -e "first place" "$libraries/cmake" "$libraries/pkgconfig" ||
        fail "a package file holds a path"
    readelf -d "$prefix/bin/skirmish" "$libraries/libskirmish.so" >dynamic
    lacks dynamic RUNPATH
    contains dynamic 'soname: [libskirmish.so.1]'
}

the_command_runs_and_has_its_papers() {
    runs_like_the_command "$prefix/bin/skirmish" --seconds 20
    contains "$libraries/pkgconfig/skirmish.pc" "Version: $version"
    exits 0 env MANPATH="$prefix/share/man" man skirmish
    contains out 'skirmish bake'

    for file in doc/skirmish/LICENSE doc/skirmish/docs/embedding.md zsh/site-functions/_skirmish \
        bash-completion/completions/skirmish fish/vendor_completions.d/skirmish.fish; do
        [ -s "$prefix/share/$file" ] || fail "share/$file is not installed"
    done
}

cmake_finds_the_core_and_looks_for_nothing_else() {
    copy_game
    game_project <<'END'
find_package(skirmish 1.0 REQUIRED)
foreach(kind skirmish shared)
    add_executable(on_${kind} game.c flat_level.c)
    target_link_libraries(on_${kind} PRIVATE skirmish::${kind})
endforeach()
END
    exits 0 cmake -B tree -DCMAKE_PREFIX_PATH="$prefix"
    needs_only_c tree
    exits 0 cmake --build tree
    plays tree/on_skirmish
    plays tree/on_shared

    ldd tree/on_skirmish >static
    lacks static libskirmish
    ldd tree/on_shared >shared
    contains shared "$libraries/libskirmish.so.1"
}

cmake_finds_the_kit_for_a_game_in_c() {
    copy_game
    "$build/tests/bin/install_kit_game" >expected
    game_project <<'END'
find_package(skirmish REQUIRED COMPONENTS kit)
find_package(skirmish REQUIRED COMPONENTS kit)
add_executable(game game.c baked_level.c)
target_link_libraries(game PRIVATE skirmish::kit)
END
    exits 0 cmake -B tree -DCMAKE_PREFIX_PATH="$prefix"
    exits 0 cmake --build tree
    plays tree/game
}

# finds STATUS ARGUMENTS: what configuring gives with find_package(skirmish ARGUMENTS), on a system
# without the kit's libraries.
finds() {
    echo "find_package(skirmish $2)" | game_project
    exits "$1" env PKG_CONFIG_LIBDIR="$PWD" cmake -B tree -DCMAKE_PREFIX_PATH="$prefix"
    tr -s ' \n' ' ' <err >message
}

cmake_says_what_it_cannot_give() {
    finds 0 'REQUIRED OPTIONAL_COMPONENTS kit'
    finds 1 'REQUIRED COMPONENTS kit'
    contains message 'the development files of assimp'
    finds 1 'REQUIRED COMPONENTS arena'
    contains message 'no component arena'
    finds 1 '2.0 REQUIRED'
    contains message 'compatible with requested version'
    finds 1 '0.9 REQUIRED'
    contains message 'compatible with requested version'
}

# compile_with PACKAGE SOURCE: as make does, which lets the shell read pkg-config's quoting.
compile_with() {
    flags=$(PKG_CONFIG_PATH="$libraries/pkgconfig" pkg-config --cflags --libs "$1")
    exits 0 sh -c "cc -ffp-contract=off game.c $2 $flags -o game"
}

pkg_config_finds_the_core_alone_or_with_the_kit() {
    copy_game
    (
        export PKG_CONFIG_LIBDIR="$PWD"
        compile_with skirmish flat_level.c
    )
    plays env LD_LIBRARY_PATH="$libraries" ./game

    "$build/tests/bin/install_kit_game" >expected
    compile_with skirmish-kit baked_level.c
    plays env LD_LIBRARY_PATH="$libraries" ./game
}

run_tests nothing_installed_knows_where_it_came_from the_command_runs_and_has_its_papers \
    cmake_finds_the_core_and_looks_for_nothing_else cmake_finds_the_kit_for_a_game_in_c \
    cmake_says_what_it_cannot_give pkg_config_finds_the_core_alone_or_with_the_kit
