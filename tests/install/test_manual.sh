#!/bin/sh
# The man page and the shells' completion, against what the command's own help says.
# shellcheck source=tests/install/common.sh
. "$(dirname "$0")/common.sh"

manual=$build/manual
export HOME="$scratch" XDG_CONFIG_HOME="$scratch" XDG_DATA_HOME="$scratch"
commands=$("$skirmish" help | awk '$1 == "skirmish" && $2 !~ /help|-/ { print $2 }')
[ -n "$commands" ] || fail "the help lists no commands"

# Prints the flags that begin the lines of standard input.
list_flags() {
    sed -n 's/^ \{1,7\}\(-[a-z], \)\{0,1\}\(--[a-z-]*\).*/\2/p' | sort
}

# has_flags_of COMMAND: standard input is exactly that command's flags.
has_flags_of() {
    "$skirmish" help "$1" | list_flags >wanted
    contains wanted --help
    sort | diff wanted - || fail "the flags of $1 differ from its help"
}

the_man_page_is_clean_and_has_every_flag() {
    exits 0 env LC_ALL=C.UTF-8 MANWIDTH=80 man --warnings=w --local-file "$manual/skirmish.1"
    is_empty err
    contains out "Skirmish $version"
    contains out 'Capture the flag'

    for command in $commands; do
        awk -v title="   skirmish $command" '/^ ? ? ?[^ ]/ { is_in = $0 == title } is_in' out |
            list_flags | has_flags_of "$command"
    done
}

# Each gives what the shell offers for the last word of a line, one a line.
ask_bash() {
    # shellcheck disable=SC2016 # Bash expands it.
    bash -uc '. "$0"
        read -ra COMP_WORDS <<<"${1//=/ = }"
        [[ $1 == *" " ]] && COMP_WORDS+=("")
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        read -r _ _ completer _ < <(complete -p skirmish)
        "$completer"
        printf "%s\n" "${COMPREPLY[@]}"' "$manual/skirmish.bash" "$1"
}

ask_fish() {
    # shellcheck disable=SC2016 # Fish expands it.
    fish --no-config -c 'source $argv[1]; complete -C $argv[2]' "$manual/skirmish.fish" "$1" |
        cut -f 1 | sed 's/^--.*=//; s|/$||'
}

# offers SHELL LINE WORDS
offers() {
    offered=$("ask_$1" "skirmish $2" | sort | paste -s -d , -)
    [ "$offered" = "$3" ] || fail "after '$2', $1 offers '$offered', not '$3'"
}

make_files() {
    mkdir ways
    : >'my town.glb'
    : >duel.yaml
}

completes() {
    make_files
    offers "$1" 'r' run
    offers "$1" '--v' --version
    offers "$1" 'help b' bake
    offers "$1" 'run due' duel,duel.yaml
    offers "$1" 'view du' duel.yaml
    offers "$1" 'run --json my' 'my town.glb'
    offers "$1" 'run --mode ' ctf,dm,tdm
    offers "$1" 'run --mode=t' tdm
    offers "$1" 'run --bots ' ''
    offers "$1" 'run --bots 4 fou' foundry
    offers "$1" 'run --ways ' ways
    offers "$1" 'bake foundry -o du' duel.yaml
    offers "$1" 'study --seed 1 ' aim,balance,ladder,merge
    offers "$1" 'study ladder va' valley

    for command in $commands; do
        "ask_$1" "skirmish $command --" | has_flags_of "$command"
    done
}

bash_completes() {
    completes bash
}

fish_completes() {
    completes fish
}

zsh_completes() {
    make_files
    cp "$manual/skirmish.zsh" _skirmish
    cat >wanted <<'END'
skirmish run
skirmish help bake
skirmish run --tick-rate=
skirmish run --mode tdm
skirmish run foundry
skirmish run --json my\ town.glb
skirmish run --ways ways/
skirmish bake foundry -o duel.yaml
skirmish study ladder
skirmish study ladder valley
END
    timeout 120 zsh -f "$root/tests/install/complete.zsh" "$PWD" 'skirmish r' 'skirmish help b' \
        'skirmish run --tick' 'skirmish run --mode t' 'skirmish run fou' 'skirmish run --json my' \
        'skirmish run --ways w' 'skirmish bake foundry -o du' 'skirmish study l' \
        'skirmish study ladder va' | sed 's/ $//' | diff wanted - || fail "zsh completes otherwise"
}

run_tests the_man_page_is_clean_and_has_every_flag bash_completes fish_completes zsh_completes
