/* Pickups: what their labels mean, taking them, and their return. */
#include "match.h"

#include <string.h>

static const float WEAPON_RESPAWN_S = 5.0f;
static const float ARMOUR_RESPAWN_S = 25.0f;
static const float HEALTH_RESPAWN_S = 35.0f;
static const float AMMO_RESPAWN_S = 40.0f;
static const float GADGET_RESPAWN_S = 30.0f;
static const float BOOST_RESPAWN_S = 40.0f;

static const float USUAL_HEALTH = 25.0f;
static const float USUAL_ARMOUR = 50.0f;
static const float SMALL_HEALTH = 5.0f;
static const float MOST_AMOUNT = 10000.0f;
static const float BOOST_S = 15.0f;
static const float BOOST_WORTH = 100.0f; /* to a bot, in health */

static const float HALF_WIDTH_M = 0.55f;
static const float HEIGHT_M = 1.1f;
static const float SOUND_RANGE_M = 18.0f;

typedef enum meaning {
    UNKNOWN,
    NOTHING, /* it is understood, but has no part in this game */
    SOMETHING
} meaning;

/* What follows the prefix, or NULL. */
static const char *after(const char *label, const char *prefix)
{
    size_t length = strlen(prefix);
    return strncmp(label, prefix, length) == 0 ? label + length : NULL;
}

static meaning describe(sk_pickup_def *def, uint32_t kind, float usual_amount, float respawn_s)
{
    def->kind = kind;
    def->amount = def->amount > 0.0f ? def->amount : usual_amount;
    def->respawn_s = respawn_s;
    return SOMETHING;
}

static meaning describe_arms(sk_pickup_def *def, const char *name, bool is_weapon)
{
    def->weapon = ari_nearest_weapon(name);
    if (def->weapon == SK_NONE) {
        return UNKNOWN;
    }

    const ari_weapon *kind = &ari_weapons[def->weapon];
    if (is_weapon) {
        return describe(def, SK_PICKUP_WEAPON, (float)kind->weapon_rounds, WEAPON_RESPAWN_S);
    }
    describe(def, SK_PICKUP_AMMO, (float)kind->box_rounds, AMMO_RESPAWN_S);
    return kind->def.max_ammo > 0 ? SOMETHING : NOTHING;
}

static meaning describe_gadget(const arena_match *match, sk_pickup_def *def, const char *name)
{
    def->weapon = ari_find_gadget(name);
    if (def->weapon == SK_NONE) {
        return UNKNOWN;
    }

    describe(def, SK_PICKUP_WEAPON, (float)ari_weapons[def->weapon].weapon_rounds,
             GADGET_RESPAWN_S);
    return match->def.gadgets ? SOMETHING : NOTHING;
}

/* `def` comes with the amount that was asked for, or 0. */
static meaning read_label(const arena_match *match, const char *label, sk_pickup_def *def)
{
    const char *weapon = after(label, "weapon:");
    const char *ammo = after(label, "ammo:");
    const char *gadget = after(label, "gadget:");

    if (gadget != NULL) {
        return describe_gadget(match, def, gadget);
    }
    if (weapon != NULL || ammo != NULL) {
        return describe_arms(def, weapon != NULL ? weapon : ammo, weapon != NULL);
    }
    if (strcmp(label, "health") == 0) {
        describe(def, SK_PICKUP_HEALTH, USUAL_HEALTH, HEALTH_RESPAWN_S);
        bool overfills = def->amount <= SMALL_HEALTH || def->amount >= ARI_FULL_HEALTH;
        def->limit = overfills ? ARI_MOST_HEALTH : ARI_FULL_HEALTH;
        return SOMETHING;
    }
    if (strcmp(label, "armour") == 0 || strcmp(label, "armor") == 0) {
        def->limit = ARI_MOST_HEALTH;
        return describe(def, SK_PICKUP_ARMOUR, USUAL_ARMOUR, ARMOUR_RESPAWN_S);
    }
    if (strcmp(label, "boost:damage") == 0) {
        def->amount = BOOST_WORTH;
        return describe(def, SK_PICKUP_BOOST, BOOST_WORTH, BOOST_RESPAWN_S);
    }
    return after(label, "boost:") != NULL ? NOTHING : UNKNOWN;
}

