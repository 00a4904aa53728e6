/* A slice of a living player's time: it moves, and the map acts on it. */
#include "match.h"

#define MAX_NEIGHBOURS 24

static const float PARTING_SPEED = 1.5f; /* of bodies that overlap */

static const float STRIDE_M = 3.0f;
static const float LOUD_SPEED_SHARE = 0.6f; /* slower than this, feet are silent */
static const float FOOTSTEP_RANGE_M = 14.0f;
static const float JUMP_RANGE_M = 16.0f;
static const float MACHINE_RANGE_M = 28.0f; /* of a pad or a teleporter */

static const float HARD_FALL_M = 8.0f;
static const float HARD_FALL_DAMAGE = 5.0f;
static const float HARDER_FALL_M = 12.0f;
static const float HARDER_FALL_DAMAGE = 10.0f;
static const float VOID_DEPTH_M = 10.0f; /* under the level's bounds */

/* Damage a second. A deadlier hazard is how a map marks the bottom of its void. */
static const float HOTTEST_LAVA = 1000.0f;
static const float BURN_EVERY_S = 0.25f;
static const float BREATH_S = 12.0f;
static const float DROWN_EVERY_S = 1.0f;
static const float DROWN_DAMAGE = 10.0f;
static const float DECAY_PER_S = 1.0f;

/* Writes the feet of the bodies that a player could touch in this slice, and returns how many. */
static uint32_t find_neighbours(arena_match *match, const ari_player *player, float dt,
                                sk_vec3 *feet)
{
    float reach = sk_length(player->life.body.velocity) * dt + match->shape.step_height;
    ari_group near;
    ari_gather(match, ari_grown(ari_body_box(&match->shape, ari_position(player)), reach), &near);

    uint32_t count = 0;
    for (uint32_t i = 0; i < near.count && count < MAX_NEIGHBOURS; i++) {
        const ari_player *other = &match->players[near.numbers[i]];
        if (other != player) {
            feet[count++] = ari_position(other);
        }
    }
    return count;
}

static void ease_apart(arena_match *match, const ari_surroundings *around, ari_body *body, float dt)
{
    sk_vec3 away = {0};

    for (uint32_t i = 0; i < around->other_count; i++) {
        sk_vec3 offset = sk_sub(ari_feet(body), around->others[i]);
        float distance = sk_length(sk_flat(offset));
        if (distance >= 2.0f * match->shape.radius || fabsf(offset.y) >= match->shape.height) {
            continue;
        }

        if (distance < 0.01f) {
            offset = sk_direction(sk_random_between(&match->random, -SK_PI, SK_PI), 0.0f);
        }
        away = sk_add(away, sk_normalized(sk_flat(offset)));
    }

    if (sk_length(away) > 0.0f) {
        ari_advance(around, body, sk_scale(sk_normalized(away), PARTING_SPEED * dt));
    }
}

static bool is_still(const ari_body *body, const sk_input *effort)
{
    return effort->forward == 0.0f && effort->right == 0.0f &&
           (effort->buttons & SK_BUTTON_JUMP) == 0 && body->footing == ARI_GROUNDED &&
           body->floor_mover == SK_NONE && sk_dot(body->velocity, body->velocity) == 0.0f;
}

/* Most of an army stands still, so a group's members are not swept again until something stirs. */
static ari_move_result move_player(arena_match *match, ari_player *player, float dt)
{
    ari_life *life = &player->life;
    sk_input effort = ari_effort(player);
    bool may_rest = player->def.group != 0 && is_still(&life->body, &effort);
    if (may_rest && life->at_rest) {
        return (ari_move_result){0};
    }

    sk_vec3 neighbours[MAX_NEIGHBOURS];
    ari_surroundings around = match->around;
    around.others = neighbours;
    around.other_count = find_neighbours(match, player, dt, neighbours);

    ease_apart(match, &around, &life->body, dt);
    ari_move_result move = ari_move(&around, &life->body, &effort, dt);
    life->at_rest =
        may_rest && around.other_count == 0 && move.hazard_damage <= 0.0f && !move.head_under_water;
    return move;
}

static void arrive_by_teleporter(arena_match *match, ari_player *player, float yaw)
{
    player->input.yaw = sk_wrap_angle(yaw);
    player->input.pitch = 0.0f;
    match->crowd.is_fresh = false;

    ari_group there;
    ari_gather(match, ari_body_box(&match->shape, ari_position(player)), &there);

    ari_blow blow = {.attacker = player, .weapon = SK_NONE, .cause = "telefrag"};
    for (uint32_t i = 0; i < there.count; i++) {
        ari_player *other = &match->players[there.numbers[i]];
        if (other != player && !other->def.invulnerable && ari_may_hurt(match, player, other)) {
            ari_kill(match, other, &blow);
        }
    }
}

