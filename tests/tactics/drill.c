#include "drill.h"

#define RUN_SPEED 5.0f
#define ROW_GAP_M 4.0f

static void build_scenery(drill *game)
{
    sk_level_destroy(game->scenery);
    assert_ok(sk_level_build(game->builder, &game->scenery, NULL));
}

static void create_weapons(drill *game)
{
    sk_weapon_def def;
    sk_weapon_def_init(&def, sizeof def);
    def.range = 400.0f;
    def.spread = 0.003f;
    def.loudness = 500.0f;
    assert_ok(sk_weapon_create(game->world, &def, &game->rifle));

    sk_weapon_def_init(&def, sizeof def);
    def.damage = 0.0f;
    def.range = 25.0f;
    def.muzzle_speed = 20.0f;
    def.gravity = 10.0f;
    def.occasions = SK_OCCASION_FLEEING;
    def.gadget_aim = SK_GADGET_BETWEEN;
    assert_ok(sk_weapon_create(game->world, &def, &game->smoke));
}

drill *drill_open(void)
{
    drill *game = calloc(1, sizeof *game);
    require(game != NULL);

    sk_tuning *tuning;
    assert_ok(sk_tuning_create(NULL, &tuning));
    assert_ok(sk_tuning_set(tuning, "senses.sight_range", 400.0f, NULL));

    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.tuning = tuning;
    def.ray_source = SK_RAYS_BY_GAME;
    assert_ok(sk_world_create(&def, &game->world, NULL));
    sk_tuning_destroy(tuning);
    create_weapons(game);

    assert_ok(sk_level_builder_create(NULL, NULL, &game->builder));
    assert_ok(sk_level_add_box(game->builder, sk_v3(-2000, -2, -2000), sk_v3(2000, 0, 2000),
                               SK_MASK_SOLID, SK_NONE));
    build_scenery(game);
    return game;
}

void drill_close(drill *game)
{
    sk_world_destroy(game->world);
    sk_level_destroy(game->scenery);
    sk_level_builder_destroy(game->builder);
    free(game);
}

void drill_add_wall(drill *game, float west, float east, float z, float height)
{
    assert_ok(sk_level_add_box(game->builder, sk_v3(west, 0.0f, z - 0.25f),
                               sk_v3(east, height, z + 0.25f), SK_MASK_SOLID, SK_NONE));
    build_scenery(game);
}

static soldier *add_soldier(drill *game, uint32_t team, uint64_t group, float x, float z)
{
    require(game->count < DRILL_MAX_SOLDIERS);
    soldier *added = &game->soldiers[game->count++];
    added->input.size = sizeof added->input;
    added->speed = RUN_SPEED;

    /* A scripted unit is no observer, so every squad keeps full detail. */
    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.team = team;
    def.group = group;
    def.key = game->count;
    def.traits = group == 0 ? SK_TRAIT_SCRIPTED : 0U;
    assert_ok(sk_unit_create(game->world, &def, &added->unit));

    sk_unit_state_init(&added->state, sizeof added->state);
    added->state.position = sk_v3(x, 0.0f, z);
    assert_ok(sk_unit_set_state(game->world, added->unit, &added->state));
    return added;
}

soldier *drill_add_squad(drill *game, uint64_t group, uint32_t size, float x, float z,
                         uint32_t abilities)
{
    soldier *leader = &game->soldiers[game->count];
    for (uint32_t i = 0; i < size; i++) {
        soldier *member = add_soldier(game, 1, group, x + (float)i * ROW_GAP_M, z);
        member->is_bot = true;
        assert_ok(sk_unit_give_weapon(game->world, member->unit, game->rifle, 0, 0));
        assert_ok(sk_unit_give_weapon(game->world, member->unit, game->smoke, 0, 0));
        assert_ok(sk_bot_create(game->world, member->unit, NULL));
    }

    sk_squad_def def;
    sk_squad_def_init(&def, sizeof def);
    def.group = group;
    def.abilities = abilities;
    assert_ok(sk_squad_create(game->world, &def));
    return leader;
}

