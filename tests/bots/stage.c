#include "stage.h"

#define HALL 30.0f
#define WALL_END 10.0f
#define WALL_HALF_THICKNESS 0.25f
#define CLEARANCE 0.5f

void stage_init(stage *game)
{
    *game = (stage){.wall_mask = SK_MASK_SOLID, .step_s = STAGE_STEP_S};
    sk_world_def_init(&game->def, sizeof game->def);
    game->def.max_history = 64;
    assert_ok(sk_tuning_create(NULL, &game->tuning));
    assert_ok(sk_level_builder_create(NULL, NULL, &game->builder));
}

void stage_tune(stage *game, const char *key, float value)
{
    assert_ok(sk_tuning_set(game->tuning, key, value, NULL));
}

void stage_add_waypoint(stage *game, float x, float z, float weight)
{
    sk_point point;
    sk_point_init(&point, sizeof point);
    point.kind = SK_POINT_WAYPOINT;
    point.position = sk_v3(x, 0.0f, z);
    point.weight = weight;
    assert_ok(sk_level_add_point(game->builder, &point));
}

static void add_floor(stage *game, float west, float north, float east, float south)
{
    const sk_vec3 corners[] = {
        {west, 0, north}, {west, 0, south}, {east, 0, south}, {east, 0, north}};
    assert_ok(sk_level_add_polygon(game->builder, corners, 4, SK_AREA_GROUND));
}

void stage_open(stage *game)
{
    const float end = WALL_END + CLEARANCE;
    const float side = WALL_HALF_THICKNESS + CLEARANCE;
    add_floor(game, -HALL, -HALL, HALL, -side);
    add_floor(game, -HALL, side, HALL, HALL);
    add_floor(game, -HALL, -side, -end, side);
    add_floor(game, end, -side, HALL, side);
    sk_level_add_box(game->builder, sk_v3(-WALL_END, 0.0f, -WALL_HALF_THICKNESS),
                     sk_v3(WALL_END, 4.0f, WALL_HALF_THICKNESS), game->wall_mask, SK_NONE);
    assert_ok(sk_level_build(game->builder, &game->level, NULL));

    game->def.level = game->level;
    game->def.tuning = game->tuning;
    assert_ok(sk_world_create(&game->def, &game->world, NULL));
    assert_ok(sk_weapon_create(game->world, NULL, &game->rifle));
}

void stage_open_plain(stage *game)
{
    stage_init(game);
    stage_open(game);
}

void stage_close(stage *game)
{
    sk_world_destroy(game->world);
    sk_level_destroy(game->level);
    sk_level_builder_destroy(game->builder);
    sk_tuning_destroy(game->tuning);
}

actor *stage_add_human(stage *game, float x, float z)
{
    require(game->actor_count < STAGE_MAX_ACTORS);
    actor *added = &game->actors[game->actor_count++];
    added->input.size = sizeof added->input;
    added->intent.size = sizeof added->intent;

    sk_unit_state_init(&added->state, sizeof added->state);
    added->state.position = sk_v3(x, 0.0f, z);
    assert_ok(sk_unit_create(game->world, NULL, &added->unit));
    assert_ok(sk_unit_set_state(game->world, added->unit, &added->state));
    return added;
}

actor *stage_add_bot(stage *game, float x, float z, float yaw)
{
    actor *added = stage_add_human(game, x, z);
    added->is_bot = true;
    added->state.yaw = yaw;
    assert_ok(sk_unit_give_weapon(game->world, added->unit, game->rifle, 0, 0));
    assert_ok(sk_bot_create(game->world, added->unit, NULL));
    return added;
}

actor *stage_add_statue(stage *game, float x, float z, float yaw)
{
    actor *added = stage_add_bot(game, x, z, yaw);
    added->rooted = true;
    added->stiff_neck = true;
    return added;
}

sk_weapon_def stage_weapon(void)
{
    sk_weapon_def def;
    sk_weapon_def_init(&def, sizeof def);
    return def;
}

