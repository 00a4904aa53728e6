#include "siege/siege.h"

#include "siege/actions.h"

#include <skirmish/vec3.h>

#include <stdlib.h>
#include <string.h>

static const float REACH_M = 1.45f; /* takes in the cells at an attacker's corners */

void siege_def_init(siege_def *def)
{
    memset(def, 0, sizeof *def);
    def->rules = (siege_rules){
        .walk_speed = 1.0f,
        .attack_range = 3.5f,
        .hit_chance = 0.6f,
        .damage = 10.0f,
        .door_s = 4.0f,
        .ladder_s = 6.0f,
    };
    def->player_speed = 2.0f;
    def->player_health = 100.0f;
}

static void note_deed(siege_attacker *attacker, siege_deed deed)
{
    attacker->deeds[deed]++;
    attacker->just_did[deed] = true;
}

static void find_ways(siege *game)
{
    const siege_rules *rules = &game->def->rules;
    castle_costs costs = {1.0f / rules->walk_speed, rules->door_s, rules->ladder_s};
    castle_find_ways(&game->fort, costs, game->next_cell);
}

/* Uses up as much of `stride_m` as it takes. True on arriving. */
static bool approach(sk_vec3 *position, float *yaw, sk_vec3 goal, float *stride_m)
{
    float distance = sk_distance(*position, goal);
    if (distance > 0.0f) {
        *yaw = sk_yaw_of(sk_sub(goal, *position));
    }

    bool arrives = distance <= *stride_m;
    *position = arrives ? goal : sk_lerp(*position, goal, *stride_m / distance);
    *stride_m = arrives ? *stride_m - distance : 0.0f;
    return arrives;
}

static bool is_between_cells(const siege_attacker *attacker)
{
    return sk_distance(attacker->position, castle_centre_of(attacker->cell)) > 0.0f;
}

bool siege_sees_player(const siege_attacker *attacker)
{
    const siege *game = attacker->game;
    return game->player.health > 0.0f &&
           sk_distance(attacker->position, game->player.position) <=
               game->def->rules.attack_range &&
           castle_is_in_view(&game->fort, attacker->position, game->player.position);
}

bool siege_can_walk(const siege_attacker *attacker)
{
    const siege *game = attacker->game;
    return is_between_cells(attacker) ||
           castle_is_open(&game->fort, game->next_cell[attacker->cell]);
}

uint32_t siege_wall_in_the_way(const siege_attacker *attacker)
{
    const siege *game = attacker->game;
    uint32_t ahead = game->next_cell[attacker->cell];
    bool is_wall = ahead != SK_NONE && game->fort.tiles[ahead] == TILE_WALL;

    return is_wall && !is_between_cells(attacker) ? ahead : SK_NONE;
}

uint32_t siege_door_within_reach(const siege_attacker *attacker)
{
    const castle *fort = &attacker->game->fort;
    uint32_t nearest = SK_NONE;
    float nearest_m = REACH_M;

    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            sk_vec3 place = sk_add(attacker->position, sk_v3((float)across, 0.0f, (float)down));
            uint32_t cell = castle_cell_at(fort, place);
            if (cell == SK_NONE || fort->tiles[cell] != TILE_DOOR) {
                continue;
            }

            float distance = sk_distance(attacker->position, castle_centre_of(cell));
            if (distance < nearest_m) {
                nearest = cell;
                nearest_m = distance;
            }
        }
    }
    return nearest;
}

bool siege_shoot(siege_attacker *attacker)
{
    const siege_rules *rules = &attacker->game->def->rules;
    siege_player *player = &attacker->game->player;

    note_deed(attacker, DEED_SHOT);
    if (!sk_random_chance(&attacker->random, rules->hit_chance)) {
        return false;
    }

    note_deed(attacker, DEED_HIT);
    player->health = sk_max(player->health - rules->damage, 0.0f);
    if (player->health > 0.0f) {
        return false;
    }

    note_deed(attacker, DEED_KILL);
    return true;
}

bool siege_work_on(siege_attacker *attacker, uint32_t cell, float dt)
{
    siege *game = attacker->game;
    bool is_door = game->fort.tiles[cell] == TILE_DOOR;

    game->work_s[cell] += dt;
    if (game->work_s[cell] < (is_door ? game->def->rules.door_s : game->def->rules.ladder_s)) {
        return false;
    }

    game->fort.tiles[cell] = is_door ? TILE_BROKEN_DOOR : TILE_LADDER;
    note_deed(attacker, is_door ? DEED_DOOR : DEED_LADDER);
    find_ways(game);
    return true;
}