soldier *drill_add_enemy(drill *game, float x, float z)
{
    return add_soldier(game, 2, 0, x, z);
}

soldier *drill_add_friend(drill *game, float x, float z)
{
    return add_soldier(game, 1, 0, x, z);
}

void drill_order(drill *game, uint64_t group, uint32_t kind, const sk_vec3 *points, uint32_t count)
{
    sk_order order;
    sk_order_init(&order, sizeof order);
    order.kind = kind;
    order.point_count = count;
    for (uint32_t i = 0; i < count; i++) {
        order.points[i] = points[i];
    }
    assert_ok(sk_squad_give_order(game->world, group, &order));
}

void drill_hit(drill *game, const soldier *victim, const soldier *attacker)
{
    assert_ok(sk_report_hit(game->world, victim->unit, attacker->unit, 10.0f));
}

static void answer_rays_late(drill *game)
{
    for (uint32_t i = 0; i < game->late_count; i++) {
        const sk_ray *ray = &game->late_rays[i];
        bool blocked = sk_level_cast_ray(game->scenery, ray->from, ray->to, ray->mask, NULL, NULL);
        sk_world_answer_ray(game->world, ray->ticket, blocked);
    }

    const sk_ray *rays;
    game->late_count = sk_world_rays(game->world, &rays);
    require(game->late_count <= DRILL_MAX_RAYS);
    for (uint32_t i = 0; i < game->late_count; i++) {
        game->late_rays[i] = rays[i];
    }
}

static void obey(const drill *game, soldier *bot, float step_s)
{
    sk_intent intent = {.size = sizeof intent};
    assert_ok(sk_bot_get_intent(game->world, bot->unit, &intent));
    assert_ok(sk_bot_get_input(game->world, bot->unit, &bot->input));

    sk_unit_state *state = &bot->state;
    sk_vec3 way = sk_flat(sk_sub(intent.destination, state->position));
    float speed =
        intent.flags & SK_INTENT_TRAVELS ? sk_min(bot->speed, sk_length(way) / step_s) : 0;
    state->velocity = sk_scale(sk_normalized(way), speed);
    state->position = sk_add_scaled(state->position, state->velocity, step_s);
    state->stance = intent.stance;
    state->weapon = bot->input.weapon;
    state->yaw = bot->input.yaw;
    state->pitch = bot->input.pitch;

    bot->stance_s[state->stance] += step_s;
    bot->firing_s += bot->input.buttons & SK_BUTTON_FIRE ? step_s : 0.0f;
    bot->throws += (bot->input.buttons & SK_BUTTON_GADGET) != 0 && bot->input.gadget == game->smoke;
}

void drill_step(drill *game)
{
    static const float steps_s[] = {0.2f, 0.1f, 0.2f, 0.15f, 0.05f};
    float step_s = steps_s[game->steps++ % COUNT_OF(steps_s)];

    for (uint32_t i = 0; i < game->count; i++) {
        assert_ok(sk_unit_set_state(game->world, game->soldiers[i].unit, &game->soldiers[i].state));
    }
    assert_ok(sk_world_step(game->world, step_s));
    answer_rays_late(game);

    for (uint32_t i = 0; i < game->count; i++) {
        if (game->soldiers[i].is_bot) {
            obey(game, &game->soldiers[i], step_s);
        }
    }
    game->seconds += step_s;
}

void drill_run(drill *game, float seconds)
{
    float end_s = game->seconds + seconds;
    while (game->seconds < end_s) {
        drill_step(game);
    }
}

sk_squad_info drill_info(const drill *game, uint64_t group)
{
    sk_squad_info info = {.size = sizeof info};
    assert_ok(sk_squad_get_info(game->world, group, &info));
    return info;
}

bool drill_is_doing(const drill *game, uint64_t group, const char *activity)
{
    sk_squad_info info = drill_info(game, group);
    return strcmp(info.activity, activity) == 0;
}

float drill_distance(const soldier *who, float x, float z)
{
    return sk_flat_distance(who->state.position, sk_v3(x, 0.0f, z));
}