static void make_noise(arena_match *match, ari_player *player, const ari_move_result *move,
                       float dt)
{
    ari_life *life = &player->life;
    float speed = sk_length(life->body.velocity);

    if (life->body.footing == ARI_GROUNDED && speed > LOUD_SPEED_SHARE * match->shape.run_speed) {
        life->stride_m += speed * dt;
    }

    if (move->launched || move->teleported) {
        ari_make_sound(match, player, MACHINE_RANGE_M);
    } else if (move->jumped || move->landing_speed > 1.2f * match->shape.jump_speed + 1.0f) {
        ari_make_sound(match, player, JUMP_RANGE_M);
    } else if (life->stride_m >= STRIDE_M) {
        life->stride_m -= STRIDE_M;
        ari_make_sound(match, player, FOOTSTEP_RANGE_M);
    }
}

static ari_blow map_blow(const char *cause, float damage, bool ignores_armour)
{
    return (ari_blow){.weapon = SK_NONE,
                      .cause = cause,
                      .damage = damage,
                      .by_map = true,
                      .ignores_armour = ignores_armour};
}

static void suffer_fall(arena_match *match, ari_player *player, float landing_speed)
{
    float height = landing_speed * landing_speed / (2.0f * match->shape.gravity);
    sk_vec3 feet = ari_position(player);

    if (feet.y < match->level_info.min.y - VOID_DEPTH_M || !sk_in_bounds(feet)) {
        ari_blow blow = map_blow("void", 0.0f, true);
        ari_kill(match, player, &blow);
    } else if (height >= HARD_FALL_M) {
        ari_blow blow =
            map_blow("fall", height >= HARDER_FALL_M ? HARDER_FALL_DAMAGE : HARD_FALL_DAMAGE, true);
        ari_hurt(match, player, &blow);
    }
}

static void burn(arena_match *match, ari_player *player, float damage_per_s, float dt)
{
    ari_life *life = &player->life;

    if (life->burn_wait_s <= 0.0f) {
        if (damage_per_s <= 0.0f) {
            return;
        }
        const char *cause = damage_per_s > HOTTEST_LAVA ? "void" : "lava";
        ari_blow blow = map_blow(cause, damage_per_s * BURN_EVERY_S, false);
        ari_hurt(match, player, &blow);
        life->burn_wait_s += BURN_EVERY_S;
    }
    life->burn_wait_s -= dt;
}

static void breathe(arena_match *match, ari_player *player, bool under_water, float dt)
{
    ari_life *life = &player->life;
    life->under_water_s = under_water ? life->under_water_s + dt : 0.0f;

    if (life->under_water_s >= BREATH_S) {
        ari_blow blow = map_blow("drowning", DROWN_DAMAGE, true);
        ari_hurt(match, player, &blow);
        life->under_water_s -= DROWN_EVERY_S;
    }
}

static float decayed(float points, float dt)
{
    return points > ARI_FULL_HEALTH ? sk_max(points - DECAY_PER_S * dt, ARI_FULL_HEALTH) : points;
}

static void age(ari_player *player, float dt)
{
    ari_life *life = &player->life;

    player->figures.living_s += dt;
    life->health = decayed(life->health, dt);
    life->armour = decayed(life->armour, dt);
    life->boost_s = sk_max(life->boost_s - dt, 0.0f);
}

static void watch_for_stuck(arena_match *match, ari_player *player, float dt)
{
    ari_life *life = &player->life;

    life->watch_wait_s -= dt;
    if (life->watch_wait_s > 0.0f) {
        return;
    }
    life->watch_wait_s += ARI_STUCK_SAMPLE_S;

    /* To hold a position or to lie downed is not to be idle. */
    bool travels = player->travels && !life->downed;
    bool is_busy = life->fired || life->downed || (player->def.group != 0 && !travels);
    ari_stuck_sample sample = {ari_position(player), is_busy, travels, player->destination};
    ari_stuck_verdict verdict = ari_stuck_judge(&life->watch, match->finder, &sample);
    life->fired = false;
    player->figures.stuck_s += verdict.seconds;

    if (verdict.cause != NULL) {
        ari_emit(match, (arena_event){.kind = ARENA_EVENT_STUCK,
                                      .player = ari_number_of(match, player),
                                      .other = SK_NONE,
                                      .weapon = SK_NONE,
                                      .cause = verdict.cause,
                                      .position = sample.position,
                                      .end = sample.travels ? sample.destination : sample.position,
                                      .amount = verdict.seconds});
    }
}

void ari_live(arena_match *match, ari_player *player, float dt)
{
    ari_change_stance(player, dt);
    ari_move_result move = move_player(match, player, dt);
    if (move.teleported) {
        arrive_by_teleporter(match, player, move.teleport_yaw);
    }

    age(player, dt);
    watch_for_stuck(match, player, dt);
    make_noise(match, player, &move, dt);

    suffer_fall(match, player, move.landing_speed);
    burn(match, player, move.hazard_damage, dt);
    breathe(match, player, move.head_under_water, dt);
    if (player->alive && player->life.downed) {
        ari_lie_downed(match, player, dt);
    }
}
