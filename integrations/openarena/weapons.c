/* OpenArena's weapons, as properties. */
#include "match.h"

#define FAR_M 250.0f
#define SWITCH_S 0.45f
#define MAX_AMMO 200

/* The game's numbers, which also serve as weapon classes. */
enum {
    GAUNTLET = 1,
    MACHINEGUN,
    SHOTGUN,
    GRENADE_LAUNCHER,
    ROCKET_LAUNCHER,
    LIGHTNING_GUN,
    RAILGUN,
    PLASMA_GUN,
    BFG,
    NAILGUN = 11,
    CHAINGUN = 13
};

#define TEAM_MACHINEGUN_DAMAGE 5.0f

/* The grappling hook and the mine launcher are left out, so bots do not draw them. */
static const sk_weapon_def arsenal[OA_WEAPON_SLOTS] = {
    [GAUNTLET] = {.damage = 50, .interval_s = 0.4f, .range = 1.2f},
    [MACHINEGUN] = {.damage = 7, .interval_s = 0.1f, .range = FAR_M, .spread = 0.0244f},
    [SHOTGUN] = {.damage = 110, .interval_s = 1.0f, .range = FAR_M, .spread = 0.1f},
    [GRENADE_LAUNCHER] = {.damage = 100,
                          .interval_s = 0.8f,
                          .range = FAR_M,
                          .muzzle_speed = 21.9f,
                          .gravity = 25.0f,
                          .blast_radius = 4.7f,
                          .loft = 0.19f},
    [ROCKET_LAUNCHER] = {.damage = 100,
                         .interval_s = 0.8f,
                         .range = FAR_M,
                         .muzzle_speed = 28.1f,
                         .blast_radius = 3.75f},
    [LIGHTNING_GUN] = {.damage = 8, .interval_s = 0.05f, .range = 23.5f},
    [RAILGUN] = {.damage = 100, .interval_s = 1.5f, .range = FAR_M},
    [PLASMA_GUN] = {.damage = 20,
                    .interval_s = 0.1f,
                    .range = FAR_M,
                    .muzzle_speed = 62.5f,
                    .blast_radius = 0.6f},
    [BFG] = {.damage = 100,
             .interval_s = 0.2f,
             .range = FAR_M,
             .muzzle_speed = 62.5f,
             .blast_radius = 3.75f},
    [NAILGUN] =
        {.damage = 300, .interval_s = 1.0f, .range = FAR_M, .spread = 0.07f, .muzzle_speed = 45.0f},
    [CHAINGUN] = {.damage = 7, .interval_s = 0.05f, .range = FAR_M, .spread = 0.0732f},
};

void oa_describe_weapons(oa_match *match)
{
    for (uint32_t number = 0; number < OA_WEAPON_SLOTS; number++) {
        match->weapons[number] = SK_NONE;
        if (arsenal[number].damage == 0.0f) {
            continue;
        }

        sk_weapon_def def = arsenal[number];
        def.size = sizeof def;
        def.weapon_class = number;
        def.switch_s = SWITCH_S;
        def.max_ammo = number == GAUNTLET ? 0 : MAX_AMMO;
        if (number == MACHINEGUN && oa_cvar_number("g_gametype") == OA_GAME_TYPE_TEAMS) {
            def.damage = TEAM_MACHINEGUN_DAMAGE;
        }
        sk_weapon_create(match->world, &def, &match->weapons[number]);
    }
}
