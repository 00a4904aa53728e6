#include "match/cast.h"

#include "common/text.h"
#include "match/guests.h"

#include <stdio.h>

static const char *const CALL_SIGNS[] = {
    "Anvil",  "Bramble", "Cinder",  "Dynamo", "Ember",  "Flint",  "Gale", "Hornet",
    "Icicle", "Jackal",  "Kestrel", "Lynx",   "Magpie", "Nickel", "Onyx", "Piston",
    "Quartz", "Rivet",   "Sleet",   "Talon",  "Umbra",  "Viper",  "Wasp", "Zenith",
};

const char *cast_call_sign(size_t index)
{
    return CALL_SIGNS[index % SKK_COUNT_OF(CALL_SIGNS)];
}

bool cast_names_a_unit(const scenario *plan, const char *name)
{
    for (size_t unit = 0; unit < plan->units.count; unit++) {
        if (skk_same_name(plan->units.items[unit].name, name)) {
            return true;
        }
    }
    return false;
}

/* When the list runs out it starts again, with numbers. */
static void take_call_sign(const scenario *plan, size_t *taken, char name[ARENA_NAME_BYTES])
{
    do {
        const char *sign = cast_call_sign(*taken);
        size_t round = *taken / SKK_COUNT_OF(CALL_SIGNS) + 1;
        (*taken)++;

        if (round == 1) {
            (void)snprintf(name, ARENA_NAME_BYTES, "%s", sign);
        } else {
            (void)snprintf(name, ARENA_NAME_BYTES, "%s %zu", sign, round);
        }
    } while (cast_names_a_unit(plan, name));
}

/* Levels are checked this late because a tuning from another file may add some. */
static sk_status choose_level(const scenario *plan, scenario_unit *unit, sk_error *error)
{
    uint32_t top_level = sk_tuning_level_count(plan->tuning);
    uint32_t *level = &unit->player.bot_level;

    if (*level > top_level) {
        return skk_fail(error, SK_BAD_ARGUMENT,
                        "%s:%u: %s has level %u, but the tuning has levels 1 to %u", plan->source,
                        unit->line, unit->name, *level, top_level);
    }
    if (plan->bot_level > top_level) {
        return skk_fail(error, SK_BAD_ARGUMENT,
                        "%s: `level` is %u, but the tuning has levels 1 to %u", plan->source,
                        plan->bot_level, top_level);
    }

    if (*level == 0 && unit->control == CONTROL_BOT) {
        *level = plan->bot_level != 0 ? plan->bot_level : top_level;
    }
    return SK_OK;
}

static void make_room_for_guests(match *game)
{
    const scenario *plan = game->plan;
    uint32_t size = game->cast_size + plan->room_size + plan->human_seats + MATCH_SPARE_SEATS;

    while (game->cast_size < size && game->cast_size < ARENA_MAX_PLAYERS) {
        game->cast[game->cast_size++] = (match_member){.player = SK_NONE, .unit.joins_later = true};
    }
    sk_random_seed(&game->random, plan->guest_seed, 0);
}

sk_status cast_create(match *game, sk_error *error)
{
    const scenario *plan = game->plan;
    size_t size = plan->units.count + plan->bots;
    if (size > ARENA_MAX_PLAYERS) {
        return skk_fail(error, SK_FULL, "%s: %zu units and %u bots are over the limit of %d",
                        plan->source, plan->units.count, plan->bots, ARENA_MAX_PLAYERS);
    }

    size_t capacity = plan->room_size > 0 || plan->human_seats > 0 ? ARENA_MAX_PLAYERS : size + 1;
    game->cast = calloc(capacity, sizeof *game->cast);
    if (game->cast == NULL) {
        return skk_out_of_memory(error);
    }
    game->cast_size = (uint32_t)size;

    sk_status status = SK_OK;
    size_t signs_taken = 0;
    for (uint32_t id = 0; id < game->cast_size && status == SK_OK; id++) {
        match_member *member = &game->cast[id];
        member->player = SK_NONE;

        if (id < plan->units.count) {
            member->unit = plan->units.items[id];
        } else {
            member->unit.player = arena_player_def_default();
            take_call_sign(plan, &signs_taken, member->unit.name);
        }
        status = choose_level(plan, &member->unit, error);
    }

    if (plan->human_seats > 0) {
        make_room_for_guests(game);
    }
    return status;
}

