#!/bin/sh
# Every block of C in the docs compiles against the headers, with no warning.
#
# A block with a `main` is a program. It is run beside the page's named maps, baked, and must print
# the next block of text. One that starts with `static` defines functions. Any other is the body of a
# function. Those two kinds may use the names in context.h.
# shellcheck source=tests/docs/pages.sh
. "$(dirname -- "$0")/pages.sh"
skirmish=$1
library=$2
compiler=$3

compile() {
    "$compiler" -std=c17 -Wall -Wextra -Wpedantic -Wconversion -Werror -I"$root/include" "$@" 2>&1
}

# c_block PAGE LINE: the block, marked so that the compiler's messages name the page.
c_block() {
    echo "#line $(($2 + 1)) \"$1\""
    block "$1" "$2"
}

bake_named_maps() {
    for map_line in $(block_lines "$1" yaml); do
        name=$(yaml_name "$1" "$map_line")
        if [ -n "$name" ]; then
            block "$1" "$map_line" >"$name"
            exits 0 "$skirmish" bake "$name" -o "${name%.yaml}.level"
        fi
    done
}

# run_program PAGE LINE
run_program() {
    c_block "$1" "$2" >program.c
    compile program.c "$library" -lm -o program || return
    bake_named_maps "$1"
    exits 0 ./program

    text_line=$(block_lines "$1" text | awk -v after="$2" '$1 > after { print; exit }')
    [ "$(cat out)" = "$(block "$1" "$text_line")" ] || echo "$1:$2: it prints: $(cat out)"
}

compile_blocks() {
    for line in $(block_lines "$1" c); do
        echo "$1:$line" >>"$scratch/compiled"
        case $(block "$1" "$line") in
        *"int main("*) run_program "$1" "$line" ;;
        static*) c_block "$1" "$line" >>fragments.c ;;
        *) printf 'void line_%s(void) {\n%s\n}\n' "$line" "$(c_block "$1" "$line")" >>fragments.c ;;
        esac
    done

    if [ -f fragments.c ]; then
        compile -fsyntax-only -Wno-unused -I"$root/kit/include" -I"$root/arena/include" \
            -include "$root/tests/docs/context.h" fragments.c
    fi
}

find_mislabelled_blocks() {
    known="contains(' c cmake csharp json sh text yaml ', concat(' ', @info, ' '))"
    query "$1" "//_:code_block[@info and not($known)]" "concat('$1: no test knows ', @info)"
    query "$1" "//_:code_block[not(@info)][contains(., ';') or contains(., ': ')]" \
        "concat('$1:', @sourcepos, ': this block needs a language')"
}

every_block_of_c_compiles() {
    each_page compile_blocks
    contains "$scratch/compiled" README.md
}

no_block_hides_under_another_label() {
    each_page find_mislabelled_blocks
}

run_tests every_block_of_c_compiles no_block_hides_under_another_label
