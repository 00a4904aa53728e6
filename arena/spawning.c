/* Where a life begins. */
#include "match.h"

/* Enemies further off than this are all alike. */
static const float SAFE_DISTANCE_M = 40.0f;

/* A spawn is far from enemies when it has this share of the best one's clearance. */
static const float FAR_SHARE = 0.5f;

static const float TAKEN = -1.0f;
static const float FORBIDDEN = -2.0f;

static const uint32_t NEARBY_TRIES = 24;
static const float NEARBY_DROP_M = 2.0f;
static const float RETRY_S = 0.5f;

static bool is_taken(arena_match *match, sk_vec3 feet)
{
    ari_group there;
    ari_gather(match, ari_body_box(&match->shape, feet), &there);
    return there.count > 0;
}

static float clearance_of(arena_match *match, const ari_player *player, sk_vec3 feet)
{
    if (is_taken(match, feet)) {
        return TAKEN;
    }

    ari_group near;
    ari_gather(match, ari_grown((ari_box){feet, feet}, SAFE_DISTANCE_M), &near);

    float clearance = SAFE_DISTANCE_M;
    for (uint32_t i = 0; i < near.count; i++) {
        const ari_player *other = &match->players[near.numbers[i]];
        if (ari_are_enemies(player, other)) {
            clearance = sk_min(clearance, sk_distance(feet, ari_position(other)));
        }
    }
    return clearance;
}

/* Returns the best clearance. */
static float rate_spawns(arena_match *match, const ari_player *player, bool any_team)
{
    float best = FORBIDDEN;

    for (uint32_t i = 0; i < match->spawn_count; i++) {
        ari_spawn *spawn = &match->spawns[i];
        bool allowed = any_team || ari_may_spawn_at(match, player, &spawn->point);

        spawn->clearance = allowed ? clearance_of(match, player, spawn->point.position) : FORBIDDEN;
        best = sk_max(best, spawn->clearance);
    }
    return best;
}

/* It is a taken one only when all are. */
static const sk_point *choose_spawn(arena_match *match, const ari_player *player)
{
    float best = rate_spawns(match, player, false);
    if (best <= FORBIDDEN) {
        best = rate_spawns(match, player, true);
    }

    float least = sk_min(best, best * FAR_SHARE);
    uint32_t chosen = 0;
    uint32_t candidates = 0;

    for (uint32_t i = 0; i < match->spawn_count; i++) {
        if (match->spawns[i].clearance >= least &&
            sk_random_below(&match->random, ++candidates) == 0) {
            chosen = i;
        }
    }
    return &match->spawns[chosen].point;
}

static bool touches_volume(const arena_match *match, sk_vec3 feet)
{
    ari_box box = ari_body_box(&match->shape, feet);
    uint32_t volume;
    return sk_level_touched_volumes(match->def.level, box.min, box.max, &volume, 1) > 0;
}

/* Looks ever further for free, plain floor in a straight line from a place that is taken. */
static bool find_room_nearby(arena_match *match, sk_vec3 *feet)
{
    const ari_surroundings *around = &match->around;

    for (uint32_t attempt = 0; attempt < NEARBY_TRIES; attempt++) {
        float yaw = sk_random_between(&match->random, -SK_PI, SK_PI);
        float distance = 3.0f * match->shape.radius * (float)(attempt + 1);

        ari_body body;
        ari_place(around, &body, *feet);
        ari_advance(around, &body, sk_v3(0.0f, match->shape.step_height, 0.0f));
        ari_advance(around, &body, sk_scale(sk_direction(yaw, 0.0f), distance));
        ari_find_floor(around, &body, NEARBY_DROP_M);

        sk_vec3 found = ari_feet(&body);
        if (body.footing == ARI_GROUNDED && !is_taken(match, found) &&
            !touches_volume(match, found)) {
            *feet = found;
            return true;
        }
    }
    return false;
}

static void begin_life(arena_match *match, ari_player *player, sk_vec3 feet, float yaw)
{
    player->alive = true;
    player->life = (ari_life){
        .health = player->def.health,
        .armour = player->def.armour,
        .watch_wait_s = ARI_STUCK_SAMPLE_S,
        .downed_by = SK_NONE,
        .hull = {.target = SK_NONE},
    };

    ari_put_player(match, player, feet, yaw);
    ari_equip(&player->life.gear, player->def.weapons | player->def.gadgets);
    ari_load_rounds(player);
    ari_stuck_start(&player->life.watch, ari_position(player));

    ari_emit(match, (arena_event){.kind = ARENA_EVENT_SPAWN,
                                  .player = ari_number_of(match, player),
                                  .other = SK_NONE,
                                  .weapon = SK_NONE,
                                  .cause = "spawn",
                                  .position = ari_position(player)});
}

void ari_try_spawn(arena_match *match, ari_player *player)
{
    sk_vec3 feet = player->def.start;
    float yaw = player->def.yaw;

    if (!player->def.has_start) {
        const sk_point *spawn = choose_spawn(match, player);
        feet = spawn->position;
        yaw = spawn->yaw;
    }

    if (player->vehicle != SK_NONE) {
        player->awaits_spawn = !match->players[player->vehicle].alive;
    } else {
        player->awaits_spawn =
            !ari_is_vehicle(player) && is_taken(match, feet) && !find_room_nearby(match, &feet);
    }

    if (player->awaits_spawn) {
        player->spawn_wait_s = RETRY_S;
    } else {
        begin_life(match, player, feet, yaw);
    }
}
