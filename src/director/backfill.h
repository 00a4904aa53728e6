/* Decides which bots join and leave, so that a room stays full and its teams even. */
#ifndef SKIRMISH_DIRECTOR_BACKFILL_H
#define SKIRMISH_DIRECTOR_BACKFILL_H

#include "scene/scene.h"

#include <skirmish/backfill.h>

typedef struct ski_backfill_name {
    char text[SK_NAME_BYTES];
} ski_backfill_name;

/* Plain data, which a snapshot keeps. */
typedef struct ski_backfill_state {
    sk_random random;
    ski_time next_join; /* SKI_NEVER while nobody is missing */
    uint32_t room_size;
    uint32_t team_count;
    uint32_t level;
    uint32_t last_leaver; /* the number of its name */
    bool on;
    bool filling; /* the first time, which takes no time */
} ski_backfill_state;

typedef struct ski_backfill {
    ski_backfill_state state;
    ski_backfill_name *names; /* the game's, which it gives again after a restore */
    uint32_t name_count;
} ski_backfill;

/* A bot to remove, or a team to add one to, or neither. */
typedef struct ski_backfill_move {
    ski_unit *leaver;
    uint32_t team; /* SK_NONE for no join */
} ski_backfill_move;

ski_backfill_move ski_backfill_decide(ski_backfill *backfill, const ski_scene *scene,
                                      const ski_commons *commons);

/* The number, from 1, of a name that nobody has; and its text. */
uint32_t ski_backfill_draw_name(ski_backfill *backfill, const ski_scene *scene);
void ski_backfill_spell_name(const ski_backfill *backfill, uint32_t number,
                             char text[SK_NAME_BYTES]);

uint32_t ski_backfill_team_for_human(const ski_backfill *backfill, const ski_scene *scene);

#endif
