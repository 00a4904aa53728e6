#!/bin/sh
# The functions, constants, tunables, flags and paths that the docs name all exist.
# shellcheck source=tests/docs/pages.sh
. "$(dirname -- "$0")/pages.sh"
skirmish=$1

flag='--[a-z][a-z-]*'

# spans PAGE: the code within its sentences and tables.
spans() {
    query "$1" //_:code .
}

# report_unknown PAGE KNOWN: the words on standard input that are no line of the file KNOWN. One
# that ends in `_` or `.` stands for all that start so.
report_unknown() {
    sort -u | grep -vxFf "$2" | while read -r word; do
        case $word in
        *[_.]) grep -q "^$word" "$2" && continue ;;
        esac
        echo "$1: there is no $word"
    done
}

check_c_names() {
    grep -owE '(sk|SK)_\w+' "$root/$1" | report_unknown "$1" "$scratch/c_names"
}

c_names_are_in_the_headers() {
    # The last header has a switch for compiling the library.
    grep -rowhE '(sk|SK)_\w+' "$root/include" "$root/kit/include" "$root/src/level/float4.h" |
        sort -u >"$scratch/c_names"
    each_page check_c_names
}

check_tunables() {
    spans "$1" | grep -oE "^($sections)\.[a-z_.]*" | grep -v '\.[ch]$' |
        report_unknown "$1" "$scratch/tunables"
}

tunables_are_in_the_tuning() {
    "$skirmish" tuning --markdown | sed -n 's/^| .\([a-z_]*\.[a-z_.]*\). |.*/\1/p' \
        >"$scratch/tunables"
    sections=$(cut -d . -f 1 "$scratch/tunables" | sort -u | paste -s -d '|' -)
    contains "$scratch/tunables" senses.sight_range
    each_page check_tunables
}

# A flag in a command line must be that command's. One that stands alone may be any tool's.
check_flags() {
    { spans "$1" && query "$1" "//_:code_block[not(@info) or @info = 'sh']" .; } >lines

    {
        grep -oE 'skirmish [a-z]+ [^|#]*' lines |
            awk '{ for (i = 3; i <= NF; i++) if ($i ~ /^--/) print $2, $i }'
        grep -E '^(--|scripts/)' lines | grep -oE -- "$flag"
    } | report_unknown "$1" "$scratch/flags"
}

list_flags() {
    for verb in $("$skirmish" help | sed -n 's/^  skirmish \([a-z][a-z]*\) .*/\1/p'); do
        for known in $("$skirmish" help "$verb" 2>&1 | grep -oE -- "$flag"); do
            echo "$verb $known"
            echo "$known"
        done
    done

    grep -rohE -- "$flag" "$root/scripts"
    sed -n 's/^ *{"\([a-z-]*\)", .*POPT_ARG.*/--\1/p' "$root"/bench/*.c
    echo --component # of `cmake --install`
}

flags_are_known_to_their_commands() {
    list_flags >"$scratch/flags"
    contains "$scratch/flags" "run --bots"
    each_page check_flags
}

check_paths() {
    folders='\.ci|app|arena|bench|cmake|content|docs|examples|include|integrations|kit|packaging'
    spans "$1" | grep -oE "^($folders|scripts|src|tests|web)/[A-Za-z0-9_./-]*( |$)" | sort -u |
        while read -r path; do
            [ -e "$root/$path" ] || echo "$1: there is no $path"
        done
}

paths_are_in_the_project() {
    each_page check_paths
}

run_tests c_names_are_in_the_headers tunables_are_in_the_tuning flags_are_known_to_their_commands \
    paths_are_in_the_project
