#!/bin/sh
# Files as people name and export them give a level, or a message that says what to change.
# shellcheck source=tests/app/fixtures.sh
. "$(dirname "$0")/fixtures.sh"

# write_yard FILE UNITS UP: a floor of 20 by 10 m between two walls, in so many units a metre.
write_yard() {
    awk -v units="$2" -v up="$3" '
        function vertex(x, y, z) {
            print "v", x * units, (up == "z" ? -z : y) * units, (up == "z" ? y : z) * units
        }
        BEGIN {
            for (y = 0; y <= 3; y += 3) {
                vertex(-10, y, -5); vertex(-10, y, 5); vertex(10, y, 5); vertex(10, y, -5)
            }
            print "f 1 2 3 4\nf 1 4 8 5\nf 3 2 6 7"
        }' >"$1"
}

# write_gltf FILE URI: a floor of one triangle, whose corners are in another file.
write_gltf() {
    jq -n --arg uri "$2" '{
        asset: {version: "2.0"}, scene: 0, scenes: [{nodes: [0]}],
        nodes: [{mesh: 0, scale: [10, 1, 10]}], meshes: [{primitives: [{attributes: {POSITION: 0}}]}],
        accessors: [{bufferView: 0, componentType: 5126, count: 3, type: "VEC3"}],
        bufferViews: [{buffer: 0, byteLength: 36}], buffers: [{uri: $uri, byteLength: 36}]}' >"$1"
}

# Nine floats, of which the sixth and the seventh are 2.
write_corners() {
    { head -c 20 /dev/zero && printf '\0\0\0@\0\0\0@' && head -c 8 /dev/zero; } >"$1"
}

paths_may_have_spaces_cyrillic_and_capitals() (
    mkdir 'Мои карты'
    write_yard 'Мои карты/Двор 1.OBJ' 100 z
    echo '{scale: 0.01, up: z}' >'Мои карты/Двор 1.YAML'
    echo '{map: Двор 1.OBJ, bots: 2, seconds: 1}' >'Мои карты/Бой 1.YML'
    echo 'level_count: 2' >'Мои карты/Лёгкий бой.YAML'
    ln -s "$(map_pack)" 'Мои карты/Все карты.PK3'
    export LC_ALL=C XDG_CACHE_HOME="$PWD/Мой кэш"

    exits 0 skirmish run 'Мои карты/Бой 1.YML' --tuning 'Мои карты/Лёгкий бой.YAML' --json \
        --record 'Запись 1.REC' --trace 'След 1.JSONL' --save 'Сейв 1'
    holds '.map == "Двор 1"'
    is_empty err
    exits 0 skirmish view 'Запись 1.REC' -o 'Повтор 1.HTML'
    exits 0 skirmish bake 'Мои карты/Двор 1.OBJ' -o 'Двор 1.LEVEL'
    exits 0 skirmish check 'Двор 1.LEVEL'
    refuses 'Мои карты/Все карты.PK3: name one of' skirmish bake 'Мои карты/Все карты.PK3'
)

a_gltf_finds_its_buffer_whether_the_name_is_escaped_or_not() {
    mkdir 'at 100%25'
    write_corners 'at 100%25/мой двор.bin'

    for uri in 'мой двор.bin' '%D0%BC%D0%BE%D0%B9%20%D0%B4%D0%B2%D0%BE%D1%80.bin'; do
        write_gltf 'at 100%25/yard.GLTF' "$uri"
        exits 0 skirmish bake 'at 100%25/yard.GLTF' --json
        holds '.triangles == 1 and .polygons > 0'
    done
}

the_files_beside_a_mesh_are_never_overwritten() {
    write_corners yard.bin
    write_gltf yard.gltf yard.bin
    echo 'up: y' >yard.yaml

    refuses 'yard.bin is also an input' skirmish bake yard.gltf -o yard.bin
    refuses 'yard.yaml is also an input' skirmish run yard.gltf --trace yard.yaml
}

# advice_is UNITS UP FLAGS...: those flags are advised, and they give the yard as it is in metres.
advice_is() {
    write_yard yard.obj "$1" "$2"
    shift 2
    # Advice comes before the bake, which an output that is refused cuts short.
    exits 2 skirmish bake yard.obj -o .
    advised=$(sed -n 's/.*if so, give //p' err | xargs)
    [ "$advised" = "$*" ] || fail "the advice is not '$*': $(cat err)"

    exits 0 skirmish bake yard.obj --json "$@"
    is_empty err
    holds "[.polygons, .points] == $in_metres"
}

a_wrong_unit_or_axis_gets_the_flags_that_put_it_right() {
    write_yard yard.obj 1 y
    in_metres=$(skirmish bake yard.obj --json | jq -c '[.polygons, .points]')

    advice_is 1 y
    advice_is 1 z --up z
    advice_is 100 y --scale 0.01
    advice_is 100 z --up z --scale 0.01
    advice_is 1000 y --scale 0.001
    advice_is 0.01 y --scale 100
}

a_tall_tower_is_not_taken_for_another_unit() {
    printf 'v %s\n' '0 0 0' '0 0 40' '40 0 40' '40 0 0' '9 0 9' '9 0 19' '9 120 19' '9 120 9' >tower.obj
    printf 'f %s\n' '1 2 3 4' '5 6 7 8' >>tower.obj

    exits 0 skirmish bake tower.obj --json
    is_empty err
}

a_mesh_with_nothing_to_walk_on_says_what_to_check() {
    write_floor_mesh floor.obj
    refuses 'floor.obj: no floor to walk on' skirmish bake floor.obj
    contains err 'give --up z'
    contains err 'give --scale 0.01'
}

# Those left out take seconds to bake, or are all alike.
assimps_test_models_give_a_level_or_a_message() {
    dpkg -L assimp-testmodels | grep -iE '\.(obj|gltf|glb|fbx)$' |
        grep -vE 'regr01|2CylinderEngine|Mesh_PrimitiveMode' >models
    baked=0

    while read -r model; do
        if skirmish bake "$model" >out 2>err; then
            baked=$((baked + 1))
        else
            [ $? -eq 2 ] || fail "$model crashed the command"
            contains err "${model##*/}: "
        fi
    done <models
    [ "$baked" -ge 10 ] || fail "only $baked of the models were baked"
}

run_tests paths_may_have_spaces_cyrillic_and_capitals \
    a_gltf_finds_its_buffer_whether_the_name_is_escaped_or_not \
    the_files_beside_a_mesh_are_never_overwritten \
    a_wrong_unit_or_axis_gets_the_flags_that_put_it_right \
    a_tall_tower_is_not_taken_for_another_unit \
    a_mesh_with_nothing_to_walk_on_says_what_to_check assimps_test_models_give_a_level_or_a_message
