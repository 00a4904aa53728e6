/* Doors, platforms and the other solid entities. Defaults are the game's, in its units. */
#include "import/quake/map.h"

#define DEFAULT_LIP 8.0f
#define DOOR_SPEED 400.0f
#define DOOR_WAIT_S 2.0f
#define PLATFORM_SPEED 200.0f
#define PLATFORM_WAIT_S 1.0f
#define BUTTON_SPEED 40.0f
#define BUTTON_WAIT_S 1.0f
#define BUTTON_LIP 4.0f
#define BOB_HEIGHT 32.0f
#define BOB_PERIOD_S 4.0f

#define DOOR_REACH (120.0f * BSP_UNIT)
#define TOUCH_REACH (8.0f * BSP_UNIT)
#define PLATFORM_RIM (32.0f * BSP_UNIT)

/* The game measures a model as this much larger than it is. */
#define MODEL_PADDING (2.0f * BSP_UNIT)

enum {
    DOOR_STARTS_OPEN = 1,
    BOB_ALONG_X = 1,
    BOB_ALONG_Y = 2,
    MAX_RELAYS = 4
};

/* A solid entity where it rests. With no travel it is part of the scenery. */
typedef struct resting_solid {
    bsp_model model;
    sk_vec3 offset;
    sk_mover mover;
} resting_solid;

static skk_box bounds_of(const resting_solid *solid)
{
    return skk_box_moved(solid->model.bounds, solid->offset);
}

static bool place(const bsp_map *map, const bsp_entity *entity, resting_solid *solid)
{
    sk_mover_init(&solid->mover, sizeof solid->mover);
    solid->offset = skk_entity_origin(entity);
    return skk_entity_model(entity, &map->file, &solid->model);
}

static void set_trigger(sk_mover *mover, skk_box trigger)
{
    mover->trigger_min = trigger.min;
    mover->trigger_max = trigger.max;
}

/* Its own length in a direction, less the lip that stays in view. */
static float slide_distance(const bsp_entity *entity, const bsp_model *model, sk_vec3 direction,
                            float usual_lip)
{
    sk_vec3 size = skk_box_size(model->bounds);
    float length = fabsf(direction.x) * (size.x + MODEL_PADDING) +
                   fabsf(direction.y) * (size.y + MODEL_PADDING) +
                   fabsf(direction.z) * (size.z + MODEL_PADDING);
    return length - skk_entity_number(entity->lip, usual_lip) * BSP_UNIT;
}

static void set_door_motion(const bsp_entity *door, resting_solid *solid)
{
    sk_vec3 direction = skk_entity_direction(door);
    sk_vec3 travel =
        sk_scale(direction, slide_distance(door, &solid->model, direction, DEFAULT_LIP));
    if (skk_entity_has_flag(door, DOOR_STARTS_OPEN)) {
        solid->offset = sk_add(solid->offset, travel);
        travel = sk_scale(travel, -1.0f);
    }

    solid->mover.travel = travel;
    solid->mover.speed = skk_entity_positive(door->speed, DOOR_SPEED) * BSP_UNIT;
    solid->mover.wait_s = skk_entity_positive(door->wait, DOOR_WAIT_S);
}

/* The leaves of a door, which open together. */
typedef struct door_team {
    const bsp_entity *member;
    skk_box bounds;
    bool is_targeted;
    bool must_be_shot;
} door_team;

static door_team team_of(bsp_map *map, const bsp_entity *door, skk_box bounds)
{
    door_team team = {.member = door, .bounds = bounds};

    for (size_t i = 0; i < map->entities.all.count && skk_bsp_spend(map, 1); i++) {
        const bsp_entity *leaf = &map->entities.all.items[i];
        resting_solid solid;
        if (skk_entities_are_teamed(door, leaf) && place(map, leaf, &solid)) {
            set_door_motion(leaf, &solid);
            team.bounds = skk_box_joined(team.bounds, bounds_of(&solid));
            team.is_targeted |= leaf->targetname[0] != '\0';
            team.must_be_shot |= skk_entity_number(leaf->health, 0.0f) > 0.0f;
        }
    }
    return team;
}

