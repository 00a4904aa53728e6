#include "game/onlooker.h"

#include "game/state.h"

#include <skirmish/level_queries.h>
#include <skirmish/minds.h>

#include <stdio.h>

#define MOST_WATCHED 1000

#define SCREEN_ASPECT (16.0f / 9.0f)

/* Shares of a body's height. */
#define CHEST 0.55f
#define HEAD 0.9f

/* A bot goes the last of the way without a path. */
#define LAST_STRETCH_M 3.0f

typedef struct watched_bot {
    uint8_t *shown_for; /* the steps on end for which each other bot has been plain to see */
    bool was_looking;   /* alive, with nobody in sight */

    bool had_path;
    sk_vec3 destination;
    uint32_t path_wait;
} watched_bot;

typedef struct onlooker {
    const bench_game *game;
    float sight_range;
    float half_width; /* of the screen, a metre from the eye */
    bot_waits waits;
} onlooker;

typedef struct view {
    sk_vec3 eye;
    sk_vec3 forward;
    sk_vec3 right;
    sk_vec3 up;
} view;

static void note(wait_table *table, uint32_t waited, bool is_answered)
{
    if (waited < LONGEST_WAIT_STEPS) {
        table->reached[waited]++;
        table->answered[waited] += is_answered;
    }
}

static bool is_on_screen(const onlooker *self, const view *screen, sk_vec3 point)
{
    sk_vec3 offset = sk_sub(point, screen->eye);
    float half_width = self->half_width * sk_dot(offset, screen->forward);
    return fabsf(sk_dot(offset, screen->right)) < half_width &&
           fabsf(sk_dot(offset, screen->up)) < half_width / SCREEN_ASPECT;
}

static bool passes_smoke(const bench_game *game, sk_vec3 from, sk_vec3 to)
{
    sk_vec3 line = sk_sub(to, from);

    for (uint32_t i = 0; i < MAX_SMOKES; i++) {
        const game_smoke *smoke = &game->smokes[i];
        if (smoke->left_s < -STEP_S) {
            continue;
        }
        float share = sk_dot(sk_sub(smoke->centre, from), line) / sk_dot(line, line);
        sk_vec3 nearest = sk_lerp(from, to, sk_clamp(share, 0.0f, 1.0f));
        if (sk_distance(nearest, smoke->centre) <= SMOKE_RADIUS_M) {
            return true;
        }
    }
    return false;
}

static bool shows(const onlooker *self, const view *screen, const game_bot *enemy, float part)
{
    const bench_game *game = self->game;
    sk_vec3 point =
        sk_raised(enemy->state.position, part * game->map->body.height * stance_share(enemy));

    return is_on_screen(self, screen, point) && !passes_smoke(game, screen->eye, point) &&
           !sk_level_blocked(game->map->level, screen->eye, point, SK_MASK_SIGHT,
                             game->mover_offsets);
}

/* Returns the longest that any enemy has now been plain to see, in steps. */
static uint32_t look(const onlooker *self, const game_bot *bot, uint8_t *shown_for)
{
    const bench_game *game = self->game;
    view screen = {.eye = eye_of(game, bot),
                   .forward = sk_direction(bot->state.yaw, bot->state.pitch),
                   .right = sk_direction(bot->state.yaw - 0.5f * SK_PI, 0.0f)};
    screen.up = sk_cross(screen.right, screen.forward);

    uint32_t longest = 0;
    for (uint32_t i = 0; i < game->bot_count; i++) {
        const game_bot *other = &game->bots[i];
        bool is_plain =
            other->team != bot->team && is_alive(other) &&
            sk_distance(other->state.position, bot->state.position) < self->sight_range &&
            shows(self, &screen, other, HEAD) && shows(self, &screen, other, CHEST);

        shown_for[i] = is_plain ? (uint8_t)(shown_for[i] + (shown_for[i] < UINT8_MAX)) : 0;
        longest = shown_for[i] > longest ? shown_for[i] : longest;
    }
    return longest;
}

static bool has_somebody_in_sight(const sk_mind *mind)
{
    sk_contact contact = {.size = sizeof contact};
    for (uint32_t i = 0; sk_mind_get_contact(mind, i, &contact) == SK_OK; i++) {
        if (contact.source == SK_CONTACT_IN_SIGHT) {
            return true;
        }
    }
    return false;
}

