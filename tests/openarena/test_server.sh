#!/bin/sh
# The module on OpenArena's server, as its owner uses it.
root=$(CDPATH="" cd -- "$(dirname -- "$0")/../.." && pwd)
module=$1
foreign_game=$2
# shellcheck source=tests/support/testing.sh
. "$root/tests/support/testing.sh"
# shellcheck source=integrations/openarena/offline.sh
. "$root/integrations/openarena/offline.sh"

# serve: runs the console commands on standard input, and keeps the console in `out`.
serve() {
    install_module "$module" home
    {
        echo 'set fraglimit 0; set capturelimit 0; set timelimit 0; set skirmish_seed 1'
        cat
    } | run_offline home >out || true
}

# counts PATTERN LEAST [MOST]: so many lines of the console match.
counts() {
    found=$(grep -cE -- "$1" out || true)
    if [ "$found" -lt "$2" ] || [ "$found" -gt "${3:-$found}" ]; then
        fail "$found lines match '$1': $(grep -v '^Item' out | tail -n 40)"
    fi
}

bots_fight_a_deathmatch_and_the_bake_is_cached() {
    serve <<END
set skirmish_bots 6
map oa_dm1
$(wait_seconds 60)
map_restart 0
$(wait_seconds 1)
END
    contains out 'Skirmish: baked maps/oa_dm1.bsp'
    contains out 'Skirmish: found in the cache: maps/oa_dm1.bsp'
    counts '^Kill: [0-5] [0-5] ' 10
}

one_seed_gives_one_match() {
    for run in first second; do
        serve <<END
set skirmish_bots 4
map q3dm6ish
$(wait_seconds 60)
END
        grep -E '^(Kill|Item):' out >"$run"
    done
    counts '^Kill:' 3
    cmp first second
}

commands_add_remove_and_set_levels() {
    serve <<END
set g_gametype 3
map oa_dm1
skirmish add "Two Words" blue 1
skirmish add red
skirmish add 2 Scout red
skirmish remove anvil
skirmish level 4 Scout
$(wait_seconds 1)
skirmish list
END
    counts '^Skirmish: Two Words +level 1 +blue' 1 1
    counts '^Skirmish: Scout +level 4 +red' 1 1
    contains out 'Skirmish: 2 bots'
}

cvars_set_the_number_and_the_level() {
    serve <<END
set g_gametype 3; set skirmish_bots 6
map oa_dm1
$(wait_seconds 1)
set skirmish_bots 4; set skirmish_level 2
$(wait_seconds 1)
kick Anvil
$(wait_seconds 1)
skirmish list
END
    counts '^Skirmish: .* level 2 ' 3 3
    counts '^Skirmish: .* level 2 +red' 1 2
}

mistakes_are_explained() {
    serve <<END
map oa_dm1
skirmish add 9
skirmish add One Two
skirmish add back\\slash
skirmish remove Nobody
skirmish dance
set skirmish_bots 99
$(wait_seconds 1)
skirmish list
END
    contains out 'a level is a number from 1 to 4, not "9"'
    contains out '"Two" is no team or level'
    contains out 'no backslash'
    contains out 'there is no bot named "Nobody"'
    contains out 'skirmish add [NAME]'
    counts 'the server is full' 1 1
    contains out 'Skirmish: 16 bots'
}

bots_survive_a_restart_and_a_change_of_map() {
    serve <<END
set g_gametype 3
map oa_dm1
skirmish add Stayer blue 2; skirmish add; skirmish add; skirmish add; addbot Sarge 4
$(wait_seconds 2)
map_restart 0
$(wait_seconds 2)
skirmish list
map q3dm6ish
$(wait_seconds 90)
skirmish list
END
    counts '^Skirmish: Stayer +level 2 +blue' 2 2
    counts '^Skirmish: 4 bots' 2 2
    sed -n '/baked maps.q3dm6ish/,$p' out >after
    mv after out
    counts '^Kill: [0-3] ' 3
}

bots_sit_out_the_intermission_and_are_not_doubled_on_the_next_map() {
    serve <<END
set skirmish_bots 6
map oa_dm1
set fraglimit 3
$(wait_seconds 100)
map q3dm6ish
$(wait_seconds 2)
skirmish list
END
    contains out 'Exit: Fraglimit hit.'
    contains out 'Skirmish: 6 bots'
}

# A team makes about two captures in a match here, and none in one of four, so it may take several.
both_teams_capture_flags() {
    for seed in 1 2 3 4 5; do
        serve <<END
set g_gametype 4; set skirmish_bots 8; set skirmish_level 4; set skirmish_seed $seed
map oa_ctf2
$(wait_seconds 900)
END
        cat out >>matches
        if grep -q 'captured the RED' matches && grep -q 'captured the BLUE' matches; then
            break
        fi
    done
    mv matches out
    counts '^CTF: [0-9]+ [0-9]+ 1: .* captured the RED' 1
    counts '^CTF: [0-9]+ [0-9]+ 1: .* captured the BLUE' 1
}

a_game_module_of_another_layout_is_refused() {
    cp "$foreign_game" foreign.so
    serve <<END
set skirmish_game ../foreign.so; set skirmish_bots 2
map oa_dm1
$(wait_seconds 1)
END
    contains out 'the game module is not OpenArena 0.8.8: its entities or clients have another size'
    lacks out 'Skirmish: baked'
    contains out 'Server quit'
}

a_missing_game_module_is_named() {
    serve <<END
set skirmish_game /nowhere/game.so
map oa_dm1
END
    contains out 'Skirmish cannot load the game module /nowhere/game.so'
}

run_tests \
    bots_fight_a_deathmatch_and_the_bake_is_cached \
    one_seed_gives_one_match \
    commands_add_remove_and_set_levels \
    cvars_set_the_number_and_the_level \
    mistakes_are_explained \
    bots_survive_a_restart_and_a_change_of_map \
    bots_sit_out_the_intermission_and_are_not_doubled_on_the_next_map \
    both_teams_capture_flags \
    a_game_module_of_another_layout_is_refused \
    a_missing_game_module_is_named