static void seat(match *game, uint32_t id)
{
    match_member *member = &game->cast[id];
    game->id_of_player[member->player] = id;
    member->has_played = true;
    member->displaced = false;
    member->joined_s = game->time_s;
    member->route_step = 0;
    arena_get_player(game->arena, member->player, &member->state);
}

static void unseat(match *game, uint32_t id)
{
    match_member *member = &game->cast[id];
    member->earlier = match_tally_member(game, id);
    member->state.alive = false;
    member->left_s = game->time_s;
    member->player = SK_NONE;
}

static void introduce_to_director(const match *game, const match_member *member)
{
    sk_world *world = arena_world(game->arena);
    if (member->unit.pinned) {
        sk_director_pin_bot(world, member->state.unit, true);
    }
    if (member->unit.has_estimate) {
        sk_player_set_estimate(world, member->state.unit, &member->unit.estimate);
    }
}

static sk_status order_drone(const match *game, const match_member *member)
{
    sk_world *world = arena_world(game->arena);
    const scenario_unit *unit = &member->unit;
    if (unit->quarry != SK_NONE && !game->cast[unit->quarry].displaced) {
        return sk_drone_attack(world, member->state.unit, game->cast[unit->quarry].state.unit);
    }
    return unit->has_area ? sk_drone_hunt_at(world, member->state.unit, unit->area) : SK_OK;
}

static sk_status mount(const match *game, const match_member *member, sk_error *error)
{
    const scenario_unit *unit = &member->unit;
    sk_status status = SK_OK;

    if (unit->control == CONTROL_VEHICLE) {
        status = arena_set_route(game->arena, member->player, unit->route.items,
                                 (uint32_t)unit->route.count, unit->loops);
    } else if (unit->control == CONTROL_CREW) {
        status = arena_board(game->arena, member->player, game->cast[unit->vehicle].player);
    } else if (unit->control == CONTROL_DRONE) {
        status = order_drone(game, member);
    }
    return status == SK_OK
               ? SK_OK
               : skk_fail(error, status, "%s:%u: the arena refused %s: %s", game->plan->source,
                          unit->line, unit->name, sk_status_text(status));
}

sk_status cast_join(match *game, uint32_t id, sk_error *error)
{
    match_member *member = &game->cast[id];
    arena_player_def def = member->unit.player;
    def.name = member->unit.name;

    /* Whoever comes back rejoins their team, so that their figures stay that team's. */
    if (member->has_played) {
        def.team = member->state.team;
    }

    sk_status status = arena_add_player(game->arena, &def, &member->player, error);
    if (status != SK_OK) {
        return skk_blame(error, skk_blame(error, status, def.name), game->plan->source);
    }

    seat(game, id);
    introduce_to_director(game, member);
    return mount(game, member, error);
}

sk_status cast_admit(match *game, const scenario_unit *unit, uint32_t *id, sk_error *error)
{
    const scenario *plan = game->plan;
    if (unit->control != CONTROL_HUMAN &&
        guests_count_non_humans(game) >= plan->room_size + MATCH_SPARE_SEATS) {
        return skk_fail(error, SK_FULL, "the match is full: at most %d can be added to it",
                        MATCH_SPARE_SEATS);
    }

    scenario_unit guest = *unit;
    sk_status status = choose_level(plan, &guest, error);
    if (status == SK_OK) {
        status = guests_enrol(game, &guest, id, error);
    }
    return status == SK_OK ? cast_join(game, *id, error) : status;
}

sk_status cast_leave(match *game, uint32_t id)
{
    match_member *member = &game->cast[id];
    uint32_t player = member->player;

    arena_get_player(game->arena, player, &member->state);
    unseat(game, id);
    return arena_remove_player(game->arena, player);
}

static bool is_in_cast(const match *game, const char *name)
{
    for (uint32_t id = 0; id < game->cast_size; id++) {
        if (skk_same_name(game->cast[id].unit.name, name)) {
            return true;
        }
    }
    return false;
}

