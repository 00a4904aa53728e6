#include "roster.h"

#include "game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The userinfo key that marks a client as ours. Its value is the bot's level. */
#define LEVEL_KEY "skirmish"

/* The engine runs a new map for this long before it brings back the clients of the last. */
#define SETTLING_MS 400

static const char *const call_signs[] = {
    "Anvil", "Bramble", "Cinder",  "Dynamo",  "Ember",  "Flint",  "Gale", "Hornet",
    "Ibex",  "Jolt",    "Kestrel", "Lantern", "Mortar", "Nettle", "Onyx", "Piston",
};

/* What skirmish_level was in the last frame. */
static int heeded_level = -1;

/* Userinfo is "\key\value" over and over. */
static void read_userinfo(int number, const char *key, char *value, size_t capacity)
{
    char info[OA_INFO_BYTES] = "";
    oa_call(OA_GET_USERINFO, number, (intptr_t)info, sizeof info);
    value[0] = '\0';

    for (const char *at = info; *at == '\\';) {
        size_t key_length = strcspn(at + 1, "\\");
        const char *found = at + 1 + key_length + (at[1 + key_length] != '\0');
        size_t length = strcspn(found, "\\");

        if (key_length == strlen(key) && strncmp(at + 1, key, key_length) == 0) {
            snprintf(value, capacity, "%.*s", (int)length, found);
        }
        at = found + length;
    }
}

/* The address "localhost" lets a bot past the server's password. */
static void write_userinfo(int number, const char *name, const char *team, uint32_t level)
{
    char info[OA_INFO_BYTES];
    snprintf(info, sizeof info,
             "\\name\\%s\\team\\%s\\" LEVEL_KEY
             "\\%u\\ip\\localhost\\rate\\25000\\snaps\\20\\handicap\\100"
             "\\model\\sarge\\headmodel\\sarge\\team_model\\sarge\\team_headmodel\\sarge"
             "\\color1\\4\\color2\\5\\cl_guid\\%032X",
             name, team, level, (unsigned)number + 1);
    oa_call(OA_SET_USERINFO, number, (intptr_t)info, 0);
}

void oa_roster_name(int number, char name[OA_NAME_BYTES])
{
    read_userinfo(number, "name", name, OA_NAME_BYTES);
}

static uint32_t stored_level(int number)
{
    char text[16];
    read_userinfo(number, LEVEL_KEY, text, sizeof text);
    return (uint32_t)strtoul(text, NULL, 10);
}

static uint32_t within_tuning(const oa_match *match, int level)
{
    return level >= 1 && (uint32_t)level <= match->level_count ? (uint32_t)level
                                                               : match->level_count;
}

static int count_ours(const oa_match *match)
{
    int count = 0;
    for (int number = 0; number < match->client_count; number++) {
        count += match->clients[number].ours;
    }
    return count;
}

/* Without this flag the game would take the client for a person with a bad connection. */
static void mark_as_bot(int number)
{
    oa_record entity = oa_entity(number);
    int32_t flags = oa_whole(entity, OA_ENTITY_SERVER_FLAGS);
    oa_set_whole(entity, OA_ENTITY_SERVER_FLAGS, flags | OA_SERVER_FLAG_BOT);
}

static void leave_world(oa_match *match, oa_client *client)
{
    if (!sk_unit_is_nobody(client->unit)) {
        sk_unit_destroy(match->world, client->unit);
    }
    *client = (oa_client){0};
}

intptr_t oa_roster_connect(oa_match *match, int number, int first_time, int is_bot)
{
    /* The engine says who is a bot, so a person cannot pass for ours by their userinfo. */
    bool ours = is_bot != 0 && stored_level(number) > 0;
    leave_world(match, &match->clients[number]);

    /* Told of a bot, the game would give it a stock mind. */
    intptr_t refusal = oa_game_call(OA_GAME_CONNECT, number, first_time, ours ? 0 : is_bot);
    if (ours && refusal == 0) {
        match->clients[number].ours = true;
        mark_as_bot(number);

        /* Now it reads a bot's team from the userinfo, or picks the smaller one. */
        oa_game_call(OA_GAME_USERINFO_CHANGED, number, 0, 0);
    }
    return refusal;
}

static void join_world(oa_match *match, int number)
{
    oa_client *client = &match->clients[number];
    client->playing = true;
    if (match->world == NULL || !sk_unit_is_nobody(client->unit)) {
        return;
    }

    /* Keys follow the clients' numbers, which is the order in which the game moves them. */
    sk_unit_def unit;
    sk_unit_def_init(&unit, sizeof unit);
    unit.key = (uint64_t)number + 1;
    sk_unit_create(match->world, &unit, &client->unit);

    if (client->ours) {
        sk_bot_def bot;
        sk_bot_def_init(&bot, sizeof bot);
        bot.level = within_tuning(match, (int)stored_level(number));
        sk_bot_create(match->world, client->unit, &bot);
    }
}

