/* A scenario, being played in the arena.
 *
 *     match_create(&plan, 1, &game, &error);
 *     while (!match_is_over(game)) {
 *         match_step(game, &error);
 *         ... read game->events and game->cast ...
 *     }
 *
 * Everyone has an id for the whole match, even if they leave and come back: their place in the
 * cast, which is the scenario's units and then its further bots. Each bot that backfill brings is
 * added at the end.
 *
 * A live match never runs out of room. After the scenario's units its cast has a fixed number of
 * places for guests, and the id of a guest who has left passes to another in time. */
#ifndef APP_MATCH_H
#define APP_MATCH_H

#include "match/pool.h"
#include "scenario/scenario.h"

#include <skirmish/maths.h>

/* The seats of a live match for what its game master places. */
#define MATCH_SPARE_SEATS 256

typedef struct match_member {
    scenario_unit unit; /* its route is the scenario's */
    uint32_t player;    /* its number in the arena; SK_NONE while it is out of the match */
    uint32_t stay;      /* changes when the id passes to another guest */
    bool has_played;
    bool displaced;     /* by backfill, and not back since */
    arena_player state; /* as of the last step, or of when it left */

    uint32_t route_step; /* the point that a walker is heading for */
    sk_vec3 firing_at;   /* for a dummy or a walker, until `firing_until_s` */
    double firing_until_s;
    double joined_s;
    double left_s;
    tally earlier; /* from stays that have ended */
} match_member;

/* A bot came to the end of a link, or failed to. */
typedef struct match_crossing {
    uint32_t id;
    uint32_t link;
    bool succeeded;
    sk_vec3 position;
} match_crossing;

/* The director changed a bot's level. */
typedef struct match_level_change {
    uint32_t id;
    sk_skill_change change;
} match_level_change;

/* A group's squad went to another tier of detail. */
typedef struct match_detail_change {
    uint32_t group;
    uint32_t tier; /* SK_DETAIL_* */
} match_detail_change;

typedef struct match {
    const scenario *plan;
    arena_match *arena;
    thread_pool *pool;

    uint64_t step;
    uint64_t step_count;
    double time_s;
    size_t next_cue;

    match_member *cast;
    uint32_t cast_size;
    uint32_t id_of_player[ARENA_MAX_PLAYERS];
    sk_random random; /* for guests' ids and names */

    /* What happened in the last step, or at the start. Players are named by their ids. */
    SKK_ARRAY(arena_event) events;
    size_t stepped_events; /* how many; any more came since, and count as the next step's */
    SKK_ARRAY(match_crossing) crossings;
    SKK_ARRAY(match_level_change) level_changes;
    SKK_ARRAY(match_detail_change) detail_changes;

    uint32_t *tiers; /* of each group, in the scenario's order */

    /* For each expectation: how near the unit has come to a place in time, or by how much the
     * nearest blast has missed it. */
    float *nearest_m;
} match;

/* Bakes the scenario's map through the cache, if need be, and then borrows the scenario,
 * which must not be a siege. */
sk_status match_create(scenario *plan, uint32_t thread_count, match **out, sk_error *error);
void match_destroy(match *game);

bool match_is_over(const match *game);
sk_status match_step(match *game, sk_error *error);

/* Between the steps of a live match, brings in a guest. Its name may be empty or taken, and its
 * route is borrowed. */
sk_status match_admit(match *game, const scenario_unit *unit, uint32_t *id, sk_error *error);

/* Between the steps of a live match, takes anyone out. SK_NOT_FOUND if they are not in it. */
sk_status match_dismiss(match *game, uint32_t id, sk_error *error);

/* Steps to the end. */
sk_status match_play(match *game, sk_error *error);

tally match_tally_member(const match *game, uint32_t id);
tally match_tally_team(const match *game, uint32_t team);
tally match_tally_group(const match *game, uint32_t group);
tally match_tally(const match *game);

/* How many of a team, and how many bots, have taken part so far. */
uint32_t match_team_size(const match *game, uint32_t team);
uint32_t match_bot_count(const match *game);

/* What a member's bot is doing, or "". */
const char *match_activity(const match *game, uint32_t id);

#endif
