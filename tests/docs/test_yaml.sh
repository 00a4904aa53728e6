#!/bin/sh
# Every block of YAML in the docs passes `skirmish check`, and meets its expectations if it has any.
# One that is named as the file beside a mesh, as "# yard.obj.yaml", is checked with a mesh.
# shellcheck source=tests/docs/pages.sh
. "$(dirname -- "$0")/pages.sh"
skirmish=$1

# In centimetres with Z up, which is what such a file is for.
write_floor() {
    printf 'v %s 0\n' '-900 -900' '900 -900' '900 900' '-900 900' >"$1"
    echo 'f 1 2 3 4' >>"$1"
}

check_blocks() {
    for line in $(block_lines "$1" yaml); do
        echo "$1:$line" >>"$scratch/checked"
        name=$(yaml_name "$1" "$line")
        file=${name:-line-$line.yaml}
        block "$1" "$line" >"$file"

        verb=check
        if grep -q '^expect:' "$file"; then
            verb=run
        fi
        case $file in
        *.obj.yaml)
            file=${file%.yaml}
            write_floor "$file"
            ;;
        esac

        "$skirmish" "$verb" "$file" >out 2>&1 || echo "$1:$line: $(cat out)"
    done
}

every_block_of_yaml_is_valid() {
    each_page check_blocks
    contains "$scratch/checked" docs/maps.md
}

run_tests every_block_of_yaml_is_valid
