#include "heath.h"

#define PATIENCE_S 120.0f
#define EYE_HEIGHT_M 1.6f
#define ROCKET_GROUP 1U
#define OTHER_GROUP 2U

static bool crosses(const block *box, sk_vec3 from, sk_vec3 to)
{
    const float starts[] = {from.x, from.y, from.z};
    const float ways[] = {to.x - from.x, to.y - from.y, to.z - from.z};
    const float lows[] = {box->low.x, box->low.y, box->low.z};
    const float highs[] = {box->high.x, box->high.y, box->high.z};

    float enters = 0.0f;
    float leaves = 1.0f;
    for (int axis = 0; axis < 3; axis++) {
        float way = ways[axis] != 0.0f ? ways[axis] : 1e-9f;
        float one = (lows[axis] - starts[axis]) / way;
        float other = (highs[axis] - starts[axis]) / way;
        enters = sk_max(enters, sk_min(one, other));
        leaves = sk_min(leaves, sk_max(one, other));
    }
    return enters <= leaves;
}

static bool is_blocked(const heath *game, sk_vec3 from, sk_vec3 to)
{
    bool blocked = to.y < 0.0f;
    for (uint32_t i = 0; i < game->block_count; i++) {
        blocked |= crosses(&game->blocks[i], from, to);
    }
    return blocked;
}

static void add_arms(heath *game)
{
    const sk_round_def rounds[ROUND_COUNT] = {
        {sizeof(sk_round_def), 0, 8.0f, 76.0f, 9.81f},
        {sizeof(sk_round_def), 0, 2.0f, 140.0f, 9.81f},
        {sizeof(sk_round_def), ROCKET_GROUP, 10.0f, 120.0f, 9.81f},
        {sizeof(sk_round_def), OTHER_GROUP, 10.0f, 120.0f, 9.81f},
    };
    for (uint32_t i = 0; i < ROUND_COUNT; i++) {
        game->rounds[i] = rounds[i];
        assert_ok(sk_round_create(game->world, &rounds[i], NULL));
    }

    sk_weapon_def weapon;
    sk_weapon_def_init(&weapon, sizeof weapon);
    assert_ok(sk_weapon_create(game->world, &weapon, NULL));
    weapon.damage = 500.0f;
    weapon.range = 1000.0f;
    weapon.reload_s = 4.0f;
    assert_ok(sk_weapon_create(game->world, &weapon, NULL));
    assert_ok(sk_weapon_create(game->world, &weapon, NULL));

    sk_launcher_def launcher;
    sk_launcher_def_init(&launcher, sizeof launcher);
    launcher.weapon = GRENADE_LAUNCHER;
    launcher.round_count = 1;
    launcher.rounds[0] = GRENADE;
    assert_ok(sk_weapon_set_launcher(game->world, &launcher));

    launcher.weapon = ROCKET_LAUNCHER;
    launcher.mount = SK_LAUNCHER_SHOULDER;
    launcher.magazine_groups = ROCKET_GROUP;
    launcher.rounds[0] = ANTI_TANK;
    assert_ok(sk_weapon_set_launcher(game->world, &launcher));
}

heath *heath_open(uint64_t seed)
{
    heath *game = calloc(1, sizeof *game);
    require(game != NULL);

    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.seed = seed;
    def.max_units = HEATH_MAX_SOLDIERS;
    def.ray_source = SK_RAYS_BY_GAME;
    assert_ok(sk_world_create(&def, &game->world, NULL));

    heath_tune(game, "senses.sight_range", "900");
    add_arms(game);
    return game;
}

void heath_close(heath *game)
{
    sk_world_destroy(game->world);
    free(game);
}

void heath_tune(heath *game, const char *key, const char *value)
{
    if (key != NULL) {
        assert_ok(sk_world_change_tuning(game->world, &key, &value, 1, NULL, NULL));
    }
}

