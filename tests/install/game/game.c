/* A deathmatch of four bots, as someone else's game would play it. It prints the kills and the
 * world's hash, and fails if nobody was killed. */
#include "level.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    PLAYERS = 4,
    STEPS = 600
};

static const float STEP_S = 0.05f;
static const float RUNNING_SPEED = 8.0f;
static const float CHEST_HEIGHT = 1.2f;
static const float HIT_RADIUS = 0.6f;
static const float DAMAGE = 10.0f;

typedef struct player {
    sk_unit_id unit;
    sk_unit_state state;
} player;

typedef struct game {
    sk_world *world;
    player players[PLAYERS];
    uint32_t kills;
} game;

static void spawn(game *match, size_t seat)
{
    player *self = &match->players[seat];
    sk_unit_state_init(&self->state, sizeof self->state);
    self->state.position = sk_v3(seat & 1 ? 10.0f : -10.0f, 0, seat & 2 ? 10.0f : -10.0f);
}

static void shoot(game *match, const player *shooter)
{
    sk_vec3 muzzle = sk_raised(shooter->state.position, CHEST_HEIGHT);
    sk_vec3 aim = sk_direction(shooter->state.yaw, shooter->state.pitch);

    for (size_t seat = 0; seat < PLAYERS; seat++) {
        player *victim = &match->players[seat];
        sk_vec3 offset = sk_sub(sk_raised(victim->state.position, CHEST_HEIGHT), muzzle);
        if (sk_dot(offset, aim) <= 0 || sk_length(sk_cross(offset, aim)) > HIT_RADIUS) {
            continue;
        }

        sk_report_hit(match->world, victim->unit, shooter->unit, DAMAGE);
        victim->state.health -= DAMAGE;
        if (victim->state.health <= 0) {
            match->kills++;
            spawn(match, seat);
            sk_report_respawn(match->world, victim->unit);
        }
    }
}

static void obey(game *match, player *self)
{
    sk_input input = {.size = sizeof input};
    sk_bot_get_input(match->world, self->unit, &input);

    sk_unit_state *state = &self->state;
    state->velocity = sk_scale(sk_input_direction(&input), RUNNING_SPEED);
    state->position = sk_add_scaled(state->position, state->velocity, STEP_S);
    state->yaw = input.yaw;
    state->pitch = input.pitch;
    state->weapon = input.weapon;

    if (input.buttons & SK_BUTTON_FIRE) {
        shoot(match, self);
    }
}

static void play(game *match)
{
    uint32_t rifle;
    sk_weapon_create(match->world, NULL, &rifle);
    for (size_t seat = 0; seat < PLAYERS; seat++) {
        player *self = &match->players[seat];
        sk_unit_create(match->world, NULL, &self->unit);
        sk_unit_give_weapon(match->world, self->unit, rifle, 0, 0);
        sk_bot_create(match->world, self->unit, NULL);
        spawn(match, seat);
    }

    for (int step = 0; step < STEPS; step++) {
        for (size_t seat = 0; seat < PLAYERS; seat++) {
            sk_unit_set_state(match->world, match->players[seat].unit, &match->players[seat].state);
        }
        sk_world_step(match->world, STEP_S);
        for (size_t seat = 0; seat < PLAYERS; seat++) {
            obey(match, &match->players[seat]);
        }
    }
}

int main(void)
{
    sk_level *level = make_level();
    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.level = level;

    game match = {0};
    if (level != NULL && sk_world_create(&def, &match.world, NULL) == SK_OK) {
        play(&match);
        printf("Skirmish %s: %" PRIu32 " kills, hash %016" PRIx64 "\n", sk_version(), match.kills,
               sk_world_hash(match.world));
        sk_world_destroy(match.world);
    }
    sk_level_destroy(level);
    return match.kills > 0 ? 0 : 1;
}
