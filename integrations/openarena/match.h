/* The match as Skirmish knows it: the level, the world, and who and what is in it. */
#ifndef OA_MATCH_H
#define OA_MATCH_H

#include "engine.h"

typedef struct oa_client {
    bool playing; /* connected, and begun */
    bool ours;
    sk_unit_id unit;

    /* As of the last frame, to tell what has happened since. */
    int32_t event_count;
    int32_t spawn_count;
    int32_t vitality; /* health and armour together */
} oa_client;

typedef struct oa_item {
    int32_t model; /* 0 while the entity is no item that we know */
    sk_pickup_id pickup;
    bool is_gone; /* as last reported */
} oa_item;

typedef struct oa_mover {
    uint32_t index;      /* in the level, or SK_NONE */
    sk_vec3 rest_origin; /* of the entity, when the mover is at rest */
    bool matched;
} oa_mover;

typedef struct oa_match {
    sk_level *level;
    sk_world *world; /* NULL when the map could not be baked */
    uint32_t level_count;
    bool has_teams;
    bool has_flags;
    int client_count; /* the server's slots, whose number is fixed for a map */
    int began_ms;
    int time_ms;

    uint32_t weapons[OA_WEAPON_SLOTS]; /* the world's for each of the game's, or SK_NONE */
    oa_client clients[OA_MAX_CLIENTS];
    oa_item items[OA_MAX_ENTITIES];
    oa_mover movers[OA_MAX_ENTITIES];
    sk_flag_id flags[OA_TEAM_BLUE + 1]; /* by team */
} oa_match;

/* Bakes the map or finds it in the cache. Says why on the console if it cannot. */
void oa_match_open(oa_match *match, int time_ms, uint64_t seed);
void oa_match_close(oa_match *match);

/* Reports the game's state, steps the world, and gives the engine our bots' commands. */
void oa_match_think(oa_match *match, int time_ms);

/* The parts of that. */
void oa_describe_weapons(oa_match *match);
void oa_report_players(oa_match *match);
void oa_report_things(oa_match *match);
void oa_command_bots(const oa_match *match);

#endif