static bool take_gold(siege_attacker *attacker)
{
    bool is_there = attacker->game->fort.tiles[attacker->cell] == TILE_GOLD;
    if (is_there) {
        note_deed(attacker, DEED_GOLD);
    }
    return is_there;
}

bool siege_walk(siege_attacker *attacker, float dt)
{
    const siege *game = attacker->game;
    float stride_m = game->def->rules.walk_speed * dt;

    while (approach(&attacker->position, &attacker->yaw, castle_centre_of(attacker->cell),
                    &stride_m)) {
        if (!siege_can_walk(attacker)) {
            return take_gold(attacker);
        }
        attacker->cell = game->next_cell[attacker->cell];
    }
    return false;
}

static void walk_player(siege_player *player, const siege_def *def, float dt)
{
    float stride_m = def->player_speed * dt;

    /* At most one lap, since a loop may have no length. */
    for (uint32_t leg = 0; leg < def->route_length && player->health > 0.0f; leg++) {
        bool is_last = player->route_step + 1 == def->route_length;
        if (!approach(&player->position, &player->yaw, def->route[player->route_step], &stride_m) ||
            (is_last && !def->route_loops)) {
            return;
        }
        player->route_step = is_last ? 0 : player->route_step + 1;
    }
}

/* A list's history starts from its newest record. */
static void gather_news(siege_attacker *attacker)
{
    sk_action_record record = {.size = sizeof record};
    uint32_t count = 0;
    while (sk_action_list_get_record(attacker->actions, count, &record) == SK_OK &&
           record.time_s > attacker->news_time) {
        count++;
    }

    for (uint32_t index = 0; index < count; index++) {
        sk_action_list_get_record(attacker->actions, count - 1 - index, &record);
        attacker->news[index] = record;
        attacker->news_time = record.time_s;
    }
    attacker->news_count = count;
}

void siege_step(siege *game, float dt)
{
    game->time_s += dt;
    walk_player(&game->player, game->def, dt);

    for (uint32_t index = 0; index < game->def->attacker_count; index++) {
        siege_attacker *attacker = &game->attackers[index];
        memset(attacker->just_did, 0, sizeof attacker->just_did);

        sk_action_list_update(attacker->actions, dt);
        gather_news(attacker);
    }
}

static sk_status add_attacker(siege *game, uint32_t index, uint64_t seed)
{
    siege_attacker *attacker = &game->attackers[index];
    attacker->game = game;
    attacker->name = game->def->attackers[index].name;
    attacker->cell = castle_cell_at(&game->fort, game->def->attackers[index].start);
    if (!castle_is_open(&game->fort, attacker->cell)) {
        return SK_BAD_ARGUMENT;
    }

    attacker->position = castle_centre_of(attacker->cell);
    attacker->news_time = -1.0;
    sk_random_seed(&attacker->random, seed, index);
    take_gold(attacker);
    return siege_create_actions(game->registry, attacker);
}

sk_status siege_create(const siege_def *def, uint64_t seed, siege **out)
{
    siege *game = calloc(1, sizeof *game);
    if (game == NULL) {
        return SK_OUT_OF_MEMORY;
    }

    game->def = def;
    game->fort = def->fort;
    game->player.position = def->route[0];
    game->player.health = def->route_length > 0 ? def->player_health : 0.0f;
    find_ways(game);

    sk_status status = siege_register_actions(&game->registry);
    for (uint32_t index = 0; index < def->attacker_count && status == SK_OK; index++) {
        status = add_attacker(game, index, seed);
    }

    if (status != SK_OK) {
        siege_destroy(game);
        return status;
    }
    *out = game;
    return SK_OK;
}

void siege_destroy(siege *game)
{
    for (uint32_t index = 0; index < game->def->attacker_count; index++) {
        sk_action_list_destroy(game->attackers[index].actions);
    }
    sk_action_registry_destroy(game->registry);
    free(game);
}

uint64_t siege_hash(const siege *game)
{
    uint64_t hash = sk_hash(0, &game->time_s, sizeof game->time_s);
    hash = sk_hash(hash, game->fort.tiles, sizeof game->fort.tiles);
    hash = sk_hash(hash, game->work_s, sizeof game->work_s);
    hash = sk_hash(hash, &game->player.position, sizeof game->player.position);
    hash = sk_hash(hash, &game->player.health, sizeof game->player.health);

    for (uint32_t index = 0; index < game->def->attacker_count; index++) {
        const siege_attacker *attacker = &game->attackers[index];
        hash = sk_hash(hash, &attacker->position, sizeof attacker->position);
        hash = sk_hash(hash, &attacker->random, sizeof attacker->random);
        hash = sk_hash(hash, attacker->deeds, sizeof attacker->deeds);
    }
    return hash;
}
