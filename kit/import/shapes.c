#include "import/shapes.h"

#include "common/array.h"
#include "common/text.h"
#include "import/box.h"
#include "import/flight.h"
#include "import/scenery.h"
#include "import/waypoints.h"

#include <skirmish/maths.h>

#include <string.h>

#define PAD_ARC 2.0f
#define HAZARD_DAMAGE 1000.0f
#define DOOR_SPEED 6.0f
#define DOOR_REACH 3.0f
#define LIFT_REACH 0.5f
#define LIFT_RIM_SHARE 0.25f

#define MAX_AMOUNT 1000000.0f
#define MAX_SPEED 1000.0f
#define MAX_WAIT_S 3600.0f
#define MAX_TEAM 255U

static const sk_vec3 zero = {0};

typedef struct shape_reader {
    sk_level_builder *builder;
    const sk_body *body;
    skk_terrain terrain;
    uint32_t mover_count;
} shape_reader;

static void refuse_both(skk_yaml *shape, const char *one, const char *other)
{
    if (skk_yaml_get(shape, one) != NULL && skk_yaml_get(shape, other) != NULL) {
        skk_yaml_fail(shape, "give \"%s\" or \"%s\", not both", one, other);
    }
}

/* Reaches down to the ground at each corner, so that no gap opens under it on a slope. */
static skk_box grounded(const skk_terrain *terrain, skk_box box)
{
    for (uint32_t i = 0; i < 4; i++) {
        sk_vec3 corner = sk_v3(i % 2 ? box.min.x : box.max.x, 0.0f, i / 2 ? box.min.z : box.max.z);
        box.min.y = sk_min(box.min.y, skk_terrain_ground(terrain, corner).y);
    }
    return box;
}

static skk_box read_box(const shape_reader *reader, skk_yaml *shape)
{
    refuse_both(shape, "min", "at");
    refuse_both(shape, "max", "size");

    skk_box box;
    if (skk_yaml_get(shape, "at") != NULL || skk_yaml_get(shape, "size") != NULL) {
        skk_yaml *at = skk_yaml_need(shape, "at");
        sk_vec3 foot = skk_read_position(at, &reader->terrain);
        sk_vec3 size = skk_yaml_vec3(skk_yaml_need(shape, "size"), zero);
        sk_vec3 corner = sk_add_scaled(foot, sk_flat(size), -0.5f);
        box = skk_box_between(corner, sk_add(corner, size));
        if (skk_is_on_ground(at)) {
            box = grounded(&reader->terrain, box);
        }
    } else {
        sk_vec3 corner = skk_yaml_vec3(skk_yaml_need(shape, "min"), zero);
        box = skk_box_between(corner, skk_yaml_vec3(skk_yaml_need(shape, "max"), zero));
    }

    sk_vec3 size = skk_box_size(box);
    if (size.x == 0.0f || size.y == 0.0f || size.z == 0.0f) {
        skk_yaml_fail(shape, "the box has no thickness: its size is [%g, %g, %g]", (double)size.x,
                      (double)size.y, (double)size.z);
    } else if (!sk_in_bounds(box.min) || !sk_in_bounds(box.max)) {
        skk_yaml_fail(shape, "the box reaches over %g m from the origin", SK_MAX_COORDINATE);
    }
    return box;
}

static sk_vec3 read_direction(skk_yaml *node)
{
    static const char *const names[] = {"+x", "-x", "+z", "-z", NULL};
    static const sk_vec3 directions[] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    return directions[skk_yaml_choice(node, names, 0)];
}

static float read_yaw(const shape_reader *reader, skk_yaml *shape, sk_vec3 position)
{
    refuse_both(shape, "yaw", "facing");

    skk_yaml *facing = skk_yaml_get(shape, "facing");
    if (facing == NULL) {
        return sk_wrap_angle(skk_yaml_angle(skk_yaml_get(shape, "yaw"), -360.0f, 360.0f, 0.0f));
    }
    if (skk_yaml_kind_of(facing) == SKK_YAML_SCALAR) {
        return sk_yaw_of(read_direction(facing));
    }
    return sk_yaw_of(sk_sub(skk_read_position(facing, &reader->terrain), position));
}

