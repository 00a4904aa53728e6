/* Players joining and leaving, and what a caller can do to them. */
#include "match.h"

#include <string.h>

static const float MOST_POINTS = 1e9f; /* of health, armour or damage */
static const float STEEPEST_PITCH = 0.5f * SK_PI;

arena_player_def arena_player_def_default(void)
{
    arena_player_def def = {
        .is_bot = true,
        .weapons = 1U << ARENA_MELEE | 1U << ARENA_MACHINEGUN,
        .gadgets = ARENA_USUAL_GADGETS,
        .health = 125.0f,
        .respawns = true,
    };

    for (uint32_t round = 0; round < ARENA_ROUND_COUNT; round++) {
        def.rounds[round] = ari_rounds[round].usual_load;
    }
    sk_drone_def_init(&def.autonomy, sizeof def.autonomy);
    return def;
}

ari_player *ari_find_player(const arena_match *match, uint32_t number)
{
    bool exists = number < match->info.player_slots && match->players[number].present;
    return exists ? &match->players[number] : NULL;
}

uint32_t ari_unit_flags(const ari_player *player)
{
    static const uint32_t footing_flags[] = {
        [ARI_AIRBORNE] = SK_UNIT_AIRBORNE,
        [ARI_GROUNDED] = 0,
        [ARI_SWIMMING] = SK_UNIT_SWIMMING,
        [ARI_CLIMBING] = SK_UNIT_CLIMBING,
    };

    if (!player->alive) {
        return SK_UNIT_DEAD;
    }
    if (ari_is_vehicle(player)) {
        return player->life.hull.faults;
    }
    return footing_flags[player->life.body.footing] | (player->life.downed ? SK_UNIT_DOWNED : 0U) |
           (player->vehicle != SK_NONE ? SK_UNIT_UNTARGETABLE : 0U) |
           (player->life.piloted ? SK_UNIT_PILOTED : 0U) |
           (player->life.gear.reloading ? SK_UNIT_RELOADING : 0U);
}

void ari_put_player(arena_match *match, ari_player *player, sk_vec3 feet, float yaw)
{
    ari_place(&match->around, &player->life.body, feet);
    player->input.yaw = sk_wrap_angle(yaw);
    player->input.pitch = 0.0f;
    player->life.hull.yaw = player->input.yaw;
    player->life.at_rest = false;
    match->crowd.is_fresh = false;
}

static bool is_amount(float points)
{
    return points >= 0.0f && points <= MOST_POINTS;
}

const char *ari_fault_of_player(const arena_match *match, const arena_player_def *def)
{
    if (def->team > ARENA_MAX_TEAMS) {
        return "a player's team must be from 0 to 16";
    }
    if (match->def.mode == ARENA_CAPTURE_THE_FLAG && def->team > ARI_FLAG_COUNT) {
        return "capture the flag has only teams 1 and 2";
    }
    if (!is_amount(def->health) || def->health <= 0.0f || !is_amount(def->armour)) {
        return "a player's health must be above 0, and its armour 0 or more, up to 1e9";
    }
    if (def->weapons >> ARENA_WEAPON_COUNT != 0) {
        return "a player has a weapon that the arena does not know";
    }
    if ((def->gadgets & ~ARENA_ALL_GADGETS) != 0) {
        return "a player has a gadget that the arena does not know";
    }
    if (def->has_start && !(sk_in_bounds(def->start) && isfinite(def->yaw))) {
        return "a player's start must be within 32768 m of the origin, with a finite yaw";
    }
    if (!is_amount(def->respawn_s)) {
        return "a player's time to respawn must be from 0 to 1e9";
    }
    if ((uint32_t)def->chassis >= ARENA_CHASSIS_COUNT) {
        return "there is no such kind of vehicle";
    }
    if (def->chassis != ARENA_ON_FOOT && (def->is_bot || !def->has_start)) {
        return "a vehicle needs a start, and cannot be a bot";
    }
    if ((uint32_t)def->drone >= ARENA_DRONE_COUNT) {
        return "there is no such kind of drone";
    }
    if (def->drone != ARENA_NO_DRONE &&
        (def->is_bot || !def->has_start || def->chassis != ARENA_ON_FOOT)) {
        return "a drone needs a start, and can be neither a bot nor a vehicle";
    }
    if (!def->has_start && match->spawn_count == 0) {
        return "the level has no spawn, and the player has no start of its own";
    }
    return NULL;
}

