/* Liquids, ladders, jump pads, teleporters and triggers that hurt. */
#include "import/flight.h"
#include "import/quake/map.h"

#include <skirmish/level_queries.h>

/* Damage a second. The liquids' is for a player who is in them to the waist. */
#define LAVA_DAMAGE 90.0f
#define SLIME_DAMAGE 30.0f
#define KILLING_DAMAGE 100000.0f

#define HURT_DAMAGE_A_TIME 5.0f
#define HURT_TIMES_A_SECOND 10.0f
#define PUSH_SPEED 1000.0f

#define LADDER_REACH 0.25f
#define LADDER_ROOM 1.0f
#define LADDER_MAX_LEAN 0.5f /* the sine of the angle from upright */

enum {
    HURT_STARTS_OFF = 1,
    HURT_IS_SLOW = 16,
    TELEPORT_FOR_SPECTATORS = 1,
    STEPS_A_VOLUME = 1000
};

typedef struct brush_hull {
    skk_box bounds;
    uint32_t slant_count; /* the planes that the bounds do not already give */
    sk_plane slants[BSP_MAX_BRUSH_SIDES];
} brush_hull;

static bool is_square(sk_vec3 normal)
{
    return fabsf(normal.x) == 1.0f || fabsf(normal.y) == 1.0f || fabsf(normal.z) == 1.0f;
}

static skk_box bounds_of(const bsp_face *face)
{
    skk_box bounds = skk_box_between(skk_face_corner(face, 0), skk_face_corner(face, 1));
    for (uint32_t i = 2; i < face->count; i++) {
        sk_vec3 corner = skk_face_corner(face, i);
        bounds = skk_box_joined(bounds, (skk_box){corner, corner});
    }
    return bounds;
}

/* False for a brush that encloses nothing. */
static bool find_hull(bsp_map *map, bsp_brush brush, sk_vec3 offset, brush_hull *hull)
{
    bool found = false;
    hull->slant_count = 0;

    for (uint32_t side = 0; side < brush.sides.count; side++) {
        bsp_face face;
        if (!skk_bsp_brush_face(map, brush, side, &face)) {
            continue;
        }

        skk_box bounds = skk_box_moved(bounds_of(&face), offset);
        hull->bounds = found ? skk_box_joined(hull->bounds, bounds) : bounds;
        found = true;

        sk_plane plane = skk_bsp_side(&map->file, brush.sides.first + side).plane;
        if (!is_square(plane.normal)) {
            plane.offset += sk_dot(plane.normal, offset);
            hull->slants[hull->slant_count++] = plane;
        }
    }
    return found;
}

static void fill_brush(bsp_map *map, bsp_brush brush, sk_vec3 offset, sk_volume volume)
{
    brush_hull hull;
    if (skk_bsp_spend(map, STEPS_A_VOLUME) && find_hull(map, brush, offset, &hull)) {
        float reach = volume.kind == SK_VOLUME_LADDER ? LADDER_REACH : 0.0f;
        skk_box bounds = skk_box_grown(hull.bounds, sk_v3(reach, 0.0f, reach));
        for (uint32_t i = 0; i < hull.slant_count; i++) {
            hull.slants[i].offset += reach;
        }

        volume.min = bounds.min;
        volume.max = bounds.max;
        sk_level_add_volume(map->builder, &volume, hull.slants, hull.slant_count);
    }
}

static sk_volume volume_of(uint32_t kind, float damage)
{
    sk_volume volume;
    sk_volume_init(&volume, sizeof volume);
    volume.kind = kind;
    volume.damage = damage;
    return volume;
}

static void add_liquid(bsp_map *map, bsp_brush brush)
{
    const sk_vec3 in_place = {0};

    if (brush.contents & (BSP_CONTENTS_LAVA | BSP_CONTENTS_SLIME)) {
        float damage = brush.contents & BSP_CONTENTS_LAVA ? LAVA_DAMAGE : SLIME_DAMAGE;
        fill_brush(map, brush, in_place, volume_of(SK_VOLUME_HAZARD, damage));
    } else if (brush.contents & BSP_CONTENTS_WATER) {
        fill_brush(map, brush, in_place, volume_of(SK_VOLUME_WATER, 0.0f));
    }
}

static bool has_room_in_front(bsp_map *map, const bsp_face *face, sk_vec3 normal)
{
    sk_vec3 near = sk_add_scaled(skk_box_middle(bounds_of(face)), normal, BSP_UNIT);
    sk_vec3 far = sk_add_scaled(near, normal, LADDER_ROOM);
    return !skk_bsp_is_buried(map, face, normal) &&
           !sk_level_blocked(map->solids, near, far, SK_MASK_SHOT, NULL);
}

/* Often every side is marked. The rungs are on the largest one with room in front of it. */
static void add_ladder(bsp_map *map, bsp_brush brush)
{
    sk_volume ladder = volume_of(SK_VOLUME_LADDER, 0.0f);
    float largest = 0.0f;

    for (uint32_t i = 0; i < brush.sides.count; i++) {
        bsp_side side = skk_bsp_side(&map->file, brush.sides.first + i);
        sk_vec3 normal = side.plane.normal;
        bsp_face face;
        if (!side.is_ladder || fabsf(normal.y) > LADDER_MAX_LEAN ||
            !skk_bsp_brush_face(map, brush, i, &face) || skk_face_area(&face) <= largest) {
            continue;
        }

        if (has_room_in_front(map, &face, normal)) {
            largest = skk_face_area(&face);
            ladder.vector = sk_normalized(sk_scale(sk_flat(normal), -1.0f));
        }
    }

    if (largest > 0.0f) {
        fill_brush(map, brush, sk_v3(0.0f, 0.0f, 0.0f), ladder);
    }
}