sk_status arena_add_pickup(arena_match *match, const char *label, sk_vec3 position, float amount)
{
    if (label == NULL || !sk_in_bounds(position) || !(amount >= 0.0f)) {
        return SK_BAD_ARGUMENT;
    }

    ari_pickup pickup = {0};
    sk_pickup_def_init(&pickup.def, sizeof pickup.def);
    pickup.def.position = position;
    pickup.def.amount = sk_min(amount, MOST_AMOUNT);

    meaning found = read_label(match, label, &pickup.def);
    if (found != SOMETHING) {
        return found == NOTHING ? SK_OK : SK_NOT_FOUND;
    }
    if (match->info.pickup_count == SK_MAX_PICKUPS) {
        return SK_FULL;
    }

    sk_status status = sk_pickup_create(match->world, &pickup.def, &pickup.id);
    if (status < 0) {
        return status;
    }

    strncpy(pickup.label, label, sizeof pickup.label - 1);
    match->pickups[match->info.pickup_count++] = pickup;
    return SK_OK;
}

sk_status ari_place_level_pickup(arena_match *match, const sk_point *point)
{
    arena_info *info = &match->info;
    sk_status status =
        arena_add_pickup(match, point->label, point->position, sk_max(point->amount, 0.0f));

    if (status == SK_FULL) {
        info->excess_pickups++;
        return SK_OK;
    }
    if (status == SK_NOT_FOUND) {
        if (info->unknown_pickups++ == 0) {
            memcpy(info->unknown_label, point->label, sizeof info->unknown_label);
        }
        return SK_OK;
    }
    return status;
}

static bool top_up(float *points, const sk_pickup_def *def)
{
    if (*points >= def->limit) {
        return false;
    }
    *points = sk_min(*points + def->amount, def->limit);
    return true;
}

/* A player leaves what is of no use to it. */
static bool take(ari_life *life, const sk_pickup_def *def)
{
    switch (def->kind) {
    case SK_PICKUP_HEALTH:
        return top_up(&life->health, def);
    case SK_PICKUP_ARMOUR:
        return top_up(&life->armour, def);
    case SK_PICKUP_WEAPON:
        return ari_give_weapon(&life->gear, def->weapon, (uint32_t)ceilf(def->amount));
    case SK_PICKUP_AMMO:
        return ari_give_ammo(&life->gear, def->weapon, (uint32_t)ceilf(def->amount));
    default:
        life->boost_s = BOOST_S;
        return true;
    }
}

static void offer(arena_match *match, uint32_t index)
{
    ari_pickup *pickup = &match->pickups[index];
    sk_body shape = {.radius = HALF_WIDTH_M, .height = HEIGHT_M};
    ari_group near;
    ari_gather(match, ari_body_box(&shape, pickup->def.position), &near);

    for (uint32_t i = 0; i < near.count; i++) {
        ari_player *player = &match->players[near.numbers[i]];
        if (!take(&player->life, &pickup->def)) {
            continue;
        }

        player->figures.pickups++;
        pickup->away_s = pickup->def.respawn_s;
        sk_pickup_set_active(match->world, pickup->id, false);
        ari_make_sound(match, player, SOUND_RANGE_M);
        ari_emit(match, (arena_event){.kind = ARENA_EVENT_PICKUP,
                                      .player = near.numbers[i],
                                      .other = index,
                                      .weapon = pickup->def.weapon,
                                      .cause = pickup->label,
                                      .position = pickup->def.position,
                                      .amount = pickup->def.amount});
        return;
    }
}

void ari_update_pickups(arena_match *match, float dt)
{
    for (uint32_t i = 0; i < match->info.pickup_count; i++) {
        ari_pickup *pickup = &match->pickups[i];

        if (pickup->away_s <= 0.0f) {
            offer(match, i);
        } else if (pickup->away_s > dt) {
            pickup->away_s -= dt;
        } else {
            pickup->away_s = 0.0f;
            sk_pickup_set_active(match->world, pickup->id, true);
        }
    }
}