static void copy_name(char *to, const char *name)
{
    size_t length = strlen(name);

    if (length >= ARENA_NAME_BYTES) {
        /* Cut between characters. */
        length = ARENA_NAME_BYTES - 1;
        while (length > 0 && ((unsigned char)name[length] & 0xC0U) == 0x80U) {
            length--;
        }
    }
    memcpy(to, name, length);
    to[length] = '\0';
}

static void make_up_name(char *to, uint32_t number)
{
    copy_name(to, "Player ");
    to += strlen(to);

    for (uint32_t place = 1000; place > 0; place /= 10) {
        if (number >= place) {
            *to++ = (char)('0' + number / place % 10);
        }
    }
    *to = '\0';
}

static sk_status create_unit(arena_match *match, ari_player *player, sk_error *error)
{
    /* Backfill's bots have keys of the world's choosing. */
    while (!sk_unit_is_nobody(sk_unit_find(match->world, match->joins + 1))) {
        match->joins++;
    }

    sk_unit_def unit_def;
    sk_unit_def_init(&unit_def, sizeof unit_def);
    unit_def.team = player->def.team;
    unit_def.key = match->joins + 1;
    unit_def.max_health =
        player->def.health > ARI_MOST_HEALTH ? player->def.health : ARI_FULL_HEALTH;
    unit_def.group = player->def.group;
    if (player->def.is_extra) {
        unit_def.traits = player->def.is_bot ? SK_TRAIT_SEATLESS : SK_TRAIT_SCRIPTED;
    }
    if (ari_is_vehicle(player)) {
        ari_describe_vehicle(player->def.chassis, &unit_def);
    } else if (ari_is_drone(player)) {
        ari_describe_drone(player->def.drone, &unit_def);
    }

    sk_status status = sk_unit_create(match->world, &unit_def, &player->unit);
    if (status != SK_OK) {
        return ari_fail(error, status, "the world has no room for another unit");
    }
    if (ari_is_drone(player) &&
        sk_drone_create(match->world, player->unit, &player->def.autonomy) != SK_OK) {
        sk_unit_destroy(match->world, player->unit);
        return ari_fail(error, SK_BAD_ARGUMENT, "a number in the drone's autonomy is out of range");
    }
    if (!player->def.is_bot) {
        return SK_OK;
    }

    sk_bot_def bot_def;
    sk_bot_def_init(&bot_def, sizeof bot_def);
    bot_def.level = player->def.bot_level;
    bot_def.simulates_human = player->def.simulates_human;

    status = sk_bot_create(match->world, player->unit, &bot_def);
    if (status != SK_OK) {
        sk_unit_destroy(match->world, player->unit);
        return ari_fail(error, status,
                        "the world refused the bot: does the tuning have its level?");
    }
    return SK_OK;
}

ari_player *ari_prepare_player(arena_match *match, const arena_player_def *def)
{
    uint32_t number = 0;
    while (match->players[number].present) {
        number++;
    }

    ari_player *player = &match->players[number];
    *player = (ari_player){.def = *def,
                           .input = {.size = sizeof(sk_input), .weapon = SK_NONE, .round = SK_NONE},
                           .vehicle = SK_NONE};
    player->def.name = NULL;
    player->def.team = ari_choose_team(match, def);
    player->def.gadgets = match->def.gadgets ? def->gadgets : 0U;
    player->life.gear.in_hand = SK_NONE;
    if (ari_is_vehicle(player)) {
        ari_fit_out_vehicle(&player->def);
    } else if (ari_is_drone(player)) {
        ari_fit_out_drone(&player->def);
    }

    if (def->name != NULL) {
        copy_name(player->name, def->name);
    } else {
        make_up_name(player->name, number + 1);
    }
    return player;
}

void ari_admit_player(arena_match *match, ari_player *player)
{
    player->present = true;
    match->joins++;
    match->info.player_count++;
    if (ari_number_of(match, player) == match->info.player_slots) {
        match->info.player_slots++;
    }
    ari_list_vehicles(match);
    ari_try_spawn(match, player);
}

