#!/bin/sh
# The source archive, and games that build the core from what is in it.
# shellcheck source=tests/install/common.sh
. "$(dirname "$0")/common.sh"

# unpack_sources TREE: makes that build tree's archive, and unpacks it here.
unpack_sources() {
    exits 0 cpack --config "$1/CPackSourceConfig.cmake" -B "$PWD/packages"
    tar -xf "packages/skirmish-$version.tar.gz"
}

unpack_sources "$build"
sources=$scratch/skirmish-$version

the_archive_holds_the_sources_and_nothing_else() {
    (cd "$sources" && find . -type f | sort) >first
    contains first ./web/CMakeLists.txt
    contains first ./.ci/run
    [ -x "$sources/scripts/build" ] || fail "scripts/build is not executable"
    ! grep -E '/(\.git|node_modules|CMakeFiles)/' first || fail "the archive holds those"

    used="$PWD/a (used) copy+"
    cp -R "$sources" "$used"
    exits 0 cmake -S "$used" -B "$used/out/core" -DSKIRMISH_TOOLS=OFF
    needs_only_c "$used/out/core"
    for litter in .git/HEAD node_modules/three/LICENSE build/a.o web/later/CMakeCache.txt; do
        mkdir -p "$used/$(dirname $litter)"
        : >"$used/$litter"
    done

    unpack_sources "$used/out/core"
    (cd "skirmish-$version" && find . -type f | sort) | diff first - || fail "litter was packed"
}

# Leaves on the path a C compiler, and the few programs that it, CMake and git call.
keep_only_c_tools() {
    mkdir tools
    for tool in cc as ld ar ranlib cmake ninja git sh sed uname basename ccache; do
        if found=$(command -v $tool); then
            ln -s "$found" tools/
        fi
    done
}

fetch_content_builds_the_core_with_a_c_compiler_alone() {
    # A git hook that runs the tests names its own repository in these.
    # shellcheck disable=SC2046 # One word a variable.
    unset $(git rev-parse --local-env-vars)

    cp -R "$sources" repository
    git -C repository init --quiet
    git -C repository add .
    git -C repository -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet -m 1
    git -C repository tag release

    # Its unity build and its fast maths would each break the core. Unoptimised, fast maths changes
    # no result, so a header refuses it.
    copy_game
    printf '#ifdef __FAST_MATH__\n#error fast maths\n#endif\n' >exact.h
    game_project <<END
set(CMAKE_UNITY_BUILD ON)
add_compile_options(-ffast-math -include "$PWD/exact.h")

include(FetchContent)
FetchContent_Declare(skirmish GIT_REPOSITORY "file://$PWD/repository" GIT_TAG release)
FetchContent_MakeAvailable(skirmish)

add_executable(game game.c flat_level.c)
target_compile_options(game PRIVATE -fno-fast-math)
target_link_libraries(game PRIVATE skirmish::skirmish)
END
    keep_only_c_tools
    exits 0 env PATH="$PWD/tools" cmake -B tree -G Ninja
    needs_only_c tree
    exits 0 env PATH="$PWD/tools" cmake --build tree --parallel 2
    plays tree/game
    [ -z "$(find tree -name 'libskirmish.so*')" ] || fail "a shared library was built unasked"
}

a_subdirectory_leaves_the_game_as_it_was() {
    copy_game
    game_project <<END
enable_testing()
add_subdirectory("$sources" skirmish)
add_executable(game game.c flat_level.c)
target_link_libraries(game PRIVATE skirmish::shared)
END
    exits 0 cmake -B tree -G Ninja
    needs_only_c tree
    grep -qx 'CMAKE_BUILD_TYPE:STRING=' tree/CMakeCache.txt || fail "the build type was changed"

    exits 0 ninja -C tree -t commands game
    contains out '-soname,libskirmish.so.1'
    grep -F '/game.c.o -c' out >own
    ! grep -E ' -(W|std|D|fPIC|fvisibility|fno-)' own || fail "the game was given flags"

    exits 0 ctest --test-dir tree --show-only
    contains out 'Total Tests: 0'
    exits 0 cmake --install tree --prefix "$PWD/prefix"
    [ ! -e prefix ] || fail "it installs files with the game"
    [ ! -e tree/CPackConfig.cmake ] || fail "it sets up the game's packages"
}

# One file of each library is enough to show it.
on_windows_only_the_dll_exports() {
    exits 0 cmake -S "$sources" -B tree -G Ninja -DSKIRMISH_TOOLS=OFF \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
    static=src/CMakeFiles/skirmish.dir/base/status.c.obj
    shared=src/CMakeFiles/skirmish_shared.dir/base/status.c.obj
    exits 0 ninja -C tree $static $shared

    grep -q -- '-export:"sk_version"' tree/$shared || fail "the DLL does not export"
    ! grep -q -- '-export:' tree/$static || fail "the static library exports"
    exits 0 ninja -C tree -n bin/skirmish.dll
}

run_tests the_archive_holds_the_sources_and_nothing_else \
    fetch_content_builds_the_core_with_a_c_compiler_alone a_subdirectory_leaves_the_game_as_it_was \
    on_windows_only_the_dll_exports
