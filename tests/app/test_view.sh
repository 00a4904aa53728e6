#!/bin/sh
# `skirmish view`. tests/browser/test_replay.mjs opens what it writes.
# shellcheck source=tests/app/fixtures.sh
. "$(dirname "$0")/fixtures.sh"

record_room() {
    write_room room.yaml
    exits 0 skirmish run room.yaml --seconds 30 --tick-rate 20 --record match.rec --json
    mv out result.json
}

# Leaves what the page knows of the whole match in `out`.
read_overview() {
    sed -n 's|^<script type="application/json" id="overview">\(.*\)</script>$|\1|p' "$1" >out
}

size_of() {
    wc -c <"$1"
}

the_page_holds_the_recording_and_agrees_with_the_result() {
    printf 'bots: 4\nmode: tdm\n' | record_room
    exits 0 skirmish view match.rec -o match.html --json
    is_empty err
    holds ". == {output: \"match.html\", bytes: $(size_of match.html), seconds: 30, members: 4,
                 whole: true}"

    read_overview match.html
    holds '.end == 30 and .problem == null'
    holds "[.events[] | select(.[0] == 3)] | length | . > 0 and . == $(jq .deaths result.json)"
    holds "[.members[].scores[-1][1]] == $(jq '[.players[].score]' result.json)"
    holds "[.teams[].scores[-1][1]] == $(jq '[.teams[].score]' result.json)"

    sed -n 's|^<script type="text/plain"[^>]*>\(.*\)</script>$|\1|p' match.html |
        while read -r letters; do echo "$letters" | base64 -d; done >chunks
    tail -c +13 match.rec | cmp -n "$(size_of chunks)" - chunks
    [ "$(size_of chunks)" -gt $(($(size_of match.rec) - 100)) ] || fail 'chunks are missing'
}

the_directors_changes_are_in_the_levels() {
    exits 0 skirmish run director --seconds 120 --tick-rate 20 --record match.rec --trace trace
    changes=$(jq --slurp 'map(select(.event == "level")) | length' trace)
    exits 0 skirmish view match.rec -o match.html

    read_overview match.html
    holds "[.members[].levels[1:][]] | length | . > 0 and . == $changes"
}

a_cut_recording_plays_up_to_the_cut() {
    echo 'bots: 4' | record_room
    head -c $(($(size_of match.rec) / 2)) match.rec >cut.rec
    exits 0 skirmish view cut.rec -o cut.html --json
    contains err 'cut.rec: the recording is cut short'
    holds '.whole == false and .seconds > 4 and .seconds < 25'

    read_overview cut.html
    holds '.problem | contains("cut short")'
}

a_damaged_recording_plays_up_to_the_damage() {
    echo 'bots: 4' | record_room
    printf 'damaged!' | dd of=match.rec bs=1 seek=$(($(size_of match.rec) / 2)) conv=notrunc 2>err
    exits 0 skirmish view match.rec -o match.html --json
    contains err 'match.rec: the recording is damaged'
    holds '.whole == false and .seconds > 4 and .seconds < 25'
}

names_stay_text() {
    record_room <<'END'
units: [{name: "</script><!-- \"a\" 'b' Жук"}]
END
    odd=$(printf '<b>\377"Жук')
    mv match.rec "$odd.rec"
    exits 0 skirmish view "$odd.rec" -o "$odd.html" --json
    holds '.output == "<b>?\"Жук.html"'

    iconv -f UTF-8 -t UTF-8 "$odd.html" >/dev/null
    read_overview "$odd.html"
    lacks out '<'
    holds ".members[0].name == \"</script><!-- \\\"a\\\" 'b' Жук\""
}

what_cannot_be_played_is_refused_and_the_old_page_stays() {
    echo 'bots: 2' | record_room
    echo old >old.html
    head -c 100 match.rec >stub.rec
    cp match.rec huge.rec
    truncate -s 257M huge.rec

    refuses 'view needs a recording' skirmish view -o old.html
    refuses 'view needs a file to write' skirmish view match.rec
    refuses 'none.rec: cannot read' skirmish view none.rec -o old.html
    refuses 'room.yaml: nothing to play: not a Skirmish recording' skirmish view room.yaml -o old.html
    refuses 'stub.rec: nothing to play: the recording is cut short' skirmish view stub.rec -o old.html
    refuses 'huge.rec: larger than the limit of 256 MiB' skirmish view huge.rec -o old.html
    refuses 'match.rec is also an input' skirmish view match.rec -o match.rec
    refuses 'none/new.html: cannot write' skirmish view match.rec -o none/new.html
    (ulimit -f 16 && refuses 'old.html: cannot write' skirmish view match.rec -o old.html)

    [ "$(cat old.html)" = old ] || fail 'the old page was changed'
    [ -z "$(find . -name '*.tmp')" ] || fail 'a temporary file was left'
}

run_tests the_page_holds_the_recording_and_agrees_with_the_result \
    the_directors_changes_are_in_the_levels a_cut_recording_plays_up_to_the_cut \
    a_damaged_recording_plays_up_to_the_damage names_stay_text \
    what_cannot_be_played_is_refused_and_the_old_page_stays
