/* Reports what is not a player: items, flags, missiles and movers. */
#include "game.h"
#include "match.h"

/* An item's origin is this far above the floor that it rests on. */
#define ITEM_HEIGHT_M (15.0f / OA_UNITS_A_METRE)

#define GRAVITY 25.0f

/* Small and mega health, and all armour, go over the usual limit. */
#define RAISED_LIMIT 200.0f

/* What power-ups are worth, in points of health. */
#define QUAD_WORTH 200.0f
#define POWERUP_WORTH 80.0f

/* A mover's bounds in the level and in the game may differ by this much in all. */
#define MOVER_TOLERANCE_M 1.5f

static sk_vec3 floor_under(const uint8_t *entity)
{
    return sk_raised(oa_vector(entity, OA_ENTITY_ORIGIN), -ITEM_HEIGHT_M);
}

static bool is_there(const uint8_t *entity)
{
    return oa_whole(entity, OA_ENTITY_LINKED) != 0 &&
           (oa_whole(entity, OA_ENTITY_FLAGS) & OA_FLAG_UNDRAWN) == 0;
}

/* False for an item that bots have no use for. */
static bool describe_item(const oa_match *match, const uint8_t *item, sk_pickup_def *def)
{
    int32_t tag = oa_whole(item, OA_ITEM_TAG);
    def->amount = (float)oa_whole(item, OA_ITEM_AMOUNT);
    def->weapon = match->weapons[tag & (OA_WEAPON_SLOTS - 1)];

    switch (oa_whole(item, OA_ITEM_KIND)) {
    case OA_KIND_WEAPON:
        def->kind = SK_PICKUP_WEAPON;
        def->respawn_s = (float)oa_cvar_number(oa_cvar_number("g_gametype") == OA_GAME_TYPE_TEAMS
                                                   ? "g_weaponTeamRespawn"
                                                   : "g_weaponRespawn");
        return def->weapon != SK_NONE;
    case OA_KIND_AMMO:
        def->kind = SK_PICKUP_AMMO;
        def->respawn_s = 40.0f;
        return def->weapon != SK_NONE;
    case OA_KIND_ARMOUR:
        def->kind = SK_PICKUP_ARMOUR;
        def->limit = RAISED_LIMIT;
        def->respawn_s = 25.0f;
        return true;
    case OA_KIND_HEALTH:
        def->kind = SK_PICKUP_HEALTH;
        def->limit = def->amount == 5.0f || def->amount == 100.0f ? RAISED_LIMIT : 0.0f;
        def->respawn_s = 35.0f;
        return true;
    case OA_KIND_POWERUP:
        def->kind = SK_PICKUP_BOOST;
        def->amount = tag == OA_POWERUP_QUAD ? QUAD_WORTH : POWERUP_WORTH;
        def->respawn_s = 120.0f;
        return tag != OA_POWERUP_FLIGHT;
    default:
        return false;
    }
}

static void forget_item(oa_match *match, oa_item *known)
{
    if (known->pickup.generation != 0) {
        sk_pickup_destroy(match->world, known->pickup);
    }
    *known = (oa_item){0};
}

/* An item becomes a pickup when it has first shown and come to rest. */
static void meet_item(oa_match *match, oa_item *known, const uint8_t *entity, const uint8_t *item)
{
    if (!is_there(entity) || oa_whole(entity, OA_ENTITY_MOTION) == OA_MOTION_FALLING) {
        return;
    }
    known->model = oa_whole(entity, OA_ENTITY_MODEL);

    sk_pickup_def def;
    sk_pickup_def_init(&def, sizeof def);
    def.position = floor_under(entity);
    if (describe_item(match, item, &def)) {
        def.respawn_s = oa_whole(entity, OA_ENTITY_DROPPED) != 0 ? 0.0f : def.respawn_s;
        sk_pickup_create(match->world, &def, &known->pickup);
    }
}

static void follow_item(oa_match *match, oa_item *known, const uint8_t *entity)
{
    bool is_gone = !is_there(entity);
    if (is_gone != known->is_gone && known->pickup.generation != 0) {
        sk_pickup_set_active(match->world, known->pickup, !is_gone);
    }
    known->is_gone = is_gone;
}

static void report_flag(oa_match *match, const uint8_t *entity, const uint8_t *item)
{
    int32_t tag = oa_whole(item, OA_ITEM_TAG);
    if (!match->has_flags || !is_there(entity) ||
        (tag != OA_POWERUP_RED_FLAG && tag != OA_POWERUP_BLUE_FLAG)) {
        return;
    }

    uint32_t team = tag == OA_POWERUP_RED_FLAG ? OA_TEAM_RED : OA_TEAM_BLUE;
    sk_flag_id *flag = &match->flags[team];
    if (oa_whole(entity, OA_ENTITY_DROPPED) != 0) {
        sk_flag_set_dropped(match->world, *flag, floor_under(entity));
    } else if (flag->generation != 0) {
        sk_flag_set_home(match->world, *flag);
    } else {
        sk_flag_def def;
        sk_flag_def_init(&def, sizeof def);
        def.team = team;
        def.home = floor_under(entity);
        sk_flag_create(match->world, &def, flag);
    }
}