static uint32_t read_mask(skk_yaml *stops)
{
    static const char *const names[] = {"move", "shot", "sight", NULL};
    static const uint32_t masks[] = {SK_MASK_MOVE, SK_MASK_SHOT, SK_MASK_SIGHT};
    if (stops == NULL) {
        return SK_MASK_SOLID;
    }
    if (skk_yaml_kind_of(stops) != SKK_YAML_LIST || skk_yaml_count(stops) == 0) {
        return masks[skk_yaml_choice(stops, names, 0)];
    }

    uint32_t mask = 0;
    for (size_t i = 0; i < skk_yaml_count(stops); i++) {
        mask |= masks[skk_yaml_choice(skk_yaml_item(stops, i), names, 0)];
    }
    return mask;
}

static uint32_t read_team(skk_yaml *team)
{
    static const char *const names[] = {"any", "red", "blue", NULL};

    double number;
    if (skk_read_number(skk_yaml_text(team, "0"), &number) != NULL) {
        return (uint32_t)skk_yaml_whole(team, 0, MAX_TEAM, 0);
    }
    return skk_yaml_choice(team, names, 0);
}

static void add_box(shape_reader *reader, skk_yaml *shape)
{
    skk_box box = read_box(reader, shape);
    uint32_t mask = read_mask(skk_yaml_get(shape, "stops"));
    skk_check_added(shape, sk_level_add_box(reader->builder, box.min, box.max, mask, SK_NONE));
}

static void add_ramp(shape_reader *reader, skk_yaml *shape)
{
    enum {
        LOW_LEFT,
        LOW_RIGHT,
        BASE_LEFT,
        BASE_RIGHT,
        TOP_LEFT,
        TOP_RIGHT,
        CORNER_COUNT
    };
    static const uint32_t triangles[][3] = {
        {LOW_LEFT, LOW_RIGHT, TOP_RIGHT},   {LOW_LEFT, TOP_RIGHT, TOP_LEFT},
        {LOW_LEFT, BASE_RIGHT, LOW_RIGHT},  {LOW_LEFT, BASE_LEFT, BASE_RIGHT},
        {BASE_LEFT, TOP_RIGHT, BASE_RIGHT}, {BASE_LEFT, TOP_LEFT, TOP_RIGHT},
        {LOW_LEFT, TOP_LEFT, BASE_LEFT},    {LOW_RIGHT, BASE_RIGHT, TOP_RIGHT},
    };

    skk_box box = read_box(reader, shape);
    sk_vec3 ahead = read_direction(skk_yaml_need(shape, "rises"));
    sk_vec3 right = sk_v3(-ahead.z, 0.0f, ahead.x);
    uint32_t mask = read_mask(skk_yaml_get(shape, "stops"));

    sk_vec3 corners[CORNER_COUNT];
    for (uint32_t i = 0; i < CORNER_COUNT; i++) {
        sk_vec3 side = sk_scale(right, i % 2 == 1 ? 1.0f : -1.0f);
        sk_vec3 towards = sk_add_scaled(side, ahead, i >= BASE_LEFT ? 1.0f : -1.0f);
        corners[i] =
            sk_v3(towards.x > 0.0f ? box.max.x : box.min.x, i >= TOP_LEFT ? box.max.y : box.min.y,
                  towards.z > 0.0f ? box.max.z : box.min.z);
    }
    skk_check_added(shape, sk_level_add_triangles(reader->builder, corners, CORNER_COUNT,
                                                  (const uint32_t *)triangles,
                                                  SKK_COUNT_OF(triangles), mask, SK_NONE));
}

static bool is_bare_point(const skk_yaml *shape)
{
    return skk_yaml_kind_of(shape) == SKK_YAML_LIST;
}

