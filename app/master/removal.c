/* Taking out what the game master names, and the placed units that have died. */
#include "master/desk.h"

#include <string.h>

/* Long enough to see what happened, and for its last shells to land. */
static const double REMAINS_S = 8.0;

static void forget(master *desk, uint32_t index)
{
    placed_unit *entry = &desk->placed[index];
    desk->placed_count--;
    memmove(entry, entry + 1, (desk->placed_count - index) * sizeof *entry);
}

static bool has_members(const match *game, uint32_t group)
{
    for (uint32_t id = 0; id < game->cast_size; id++) {
        if (game->cast[id].player != SK_NONE && game->cast[id].state.group == group) {
            return true;
        }
    }
    return false;
}

static void dismiss_one(master *desk, uint32_t id)
{
    uint32_t group = desk->game->cast[id].state.group;
    for (uint32_t index = desk->placed_count; index > 0; index--) {
        if (desk->placed[index - 1].member.id == id) {
            forget(desk, index - 1);
        }
    }

    sk_error error;
    if (match_dismiss(desk->game, id, &error) != SK_OK) {
        desk_tell(desk, true, "%s", error.message);
    }

    /* A scenario's own squads stay, since its events may give them orders. */
    if (group > desk->first_placed_group && !has_members(desk->game, group)) {
        sk_squad_destroy(desk_world(desk), group);
    }
}

void desk_dismiss(master *desk, uint32_t id)
{
    match *game = desk->game;
    uint32_t player = game->cast[id].player;
    if (player == SK_NONE) {
        return;
    }

    /* A crew goes with its vehicle. */
    for (uint32_t other = 0; other < game->cast_size; other++) {
        const match_member *rider = &game->cast[other];
        if (rider->player != SK_NONE && rider->unit.control == CONTROL_CREW &&
            rider->unit.vehicle == id) {
            dismiss_one(desk, other);
        }
    }
    dismiss_one(desk, id);
}

void desk_clear_away(master *desk)
{
    double now_s = desk->game->time_s;
    uint32_t index = 0;

    while (index < desk->placed_count) {
        placed_unit *entry = &desk->placed[index];
        const match_member *member = desk_follow(desk, entry->member);

        if (member == NULL) {
            forget(desk, index);
        } else if (!member->state.alive && now_s - entry->alive_at_s >= REMAINS_S) {
            desk_dismiss(desk, entry->member.id);
        } else {
            entry->alive_at_s = member->state.alive ? now_s : entry->alive_at_s;
            index++;
        }
    }
}

static void check_removable(const master *desk, request *asked, uint32_t id)
{
    const match_member *member = desk_find_member(desk, asked, id);
    if (member == NULL) {
        return;
    }

    if (desk_is_human(member)) {
        request_fail(asked, "%s is a human player", member->unit.name);
    } else if (member->state.is_bot && member->state.group == 0) {
        request_fail(asked, "%s holds a player's seat, which another bot would take",
                     member->unit.name);
    }
}

void remove_units(master *desk, request *asked)
{
    uint32_t ids[MASTER_MAX_UNITS];
    uint32_t count = request_ids(asked, request_need(asked, "units"), ids, MASTER_MAX_UNITS);
    for (uint32_t index = 0; index < count; index++) {
        check_removable(desk, asked, ids[index]);
    }
    if (!request_is_sound(asked)) {
        return;
    }

    for (uint32_t index = 0; index < count; index++) {
        desk_dismiss(desk, ids[index]);
    }
}
