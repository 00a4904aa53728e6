/* Shots, shells and wounds. Allies stop a shot, and are not hurt by it. */
#include "game/state.h"

#include <arena/prediction.h>
#include <skirmish/level_queries.h>

/* As in the arena. */
#define ARMOUR_SHARE 0.66f
#define SHOT_SOUND_EVERY_S 0.19f
#define FUSE_S 2.0f

#define SURFACE_GAP_M 0.05f

static void hurt(bench_game *game, game_bot *victim, uint32_t attacker, float damage)
{
    if (victim->team == game->bots[attacker].team || damage <= 0.0f) {
        return;
    }

    float absorbed = sk_min(victim->state.armour, damage * ARMOUR_SHARE);
    victim->state.armour -= absorbed;
    victim->state.health -= damage - absorbed;
    post(game, (game_news){NEWS_HIT, number_of(game, victim), attacker, damage});

    if (victim->state.health <= 0.0f) {
        victim->state.health = 0.0f;
        victim->state.flags = SK_UNIT_DEAD;
        game->tally.kills++;
    }
}

/* Shortens a line to end just before the level, and returns whether it had to. */
static bool meets_level(const bench_game *game, sk_vec3 from, sk_vec3 *to)
{
    sk_hit hit = {.size = sizeof hit};
    if (!sk_level_cast_ray(game->map->level, from, *to, SK_MASK_SHOT, game->mover_offsets, &hit)) {
        return false;
    }
    float gap = SURFACE_GAP_M / sk_max(sk_distance(from, *to), SURFACE_GAP_M);
    *to = sk_lerp(from, *to, sk_max(hit.fraction - gap, 0.0f));
    return true;
}

static sk_vec3 scattered(bench_game *game, const game_bot *shooter, float spread)
{
    float angle = sk_random_between(&game->random, -SK_PI, SK_PI);
    float off_axis = spread * sqrtf(sk_random_between(&game->random, 0.0f, 1.0f));
    return sk_direction(shooter->state.yaw + off_axis * sk_cos(angle),
                        shooter->state.pitch + off_axis * sk_sin(angle));
}

void fire(bench_game *game, game_bot *shooter, uint32_t weapon)
{
    const sk_weapon_def *def = &game->weapons[weapon];
    uint32_t number = number_of(game, shooter);
    sk_vec3 eye = eye_of(game, shooter);
    sk_vec3 direction = scattered(game, shooter, def->spread);

    if (shooter->gear.quiet_s <= 0.0f) {
        shooter->gear.quiet_s = SHOT_SOUND_EVERY_S;
        post(game, (game_news){.kind = NEWS_SHOT, .bot = number, .other = weapon});
    }

    if (def->muzzle_speed <= 0.0f) {
        sk_vec3 end = sk_add_scaled(eye, direction, def->range);
        meets_level(game, eye, &end);
        game_bot *victim = grid_trace(game, eye, &end, shooter);
        if (victim != NULL && (shooter->input.flags & SK_INPUT_FOR_SHOW) == 0) {
            hurt(game, victim, number, def->damage);
        }
    } else if (game->shell_count < game->shell_capacity) {
        float seconds = def->gravity > 0.0f ? FUSE_S : def->range / def->muzzle_speed;
        game->shells[game->shell_count++] =
            (game_shell){number, weapon, eye, sk_scale(direction, def->muzzle_speed), seconds};
    }
}

static void blast(bench_game *game, const game_shell *shell, const game_bot *spared)
{
    const sk_weapon_def *def = &game->weapons[shell->weapon];
    const sk_body *body = &game->map->body;
    uint32_t count = grid_find_near(game, shell->position, def->blast_radius);

    for (uint32_t i = 0; i < count; i++) {
        game_bot *bot = &game->bots[game->grid.found[i]];
        sk_vec3 middle = sk_raised(bot->state.position, 0.5f * body->height);
        float distance = sk_max(sk_distance(middle, shell->position) - body->radius, 0.0f);

        if (bot != spared && distance < def->blast_radius &&
            !sk_level_blocked(game->map->level, shell->position, middle, SK_MASK_SHOT,
                              game->mover_offsets)) {
            hurt(game, bot, shell->owner, def->damage * (1.0f - distance / def->blast_radius));
        }
    }
}

/* With every place taken, the grenade is a dud. */
static void release_smoke(bench_game *game, const game_shell *shell)
{
    for (uint32_t i = 0; i < MAX_SMOKES; i++) {
        if (game->smokes[i].left_s < -STEP_S) {
            game->smokes[i] =
                (game_smoke){sk_raised(shell->position, 1.0f), arena_smoke_seconds(shell->weapon)};
            post(game, (game_news){.kind = NEWS_SMOKE, .other = i});
            return;
        }
    }
}

static void burst(bench_game *game, const game_shell *shell, game_bot *struck)
{
    const sk_weapon_def *def = &game->weapons[shell->weapon];
    if (struck != NULL) {
        hurt(game, struck, shell->owner, def->damage);
    }
    if (def->blast_radius > 0.0f) {
        blast(game, shell, struck);
    }
    if (arena_smoke_seconds(shell->weapon) > 0.0f) {
        release_smoke(game, shell);
    }
}

/* Returns whether the shell is still there. A grenade lies where it lands until its time is up. */
static bool fly(bench_game *game, game_shell *shell)
{
    float pull = game->weapons[shell->weapon].gravity * STEP_S;
    sk_vec3 to = sk_add_scaled(shell->position, sk_raised(shell->velocity, -0.5f * pull), STEP_S);
    bool is_stopped = meets_level(game, shell->position, &to);

    game_bot *struck = NULL;
    if (shell->weapon < ARENA_WEAPON_COUNT) {
        struck = grid_trace(game, shell->position, &to, &game->bots[shell->owner]);
    }

    shell->position = to;
    shell->velocity = is_stopped ? sk_v3(0.0f, 0.0f, 0.0f) : sk_raised(shell->velocity, -pull);
    shell->left_s -= STEP_S;

    bool waits = pull > 0.0f && arena_smoke_seconds(shell->weapon) <= 0.0f;
    if (struck != NULL || (is_stopped && !waits) || shell->left_s <= 0.0f) {
        burst(game, shell, struck);
        return false;
    }
    return true;
}

void fly_shells(bench_game *game)
{
    for (uint32_t i = 0; i < MAX_SMOKES; i++) {
        game->smokes[i].left_s -= STEP_S;
    }

    uint32_t kept = 0;
    for (uint32_t i = 0; i < game->shell_count; i++) {
        game_shell *shell = &game->shells[i];
        if (shell->owner < game->bot_count && fly(game, shell)) {
            game->shells[kept++] = *shell;
        }
    }
    game->shell_count = kept;
}
