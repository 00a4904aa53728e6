/* Spawns, flags and pickups. */
#include "common/text.h"
#include "import/quake/map.h"

#define ITEM_HALF_HEIGHT (15.0f * BSP_UNIT)
#define LONGEST_DROP (4096.0f * BSP_UNIT)
#define SAME_PLACE 1.0f

/* The game starts a player this far above a spawn. */
#define SPAWN_RAISE (9.0f * BSP_UNIT)

enum {
    ITEM_IS_SUSPENDED = 1,
    RED = 1,
    BLUE = 2
};

typedef struct point_class {
    const char *classname;
    uint32_t kind;
    uint32_t team;
    const char *label;
    float amount;
} point_class;

#define SPAWN(classname, team)                 \
    {                                          \
        classname, SK_POINT_SPAWN, team, "", 0 \
    }
#define FLAG(classname, team)                 \
    {                                         \
        classname, SK_POINT_FLAG, team, "", 0 \
    }
#define PICKUP(classname, label, amount)             \
    {                                                \
        classname, SK_POINT_PICKUP, 0, label, amount \
    }

static const point_class classes[] = {
    SPAWN("info_player_deathmatch", 0),
    SPAWN("info_player_start", 0),
    SPAWN("team_CTF_redplayer", RED),
    SPAWN("team_CTF_redspawn", RED),
    SPAWN("team_CTF_blueplayer", BLUE),
    SPAWN("team_CTF_bluespawn", BLUE),
    FLAG("team_CTF_redflag", RED),
    FLAG("team_CTF_blueflag", BLUE),

    PICKUP("item_health_small", "health", 5),
    PICKUP("item_health", "health", 25),
    PICKUP("item_health_large", "health", 50),
    PICKUP("item_health_mega", "health", 100),
    PICKUP("item_armor_shard", "armour", 5),
    PICKUP("item_armor_jacket", "armour", 25),
    PICKUP("item_armor_combat", "armour", 50),
    PICKUP("item_armor_body", "armour", 100),

    PICKUP("weapon_gauntlet", "weapon:melee", 0),
    PICKUP("weapon_machinegun", "weapon:machinegun", 0),
    PICKUP("weapon_shotgun", "weapon:shotgun", 0),
    PICKUP("weapon_grenadelauncher", "weapon:grenade", 0),
    PICKUP("weapon_rocketlauncher", "weapon:rocket", 0),
    PICKUP("weapon_lightning", "weapon:lightning", 0),
    PICKUP("weapon_railgun", "weapon:rail", 0),
    PICKUP("weapon_plasmagun", "weapon:plasma", 0),
    PICKUP("weapon_nailgun", "weapon:nailgun", 0),
    PICKUP("weapon_chaingun", "weapon:chaingun", 0),
    PICKUP("weapon_prox_launcher", "weapon:mine", 0),
    PICKUP("weapon_bfg", "weapon:bfg", 0),

    PICKUP("ammo_bullets", "ammo:machinegun", 0),
    PICKUP("ammo_shells", "ammo:shotgun", 0),
    PICKUP("ammo_grenades", "ammo:grenade", 0),
    PICKUP("ammo_rockets", "ammo:rocket", 0),
    PICKUP("ammo_lightning", "ammo:lightning", 0),
    PICKUP("ammo_slugs", "ammo:rail", 0),
    PICKUP("ammo_cells", "ammo:plasma", 0),
    PICKUP("ammo_nails", "ammo:nailgun", 0),
    PICKUP("ammo_belt", "ammo:chaingun", 0),
    PICKUP("ammo_mines", "ammo:mine", 0),
    PICKUP("ammo_bfg", "ammo:bfg", 0),

    PICKUP("item_quad", "boost:damage", 0),
    PICKUP("item_haste", "boost:speed", 0),
    PICKUP("item_enviro", "boost:protection", 0),
    PICKUP("item_invis", "boost:invisibility", 0),
    PICKUP("item_regen", "boost:regeneration", 0),
    PICKUP("item_flight", "boost:flight", 0),
    PICKUP("item_scout", "boost:scout", 0),
    PICKUP("item_guard", "boost:guard", 0),
    PICKUP("item_doubler", "boost:doubler", 0),
    PICKUP("item_ammoregen", "boost:ammo", 0),
    PICKUP("holdable_medkit", "boost:medkit", 0),
    PICKUP("holdable_teleporter", "boost:teleporter", 0),
    PICKUP("holdable_kamikaze", "boost:blast", 0),
    PICKUP("holdable_invulnerability", "boost:invulnerability", 0),
};

static const point_class *class_of(const bsp_entity *entity)
{
    for (size_t i = 0; i < SKK_COUNT_OF(classes); i++) {
        if (skk_entity_is(entity, classes[i].classname)) {
            return &classes[i];
        }
    }
    return NULL;
}

/* Items of one team take turns to appear, and often do so on one spot. */
static bool takes_turns_with_earlier(bsp_map *map, const bsp_entity *item)
{
    for (const bsp_entity *earlier = map->entities.all.items;
         item->team[0] != '\0' && earlier < item && skk_bsp_spend(map, 1); earlier++) {
        if (skk_entities_are_teamed(item, earlier) && skk_bsp_spend(map, SKK_COUNT_OF(classes)) &&
            sk_distance(skk_entity_origin(item), skk_entity_origin(earlier)) < SAME_PLACE &&
            class_of(earlier) != NULL) {
            return true;
        }
    }
    return false;
}

/* An item that something targets is a gift of that entity's, and does not lie in the map. */
static bool is_left_out(bsp_map *map, const bsp_entity *item)
{
    return item->targetname[0] != '\0' || takes_turns_with_earlier(map, item);
}

static sk_vec3 position_of(const bsp_map *map, const bsp_entity *entity, uint32_t kind)
{
    sk_vec3 origin = skk_entity_origin(entity);
    if (kind == SK_POINT_SPAWN) {
        return skk_bsp_floor_under(map, sk_raised(origin, SPAWN_RAISE), LONGEST_DROP,
                                   sk_raised(origin, -BSP_ORIGIN_HEIGHT));
    }

    float reach = skk_entity_has_flag(entity, ITEM_IS_SUSPENDED) ? ITEM_HALF_HEIGHT : LONGEST_DROP;
    return skk_bsp_floor_under(map, origin, reach, sk_raised(origin, -ITEM_HALF_HEIGHT));
}

void skk_bsp_add_points(bsp_map *map)
{
    for (size_t i = 0; i < map->entities.all.count; i++) {
        const bsp_entity *entity = &map->entities.all.items[i];
        const point_class *known = class_of(entity);
        if (known == NULL || (known->kind == SK_POINT_PICKUP && is_left_out(map, entity))) {
            continue;
        }

        sk_point point;
        sk_point_init(&point, sizeof point);
        point.kind = known->kind;
        point.team = known->team;
        point.position = position_of(map, entity, known->kind);
        point.yaw = skk_entity_yaw(entity);
        if (known->kind == SK_POINT_PICKUP) {
            point.amount = skk_entity_positive(entity->count, known->amount);
            skk_copy_printable(point.label, sizeof point.label, known->label);
        }
        sk_level_add_point(map->builder, &point);
    }
}
