/* Reading a match from outside, and its hash. */
#include "match.h"

#include <skirmish/minds.h>

#include <string.h>

static const float PILOTED_ROLL_PER_SPEED = 0.025f;

sk_world *arena_world(const arena_match *match)
{
    return match->world;
}

arena_info arena_get_info(const arena_match *match)
{
    return match->info;
}

const sk_vec3 *arena_mover_offsets(const arena_match *match)
{
    return match->mover_offsets;
}

static float roll_of(const arena_match *match, const ari_player *player)
{
    /* A piloted drone leans the way that it slides. */
    if (player->life.piloted) {
        sk_vec3 left = sk_direction(player->input.yaw + 0.5f * SK_PI, 0.0f);
        return PILOTED_ROLL_PER_SPEED * sk_dot(player->life.body.velocity, left);
    }

    sk_drone_state pose = {.size = sizeof pose};
    if (player->def.drone != ARENA_NO_DRONE && sk_bot_mind(match->world, player->unit) != NULL) {
        sk_drone_get_state(match->world, player->unit, &pose);
    }
    return pose.roll;
}

bool arena_get_player(const arena_match *match, uint32_t number, arena_player *out)
{
    const ari_player *player = ari_find_player(match, number);
    if (player == NULL) {
        return false;
    }

    const ari_life *life = &player->life;
    *out = (arena_player){
        .unit = player->unit,
        .is_bot = player->def.is_bot,
        .simulates_human = player->def.simulates_human,
        .alive = player->alive,
        .team = player->def.team,
        .flags = ari_unit_flags(player),
        .position = ari_position(player),
        .velocity = ari_true_velocity(&life->body),
        .yaw = ari_is_vehicle(player) ? life->hull.yaw : player->input.yaw,
        .pitch = player->input.pitch,
        .health = life->health,
        .armour = life->armour,
        .boost_s = life->boost_s,
        .weapon = life->gear.in_hand,
        .weapons = life->gear.carried & ~ARENA_ALL_GADGETS,
        .stance = life->stance,
        .buttons = player->input.buttons,
        .group = player->def.group,
        .chassis = player->def.chassis,
        .drone = player->def.drone,
        .turret_yaw = ari_is_vehicle(player) ? player->input.yaw : 0.0f,
        .roll = roll_of(match, player),
        .vehicle = player->vehicle,
        .figures = player->figures,
    };
    memcpy(out->name, player->name, sizeof out->name);
    memcpy(out->loaded, life->gear.loaded, sizeof out->loaded);
    memcpy(out->reserve, life->gear.reserve, sizeof out->reserve);
    memcpy(out->rounds, life->gear.rounds, sizeof out->rounds);
    memcpy(out->withheld, player->withheld, sizeof out->withheld);
    return true;
}

bool arena_get_pickup(const arena_match *match, uint32_t index, arena_pickup *out)
{
    if (index >= match->info.pickup_count) {
        return false;
    }

    const ari_pickup *pickup = &match->pickups[index];
    *out = (arena_pickup){
        .position = pickup->def.position, .active = pickup->away_s <= 0.0f, .def = pickup->def};
    memcpy(out->label, pickup->label, sizeof out->label);
    return true;
}

bool arena_get_projectile(const arena_match *match, uint32_t index, arena_projectile *out)
{
    if (index >= match->info.projectile_count) {
        return false;
    }

    const ari_projectile *shell = &match->projectiles[index];
    *out = (arena_projectile){shell->owner, shell->weapon, shell->position, shell->velocity};
    return true;
}

uint32_t arena_player_of_unit(const arena_match *match, sk_unit_id unit)
{
    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        const ari_player *player = &match->players[i];
        if (player->present && sk_unit_equal(player->unit, unit)) {
            return i;
        }
    }
    return SK_NONE;
}

/* For a number, a vector or an array of them: nothing with padding. */
#define FOLD(hash, field) ((hash) = sk_hash((hash), &(field), sizeof(field)))

static uint64_t hash_life(uint64_t hash, const ari_life *life)
{
    FOLD(hash, life->body.x);
    FOLD(hash, life->body.y);
    FOLD(hash, life->body.z);
    FOLD(hash, life->body.velocity);
    FOLD(hash, life->health);
    FOLD(hash, life->armour);
    FOLD(hash, life->boost_s);
    FOLD(hash, life->under_water_s);
    FOLD(hash, life->gear.carried);
    FOLD(hash, life->gear.in_hand);
    FOLD(hash, life->gear.loaded);
    FOLD(hash, life->gear.reserve);
    FOLD(hash, life->gear.rounds);
    FOLD(hash, life->stance);
    FOLD(hash, life->downed_s);
    FOLD(hash, life->gear.busy_s);
    FOLD(hash, life->gear.gadget_wait_s);
    return hash;
}

static uint64_t hash_player(uint64_t hash, const ari_player *player)
{
    uint32_t flags = ari_unit_flags(player);

    FOLD(hash, flags);
    FOLD(hash, player->def.team);
    FOLD(hash, player->spawn_wait_s);
    FOLD(hash, player->input.yaw);
    FOLD(hash, player->input.pitch);
    FOLD(hash, player->figures.score);
    FOLD(hash, player->figures.kills);
    FOLD(hash, player->figures.deaths);
    FOLD(hash, player->figures.shots);
    FOLD(hash, player->figures.damage_dealt);
    FOLD(hash, player->figures.stuck_s);
    if (ari_is_vehicle(player)) {
        FOLD(hash, player->life.hull.yaw);
    }
    return hash_life(hash, &player->life);
}

uint64_t arena_hash(const arena_match *match)
{
    uint64_t hash = sk_world_hash(match->world);

    FOLD(hash, match->info.seconds);
    FOLD(hash, match->random.state);
    FOLD(hash, match->team_scores);

    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        hash = hash_player(hash, &match->players[i]);
    }
    for (uint32_t i = 0; i < match->info.projectile_count; i++) {
        FOLD(hash, match->projectiles[i].position);
        FOLD(hash, match->projectiles[i].velocity);
        FOLD(hash, match->projectiles[i].left_s);
    }
    for (uint32_t i = 0; i < match->info.pickup_count; i++) {
        FOLD(hash, match->pickups[i].away_s);
    }
    for (uint32_t i = 0; i < ARI_FLAG_COUNT; i++) {
        FOLD(hash, match->flags[i].shown.carrier);
        FOLD(hash, match->flags[i].shown.position);
        FOLD(hash, match->flags[i].lies_for_s);
    }
    for (uint32_t i = 0; i < match->level_info.mover_count; i++) {
        FOLD(hash, match->movers[i].share);
        FOLD(hash, match->movers[i].wait_s);
    }
    return hash;
}