void heath_set_abilities(heath *game, uint64_t group, uint32_t abilities)
{
    sk_squad_def def;
    sk_squad_def_init(&def, sizeof def);
    def.group = group;
    def.abilities = abilities;
    if (sk_squad_set(game->world, &def) != SK_OK) {
        assert_ok(sk_squad_create(game->world, &def));
    }
}

soldier *heath_add_unit(heath *game, uint32_t team, uint32_t kind, float x, float z)
{
    require(game->soldier_count < HEATH_MAX_SOLDIERS);
    soldier *added = &game->soldiers[game->soldier_count++];

    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.team = team;
    def.kind = kind;
    def.height = 1.8f;
    def.eye_height = EYE_HEIGHT_M;
    def.plating = kind == SK_KIND_VEHICLE ? 1.0f : 0.0f;
    assert_ok(sk_unit_create(game->world, &def, &added->unit));

    sk_unit_state_init(&added->state, sizeof added->state);
    added->state.position = sk_v3(x, 0.0f, z);
    return added;
}

soldier *heath_add_enemy(heath *game, float x, float z)
{
    return heath_add_unit(game, THEIR_TEAM, SK_KIND_SOLDIER, x, z);
}

soldier *heath_add_bot(heath *game, uint64_t group, float x, float z)
{
    soldier *bot = heath_add_unit(game, OUR_TEAM, SK_KIND_SOLDIER, x, z);
    bot->is_bot = true;
    assert_ok(sk_bot_create(game->world, bot->unit, NULL));
    assert_ok(sk_unit_set_group(game->world, bot->unit, group));
    assert_ok(sk_unit_give_weapon(game->world, bot->unit, RIFLE, 0, 0));
    heath_set_abilities(game, group, SK_SQUAD_SHARES | SK_SQUAD_LOBS | SK_SQUAD_WITHHOLDS);
    return bot;
}

soldier *heath_add_grenadier(heath *game, uint64_t group, float x, float z)
{
    soldier *bot = heath_add_bot(game, group, x, z);
    assert_ok(sk_unit_give_weapon(game->world, bot->unit, GRENADE_LAUNCHER, 0, 0));
    assert_ok(sk_unit_give_rounds(game->world, bot->unit, GRENADE, 6));
    return bot;
}

soldier *heath_add_rocketeer(heath *game, uint64_t group, float x, float z)
{
    soldier *bot = heath_add_bot(game, group, x, z);
    assert_ok(sk_unit_give_weapon(game->world, bot->unit, ROCKET_LAUNCHER, 0, 0));
    assert_ok(sk_unit_give_rounds(game->world, bot->unit, ANTI_TANK, 2));
    assert_ok(sk_unit_give_rounds(game->world, bot->unit, THERMOBARIC, 1));
    return bot;
}

void heath_add_block(heath *game, sk_vec3 low, sk_vec3 high)
{
    require(game->block_count < HEATH_MAX_BLOCKS);
    game->blocks[game->block_count++] = (block){low, high};
}

void heath_dig_in(heath *game, float z)
{
    heath_run(game, 1.0f);
    heath_add_block(game, sk_v3(-2000.0f, 0.0f, z + 1.0f), sk_v3(2000.0f, 2.5f, z + 1.4f));
}

soldier *heath_stage_dug_in(heath *game, float distance)
{
    heath_add_grenadier(game, OUR_GROUP, 0.0f, 0.0f);
    soldier *enemy = heath_add_enemy(game, 0.0f, -distance);
    heath_dig_in(game, -distance);
    return enemy;
}

static sk_vec3 fly(const heath *game, const soldier *shooter)
{
    const float tick_s = 0.005f;

    const sk_round_def *round = &game->rounds[shooter->input.round];
    sk_vec3 muzzle = sk_raised(shooter->state.position, EYE_HEIGHT_M);
    sk_vec3 direction = sk_direction(shooter->input.yaw, shooter->input.pitch);

    sk_vec3 at = muzzle;
    for (int tick = 1;; tick++) {
        float seconds = (float)tick * tick_s;
        sk_vec3 next = sk_add_scaled(muzzle, direction, round->muzzle_speed * seconds);
        next.y -= 0.5f * round->gravity * seconds * seconds;
        if (is_blocked(game, at, next)) {
            return at;
        }
        at = next;
    }
}