static void watch_sight(onlooker *self, const game_bot *bot, watched_bot *watched)
{
    bool sees = is_alive(bot) && has_somebody_in_sight(sk_bot_mind(self->game->world, bot->unit));
    bool is_looking = is_alive(bot) && !sees;

    if (is_looking && !watched->was_looking) {
        memset(watched->shown_for, 0, self->game->bot_count);
    }
    if (is_looking || (sees && watched->was_looking)) {
        uint32_t longest = look(self, bot, watched->shown_for);
        if (longest > 0) {
            note(&self->waits.sight, longest - 1, sees);
        }
    }
    watched->was_looking = is_looking;
}

static void watch_path(onlooker *self, const game_bot *bot, watched_bot *watched)
{
    const sk_world *world = self->game->world;
    sk_intent intent = {.size = sizeof intent};
    sk_bot_get_intent(world, bot->unit, &intent);

    bool wants_path = is_alive(bot) && (intent.flags & SK_INTENT_TRAVELS) != 0 &&
                      sk_distance(bot->state.position, intent.destination) > LAST_STRETCH_M &&
                      strcmp(sk_bot_activity(world, bot->unit), "unstick") != 0;
    if (!wants_path) {
        watched->had_path = false;
        watched->path_wait = 0;
        return;
    }
    if (intent.link != SK_NONE || (bot->state.flags & SK_UNIT_AIRBORNE)) {
        return;
    }

    sk_vec3 corner;
    bool has_path = sk_mind_get_corner(sk_bot_mind(world, bot->unit), 0, &corner) == SK_OK;
    bool goes_on = has_path && watched->had_path &&
                   sk_distance(intent.destination, watched->destination) == 0.0f;
    if (!goes_on) {
        note(&self->waits.path, watched->path_wait, has_path);
    }

    watched->had_path = has_path;
    watched->destination = intent.destination;
    watched->path_wait = has_path ? 0 : watched->path_wait + 1;
}

static onlooker onlooker_of(const bench_game *game)
{
    sk_tuning *tuning;
    assert_ok(sk_tuning_create(NULL, &tuning));

    char key[64];
    snprintf(key, sizeof key, "levels.%u.field_of_view_deg", sk_tuning_level_count(tuning));
    sk_range degrees;
    sk_range metres;
    assert_ok(sk_tuning_get(tuning, key, &degrees));
    assert_ok(sk_tuning_get(tuning, "senses.sight_range", &metres));
    sk_tuning_destroy(tuning);

    float half = 0.5f * degrees.low * SK_DEGREE;
    return (onlooker){
        .game = game, .sight_range = metres.low, .half_width = sk_sin(half) / sk_cos(half)};
}

bot_waits watch_game(bench_game *game, uint32_t steps)
{
    onlooker self = onlooker_of(game);
    uint32_t count = game->bot_count < MOST_WATCHED ? game->bot_count : MOST_WATCHED;
    watched_bot *watched = allocate(count, sizeof *watched);
    for (uint32_t i = 0; i < count; i++) {
        watched[i].shown_for = allocate(game->bot_count, 1);
    }

    for (uint32_t step = 0; step < steps; step++) {
        game_think(game);

        /* From all through the roster, in case the last to think fare worse. */
        for (uint32_t i = 0; i < count; i++) {
            uint32_t stride = game->bot_count / count;
            const game_bot *bot = &game->bots[i * stride + i % stride];
            watch_sight(&self, bot, &watched[i]);
            watch_path(&self, bot, &watched[i]);
        }
        game_act(game);
    }

    for (uint32_t i = 0; i < count; i++) {
        free(watched[i].shown_for);
    }
    free(watched);
    return self.waits;
}

uint32_t count_answers(const wait_table *table)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < LONGEST_WAIT_STEPS; i++) {
        count += table->answered[i];
    }
    return count;
}

uint32_t longest_wait(const wait_table *table)
{
    uint32_t steps = LONGEST_WAIT_STEPS - 1;
    while (steps > 0 && table->reached[steps] == 0) {
        steps--;
    }
    return steps;
}

uint32_t steps_to_answer(const wait_table *table, double share)
{
    double unanswered = 1.0;
    for (uint32_t steps = 0; steps < LONGEST_WAIT_STEPS; steps++) {
        if (table->reached[steps] > 0) {
            unanswered *= 1.0 - (double)table->answered[steps] / table->reached[steps];
        }
        if (unanswered <= 1.0 - share) {
            return steps;
        }
    }
    return longest_wait(table) + 1;
}
