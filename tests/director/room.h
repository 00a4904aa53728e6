/* A stand-in game with no map, in which fights are settled by dice. */
#ifndef SKIRMISH_TESTS_DIRECTOR_ROOM_H
#define SKIRMISH_TESTS_DIRECTOR_ROOM_H

#include "support/testing.h"

#include <skirmish/skirmish.h>

enum {
    SEATS = 8,
    MAX_CHANGES = 512,
    RED = 1,
    BLUE = 2,

    /* With teams, seats 0 to 3 are red and the rest blue. The first is a simulated player's. */
    PLAYER = 0,
    ALLY = 1,
    ENEMY = 4
};

typedef struct room {
    sk_world *world;
    sk_random dice;
    bool has_teams;
    sk_unit_id units[SEATS];
    bool is_human[SEATS];
    float human_levels[SEATS]; /* how well each truly plays, which the world is not told */
    int kills[SEATS];
    int scores[BLUE + 1];
    sk_skill_change changes[MAX_CHANGES];
    uint32_t change_count;
} room;

/* The director is on, and the bots have level 2. */
void room_open(room *game, uint64_t seed, bool has_teams, float human_level);
void room_close(room *game);

void room_seat_human(room *game, uint32_t seat, float level);
void room_tune(room *game, const char *key, float value);
void room_restore(room *game, float skill, uint32_t matches);

/* Reports a kill, but no score. */
void room_kill(room *game, uint32_t killer, uint32_t victim);
void room_score(room *game, int red, int blue);

/* Lets time pass without fights, and with them. */
void room_wait(room *game, float seconds);
void room_play(room *game, float seconds);

uint32_t room_level(const room *game, uint32_t seat);
sk_skill_estimate room_estimate(const room *game);

/* Of the player's side over its best rival. */
int room_lead(const room *game);

/* Changes that undid the same bot's last one. */
uint32_t room_reversals(const room *game);

#endif
