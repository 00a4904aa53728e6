#!/bin/sh
# Input at a limit of docs/limits.md is taken, and input past it is refused by the limit's name.
# shellcheck source=tests/app/fixtures.sh
. "$(dirname "$0")/fixtures.sh"

# repeat COUNT LINE
repeat() {
    yes -- "$2" | head -n "$1"
}

# write_floor FILE WEST EAST: 20 m from north to south.
write_floor() {
    printf '%s\n' "v $2 0 0" "v $2 0 20" "v $3 0 20" "v $3 0 0" 'f 1 2 3 4' >"$1"
}

files_have_a_largest_size() {
    truncate -s 513M big.obj big.glb big.bsp
    for file in big.*; do
        refuses "$file: larger than the limit of 512 MiB" skirmish bake "$file"
    done
    truncate -s 1025M big.level
    refuses 'larger than the limit of 1024 MiB' skirmish run big.level

    { echo 'level_count: 2' && yes '# a remark'; } | head -c 4194304 >long.yaml
    exits 0 skirmish tuning long.yaml
    echo >>long.yaml
    refuses 'larger than the limit of 4 MiB' skirmish tuning long.yaml
}

# Only a zip's directory and its end, which say that a.bsp of one byte unpacks to 1 GiB.
write_swelling_pack() {
    printf 'PK\1\2\24\0\24\0\0\0\10\0' && head -c 8 /dev/zero
    printf '\1\0\0\0\0\0\0@\5\0' && head -c 16 /dev/zero
    printf 'a.bspPK\5\6\0\0\0\0\1\0\1\0003\0\0\0' && head -c 6 /dev/zero
}

# The start of a recording, and a Zstandard frame that says it holds 512 MiB.
write_swelling_recording() {
    printf 'SKIRMREC\1\0\0\0' && printf '\50\265\57\375\240\0\0\0\40\1\0\0'
}

packed_files_are_refused_before_they_swell() {
    write_swelling_recording >small.rec
    refuses 'limit of 64 MiB and 2000 times its size' skirmish check small.rec

    write_swelling_pack >small.pk3
    refuses 'small.pk3, map a: larger than the limit of 512 MiB' skirmish bake small.pk3
}

# write_nest FILE DEPTH: the file's own mapping is the first level.
write_nest() {
    echo "x-deep: $(repeat $(($2 - 1)) '[' | xargs) 1 $(repeat $(($2 - 1)) ']' | xargs)" >"$1"
}

yaml_has_a_deepest_nesting() {
    write_nest deep.yaml 32
    exits 0 skirmish tuning deep.yaml
    write_nest deep.yaml 33
    refuses 'limit of 32 levels' skirmish tuning deep.yaml
}

# write_aliases FILE LEVELS: each level has ten times the values of the one before.
write_aliases() {
    echo 'x-0: &a0 1' >"$1"
    for level in $(seq "$2"); do
        echo "x-$level: &a$level [$(repeat 10 "*a$((level - 1))" | paste -sd,)]"
    done >>"$1"
}

aliases_count_as_what_they_repeat() {
    write_aliases many.yaml 5
    exits 0 skirmish tuning many.yaml
    write_aliases many.yaml 20
    refuses 'limit of 500000 values, counting those that aliases repeat' skirmish tuning many.yaml
}

a_mesh_has_a_most_triangles() {
    write_floor many.obj 0 20
    repeat 40000 "f $(repeat 34 '1 2 3' | xargs)" >>many.obj
    refuses 'limit of 4000000 triangles' skirmish bake many.obj
}

a_map_has_a_largest_extent() {
    write_floor far.obj 32748 32768
    exits 0 skirmish bake far.obj
    write_floor far.obj 32749 32769
    refuses '[32769, 0, 20] is beyond the limit of 32768 m' skirmish bake far.obj

    write_floor long.obj 0 8190
    exits 0 skirmish bake long.obj
    write_floor long.obj 0 8200
    refuses 'limit of 8192 m a side' skirmish bake long.obj
}

a_stray_vertex_is_borne_or_named() {
    write_floor stray.obj 0 20
    printf '%s\n' 'v 2000 0 -2000' 'f 1 4 5' >>stray.obj
    exits 0 skirmish bake stray.obj

    printf '%s\n' 'v 20000 0 -15000' 'f 1 4 6' >>stray.obj
    refuses 'from [0, 0, -15000] to [20000, 0, 20]' skirmish bake stray.obj
    contains err 'stray vertex'
}

a_match_has_a_most_units() {
    { echo 'units:' && repeat 1024 '- {}'; } | write_room crowd.yaml
    exits 0 skirmish check crowd.yaml
    { echo 'units:' && repeat 1025 '- {}'; } | write_room crowd.yaml
    refuses 'limit of 1024 units' skirmish check crowd.yaml

    { echo 'drones:' && repeat 17 '- {type: anti_tank, team: red, count: 64, at: [0, 9, 0]}'; } |
        write_room swarm.yaml
    refuses '1024' skirmish check swarm.yaml
}

run_tests files_have_a_largest_size packed_files_are_refused_before_they_swell \
    yaml_has_a_deepest_nesting aliases_count_as_what_they_repeat a_mesh_has_a_most_triangles \
    a_map_has_a_largest_extent a_stray_vertex_is_borne_or_named a_match_has_a_most_units