void ari_dismiss_player(arena_match *match, ari_player *player)
{
    ari_drop_flag(match, player, "left");
    ari_remove_projectiles_of(match, ari_number_of(match, player));
    ari_unload(match, player);
    *player = (ari_player){0};
    ari_list_vehicles(match);
    match->info.player_count--;
    match->crowd.is_fresh = false;
}

sk_status arena_add_player(arena_match *match, const arena_player_def *def, uint32_t *out,
                           sk_error *error)
{
    const char *fault = ari_fault_of_player(match, def);
    if (fault != NULL) {
        return ari_fail(error, SK_BAD_ARGUMENT, fault);
    }
    if (match->info.player_count == match->def.max_players) {
        return ari_fail(error, SK_FULL, "the match is full");
    }

    ari_player *player = ari_prepare_player(match, def);
    sk_status status = create_unit(match, player, error);
    if (status != SK_OK) {
        return status;
    }

    ari_admit_player(match, player);
    if (out != NULL) {
        *out = ari_number_of(match, player);
    }
    ari_backfill(match);
    return SK_OK;
}

sk_status arena_remove_player(arena_match *match, uint32_t number)
{
    ari_player *player = ari_find_player(match, number);
    if (player == NULL) {
        return SK_NOT_FOUND;
    }

    sk_unit_id unit = player->unit;
    ari_dismiss_player(match, player);
    sk_unit_destroy(match->world, unit);
    ari_backfill(match);
    return SK_OK;
}

sk_status arena_set_input(arena_match *match, uint32_t number, const sk_input *input)
{
    ari_player *player = ari_find_player(match, number);
    if (player == NULL) {
        return SK_NOT_FOUND;
    }
    if (player->def.is_bot ||
        !isfinite(input->forward + input->right + input->yaw + input->pitch)) {
        return SK_BAD_ARGUMENT;
    }

    player->input.buttons = input->buttons;
    player->input.forward = sk_clamp(input->forward, -1.0f, 1.0f);
    player->input.right = sk_clamp(input->right, -1.0f, 1.0f);
    player->input.yaw = sk_wrap_angle(input->yaw);
    player->input.pitch = sk_clamp(input->pitch, -STEEPEST_PITCH, STEEPEST_PITCH);
    player->input.weapon = input->weapon;
    player->input.gadget = input->gadget;
    player->input.flags = input->flags;
    player->input.stance = input->stance <= SK_STANCE_PRONE ? input->stance : SK_STANCE_STAND;
    player->input.round = input->round;
    return SK_OK;
}

sk_status arena_set_destination(arena_match *match, uint32_t number, const sk_vec3 *destination)
{
    ari_player *player = ari_find_player(match, number);
    if (player == NULL) {
        return SK_NOT_FOUND;
    }
    if (player->def.is_bot || (destination != NULL && !sk_in_bounds(*destination))) {
        return SK_BAD_ARGUMENT;
    }

    player->travels = destination != NULL;
    if (destination != NULL) {
        player->destination = *destination;
    }
    return SK_OK;
}

sk_status arena_teleport_player(arena_match *match, uint32_t number, sk_vec3 position, float yaw)
{
    ari_player *player = ari_find_player(match, number);
    if (player == NULL) {
        return SK_NOT_FOUND;
    }
    if (!sk_in_bounds(position) || !isfinite(yaw)) {
        return SK_BAD_ARGUMENT;
    }

    if (player->alive) {
        ari_put_player(match, player, position, yaw);
    }
    return SK_OK;
}

sk_status arena_hurt_player(arena_match *match, uint32_t number, uint32_t attacker, float damage)
{
    ari_player *player = ari_find_player(match, number);
    ari_blow blow = {.attacker = ari_find_player(match, attacker),
                     .weapon = SK_NONE,
                     .cause = "scenario",
                     .damage = damage,
                     .penetration = INFINITY};

    if (player == NULL || (blow.attacker == NULL && attacker != SK_NONE)) {
        return SK_NOT_FOUND;
    }
    if (!is_amount(damage)) {
        return SK_BAD_ARGUMENT;
    }

    ari_hurt(match, player, &blow);
    return SK_OK;
}

sk_status arena_kill_player(arena_match *match, uint32_t number)
{
    ari_player *player = ari_find_player(match, number);
    if (player == NULL) {
        return SK_NOT_FOUND;
    }

    ari_kill(match, player, &(ari_blow){.weapon = SK_NONE, .cause = "scenario"});
    return SK_OK;
}
