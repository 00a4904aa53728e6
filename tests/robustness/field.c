#include "field.h"

#define CELL 30.0f
#define ROOF 3.0f
#define RUN_SPEED 8.0f
#define DAMAGE_A_SECOND 60.0f

static void add_floor(sk_level_builder *builder, sk_vec3 low, float width, uint32_t area)
{
    const sk_vec3 corners[] = {low,
                               {low.x, low.y, low.z + CELL},
                               {low.x + width, low.y, low.z + CELL},
                               {low.x + width, low.y, low.z}};
    sk_level_add_polygon(builder, corners, 4, area);
}

/* Each cell has a low wall for cover. Some are halved, so that edges meet in part. */
static void add_cell(sk_level_builder *builder, int column, int row)
{
    sk_vec3 low = {(float)column * CELL, 0.0f, (float)row * CELL};
    if (column == 0 && row == 0) {
        sk_level_add_box(builder, low, sk_add(low, sk_v3(CELL, ROOF, CELL)), SK_MASK_SOLID,
                         SK_NONE);
        add_floor(builder, sk_raised(low, ROOF), CELL, SK_AREA_LEDGE);
        return;
    }

    if ((column + row + 2) % 5 == 0) {
        add_floor(builder, low, CELL / 2.0f, SK_AREA_WATER);
        add_floor(builder, sk_add(low, sk_v3(CELL / 2.0f, 0.0f, 0.0f)), CELL / 2.0f, SK_AREA_DOOR);
    } else {
        add_floor(builder, low, CELL, SK_AREA_GROUND);
    }
    sk_level_add_box(builder, sk_add(low, sk_v3(12.0f, 0.0f, 15.0f)),
                     sk_add(low, sk_v3(18.0f, 1.3f, 15.5f)), SK_MASK_SOLID, SK_NONE);
}

/* One of each kind, to the roof of the block in the middle or down from it. */
static void add_links(sk_level_builder *builder)
{
    for (uint32_t kind = SK_LINK_WALK; kind <= SK_LINK_SWIM; kind++) {
        sk_vec3 below = {-2.0f, 0.0f, 2.0f + 3.0f * (float)kind};
        sk_vec3 above = {2.0f, ROOF, below.z};
        bool descends = kind == SK_LINK_DROP || kind == SK_LINK_JUMP;

        sk_link link;
        sk_link_init(&link, sizeof link);
        link.kind = kind;
        link.start = descends ? above : below;
        link.end = descends ? below : above;
        link.via = sk_v3(-0.5f, 0.0f, below.z);
        link.mover = kind == SK_LINK_LIFT || kind == SK_LINK_WALK ? 0 : SK_NONE;
        sk_level_add_link(builder, &link);
    }
}

static void add_fittings(sk_level_builder *builder)
{
    sk_mover lift;
    sk_mover_init(&lift, sizeof lift);
    lift.kind = SK_MOVER_LIFT;
    lift.travel = sk_v3(0.0f, ROOF, 0.0f);
    sk_level_add_mover(builder, &lift);
    sk_level_add_box(builder, sk_v3(-2.0f, -0.2f, 19.0f), sk_v3(0.0f, 0.0f, 21.0f), SK_MASK_SOLID,
                     0);

    sk_volume lava;
    sk_volume_init(&lava, sizeof lava);
    lava.min = sk_v3(-20.0f, -1.0f, -20.0f);
    lava.max = sk_v3(-15.0f, 1.0f, -15.0f);
    lava.damage = 30.0f;
    sk_level_add_volume(builder, &lava, &(sk_plane){{1.0f, 0.0f, 0.0f}, -16.0f}, 1);

    sk_point spawn;
    sk_point_init(&spawn, sizeof spawn);
    spawn.position = sk_v3(10.0f, ROOF, 10.0f);
    sk_level_add_point(builder, &spawn);

    sk_waypoint waypoint;
    sk_waypoint_init(&waypoint, sizeof waypoint);
    waypoint.position = spawn.position;
    sk_level_add_waypoint(builder, &waypoint, NULL);
    waypoint.position = sk_v3(-25.0f, 0.0f, 5.0f);
    sk_level_add_waypoint(builder, &waypoint, NULL);
    sk_level_link_waypoints(builder, 0, 1, true);
}

void field_describe(sk_level_builder *builder, uint32_t cells)
{
    int half = (int)cells / 2;
    float reach = (float)half * CELL;
    sk_level_add_box(builder, sk_v3(-reach, -1.0f, -reach), sk_v3(reach, 0.0f, reach),
                     SK_MASK_SOLID, SK_NONE);

    for (int row = -half; row < half; row++) {
        for (int column = -half; column < half; column++) {
            add_cell(builder, column, row);
        }
    }
    add_fittings(builder);
    add_links(builder);
}

uint64_t saved_state_of(const sk_world *world)
{
    static uint8_t bytes[4 << 20];
    size_t size;
    assert_ok(sk_world_save(world, bytes, sizeof bytes, &size));
    uint64_t hash = sk_hash(0, bytes, size);

    assert_ok(sk_world_save_waypoints(world, bytes, sizeof bytes, &size));
    return sk_hash(hash, bytes, size);
}

static void wound(sk_world *world, sk_unit_id victim, sk_unit_id attacker, float damage)
{
    sk_unit_state state = {.size = sizeof state};
    if (sk_unit_get_state(world, victim, &state) != SK_OK || (state.flags & SK_UNIT_DEAD) != 0) {
        return;
    }

    sk_report_hit(world, victim, attacker, damage);
    state.health -= damage;
    if (state.health <= 0.0f) {
        state.flags |= SK_UNIT_DEAD;
        sk_report_kill(world, victim, attacker);
    }
    sk_unit_set_state(world, victim, &state);
}

void field_move_bot(sk_world *world, sk_unit_id bot, float dt)
{
    sk_unit_state state = {.size = sizeof state};
    sk_input input = {.size = sizeof input};
    sk_intent intent = {.size = sizeof intent};
    if (sk_unit_get_state(world, bot, &state) != SK_OK || (state.flags & SK_UNIT_DEAD) != 0 ||
        sk_bot_get_input(world, bot, &input) != SK_OK ||
        sk_bot_get_intent(world, bot, &intent) != SK_OK) {
        return;
    }

    state.velocity = sk_scale(sk_input_direction(&input), RUN_SPEED);
    state.position = sk_add_scaled(state.position, state.velocity, dt);
    state.yaw = input.yaw;
    state.pitch = input.pitch;
    state.stance = input.stance;
    state.weapon = input.weapon != SK_NONE ? input.weapon : state.weapon;
    sk_unit_set_state(world, bot, &state);

    if ((input.buttons & SK_BUTTON_FIRE) != 0) {
        sk_report_shot(world, bot, state.weapon, false);
        wound(world, intent.target, bot, DAMAGE_A_SECOND * dt);
    }
}