sk_status cast_start_backfill(match *game, sk_error *error)
{
    const scenario *plan = game->plan;
    if (plan->room_size == 0) {
        return SK_OK;
    }

    const char *names[SKK_COUNT_OF(CALL_SIGNS)];
    uint32_t name_count = 0;
    for (size_t sign = 0; sign < SKK_COUNT_OF(CALL_SIGNS); sign++) {
        if (!is_in_cast(game, CALL_SIGNS[sign])) {
            names[name_count++] = CALL_SIGNS[sign];
        }
    }

    scenario_unit bot = {.player = arena_player_def_default()};
    sk_status status = choose_level(plan, &bot, error);
    if (status != SK_OK) {
        return status;
    }

    status =
        arena_start_backfill(game->arena, plan->room_size, &bot.player, names, name_count, error);
    return skk_blame(error, status, plan->source);
}

static sk_status find_place(match *game, uint32_t *id, sk_error *error)
{
    if (game->plan->human_seats > 0) {
        return guests_enrol(game, &(scenario_unit){.control = CONTROL_BOT}, id, error);
    }
    if (game->cast_size == ARENA_MAX_PLAYERS) {
        return skk_fail(error, SK_FULL, "%s: at %g s, more than the limit of %d have taken part",
                        game->plan->source, game->time_s, ARENA_MAX_PLAYERS);
    }

    *id = game->cast_size++;
    return SK_OK;
}

sk_status cast_adopt(match *game, uint32_t player, sk_error *error)
{
    uint32_t id;
    sk_status status = find_place(game, &id, error);
    if (status != SK_OK) {
        return status;
    }

    match_member *member = &game->cast[id];
    member->player = player;
    seat(game, id);

    member->unit.player = arena_player_def_default();
    member->unit.player.bot_level = sk_bot_level(arena_world(game->arena), member->state.unit);
    if (member->unit.name[0] == '\0') {
        skk_copy_printable(member->unit.name, sizeof member->unit.name, member->state.name);
    }
    return SK_OK;
}

void cast_displace(match *game, uint32_t id)
{
    unseat(game, id);
    game->cast[id].displaced = true;
}

void cast_refresh(match *game)
{
    for (uint32_t id = 0; id < game->cast_size; id++) {
        match_member *member = &game->cast[id];
        if (member->player != SK_NONE) {
            arena_get_player(game->arena, member->player, &member->state);
        }
    }
}

tally match_tally_member(const match *game, uint32_t id)
{
    const match_member *member = &game->cast[id];
    tally sum = member->earlier;
    if (member->player == SK_NONE) {
        return sum;
    }

    tally stay = {.all = member->state.figures};
    if (member->state.is_bot) {
        stay.of_bots = member->state.figures;
        stay.bot_s = game->time_s - member->joined_s;
    }
    tally_add(&sum, &stay);
    return sum;
}

static bool is_in_team(const match_member *member, uint32_t team)
{
    return member->has_played && (team == SK_NONE || member->state.team == team);
}

tally match_tally_team(const match *game, uint32_t team)
{
    tally sum = {0};
    for (uint32_t id = 0; id < game->cast_size; id++) {
        if (is_in_team(&game->cast[id], team)) {
            tally own = match_tally_member(game, id);
            tally_add(&sum, &own);
        }
    }
    return sum;
}

tally match_tally_group(const match *game, uint32_t group)
{
    tally sum = {0};
    for (uint32_t id = 0; id < game->cast_size; id++) {
        if (game->cast[id].unit.player.group == group) {
            tally own = match_tally_member(game, id);
            tally_add(&sum, &own);
        }
    }
    return sum;
}

tally match_tally(const match *game)
{
    return match_tally_team(game, SK_NONE);
}

uint32_t match_team_size(const match *game, uint32_t team)
{
    uint32_t size = 0;
    for (uint32_t id = 0; id < game->cast_size; id++) {
        size += is_in_team(&game->cast[id], team);
    }
    return size;
}

uint32_t match_bot_count(const match *game)
{
    uint32_t count = 0;
    for (uint32_t id = 0; id < game->cast_size; id++) {
        count += game->cast[id].has_played && game->cast[id].state.is_bot;
    }
    return count;
}

const char *match_activity(const match *game, uint32_t id)
{
    const arena_player *state = &game->cast[id].state;
    bool has_mind = state->is_bot || state->drone != ARENA_NO_DRONE;
    return has_mind && state->alive ? sk_bot_activity(arena_world(game->arena), state->unit) : "";
}
