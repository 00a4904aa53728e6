/* The world's weapons, and who carries them. */
#include "base/sized.h"
#include "world/checks.h"
#include "world/world.h"

#include <string.h>

#define LAST_WEAPON_CLASS 15U

static const sk_weapon_def defaults = {
    .damage = 10.0f,
    .interval_s = 0.1f,
    .range = 100.0f,
    .spread = 0.02f,
    .switch_s = 0.4f,
    .loudness = 40.0f,
};

void sk_weapon_def_init(sk_weapon_def *def, uint32_t size)
{
    ski_sized_init(def, size, &defaults, sizeof defaults);
}

const char *ski_bad_weapon_field(const sk_weapon_def *def)
{
    const ski_field_check checks[] = {
        {"gadget_aim", def->gadget_aim <= SK_GADGET_ON_SELF},
        {"weapon_class", def->weapon_class <= LAST_WEAPON_CLASS},
        {"damage", ski_is_amount(def->damage)},
        {"interval_s", ski_is_positive(def->interval_s)},
        {"range", ski_is_amount(def->range)},
        {"spread", ski_is_amount(def->spread)},
        {"loft", fabsf(def->loft) < 0.5f * SK_PI},
        {"muzzle_speed", def->muzzle_speed == 0.0f || ski_is_positive(def->muzzle_speed)},
        {"gravity", def->gravity == 0.0f || ski_is_positive(def->gravity)},
        {"blast_radius", ski_is_amount(def->blast_radius)},
        {"switch_s", ski_is_amount(def->switch_s)},
        {"reload_s", ski_is_amount(def->reload_s)},
        {"loudness", ski_is_amount(def->loudness)},
    };
    return ski_first_bad_field(checks, sizeof checks / sizeof *checks);
}

sk_status sk_weapon_create(sk_world *world, const sk_weapon_def *def, uint32_t *out)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    sk_weapon_def ours = defaults;
    status = def != NULL ? SKI_READ(ours, gadget_aim, def) : SK_OK;
    if (status != SK_OK) {
        return ski_refuse(world, status, "the weapon's def has a wrong size");
    }
    const char *bad_field = ski_bad_weapon_field(&ours);
    if (bad_field != NULL) {
        return ski_refuse_field(world, bad_field, "the weapon's def");
    }

    ski_commons *commons = &world->commons;
    if (commons->weapon_count == SK_MAX_WEAPONS) {
        return ski_refuse(world, SK_FULL, "the world has SK_MAX_WEAPONS weapons");
    }
    if (out != NULL) {
        *out = commons->weapon_count;
    }
    commons->weapons[commons->weapon_count++] = ours;
    return SK_OK;
}

/* More rounds than this are as good as endless to a bot. */
static uint16_t capped(uint32_t rounds)
{
    return (uint16_t)(rounds < UINT16_MAX ? rounds : UINT16_MAX);
}

/* Its place among what is carried, or the place after the last. */
static uint32_t place_of(const ski_gear *gear, uint32_t weapon)
{
    const ski_carried *carried = ski_gear_find(gear, weapon);
    return carried != NULL ? (uint32_t)(carried - gear->items) : gear->count;
}

sk_status sk_unit_give_weapon(sk_world *world, sk_unit_id unit, uint32_t weapon, uint32_t loaded,
                              uint32_t reserve)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status != SK_OK) {
        return status;
    }
    if (weapon >= world->commons.weapon_count) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "that weapon does not exist");
    }

    ski_gear *gear = &found->gear;
    uint32_t place = place_of(gear, weapon);
    if (place == SK_MAX_CARRIED) {
        return ski_refuse(world, SK_FULL, "the unit carries SK_MAX_CARRIED weapons");
    }
    if (place == gear->count) {
        gear->count++;
    }
    gear->items[place] = (ski_carried){(uint16_t)weapon, capped(loaded), capped(reserve)};
    return SK_OK;
}

static bool is_listed(const sk_carried *weapons, uint32_t count, uint32_t weapon)
{
    for (uint32_t i = 0; i < count; i++) {
        if (weapons[i].weapon == weapon) {
            return true;
        }
    }
    return false;
}

sk_status sk_unit_set_weapons(sk_world *world, sk_unit_id unit, const sk_carried *weapons,
                              uint32_t count)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status != SK_OK) {
        return status;
    }
    if (count > SK_MAX_CARRIED) {
        return ski_refuse(world, SK_FULL, "a unit carries at most SK_MAX_CARRIED weapons");
    }
    for (uint32_t i = 0; i < count; i++) {
        if (weapons == NULL || weapons[i].weapon >= world->commons.weapon_count) {
            return ski_refuse(world, SK_BAD_ARGUMENT, "a weapon in the list does not exist");
        }
    }

    for (uint32_t place = found->gear.count; place > 0; place--) {
        uint32_t weapon = found->gear.items[place - 1].weapon;
        if (!is_listed(weapons, count, weapon)) {
            sk_unit_take_weapon(world, unit, weapon);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        sk_unit_give_weapon(world, unit, weapons[i].weapon, weapons[i].loaded, weapons[i].reserve);
    }
    return SK_OK;
}

sk_status sk_unit_take_weapon(sk_world *world, sk_unit_id unit, uint32_t weapon)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status != SK_OK) {
        return status;
    }

    ski_gear *gear = &found->gear;
    uint32_t place = place_of(gear, weapon);
    if (weapon == SK_NONE) {
        gear->count = 0;
        gear->rounds = (ski_pouch){0};
    } else if (place < gear->count) {
        gear->count--;
        memmove(&gear->items[place], &gear->items[place + 1],
                (gear->count - place) * sizeof gear->items[0]);
    }
    return SK_OK;
}
