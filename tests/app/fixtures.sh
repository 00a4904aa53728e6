# shellcheck shell=sh
# What the tests of the command share. Their one argument is the command.
program=$1
# shellcheck source=tests/support/testing.sh
. "$(dirname "$0")/../support/testing.sh"

skirmish() {
    "$program" "$@"
}

# write_room FILE: a scenario on a bare floor, with more of its keys from standard input.
write_room() {
    cat - >"$1"
    cat >>"$1" <<'END'
map:
  boxes: [{min: [-12, -1, -12], max: [12, 0, 12]}]
  spawns: [[-6, 0, -6], [6, 0, 6], [-6, 0, 6], [6, 0, -6]]
END
}

# write_floor_mesh FILE: 2000 units across, with Z up.
write_floor_mesh() {
    printf '%s\n' 'v -1000 -1000 0' 'v 1000 -1000 0' 'v 1000 1000 0' 'v -1000 1000 0' \
        'f 1 2 3 4' >"$1"
}

map_pack() {
    dpkg -L openarena-081-maps | grep '\.pk3$' | head -n 1
}
