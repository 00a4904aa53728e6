/* Bodies run and hop on the mesh, and pass through each other. */
#include "game/state.h"

/* The share of the way to the wanted velocity that a body gains in a step on the ground. */
#define GRIP 0.45f

#define LINK_REACH_M 1.0f

/* As in the arena. */
#define STRIDE_M 3.0f
#define LOUD_SPEED_SHARE 0.6f
#define FOOTSTEP_RANGE_M 14.0f
#define JUMP_RANGE_M 16.0f

static void make_sound(bench_game *game, const game_bot *bot, float range)
{
    post(game, (game_news){.kind = NEWS_SOUND, .bot = number_of(game, bot), .amount = range});
}

static void land(game_bot *bot, sk_place place)
{
    bot->motion.place = place;
    bot->motion.hop_m = 0.0f;
    bot->motion.flight_s = 0.0f;
    bot->state.position = place.position;
    bot->state.velocity.y = 0.0f;
    bot->state.flags &= ~(uint32_t)SK_UNIT_AIRBORNE;
}

/* Whatever the link, the body is thrown in an arc that ends at its end. */
static void throw_over(const sk_body *body, game_bot *bot, const sk_link *link)
{
    sk_vec3 way = sk_sub(bot->motion.landing.position, bot->state.position);
    float least_speed = body->jump_speed * (link->kind == SK_LINK_PAD ? 1.5f : 0.5f);
    float rising = sk_max(least_speed, sqrtf(2.2f * body->gravity * sk_max(way.y, 0.0f)));
    float falling = sqrtf(rising * rising - 2.0f * body->gravity * way.y);

    float seconds = sk_max((rising + falling) / body->gravity, STEP_S);
    bot->motion.flight_s = seconds;
    bot->state.velocity = sk_v3(way.x / seconds, rising, way.z / seconds);
    bot->state.flags |= SK_UNIT_AIRBORNE;
}

static bool takes_link(bench_game *game, game_bot *bot)
{
    const sk_level *level = game->map->level;
    sk_intent intent = {.size = sizeof intent};
    sk_link link = {.size = sizeof link};

    sk_bot_get_intent(game->world, bot->unit, &intent);
    if (intent.link == SK_NONE || sk_level_get_link(level, intent.link, &link) != SK_OK ||
        sk_distance(bot->state.position, link.start) > LINK_REACH_M ||
        sk_distance(bot->state.position, link.end) < 0.01f ||
        !sk_level_locate(level, link.end, LINK_REACH_M, SK_NONE, &bot->motion.landing)) {
        return false;
    }

    if (link.kind == SK_LINK_TELEPORT) {
        land(bot, bot->motion.landing);
    } else {
        throw_over(&game->map->body, bot, &link);
    }
    make_sound(game, bot, JUMP_RANGE_M);
    return true;
}

static void fly(const sk_body *body, game_bot *bot)
{
    float pull = body->gravity * STEP_S;
    sk_unit_state *state = &bot->state;
    state->position =
        sk_add_scaled(state->position, sk_raised(state->velocity, -0.5f * pull), STEP_S);
    state->velocity.y -= pull;

    bot->motion.flight_s -= STEP_S;
    if (bot->motion.flight_s <= 0.0f) {
        land(bot, bot->motion.landing);
    }
}

/* At the mesh's edge it tries ever wider turns, each as far as a slide along a wall would go. */
static sk_place slide(const sk_level *level, sk_place from, sk_vec3 stride)
{
    static const float turns_deg[] = {0, 15, -15, 35, -35, 55, -55, 75, -75};
    sk_vec3 aside = sk_v3(-stride.z, 0.0f, stride.x);
    sk_place reached = from;

    for (size_t i = 0; i < COUNT_OF(turns_deg); i++) {
        float cosine = sk_cos(turns_deg[i] * SK_DEGREE);
        float sine = sk_sin(turns_deg[i] * SK_DEGREE);
        sk_vec3 turned = sk_add_scaled(sk_scale(stride, cosine), aside, sine);

        sk_place tried;
        if (sk_level_walk(level, &from, sk_add_scaled(from.position, turned, cosine), &tried)) {
            return tried;
        }
        reached = i == 0 ? tried : reached;
    }
    return reached;
}

static void run(bench_game *game, game_bot *bot)
{
    const sk_body *body = &game->map->body;
    game_motion *motion = &bot->motion;
    sk_vec3 direction = sk_input_direction(&bot->input);
    sk_vec3 velocity = sk_flat(bot->state.velocity);

    if (bot->state.flags & SK_UNIT_AIRBORNE) {
        velocity = sk_add_scaled(velocity, direction, body->air_acceleration * STEP_S);
        velocity = sk_scale(sk_normalized(velocity), sk_min(sk_length(velocity), body->run_speed));
    } else {
        velocity =
            sk_lerp(velocity, sk_scale(direction, body->run_speed * stance_share(bot)), GRIP);
    }

    sk_vec3 before = motion->place.position;
    motion->place = slide(game->map->level, motion->place, sk_scale(velocity, STEP_S));
    velocity = sk_scale(sk_flat(sk_sub(motion->place.position, before)), 1.0f / STEP_S);
    bot->state.velocity = sk_raised(velocity, bot->state.velocity.y);
    bot->state.position = sk_raised(motion->place.position, motion->hop_m);
}

static void hop(bench_game *game, game_bot *bot)
{
    const sk_body *body = &game->map->body;
    sk_unit_state *state = &bot->state;

    if ((state->flags & SK_UNIT_AIRBORNE) == 0) {
        if ((bot->input.buttons & SK_BUTTON_JUMP) == 0) {
            return;
        }
        state->flags |= SK_UNIT_AIRBORNE;
        state->velocity.y = body->jump_speed;
        make_sound(game, bot, JUMP_RANGE_M);
    }

    bot->motion.hop_m += (state->velocity.y - 0.5f * body->gravity * STEP_S) * STEP_S;
    state->velocity.y -= body->gravity * STEP_S;
    if (bot->motion.hop_m <= 0.0f) {
        land(bot, bot->motion.place);
    }
}

static void count_strides(bench_game *game, game_bot *bot)
{
    float speed = sk_length(sk_flat(bot->state.velocity));
    game->tally.metres += speed * STEP_S;

    bool is_loud = speed > LOUD_SPEED_SHARE * game->map->body.run_speed;
    if (is_loud && (bot->state.flags & SK_UNIT_AIRBORNE) == 0) {
        bot->motion.stride_m += speed * STEP_S;
    }
    if (bot->motion.stride_m >= STRIDE_M) {
        bot->motion.stride_m -= STRIDE_M;
        make_sound(game, bot, FOOTSTEP_RANGE_M);
    }
}

void move(bench_game *game, game_bot *bot)
{
    bot->state.yaw = bot->input.yaw;
    bot->state.pitch = bot->input.pitch;
    bot->state.stance = bot->input.stance;

    if (bot->motion.flight_s > 0.0f) {
        fly(&game->map->body, bot);
    } else if (!takes_link(game, bot)) {
        hop(game, bot);
        run(game, bot);
    }
    count_strides(game, bot);
}
