/* Launchers, their rounds, and lobbed fire. */
#ifndef SKIRMISH_MIND_LOBBING_H
#define SKIRMISH_MIND_LOBBING_H

#include "base/clock.h"

#include <skirmish/launchers.h>
#include <skirmish/minds.h>

/* Within one "lob.hold_time". With this many, every squad waits. */
#define SKI_MAX_RECENT_LOBS 128

typedef struct ski_recent_lob {
    ski_time at;
    uint64_t group;
    sk_vec3 position;
    uint32_t team;
} ski_recent_lob;

typedef struct ski_armoury {
    sk_round_def rounds[SK_MAX_ROUNDS];
    uint32_t round_count;
    sk_launcher_def launchers[SK_MAX_LAUNCHERS];
    uint32_t launcher_count;
    ski_recent_lob recent[SKI_MAX_RECENT_LOBS]; /* of every owner, oldest first */
    uint32_t recent_count;
} ski_armoury;

typedef struct ski_squad_lobbing {
    ski_time pause_ends;
    ski_time next_try;
    sk_lob latest;
    bool unread; /* `latest` is of the last step, and the game has yet to take it */
    bool in_rhythm;
    bool withholds;
} ski_squad_lobbing;

enum {
    SKI_ARC_LOW,
    SKI_ARC_HIGH,
    SKI_ARC_NONE
};

enum {
    SKI_LOB_GIVEN,
    SKI_LOB_CHECKING, /* rays are out along `arc` */
    SKI_LOB_AIMING
};

/* One shot with a launcher, which a squad has given to a member. */
typedef struct ski_lob_task {
    ski_time expires; /* there is no task from then on */
    sk_unit_id target;
    sk_vec3 mark;           /* where the target was believed to be */
    sk_vec3 aim_point;      /* where the round is to come down */
    uint32_t least_enemies; /* within a blast of the mark, for the shot to be worth it */
    uint32_t weapon;
    uint32_t round;
    bool at_vehicle;
    bool may_go_high;

    uint32_t phase;
    uint32_t arc;
    uint32_t second_best; /* an arc that ends on the cover, within a blast of the aim point */
    sk_vec3 checked_from;
    sk_vec3 checked_to;
    float flight_s;
    ski_time drawn_at;    /* when the launcher was last not in hand */
    ski_time reloaded_at; /* outlasts the task */
} ski_lob_task;

typedef struct ski_arc {
    sk_vec3 from;
    sk_vec3 velocity;
    float gravity;
    float flight_s;
} ski_arc;

/* NULL for a weapon that is no launcher. */
static inline const sk_launcher_def *ski_launcher_of(const ski_armoury *armoury, uint32_t weapon)
{
    for (uint32_t i = 0; i < armoury->launcher_count; i++) {
        if (armoury->launchers[i].weapon == weapon) {
            return &armoury->launchers[i];
        }
    }
    return NULL;
}

bool ski_launcher_takes(const ski_armoury *armoury, const sk_launcher_def *launcher,
                        uint32_t round);

/* False when the round cannot get there by that SKI_ARC_*. */
bool ski_solve_arc(const sk_round_def *round, sk_vec3 from, sk_vec3 to, uint32_t which,
                   ski_arc *out);
sk_vec3 ski_arc_point(const ski_arc *arc, float seconds);

bool ski_has_lob_task(const sk_mind *mind);
void ski_drop_lob_task(sk_mind *mind);

#endif