static void report_carriers(oa_match *match)
{
    for (int number = 0; number < match->client_count; number++) {
        const oa_client *client = &match->clients[number];
        for (size_t team = OA_TEAM_RED; team <= OA_TEAM_BLUE && client->playing; team++) {
            size_t powerup = OA_POWERUP_RED_FLAG + team - OA_TEAM_RED;
            const uint8_t *player = oa_player(number);

            /* A spectator's state is a copy of the player's whom it follows. */
            if (oa_whole(oa_entity(number), OA_ENTITY_LINKED) != 0 &&
                oa_whole(player, OA_PLAYER_POWERUPS + powerup * sizeof(int32_t)) != 0) {
                sk_flag_set_carried(match->world, match->flags[team], client->unit);
            }
        }
    }
}

static void report_missile(const oa_match *match, const uint8_t *entity)
{
    uint32_t weapon = match->weapons[oa_whole(entity, OA_ENTITY_WEAPON) & (OA_WEAPON_SLOTS - 1)];
    int32_t owner = oa_whole(entity, OA_ENTITY_OWNER);
    if (weapon == SK_NONE || owner < 0 || owner >= OA_MAX_CLIENTS) {
        return;
    }

    int32_t motion = oa_whole(entity, OA_ENTITY_MOTION);
    sk_vec3 velocity = sk_scale(oa_vector(entity, OA_ENTITY_MOTION_VELOCITY), motion != 0 ? 1 : 0);
    if (motion == OA_MOTION_FALLING) {
        int32_t flown_ms = match->time_ms - oa_whole(entity, OA_ENTITY_MOTION_START);
        velocity.y -= GRAVITY * (float)flown_ms / 1000.0f;
    }
    sk_report_projectile(match->world, match->clients[owner].unit, weapon,
                         oa_vector(entity, OA_ENTITY_ORIGIN), velocity);
}

/* The level's mover of the same size, on whose line of travel the entity is. */
static void match_mover(const oa_match *match, oa_mover *known, const uint8_t *entity)
{
    sk_vec3 origin = oa_vector(entity, OA_ENTITY_ORIGIN);
    sk_vec3 corner = sk_add(origin, oa_vector(entity, OA_ENTITY_MIN));
    sk_vec3 opposite = sk_add(origin, oa_vector(entity, OA_ENTITY_MAX));

    *known = (oa_mover){.index = SK_NONE, .matched = true};
    float least = MOVER_TOLERANCE_M;

    sk_mover mover = {.size = sizeof mover};
    for (uint32_t i = 0; sk_level_get_mover(match->level, i, &mover) == SK_OK; i++) {
        sk_vec3 moved =
            sk_sub(sk_lerp(corner, opposite, 0.5f), sk_lerp(mover.min, mover.max, 0.5f));
        float share =
            sk_dot(moved, mover.travel) / sk_max(sk_dot(mover.travel, mover.travel), 1e-6f);
        sk_vec3 offset = sk_scale(mover.travel, sk_clamp(share, 0.0f, 1.0f));

        float misfit = sk_distance(sk_lowest(corner, opposite), sk_add(mover.min, offset)) +
                       sk_distance(sk_highest(corner, opposite), sk_add(mover.max, offset));
        if (misfit < least) {
            least = misfit;
            known->index = i;
            known->rest_origin = sk_sub(origin, offset);
        }
    }
}

static void report_mover(const oa_match *match, oa_mover *known, const uint8_t *entity)
{
    if (!known->matched) {
        match_mover(match, known, entity);
    }
    if (known->index != SK_NONE) {
        sk_vec3 offset = sk_sub(oa_vector(entity, OA_ENTITY_ORIGIN), known->rest_origin);
        sk_report_mover(match->world, known->index, offset);
    }
}

void oa_report_things(oa_match *match)
{
    int count = oa_entity_count();
    const uint8_t *entity = oa_entity(OA_MAX_CLIENTS);

    for (int number = OA_MAX_CLIENTS; number < count; number++, entity += OA_ENTITY_BYTES) {
        int32_t type = oa_whole(entity, OA_ENTITY_TYPE);
        int32_t model = type == OA_TYPE_ITEM ? oa_whole(entity, OA_ENTITY_MODEL) : 0;

        oa_item *known = &match->items[number];
        if (known->model != 0 && known->model == model) {
            follow_item(match, known, entity);
            continue;
        }
        if (known->model != 0) {
            forget_item(match, known);
        }

        const uint8_t *item = model != 0 ? oa_game_item(model) : NULL;
        if (item != NULL && oa_whole(item, OA_ITEM_KIND) == OA_KIND_FLAG) {
            report_flag(match, entity, item);
        } else if (item != NULL) {
            meet_item(match, known, entity, item);
        } else if (type == OA_TYPE_MISSILE) {
            report_missile(match, entity);
        } else if (type == OA_TYPE_MOVER) {
            report_mover(match, &match->movers[number], entity);
        }
    }

    if (match->has_flags) {
        report_carriers(match);
    }
}