static bool sets_off(bsp_map *map, const bsp_entity *source, const bsp_entity *door, int relays)
{
    const bsp_entity *target = NULL;
    while (skk_bsp_spend(map, map->entities.all.count) &&
           (target = skk_entities_next_target(&map->entities, source, target)) != NULL) {
        bool passes_on =
            skk_entity_is(target, "target_relay") || skk_entity_is(target, "target_delay");
        if (skk_entities_are_teamed(door, target) ||
            (passes_on && relays < MAX_RELAYS && sets_off(map, target, door, relays + 1))) {
            return true;
        }
    }
    return false;
}

/* The space in which a body works a trigger or a button. */
static bool find_touch_box(const bsp_map *map, const bsp_entity *entity, skk_box *box)
{
    bool is_button =
        skk_entity_is(entity, "func_button") && skk_entity_number(entity->health, 0.0f) <= 0.0f;
    resting_solid solid;
    if (!(is_button || skk_entity_is(entity, "trigger_multiple")) || !place(map, entity, &solid)) {
        return false;
    }

    float reach = is_button ? TOUCH_REACH : 0.0f;
    *box = skk_box_grown(bounds_of(&solid), sk_v3(reach, reach, reach));
    return true;
}

/* A mover has one trigger: all those beside the door as one, or else the nearest. */
static bool find_remote_trigger(bsp_map *map, const door_team *team, skk_box *trigger)
{
    float nearest = INFINITY;

    for (size_t i = 0; i < map->entities.all.count; i++) {
        const bsp_entity *entity = &map->entities.all.items[i];
        skk_box box;
        if (!find_touch_box(map, entity, &box) || !sets_off(map, entity, team->member, 0)) {
            continue;
        }

        float gap = skk_box_gap(box, team->bounds);
        if (gap <= DOOR_REACH && nearest <= DOOR_REACH) {
            *trigger = skk_box_joined(*trigger, box);
        } else if (gap < nearest) {
            *trigger = box;
            nearest = gap;
        }
    }
    return isfinite(nearest);
}

static skk_box automatic_trigger(skk_box door)
{
    sk_vec3 size = skk_box_size(door);
    if (size.y < sk_min(size.x, size.z)) {
        return skk_box_grown(door, sk_v3(0.0f, DOOR_REACH, 0.0f));
    }
    return skk_box_grown(door, size.z < size.x ? sk_v3(0.0f, 0.0f, DOOR_REACH)
                                               : sk_v3(DOOR_REACH, 0.0f, 0.0f));
}

/* Whether a body on top of a door can set it off and be carried up. */
static bool is_ridden(const sk_body *body, const resting_solid *door, skk_box trigger)
{
    sk_vec3 size = skk_box_size(door->model.bounds);
    skk_box rider = skk_box_above(bounds_of(door), body->height);
    rider.min.y += BSP_UNIT;

    return door->mover.travel.y > body->step_height &&
           sk_length(sk_flat(door->mover.travel)) < BSP_UNIT &&
           sk_min(size.x, size.z) >= 2.0f * body->radius && skk_box_gap(rider, trigger) == 0.0f;
}

static void set_up_door(bsp_map *map, const bsp_entity *door, resting_solid *solid)
{
    set_door_motion(door, solid);
    door_team team = team_of(map, door, bounds_of(solid));

    skk_box trigger = automatic_trigger(team.bounds);
    bool opens = team.is_targeted ? find_remote_trigger(map, &team, &trigger) : !team.must_be_shot;
    if (!opens) {
        solid->mover.travel = sk_v3(0.0f, 0.0f, 0.0f);
    }

    solid->mover.kind = is_ridden(&map->body, solid, trigger) ? SK_MOVER_LIFT : SK_MOVER_DOOR;
    set_trigger(&solid->mover, trigger);
}

static skk_box middle_of_top(const resting_solid *solid)
{
    skk_box top = skk_box_above(bounds_of(solid), TOUCH_REACH);
    sk_vec3 widest_rim = sk_scale(skk_box_size(top), 0.45f);
    sk_vec3 rim = sk_lowest(widest_rim, sk_v3(PLATFORM_RIM, 0.0f, PLATFORM_RIM));
    return skk_box_grown(top, sk_scale(rim, -1.0f));
}