void oa_roster_begin(oa_match *match, int number)
{
    oa_game_call(OA_GAME_BEGIN, number, 0, 0);
    join_world(match, number);
}

void oa_roster_disconnect(oa_match *match, int number)
{
    bool was_ours = match->clients[number].ours;
    oa_game_call(OA_GAME_DISCONNECT, number, 0, 0);
    leave_world(match, &match->clients[number]);

    /* So that a bot who is kicked stays away. */
    if (was_ours && oa_cvar_number("skirmish_bots") == count_ours(match) + 1) {
        oa_cvar_set_number("skirmish_bots", count_ours(match));
    }
}

static bool is_name_taken(const oa_match *match, const char *name)
{
    for (int number = 0; number < match->client_count; number++) {
        char other[OA_NAME_BYTES] = "";
        if (match->clients[number].playing) {
            oa_roster_name(number, other);
        }
        if (strcmp(name, other) == 0) {
            return true;
        }
    }
    return false;
}

static void choose_name(const oa_match *match, char name[OA_NAME_BYTES])
{
    const size_t count = sizeof call_signs / sizeof call_signs[0];
    for (size_t i = 0; i == 0 || is_name_taken(match, name); i++) {
        if (i < count) {
            snprintf(name, OA_NAME_BYTES, "%s", call_signs[i]);
        } else {
            snprintf(name, OA_NAME_BYTES, "%s%u", call_signs[i % count], (unsigned)(i / count + 1));
        }
    }
}

static bool take_slot(oa_match *match, const char *name, const char *team, uint32_t level)
{
    if (match->world == NULL) {
        oa_say("there can be no bots on this map");
        return false;
    }

    int number = (int)oa_call(OA_ALLOCATE_CLIENT, 0, 0, 0);
    if (number < 0) {
        oa_say("the server is full: raise sv_maxclients");
        return false;
    }

    char chosen[OA_NAME_BYTES];
    choose_name(match, chosen);
    level = within_tuning(match, level != 0 ? (int)level : oa_cvar_number("skirmish_level"));
    write_userinfo(number, name[0] != '\0' ? name : chosen, team, level);

    if (oa_roster_connect(match, number, 1, 1) != 0) {
        oa_say("the game refused the bot");
        oa_call(OA_FREE_CLIENT, number, 0, 0);
        return false;
    }
    oa_roster_begin(match, number);
    return true;
}

bool oa_roster_add(oa_match *match, const char *name, const char *team, uint32_t level)
{
    int wanted = oa_cvar_number("skirmish_bots");
    bool added = take_slot(match, name, team, level);
    if (added) {
        oa_cvar_set_number("skirmish_bots", (wanted > 0 ? wanted : 0) + 1);
    }
    return added;
}

void oa_roster_remove(int number)
{
    oa_call(OA_DROP_CLIENT, number, (intptr_t) "left", 0);
}

void oa_roster_set_level(oa_match *match, int number, uint32_t level)
{
    char name[OA_NAME_BYTES];
    char team[8];
    oa_roster_name(number, name);
    read_userinfo(number, "team", team, sizeof team);
    write_userinfo(number, name, team, level);
    sk_bot_set_level(match->world, match->clients[number].unit, level);
}

/* The game begins its stock bots itself, so the engine never tells us of that. */
static void notice_stock_bots(oa_match *match)
{
    for (int number = 0; number < match->client_count; number++) {
        if (!match->clients[number].playing && oa_whole(oa_entity(number), OA_ENTITY_LINKED) != 0) {
            join_world(match, number);
        }
    }
}

void oa_roster_follow_cvars(oa_match *match)
{
    notice_stock_bots(match);
    if (match->world == NULL || match->time_ms - match->began_ms < SETTLING_MS) {
        return;
    }

    int level = oa_cvar_number("skirmish_level");
    for (int number = 0; number < match->client_count; number++) {
        if (heeded_level >= 0 && level != heeded_level && match->clients[number].ours) {
            oa_roster_set_level(match, number, within_tuning(match, level));
        }
    }
    heeded_level = level;

    int wanted = oa_cvar_number("skirmish_bots");
    while (count_ours(match) < wanted) {
        if (!take_slot(match, "", "", 0)) {
            oa_cvar_set_number("skirmish_bots", count_ours(match));
            return;
        }
    }
    for (int number = match->client_count - 1; number >= 0 && count_ours(match) > wanted;
         number--) {
        if (match->clients[number].ours) {
            oa_roster_remove(number);
        }
    }
}