static sk_point read_point(const shape_reader *reader, skk_yaml *shape, uint32_t kind)
{
    sk_point point;
    sk_point_init(&point, sizeof point);
    point.kind = kind;
    point.position = skk_read_position(is_bare_point(shape) ? shape : skk_yaml_need(shape, "at"),
                                       &reader->terrain);
    return point;
}

static void add_spawn(shape_reader *reader, skk_yaml *shape)
{
    sk_point spawn = read_point(reader, shape, SK_POINT_SPAWN);
    if (!is_bare_point(shape)) {
        spawn.yaw = read_yaw(reader, shape, spawn.position);
        spawn.team = read_team(skk_yaml_get(shape, "team"));
    }
    skk_check_added(shape, sk_level_add_point(reader->builder, &spawn));
}

static void read_label(skk_yaml *item, sk_point *pickup)
{
    const char *typed = skk_yaml_text(item, "");
    char *label = pickup->label;
    skk_copy_printable(label, sizeof pickup->label,
                       skk_same_name(typed, "armor") ? "armour" : typed);
    for (char *letter = label; *letter != '\0'; letter++) {
        *letter = skk_fold(*letter);
    }

    bool is_plain = label[strspn(label, "abcdefghijklmnopqrstuvwxyz0123456789_:")] == '\0';
    if (!is_plain || typed[0] == '\0' || strlen(typed) >= sizeof pickup->label) {
        skk_yaml_fail(item,
                      "\"%.60s\" is not an item's name, such as health or weapon:rocket: use 1 to "
                      "%zu of a-z, 0-9, _ and :",
                      typed, sizeof pickup->label - 1);
    }
}

static void add_pickup(shape_reader *reader, skk_yaml *shape)
{
    sk_point pickup = read_point(reader, shape, SK_POINT_PICKUP);
    read_label(skk_yaml_need(shape, "item"), &pickup);
    pickup.amount = skk_yaml_float(skk_yaml_get(shape, "amount"), 0.0f, MAX_AMOUNT, 0.0f);
    skk_check_added(shape, sk_level_add_point(reader->builder, &pickup));
}

static void add_flag(shape_reader *reader, skk_yaml *shape)
{
    sk_point flag = read_point(reader, shape, SK_POINT_FLAG);
    flag.team = read_team(skk_yaml_need(shape, "team"));
    skk_check_added(shape, sk_level_add_point(reader->builder, &flag));
}

static sk_volume read_volume(const shape_reader *reader, skk_yaml *shape, uint32_t kind)
{
    skk_box box = read_box(reader, shape);

    sk_volume volume;
    sk_volume_init(&volume, sizeof volume);
    volume.kind = kind;
    volume.min = box.min;
    volume.max = box.max;
    return volume;
}

static void add_pad(shape_reader *reader, skk_yaml *shape)
{
    sk_volume pad = read_volume(reader, shape, SK_VOLUME_PAD);
    sk_vec3 start = skk_box_foot((skk_box){pad.min, pad.max});
    refuse_both(shape, "to", "apex");
    refuse_both(shape, "arc", "apex");

    skk_yaml *apex = skk_yaml_get(shape, "apex");
    sk_vec3 end =
        skk_read_position(apex != NULL ? apex : skk_yaml_need(shape, "to"), &reader->terrain);
    float arc = skk_yaml_float(skk_yaml_get(shape, "arc"), 0.01f, SK_MAX_COORDINATE, PAD_ARC);
    float top = apex != NULL ? end.y : sk_max(start.y, end.y) + arc;
    if (top <= start.y) {
        skk_yaml_fail(apex, "the apex must be higher than the pad");
        return;
    }

    pad.vector = skk_launch_velocity(start, end, top, reader->body->gravity);
    skk_check_added(shape, sk_level_add_volume(reader->builder, &pad, NULL, 0));
}