/* A platform is drawn raised, and rests lowered. */
static void set_up_platform(const bsp_entity *platform, resting_solid *solid)
{
    float rise = skk_entity_number(platform->height, 0.0f) * BSP_UNIT;
    if (rise == 0.0f) {
        rise = slide_distance(platform, &solid->model, sk_v3(0.0f, 1.0f, 0.0f), DEFAULT_LIP);
    }
    solid->offset.y -= rise;

    solid->mover.kind = SK_MOVER_LIFT;
    solid->mover.travel = sk_v3(0.0f, rise, 0.0f);
    solid->mover.speed = skk_entity_positive(platform->speed, PLATFORM_SPEED) * BSP_UNIT;
    solid->mover.wait_s = PLATFORM_WAIT_S;
    set_trigger(&solid->mover, middle_of_top(solid));
}

/* A button gives way when it is touched. One that carries a body up serves as a lift; the others
 * move too little to matter. */
static void set_up_button(const bsp_map *map, const bsp_entity *button, resting_solid *solid)
{
    sk_vec3 direction = skk_entity_direction(button);
    resting_solid lift = *solid;

    lift.mover.kind = SK_MOVER_LIFT;
    lift.mover.travel =
        sk_scale(direction, slide_distance(button, &lift.model, direction, BUTTON_LIP));
    lift.mover.speed = skk_entity_positive(button->speed, BUTTON_SPEED) * BSP_UNIT;
    lift.mover.wait_s = skk_entity_positive(button->wait, BUTTON_WAIT_S);
    set_trigger(&lift.mover, middle_of_top(&lift));

    if (skk_entity_number(button->health, 0.0f) <= 0.0f &&
        is_ridden(&map->body, &lift, middle_of_top(&lift))) {
        *solid = lift;
    }
}

/* It swings to both sides of where it is drawn, and its "speed" is the time that takes. */
static void set_up_bobbing(const bsp_entity *entity, resting_solid *solid)
{
    sk_vec3 axis = sk_v3(0.0f, 0.0f, 1.0f);
    if (skk_entity_has_flag(entity, BOB_ALONG_X)) {
        axis = sk_v3(1.0f, 0.0f, 0.0f);
    } else if (skk_entity_has_flag(entity, BOB_ALONG_Y)) {
        axis = sk_v3(0.0f, 1.0f, 0.0f);
    }

    float swing = fabsf(skk_entity_number(entity->height, BOB_HEIGHT)) * BSP_UNIT;
    solid->offset = sk_add_scaled(solid->offset, skk_bsp_turned(axis), -swing);
    solid->mover.kind = SK_MOVER_SHUTTLE;
    solid->mover.travel = sk_scale(skk_bsp_turned(axis), 2.0f * swing);
    solid->mover.speed = 4.0f * swing / skk_entity_positive(entity->speed, BOB_PERIOD_S);
    solid->mover.wait_s = 0.0f;
}

/* False for an entity that is not solid. */
static bool set_up(bsp_map *map, const bsp_entity *entity, resting_solid *solid)
{
    if (skk_entity_is(entity, "func_door")) {
        set_up_door(map, entity, solid);
    } else if (skk_entity_is(entity, "func_plat")) {
        set_up_platform(entity, solid);
    } else if (skk_entity_is(entity, "func_button")) {
        set_up_button(map, entity, solid);
    } else if (skk_entity_is(entity, "func_bobbing")) {
        set_up_bobbing(entity, solid);
    } else if (skk_entity_is(entity, "func_train")) {
        const bsp_entity *first_stop = skk_entities_next_target(&map->entities, entity, NULL);
        solid->offset = skk_entity_origin(first_stop != NULL ? first_stop : entity);
    } else {
        return skk_entity_is(entity, "func_static") || skk_entity_is(entity, "func_rotating") ||
               skk_entity_is(entity, "func_pendulum");
    }
    return true;
}

void skk_bsp_add_movers(bsp_map *map)
{
    for (size_t i = 0; i < map->entities.all.count && skk_bsp_spend(map, 1); i++) {
        const bsp_entity *entity = &map->entities.all.items[i];
        resting_solid solid;
        if (!place(map, entity, &solid) || !set_up(map, entity, &solid)) {
            continue;
        }

        bsp_placement placement = {.offset = solid.offset, .mover = SK_NONE};
        if (sk_length(solid.mover.travel) >= BSP_UNIT) {
            sk_level_add_mover(map->builder, &solid.mover);
            placement.mover = map->mover_count++;
        }
        skk_bsp_add_model(map, &solid.model, placement);
    }
}
