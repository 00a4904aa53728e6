#!/bin/sh
# scripts/setup, with stand-ins for the package tools, so that nothing is really installed.
scripts=$1
# shellcheck source=tests/support/testing.sh
. "$(dirname "$0")/../support/testing.sh"

# stand_in NAME: a program whose text is read from standard input.
stand_in() {
    { echo '#!/bin/sh' && cat; } >"bin/$1"
    chmod +x "bin/$1"
}

# make_system USER_ID MISSING_PACKAGE: a system with no lists of packages yet.
make_system() {
    mkdir bin
    ln -s "$(command -v awk)" "$(command -v grep)" "$(command -v env)" bin/
    : >calls
    echo "echo $1" | stand_in id
    echo "[ \"\$3\" != $2 ] && echo installed" | stand_in dpkg-query
    stand_in sudo <<'END'
echo sudo >>calls
exec "$@"
END
    stand_in apt-get <<'END'
echo "${DEBIAN_FRONTEND:-} apt-get $*" >>calls
case "$*" in *update) : >lists ;; *) [ -e lists ] ;; esac
END
}

setup() {
    env PATH="$PWD/bin" "$scripts/setup" "$@"
}

it_installs_only_what_is_missing() {
    make_system 0 libpopt-dev
    exits 0 setup build
    contains err 'Installing with apt-get: libpopt-dev'
    contains calls 'noninteractive apt-get'
    contains calls 'update'
    contains calls 'install --yes --no-install-recommends libpopt-dev'
    lacks calls cmake
    lacks calls sudo
}

it_uses_sudo_when_not_root() {
    make_system 1000 cmake
    exits 0 setup build
    contains calls sudo

    rm bin/sudo
    exits 1 setup build
    contains err 'As root, run: apt-get install cmake'
}

a_build_needs_less_than_the_tests() {
    make_system 0 openarena-081-maps
    exits 0 setup build
    is_empty calls

    exits 0 setup test
    contains err openarena-081-maps
}

another_system_is_told_what_it_needs() {
    make_system 0 cmake
    rm bin/apt-get
    exits 0 setup build
    contains err librecast-dev
}

run_tests it_installs_only_what_is_missing it_uses_sudo_when_not_root \
    a_build_needs_less_than_the_tests another_system_is_told_what_it_needs
