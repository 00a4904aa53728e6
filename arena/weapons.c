#include "weapons.h"

#include <arena/prediction.h>

#include <string.h>

static const uint32_t LAST_CLASS = 15;

/* clang-format off */
const ari_weapon ari_weapons[ARENA_ITEM_COUNT] = {
    [ARENA_MELEE] = {
        .name = "melee",
        .def = {.damage = 50, .interval_s = 0.4f, .range = 1.6f, .switch_s = 0.2f},
        .pellets = 1, .rank = 1, .sound_range = 10,
    },
    [ARENA_MACHINEGUN] = {
        .name = "machinegun", .alias = "chaingun",
        .def = {.damage = 7, .interval_s = 0.1f, .range = 250, .spread = 0.025f, .switch_s = 0.35f,
                .magazine = 50, .reload_s = 1.5f, .max_ammo = 200},
        .pellets = 1, .weapon_rounds = 100, .box_rounds = 50, .rank = 2, .sound_range = 45,
    },
    [ARENA_SHOTGUN] = {
        .name = "shotgun", .alias = "nailgun",
        .def = {.damage = 110, .interval_s = 1, .range = 60, .spread = 0.085f, .switch_s = 0.4f,
                .magazine = 6, .reload_s = 1.8f, .max_ammo = 30},
        .pellets = 11, .weapon_rounds = 10, .box_rounds = 10, .rank = 4, .sound_range = 50,
    },
    [ARENA_GRENADE] = {
        .name = "grenade", .alias = "mine",
        .def = {.damage = 100, .interval_s = 0.8f, .range = 25, .muzzle_speed = 21.9f,
                .blast_radius = 4.7f, .switch_s = 0.4f, .max_ammo = 30},
        .pellets = 1, .fuse_s = 2.5f, .weapon_rounds = 10, .box_rounds = 5, .rank = 3,
        .sound_range = 30,
    },
    [ARENA_ROCKET] = {
        .name = "rocket", .alias = "bfg",
        .def = {.damage = 100, .interval_s = 0.8f, .range = 200, .muzzle_speed = 28,
                .blast_radius = 3.75f, .switch_s = 0.45f, .max_ammo = 30},
        .pellets = 1, .weapon_rounds = 10, .box_rounds = 5, .rank = 8, .sound_range = 50,
    },
    [ARENA_LIGHTNING] = {
        .name = "lightning",
        .def = {.damage = 8, .interval_s = 0.05f, .range = 24, .switch_s = 0.4f, .max_ammo = 200},
        .pellets = 1, .weapon_rounds = 100, .box_rounds = 60, .rank = 7, .sound_range = 40,
    },
    [ARENA_RAIL] = {
        .name = "rail",
        .def = {.damage = 100, .interval_s = 1.5f, .range = 250, .switch_s = 0.45f, .max_ammo = 30},
        .pellets = 1, .weapon_rounds = 10, .box_rounds = 10, .rank = 6, .sound_range = 60,
    },
    [ARENA_PLASMA] = {
        .name = "plasma",
        .def = {.damage = 20, .interval_s = 0.1f, .range = 120, .muzzle_speed = 62,
                .switch_s = 0.4f, .magazine = 30, .reload_s = 1.5f, .max_ammo = 150},
        .pellets = 1, .weapon_rounds = 50, .box_rounds = 30, .rank = 5, .sound_range = 40,
    },
    [ARENA_RIFLE] = {
        .name = "rifle",
        .def = {.damage = 30, .interval_s = 0.15f, .range = 500, .spread = 0.008f, .switch_s = 0.5f,
                .magazine = 30, .reload_s = 2.5f, .max_ammo = 300, .loudness = 500},
        .pellets = 1, .weapon_rounds = 300, .box_rounds = 60, .rank = 9, .penetration = 6,
    },
    [ARENA_UNDER_BARREL] = {
        .name = "under_barrel",
        .def = {.damage = 150, .interval_s = 3, .range = 500, .spread = 0.001f, .muzzle_speed = 76,
                .blast_radius = 8, .switch_s = 0.5f, .reload_s = 3, .loudness = 150},
    },
    [ARENA_SHOULDER_LAUNCHER] = {
        .name = "shoulder_launcher",
        .def = {.damage = 200, .interval_s = 5, .range = 700, .spread = 0.001f, .muzzle_speed = 115,
                .blast_radius = 10, .switch_s = 1.5f, .reload_s = 5, .loudness = 600},
    },
    [ARENA_MOUNTED_GUN] = {
        .name = "mounted_gun",
        .def = {.damage = 40, .interval_s = 0.2f, .range = 400, .spread = 0.02f, .loudness = 700},
        .pellets = 1, .rank = 1, .penetration = 18,
    },
    [ARENA_AUTOCANNON] = {
        .name = "autocannon",
        .def = {.damage = 70, .interval_s = 0.5f, .range = 450, .spread = 0.015f, .loudness = 900},
        .pellets = 1, .rank = 1, .penetration = 55,
    },
    [ARENA_CANNON] = {
        .name = "cannon",
        .def = {.damage = 450, .interval_s = 10, .range = 500, .spread = 0.008f,
                .muzzle_speed = 600, .blast_radius = 4, .loudness = 1200},
        .pellets = 1, .rank = 1, .penetration = 600,
    },
    [ARENA_HAND_GRENADE] = {
        .name = "hand_grenade", .alias = "grenade",
        .def = {.damage = 100, .interval_s = 1, .range = 18, .muzzle_speed = 22,
                .blast_radius = 4.5f, .max_ammo = 2,
                .occasions = SK_OCCASION_ENEMY_GROUP | SK_OCCASION_ENEMY_HIDDEN |
                             SK_OCCASION_MAGAZINE_EMPTY},
        .fuse_s = 1.8f, .weapon_rounds = 1, .sound_range = 12, .use_s = 0.5f,
    },
    [ARENA_SMOKE] = {
        .name = "smoke",
        .def = {.interval_s = 1, .range = 18, .muzzle_speed = 22, .max_ammo = 2,
                .occasions = SK_OCCASION_FLEEING, .gadget_aim = SK_GADGET_BETWEEN},
        .fuse_s = 1.8f, .weapon_rounds = 1, .sound_range = 12, .use_s = 0.5f,
        .smoke_radius = 4, .smoke_s = 8,
    },
    [ARENA_MEDKIT] = {
        .name = "medkit",
        .def = {.interval_s = 1, .range = 1, .max_ammo = 2,
                .occasions = SK_OCCASION_HURT, .gadget_aim = SK_GADGET_ON_SELF},
        .weapon_rounds = 1, .sound_range = 8, .use_s = 1, .heals = 40,
    },
    [ARENA_SMOKE_SCREEN] = {
        .name = "smoke_screen",
        .def = {.interval_s = 1, .range = 40, .muzzle_speed = 22, .max_ammo = 2,
                .occasions = SK_OCCASION_FLEEING, .gadget_aim = SK_GADGET_BETWEEN},
        .fuse_s = 5, .weapon_rounds = 2, .sound_range = 12, .use_s = 0.5f,
        .smoke_radius = 10, .smoke_s = 45,
    },
};
/* clang-format on */