static void add_teleporter(shape_reader *reader, skk_yaml *shape)
{
    sk_volume teleporter = read_volume(reader, shape, SK_VOLUME_TELEPORT);
    teleporter.vector = skk_read_position(skk_yaml_need(shape, "to"), &reader->terrain);
    teleporter.yaw = read_yaw(reader, shape, teleporter.vector);
    skk_check_added(shape, sk_level_add_volume(reader->builder, &teleporter, NULL, 0));
}

static void add_hazard(shape_reader *reader, skk_yaml *shape)
{
    sk_volume hazard = read_volume(reader, shape, SK_VOLUME_HAZARD);
    hazard.damage = skk_yaml_float(skk_yaml_get(shape, "damage"), 0.0f, MAX_AMOUNT, HAZARD_DAMAGE);
    skk_check_added(shape, sk_level_add_volume(reader->builder, &hazard, NULL, 0));
}

static void add_water(shape_reader *reader, skk_yaml *shape)
{
    sk_volume water = read_volume(reader, shape, SK_VOLUME_WATER);
    skk_check_added(shape, sk_level_add_volume(reader->builder, &water, NULL, 0));
}

static void add_ladder(shape_reader *reader, skk_yaml *shape)
{
    sk_volume ladder = read_volume(reader, shape, SK_VOLUME_LADDER);
    ladder.vector = read_direction(skk_yaml_need(shape, "facing"));
    skk_check_added(shape, sk_level_add_volume(reader->builder, &ladder, NULL, 0));
}

/* `mover` and `trigger` hold what applies if the shape does not say. */
static void add_mover(shape_reader *reader, skk_yaml *shape, skk_box box, sk_mover mover,
                      skk_box trigger)
{
    mover.travel = skk_yaml_vec3(skk_yaml_get(shape, "travel"), mover.travel);
    mover.speed = skk_yaml_float(skk_yaml_get(shape, "speed"), 0.01f, MAX_SPEED, mover.speed);
    mover.wait_s = skk_yaml_float(skk_yaml_get(shape, "wait"), 0.0f, MAX_WAIT_S, mover.wait_s);
    if (sk_length(mover.travel) == 0.0f) {
        skk_yaml_fail(shape, "it must travel some way; what stays put is a box");
    }

    if (skk_yaml_get(shape, "trigger") != NULL) {
        trigger = read_box(reader, skk_yaml_get(shape, "trigger"));
    }
    mover.trigger_min = trigger.min;
    mover.trigger_max = trigger.max;

    uint32_t index = reader->mover_count++;
    skk_check_added(shape, sk_level_add_mover(reader->builder, &mover));
    skk_check_added(shape,
                    sk_level_add_box(reader->builder, box.min, box.max, SK_MASK_SOLID, index));
}

static void add_door(shape_reader *reader, skk_yaml *shape)
{
    skk_box box = read_box(reader, shape);

    sk_mover door;
    sk_mover_init(&door, sizeof door);
    door.travel = sk_v3(0.0f, skk_box_size(box).y, 0.0f);
    door.speed = DOOR_SPEED;
    add_mover(reader, shape, box, door, skk_box_grown(box, sk_v3(DOOR_REACH, 0.0f, DOOR_REACH)));
}

static void add_lift(shape_reader *reader, skk_yaml *shape)
{
    skk_box box = read_box(reader, shape);
    refuse_both(shape, "rise", "travel");

    sk_mover lift;
    sk_mover_init(&lift, sizeof lift);
    lift.kind = SK_MOVER_LIFT;
    if (skk_yaml_get(shape, "travel") == NULL) {
        lift.travel.y = skk_yaml_float(skk_yaml_need(shape, "rise"), -SK_MAX_COORDINATE,
                                       SK_MAX_COORDINATE, 0.0f);
    }

    /* The rim is left out, so that the lift waits until its rider is aboard. */
    sk_vec3 rim = sk_scale(sk_flat(skk_box_size(box)), -LIFT_RIM_SHARE);
    add_mover(reader, shape, box, lift, skk_box_grown(skk_box_above(box, LIFT_REACH), rim));
}