static const bsp_entity *first_target(bsp_map *map, const bsp_entity *source)
{
    skk_bsp_spend(map, map->entities.all.count);
    return skk_entities_next_target(&map->entities, source, NULL);
}

static bool make_pad(bsp_map *map, const bsp_entity *pusher, sk_vec3 start, sk_volume *pad)
{
    *pad = volume_of(SK_VOLUME_PAD, 0.0f);

    const bsp_entity *target = first_target(map, pusher);
    if (target == NULL) {
        float speed = skk_entity_positive(pusher->speed, PUSH_SPEED) * BSP_UNIT;
        pad->vector = sk_scale(skk_entity_direction(pusher), speed);
        return skk_entity_is(pusher, "target_push");
    }

    sk_vec3 apex = skk_entity_origin(target);
    if (apex.y <= start.y) {
        return false;
    }
    pad->vector = skk_launch_velocity(start, apex, apex.y, map->body.gravity);
    return true;
}

static bool make_teleporter(bsp_map *map, const bsp_entity *sender, sk_volume *teleporter)
{
    const bsp_entity *destination = first_target(map, sender);
    if (destination == NULL) {
        return false;
    }

    /* Many destinations are drawn so low that the feet would be in the floor. */
    sk_vec3 origin = sk_raised(skk_entity_origin(destination), BSP_UNIT);
    sk_vec3 feet = sk_raised(origin, -BSP_ORIGIN_HEIGHT);
    *teleporter = volume_of(SK_VOLUME_TELEPORT, 0.0f);
    teleporter->vector = skk_bsp_floor_under(map, origin, BSP_ORIGIN_HEIGHT, feet);
    teleporter->yaw = skk_entity_yaw(destination);
    return true;
}

static bool make_hazard(const bsp_entity *trigger, sk_volume *hazard)
{
    float times_a_second = skk_entity_has_flag(trigger, HURT_IS_SLOW) ? 1.0f : HURT_TIMES_A_SECOND;
    float damage = skk_entity_positive(trigger->dmg, HURT_DAMAGE_A_TIME) * times_a_second;
    *hazard = volume_of(SK_VOLUME_HAZARD, damage);
    return !skk_entity_has_flag(trigger, HURT_STARTS_OFF);
}

/* What a plain trigger does through the entities that it targets. */
static bool make_from_targets(bsp_map *map, const bsp_entity *trigger, sk_volume *volume)
{
    skk_bsp_spend(map, map->entities.all.count);

    const bsp_entity *target = NULL;
    while ((target = skk_entities_next_target(&map->entities, trigger, target)) != NULL) {
        if (skk_entity_is(target, "target_push")) {
            return make_pad(map, target, skk_entity_origin(target), volume);
        }
        if (skk_entity_is(target, "target_teleporter")) {
            return make_teleporter(map, target, volume);
        }
        if (skk_entity_is(target, "target_kill")) {
            *volume = volume_of(SK_VOLUME_HAZARD, KILLING_DAMAGE);
            return true;
        }
    }
    return false;
}

static bool make_effect(bsp_map *map, const bsp_entity *trigger, sk_vec3 middle, sk_volume *volume)
{
    if (skk_entity_is(trigger, "trigger_push")) {
        return make_pad(map, trigger, middle, volume);
    }
    if (skk_entity_is(trigger, "trigger_teleport")) {
        return !skk_entity_has_flag(trigger, TELEPORT_FOR_SPECTATORS) &&
               make_teleporter(map, trigger, volume);
    }
    if (skk_entity_is(trigger, "trigger_hurt")) {
        return make_hazard(trigger, volume);
    }
    return skk_entity_is(trigger, "trigger_multiple") && make_from_targets(map, trigger, volume);
}

static void add_trigger(bsp_map *map, const bsp_entity *trigger)
{
    bsp_model model;
    if (!skk_entity_model(trigger, &map->file, &model)) {
        return;
    }

    sk_vec3 origin = skk_entity_origin(trigger);
    sk_volume volume;
    if (!make_effect(map, trigger, sk_add(origin, skk_box_middle(model.bounds)), &volume)) {
        return;
    }
    for (uint32_t i = 0; i < model.brushes.count && skk_bsp_spend(map, 1); i++) {
        fill_brush(map, skk_bsp_brush(&map->file, model.brushes.first + i), origin, volume);
    }
}

void skk_bsp_add_volumes(bsp_map *map)
{
    bsp_run brushes = skk_bsp_model(&map->file, 0).brushes;
    for (uint32_t i = 0; i < brushes.count; i++) {
        bsp_brush brush = skk_bsp_brush(&map->file, brushes.first + i);
        if (skk_bsp_spend(map, brush.sides.count)) {
            add_liquid(map, brush);
            add_ladder(map, brush);
        }
    }

    for (size_t i = 0; i < map->entities.all.count && skk_bsp_spend(map, 1); i++) {
        add_trigger(map, &map->entities.all.items[i]);
    }
}
