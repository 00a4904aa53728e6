/* Adaptive skill: what the director remembers, and its step. */
#ifndef SKIRMISH_DIRECTOR_DIRECTOR_H
#define SKIRMISH_DIRECTOR_DIRECTOR_H

#include "scene/scene.h"

#include <skirmish/director.h>

#define SKI_NEWCOMER_SKILL 0.4f

/* The score of a side, which is a team or one unit without a team. Both are in kills. */
typedef struct ski_standing {
    float score;
    float recent; /* what it has gained within the window */
} ski_standing;

typedef struct ski_team_record {
    uint32_t team;
    ski_standing standing;
    bool has_score;
    bool pinned;
} ski_team_record;

typedef struct ski_unit_record {
    ski_time changed_at;
    uint32_t generation; /* of the unit that it is about */
    int32_t last_step;   /* of a bot's level: 1, -1, or 0 for none yet */
    float kills;         /* these two fade, and start afresh at a new level */
    float deaths;
    ski_standing standing;
    bool pinned;

    bool has_fought;
    bool restored; /* whether the game has set a human's estimate */
    float skill;
    float certainty;
    uint32_t earlier_matches;
} ski_unit_record;

typedef struct ski_director_state {
    ski_time reviewed_at;
    ski_time changed_at;
    int32_t last_favour; /* 1 if the last change helped the humans, -1 if it hindered them */
    float recent_kills;  /* by everyone */
    float recent_s;      /* the time since the first kill, which fades as they do */
    float pressure;      /* the excess over time, in kill-seconds, since the last change */
    uint32_t first_change;
    uint32_t change_count;
    uint32_t team_count;
    ski_team_record teams[SK_MAX_DIRECTED_TEAMS];
    bool on;
    bool fighting;      /* since the first kill */
    bool owes_starting; /* an estimate was restored, and the bots' levels do not suit it yet */
} ski_director_state;

/* Its three blocks are plain data. */
typedef struct ski_director {
    ski_director_state state;
    ski_unit_record *records; /* one for each slot of the scene */
    sk_skill_change *changes; /* a ring of as many; NULL until the director is started */
    uint32_t max_units;
} ski_director;

/* Destroy it after a failure too. */
bool ski_director_create(ski_director *director, uint32_t max_units, const sk_allocator *allocator);
void ski_director_destroy(ski_director *director, const sk_allocator *allocator);

/* Comes before it is on. False when memory runs out. */
bool ski_director_reserve(ski_director *director, const sk_allocator *allocator);

void ski_director_step(ski_director *director, const ski_scene *scene, const ski_commons *commons);

#endif