void skk_shapes_add(skk_yaml *mapping, const sk_body *body, sk_level_builder *builder)
{
    static const struct {
        const char *key;
        void (*add)(shape_reader *reader, skk_yaml *shape);
    } lists[] = {
        {"boxes", add_box},
        {"ramps", add_ramp},
        {"spawns", add_spawn},
        {"pickups", add_pickup},
        {"flags", add_flag},
        {"pads", add_pad},
        {"teleporters", add_teleporter},
        {"hazards", add_hazard},
        {"water", add_water},
        {"ladders", add_ladder},
        {"doors", add_door},
        {"lifts", add_lift},
    };

    shape_reader reader = {.builder = builder, .body = body};
    reader.terrain = skk_terrain_add(skk_yaml_get(mapping, "terrain"), builder);
    skk_scenery_add(mapping, &reader.terrain, builder);

    for (size_t i = 0; i < SKK_COUNT_OF(lists); i++) {
        skk_yaml *list = skk_yaml_get(mapping, lists[i].key);
        for (size_t j = 0; j < skk_yaml_count(list) && !skk_yaml_failed(list); j++) {
            lists[i].add(&reader, skk_yaml_item(list, j));
        }
    }
    skk_waypoints_add(skk_yaml_get(mapping, "waypoints"), builder);
    skk_terrain_free(&reader.terrain);
}

static void change(skk_yaml *mapping, const char *key, float low, float high, float *field)
{
    *field = skk_yaml_float(skk_yaml_get(mapping, key), low, high, *field);
}

void skk_shapes_read_body(skk_yaml *mapping, sk_body *body)
{
    /* Unless they are given, the eyes keep their place in the head. */
    float old_height = body->height;
    change(mapping, "height", 0.1f, 100.0f, &body->height);
    body->eye_height *= body->height / old_height;

    change(mapping, "radius", 0.05f, 50.0f, &body->radius);
    change(mapping, "eye_height", 0.0f, body->height, &body->eye_height);
    change(mapping, "step_height", 0.0f, body->height, &body->step_height);
    change(mapping, "run_speed", 0.1f, MAX_SPEED, &body->run_speed);
    change(mapping, "jump_speed", 0.0f, MAX_SPEED, &body->jump_speed);
    change(mapping, "gravity", 0.1f, 1000.0f, &body->gravity);
    change(mapping, "air_acceleration", 0.0f, 1000.0f, &body->air_acceleration);
    change(mapping, "max_drop", 0.0f, 1000.0f, &body->max_drop);
    body->max_slope =
        skk_yaml_angle(skk_yaml_get(mapping, "max_slope"), 1.0f, 85.0f, body->max_slope);
}

static bool has_solids(skk_yaml *mapping)
{
    size_t boxes = skk_yaml_count(skk_yaml_get(mapping, "boxes"));
    return boxes + skk_yaml_count(skk_yaml_get(mapping, "ramps")) > 0 ||
           skk_yaml_get(mapping, "terrain") != NULL;
}

sk_level *skk_shapes_import(skk_yaml *mapping, const sk_body *body)
{
    sk_body changed;
    sk_body_init(&changed, sizeof changed);
    if (body != NULL) {
        changed = *body;
    }
    skk_shapes_read_body(skk_yaml_get(mapping, "body"), &changed);

    sk_level_builder *builder;
    sk_status status = sk_level_builder_create(&changed, NULL, &builder);
    if (status != SK_OK) {
        skk_yaml_fail(mapping, "cannot use the body: %s", sk_status_text(status));
        return NULL;
    }

    skk_shapes_add(mapping, &changed, builder);
    if (!has_solids(mapping)) {
        skk_yaml_fail(skk_yaml_need(mapping, "boxes"),
                      "a map needs at least one box or ramp, or terrain");
    }

    sk_level *geometry = NULL;
    sk_error error;
    if (!skk_yaml_failed(mapping) && sk_level_build(builder, &geometry, &error) != SK_OK) {
        skk_yaml_fail(mapping, "%s", error.message);
    }
    sk_level_builder_destroy(builder);
    return geometry;
}