static void obey(heath *game, soldier *bot)
{
    sk_input *input = &bot->input;
    input->size = sizeof *input;
    assert_ok(sk_bot_get_input(game->world, bot->unit, input));

    if ((input->buttons & SK_BUTTON_FIRE) != 0 && input->weapon != RIFLE) {
        require(game->shot_count < HEATH_MAX_SHOTS && input->round < ROUND_COUNT);
        require(bot->state.weapon == input->weapon);
        game->shots[game->shot_count++] = (shot){
            game->seconds,     bot,          input->round,
            bot->state.stance, input->pitch, .landing = fly(game, bot),
        };
    }

    bot->state.yaw = input->yaw;
    bot->state.pitch = input->pitch;
    bot->state.weapon = input->weapon;
    bot->state.stance = bot->pinned ? bot->state.stance : input->stance;
}

static void read_lobs(heath *game, uint32_t first_shot)
{
    for (sk_lob lob = {.size = sizeof lob}; sk_world_next_lob(game->world, &lob);) {
        shot *fired = &game->shots[first_shot];
        for (; sk_unit_key(game->world, fired->shooter->unit) != lob.shooter; fired++) {
            require(fired + 1 < &game->shots[game->shot_count]);
        }
        fired->lob = lob;
    }
}

static void read_round_events(heath *game)
{
    sk_round_event event = {.size = sizeof event};
    while (!game->ignores_rounds && sk_world_next_round_event(game->world, &event)) {
        int32_t *put_aside = &game->soldiers[event.unit.slot].put_aside[event.round];
        *put_aside += (int32_t)event.count * (event.kind == SK_ROUNDS_WITHHELD ? 1 : -1);
        require(*put_aside >= 0);
    }
}

static void answer_rays(const heath *game)
{
    const sk_ray *rays;
    uint32_t count = sk_world_rays(game->world, &rays);
    for (uint32_t i = 0; i < count; i++) {
        if (!game->ignores_arcs || rays[i].mask != SK_MASK_SHOT) {
            sk_world_answer_ray(game->world, rays[i].ticket,
                                is_blocked(game, rays[i].from, rays[i].to));
        }
    }
}

void heath_step(heath *game)
{
    for (uint32_t i = 0; i < game->soldier_count; i++) {
        sk_unit_state *state = &game->soldiers[i].state;
        state->position = sk_add_scaled(state->position, state->velocity, HEATH_STEP_S);
        assert_ok(sk_unit_set_state(game->world, game->soldiers[i].unit, state));
    }

    assert_ok(sk_world_step(game->world, HEATH_STEP_S));
    game->seconds += HEATH_STEP_S;

    uint32_t first_shot = game->shot_count;
    for (uint32_t i = 0; i < game->soldier_count; i++) {
        if (game->soldiers[i].is_bot) {
            obey(game, &game->soldiers[i]);
        }
    }
    read_lobs(game, first_shot);
    read_round_events(game);
    answer_rays(game);
}

void heath_run(heath *game, float seconds)
{
    for (long steps = lroundf(seconds / HEATH_STEP_S); steps > 0; steps--) {
        heath_step(game);
    }
}

const shot *heath_run_to_shot(heath *game)
{
    uint32_t before = game->shot_count;
    float limit_s = game->seconds + PATIENCE_S;
    while (game->shot_count == before) {
        require(game->seconds < limit_s);
        heath_step(game);
    }
    return &game->shots[before];
}

void heath_run_to_aim(heath *game, const soldier *bot)
{
    float limit_s = game->seconds + PATIENCE_S;
    while (bot->input.round == SK_NONE) {
        require(game->seconds < limit_s);
        heath_step(game);
    }
}

uint32_t heath_finish(heath *game)
{
    heath_run(game, 60.0f);
    uint32_t count = game->shot_count;
    heath_close(game);
    return count;
}
