# Reads a server's console and its game log, and prints
# "our_kills stock_kills ours_us stock_us seconds". Set `side` to the team that Skirmish played:
# 1 for red, 2 for blue.

# "0:05 ClientUserinfoChanged: 3 n\Name\t\1\model\..."
$2 == "ClientUserinfoChanged:" && match($0, /\\t\\[0-9]/) {
    team[$3] = substr($0, RSTART + 3, 1)
}

# "1:12 Kill: 3 5 7: ...". The map, as a killer, has no team.
$2 == "Kill:" && ($3 in team) && team[$3] != team[$4] {
    kills[team[$3] == side]++
}

$1 == "Skirmish:" && $2 == "timing:" {
    seconds = $4
    ours_us = $6
    stock_us = $8
}

END {
    for (client in team) {
        size[team[client] == side]++
    }
    if (seconds == "" || size[0] != 4 || size[1] != 4) {
        exit 1
    }
    print kills[1] + 0, kills[0] + 0, ours_us, stock_us, seconds
}
