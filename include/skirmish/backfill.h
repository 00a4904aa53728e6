/* Backfill: keeping a room full, and its teams even, with bots.
 *
 * The world reads who is in the room from its units, and asks for what should change. The game
 * carries that out as it would for players, so a bot looks like anyone who joins or leaves. */
#ifndef SKIRMISH_BACKFILL_H
#define SKIRMISH_BACKFILL_H

#include <skirmish/units.h>

#define SK_MAX_BACKFILL_TEAMS 16
#define SK_MAX_NAMES 1024
#define SK_NAME_BYTES 64

typedef struct sk_backfill_def {
    uint32_t size;
    uint32_t room_size;  /* humans and bots together, without spectators; default 8 */
    uint32_t team_count; /* the teams are 1 to this; 0, the default, is everyone for themselves */
    uint32_t level; /* of a team's first bots; 0, the default, is the top. Later ones match them */
    uint32_t unused;
    uint32_t name_count;
    /* UTF-8, each shorter than SK_NAME_BYTES. When they run out, or with none, a number is added.
     */
    const char *const *names;
} sk_backfill_def;

enum {
    SK_BACKFILL_JOIN = 0, /* add a bot of this name to this team */
    SK_BACKFILL_LEAVE = 1 /* remove this bot, and its score */
};

typedef struct sk_backfill_request {
    uint32_t size;
    uint32_t kind; /* SK_BACKFILL_* */
    /* To join: a new unit with a bot, which the world has made and which is out of play until its
     * state is set. To leave: one that the world has destroyed. */
    sk_unit_id unit;
    uint64_t key;
    uint32_t team;
    uint32_t level;
    char name[SK_NAME_BYTES]; /* empty for a leaving bot that the game had added itself */
} sk_backfill_request;

SK_API void sk_backfill_def_init(sk_backfill_def *def, uint32_t size);

/* Switches backfill on, or changes it. Call it for the modes that are to have bots. The room is
 * filled at once, as for the start of a match; after that, bots take their time to join. */
SK_API sk_status sk_backfill_start(sk_world *world, const sk_backfill_def *def);

/* The bots that are there stay. */
SK_API sk_status sk_backfill_stop(sk_world *world);

/* Makes the next change that is due, and tells the game of it. Call it until it returns false: each
 * frame, and straight after a human joins, leaves or changes team. */
SK_API bool sk_backfill_next_request(sk_world *world, sk_backfill_request *out);

/* The team that a human who joins should take: the one with the fewest humans. */
SK_API uint32_t sk_backfill_team_for_human(const sk_world *world);

#endif
