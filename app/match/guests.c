#include "match/guests.h"

#include "common/text.h"
#include "match/cast.h"

#include <ctype.h>
#include <stdio.h>

/* An id rests this long if it can, so that nothing said of its last holder is taken for news. */
static const double ID_REST_S = 10.0;

static const float LOWER_CASE_CHANCE = 0.35f;
static const float NUMBERED_CHANCE = 0.3f;
static const uint32_t NUMBER_LIMIT = 100;

/* Any that has rested, or else the one that has been free longest. SK_NONE if none is free. */
static uint32_t draw_id(match *game)
{
    uint32_t chosen = SK_NONE;
    uint32_t rested = 0;

    for (uint32_t id = (uint32_t)game->plan->units.count; id < game->cast_size; id++) {
        const match_member *member = &game->cast[id];
        if (member->player != SK_NONE) {
            continue;
        }

        if (!member->has_played || game->time_s - member->left_s >= ID_REST_S) {
            chosen = sk_random_below(&game->random, ++rested) == 0 ? id : chosen;
        } else if (rested == 0 &&
                   (chosen == SK_NONE || member->left_s < game->cast[chosen].left_s)) {
            chosen = id;
        }
    }
    return chosen;
}

/* The name of one who has only just left is taken too, or they would seem to be straight back. */
static bool is_taken(const match *game, const char *name, bool is_made_up)
{
    for (uint32_t id = 0; id < game->cast_size; id++) {
        const match_member *member = &game->cast[id];
        bool lingers = is_made_up && game->time_s - member->left_s < ID_REST_S;
        bool holds_it = id < game->plan->units.count || member->player != SK_NONE || lingers;

        if (holds_it && skk_same_name(member->unit.name, name)) {
            return true;
        }
    }
    return false;
}

/* In the several ways that people write theirs. */
static void make_up_name(match *game, char name[ARENA_NAME_BYTES])
{
    const char *sign = cast_call_sign(sk_random_bits(&game->random));
    if (sk_random_chance(&game->random, NUMBERED_CHANCE)) {
        (void)snprintf(name, ARENA_NAME_BYTES, "%s%u", sign,
                       sk_random_below(&game->random, NUMBER_LIMIT));
    } else {
        (void)snprintf(name, ARENA_NAME_BYTES, "%s", sign);
    }

    if (sk_random_chance(&game->random, LOWER_CASE_CHANCE)) {
        name[0] = (char)tolower((unsigned char)name[0]);
    }
}

static void give_name(match *game, const char *wanted, char name[ARENA_NAME_BYTES])
{
    if (wanted[0] == '\0') {
        do {
            make_up_name(game, name);
        } while (is_taken(game, name, true));
        return;
    }

    char stem[ARENA_NAME_BYTES - sizeof " 4294967295"];
    skk_copy_printable(stem, sizeof stem, wanted);
    skk_copy_printable(name, ARENA_NAME_BYTES, wanted);
    for (uint32_t number = 2; is_taken(game, name, false); number++) {
        (void)snprintf(name, ARENA_NAME_BYTES, "%s %u", stem, number);
    }
}

sk_status guests_enrol(match *game, const scenario_unit *unit, uint32_t *id, sk_error *error)
{
    *id = draw_id(game);
    if (*id == SK_NONE) {
        return skk_fail(error, SK_FULL, "the match is full");
    }

    match_member guest = {.unit = *unit, .player = SK_NONE, .stay = game->cast[*id].stay + 1};
    give_name(game, unit->name, guest.unit.name);
    game->cast[*id] = guest;
    return SK_OK;
}

uint32_t guests_count_non_humans(const match *game)
{
    uint32_t count = 0;
    for (uint32_t id = (uint32_t)game->plan->units.count; id < game->cast_size; id++) {
        count += game->cast[id].player != SK_NONE && game->cast[id].unit.control != CONTROL_HUMAN;
    }
    return count;
}
