#include "console.h"

#include "roster.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct word {
    char text[128];
} word;

/* Empty past the last. */
static word word_at(int index)
{
    word typed = {""};
    oa_call(OA_WORD, index, (intptr_t)typed.text, sizeof typed.text);
    return typed;
}

static bool is(word typed, const char *text)
{
    return strcasecmp(typed.text, text) == 0;
}

/* 0 after saying what is wrong. */
static uint32_t parse_level(const oa_match *match, word typed)
{
    char *end;
    long level = strtol(typed.text, &end, 10);
    if (*end != '\0' || level < 1 || level > match->level_count) {
        oa_say("a level is a number from 1 to %u, not \"%s\"", match->level_count, typed.text);
        return 0;
    }
    return (uint32_t)level;
}

/* The words may come in any order. */
static void add(oa_match *match)
{
    word name = {""};
    word team = {""};
    uint32_t level = 0;

    for (int index = 2; index < (int)oa_call(OA_WORD_COUNT, 0, 0, 0); index++) {
        word typed = word_at(index);
        if (is(typed, "red") || is(typed, "blue")) {
            team = typed;
        } else if (typed.text[strspn(typed.text, "-0123456789.")] == '\0') {
            level = parse_level(match, typed);
            if (level == 0) {
                return;
            }
        } else if (name.text[0] != '\0') {
            oa_say("\"%s\" is no team or level. Put a name with spaces in quotes.", typed.text);
            return;
        } else {
            name = typed;
        }
    }

    /* Userinfo has no way to escape these. */
    if (strlen(name.text) >= OA_NAME_BYTES || strpbrk(name.text, "\\\";") != NULL) {
        oa_say("a name has up to %d bytes, and no backslash, quote or semicolon",
               OA_NAME_BYTES - 1);
        return;
    }
    oa_roster_add(match, name.text, team.text, level);
}

static bool is_named(const oa_match *match, int number, word wanted)
{
    if (!match->clients[number].ours) {
        return false;
    }

    char name[OA_NAME_BYTES];
    oa_roster_name(number, name);
    return is(wanted, "all") || is(wanted, name);
}

/* Level 0 removes. */
static void change_named(oa_match *match, word name, uint32_t level)
{
    bool found = false;
    for (int number = 0; number < OA_MAX_CLIENTS; number++) {
        if (!is_named(match, number, name)) {
            continue;
        }

        found = true;
        if (level == 0) {
            oa_roster_remove(number);
        } else {
            oa_roster_set_level(match, number, level);
        }
    }

    if (!found) {
        oa_say("there is no bot named \"%s\"; `skirmish list` shows them", name.text);
    }
}

static void set_level(oa_match *match)
{
    uint32_t level = parse_level(match, word_at(2));
    word name = word_at(3);
    if (level != 0) {
        change_named(match, name.text[0] != '\0' ? name : (word){"all"}, level);
    }
}

static void list(const oa_match *match)
{
    static const char *const teams[] = {"free", "red", "blue", "spectator"};

    int count = 0;
    for (int number = 0; number < OA_MAX_CLIENTS; number++) {
        const oa_client *client = &match->clients[number];
        if (client->ours) {
            char name[OA_NAME_BYTES];
            oa_roster_name(number, name);
            oa_say("%-16s level %u  %-5s %-12s %s", name, sk_bot_level(match->world, client->unit),
                   teams[oa_whole(oa_player(number), OA_PLAYER_TEAM) & 3],
                   sk_bot_activity(match->world, client->unit),
                   sk_bot_role(match->world, client->unit));
            count++;
        }
    }
    oa_say("%d %s", count, count == 1 ? "bot" : "bots");
}

bool oa_console_run(oa_match *match)
{
    if (!is(word_at(0), "skirmish")) {
        return false;
    }

    word verb = word_at(1);
    if (is(verb, "add")) {
        add(match);
    } else if (is(verb, "remove")) {
        change_named(match, word_at(2), 0);
    } else if (is(verb, "level")) {
        set_level(match);
    } else if (is(verb, "list")) {
        list(match);
    } else {
        oa_say("skirmish add [NAME] [red|blue] [LEVEL]");
        oa_say("skirmish remove NAME|all");
        oa_say("skirmish level LEVEL [NAME]");
        oa_say("skirmish list");
    }
    return true;
}