uint32_t stage_give(stage *game, const actor *bot, const sk_weapon_def *def, uint32_t loaded,
                    uint32_t reserve)
{
    uint32_t weapon;
    assert_ok(sk_weapon_create(game->world, def, &weapon));
    assert_ok(sk_unit_give_weapon(game->world, bot->unit, weapon, loaded, reserve));
    return weapon;
}

sk_pickup_id stage_add_pickup(stage *game, uint32_t kind, float x, float z)
{
    sk_pickup_def def;
    sk_pickup_def_init(&def, sizeof def);
    def.kind = kind;
    def.position = sk_v3(x, 0.0f, z);
    def.amount = 50.0f;

    sk_pickup_id id;
    assert_ok(sk_pickup_create(game->world, &def, &id));
    return id;
}

static void obey(stage *game, actor *bot)
{
    assert_ok(sk_bot_get_input(game->world, bot->unit, &bot->input));
    assert_ok(sk_bot_get_intent(game->world, bot->unit, &bot->intent));

    bot->state.weapon = bot->input.weapon;
    if (!bot->rooted) {
        bot->state.velocity = sk_scale(sk_input_direction(&bot->input), 10.0f);
    }
    if (!bot->stiff_neck) {
        bot->state.yaw = bot->input.yaw;
        bot->state.pitch = bot->input.pitch;
    }
    if (bot->input.buttons & SK_BUTTON_FIRE) {
        bot->firing_s += game->step_s;
    }
}

void stage_step(stage *game)
{
    for (uint32_t i = 0; i < game->actor_count; i++) {
        assert_ok(sk_unit_set_state(game->world, game->actors[i].unit, &game->actors[i].state));
    }
    assert_ok(sk_world_step(game->world, game->step_s));

    for (uint32_t i = 0; i < game->actor_count; i++) {
        actor *each = &game->actors[i];
        if (each->is_bot) {
            obey(game, each);
        }
        each->state.position =
            sk_add_scaled(each->state.position, each->state.velocity, game->step_s);
        each->travelled += sk_length(each->state.velocity) * game->step_s;
    }
    game->seconds += game->step_s;
}

void stage_run(stage *game, float seconds)
{
    for (long steps = lroundf(seconds / game->step_s); steps > 0; steps--) {
        stage_step(game);
    }
}

bool stage_knows(const stage *game, const actor *bot, const actor *other, sk_contact *out)
{
    const sk_mind *mind = sk_bot_mind(game->world, bot->unit);
    sk_contact contact = {.size = sizeof contact};
    for (uint32_t i = 0; sk_mind_get_contact(mind, i, &contact) == SK_OK; i++) {
        if (contact.unit.slot == other->unit.slot) {
            if (out != NULL) {
                *out = contact;
            }
            return true;
        }
    }
    return false;
}

float stage_time_to_know(stage *game, const actor *bot, const actor *other, float limit_s)
{
    float start = game->seconds;
    while (!stage_knows(game, bot, other, NULL)) {
        if (game->seconds - start > limit_s) {
            return INFINITY;
        }
        stage_step(game);
    }
    return game->seconds - start;
}

float stage_time_to_reach(stage *game, const actor *bot, float x, float z, float radius,
                          float limit_s)
{
    float start = game->seconds;
    while (sk_flat_distance(bot->state.position, sk_v3(x, 0.0f, z)) > radius) {
        if (game->seconds - start > limit_s) {
            return INFINITY;
        }
        stage_step(game);
    }
    return game->seconds - start;
}

bool stage_is_doing(const stage *game, const actor *bot, const char *activity)
{
    return strcmp(sk_bot_activity(game->world, bot->unit), activity) == 0;
}

bool stage_explained(const stage *game, const actor *bot, const char *why)
{
    const sk_action_list *list = sk_bot_actions(game->world, bot->unit);
    sk_action_record record = {.size = sizeof record};
    for (uint32_t i = 0; sk_action_list_get_record(list, i, &record) == SK_OK; i++) {
        if (strcmp(record.why, why) == 0) {
            return true;
        }
    }
    return false;
}