const char *arena_weapon_name(uint32_t weapon)
{
    return weapon < ARENA_ITEM_COUNT ? ari_weapons[weapon].name : NULL;
}

const sk_weapon_def *arena_weapon_def(uint32_t weapon)
{
    return weapon < ARENA_ITEM_COUNT ? &ari_weapons[weapon].def : NULL;
}

float arena_smoke_seconds(uint32_t weapon)
{
    return weapon < ARENA_ITEM_COUNT ? ari_weapons[weapon].smoke_s : 0.0f;
}

static bool same_name(const char *a, const char *b)
{
    return a != NULL && b != NULL && strcmp(a, b) == 0;
}

uint32_t arena_weapon_find(const char *name)
{
    for (uint32_t weapon = 0; weapon < ARENA_WEAPON_COUNT; weapon++) {
        if (same_name(ari_weapons[weapon].name, name)) {
            return weapon;
        }
    }
    return SK_NONE;
}

uint32_t ari_nearest_weapon(const char *name)
{
    for (uint32_t weapon = 0; weapon < ARENA_WEAPON_COUNT; weapon++) {
        if (same_name(ari_weapons[weapon].alias, name)) {
            return weapon;
        }
    }

    uint32_t weapon = arena_weapon_find(name);
    return weapon <= ARENA_RIFLE ? weapon : SK_NONE;
}

uint32_t ari_find_gadget(const char *name)
{
    for (uint32_t gadget = ARENA_WEAPON_COUNT; gadget < ARENA_ITEM_COUNT; gadget++) {
        const ari_weapon *kind = &ari_weapons[gadget];
        if (same_name(kind->alias, name) || same_name(kind->name, name)) {
            return gadget;
        }
    }
    return SK_NONE;
}

sk_status ari_create_weapons(sk_world *world, float gravity)
{
    sk_status status = SK_OK;

    for (uint32_t weapon = 0; weapon < ARENA_ITEM_COUNT && status == SK_OK; weapon++) {
        sk_weapon_def def = ari_weapons[weapon].def;
        def.size = sizeof def;
        def.weapon_class = weapon < LAST_CLASS ? weapon : LAST_CLASS;
        def.gravity = ari_weapons[weapon].fuse_s > 0.0f || ari_is_launcher(weapon) ? gravity : 0.0f;

        uint32_t number;
        status = sk_weapon_create(world, &def, &number);
    }
    return status;
}
