/* Drones: kamikaze characters, which the library flies from the game's list of units. They need no
 * level. After each step the game reads a drone's pose, and reports a crash or a kill by putting
 * its unit out of play. The library deals no damage.
 *
 * A drone is a unit of SK_KIND_DRONE, whose position is its middle. With SK_TRAIT_ANTI_TANK it must
 * touch a hull; without, it bursts. One that is autonomous counts towards the world's `max_bots`,
 * and sk_bot_actions, sk_bot_activity and sk_bot_save_sync work on it. */
#ifndef SKIRMISH_DRONES_H
#define SKIRMISH_DRONES_H

#include <skirmish/units.h>

enum {
    SK_HUNT_INFANTRY = 1,
    SK_HUNT_VEHICLES = 2
};

typedef struct sk_drone_def {
    uint32_t size;
    uint32_t targets;    /* SK_HUNT_*; 0, the default, is what its warhead is for */
    float speed;         /* metres a second, 1 to 200; default 25 */
    float search_radius; /* default 500 */
    float height;        /* above the ground; default 40 */
    float lifetime_s;    /* from now; default 300 */
} sk_drone_def;

/* The drone named; else those linked; else all within the radius. */
typedef struct sk_drone_selection {
    uint32_t size;
    uint32_t linked_count;
    sk_unit_id named;
    sk_vec3 centre;
    float radius;
    const sk_unit_id *linked;
} sk_drone_selection;

/* How an anti-tank drone comes at its target. */
enum {
    SK_APPROACH_UNDECIDED = 0,
    SK_APPROACH_STRAIGHT = 1,
    SK_APPROACH_LEFT_QUARTER = 2, /* round the vehicle's left, to its rear */
    SK_APPROACH_RIGHT_QUARTER = 3,
    SK_APPROACH_ABOVE = 4
};

typedef struct sk_drone_state {
    uint32_t size;
    uint32_t approach; /* SK_APPROACH_* */
    sk_unit_id target; /* which it has marked; or nobody */
    sk_vec3 position;
    sk_vec3 velocity;
    float yaw;
    float pitch;
    float roll; /* positive with the left side down */
    float life_left_s;
} sk_drone_state;

/* In metres of flying. The total is the distance, less the bonuses, plus the penalties. */
typedef struct sk_drone_score {
    uint32_t size;
    float total; /* the lowest wins */
    float distance;
    float tracked_bonus;
    float armour_bonus;
    float crowd_bonus;
    float empty_penalty;
    float knocked_out_penalty;
    float quota_penalty;
    uint32_t marks; /* by other drones of its side */
    uint32_t quota;
} sk_drone_score;

enum {
    SK_DRONE_BURST = 0,  /* at its closest approach */
    SK_DRONE_STRUCK = 1, /* its target's hull */
    SK_DRONE_EXPIRED = 2
};

enum {
    SK_HULL_FRONT = 0,
    SK_HULL_SIDE = 1,
    SK_HULL_REAR = 2,
    SK_HULL_TOP = 3
};

typedef struct sk_drone_end {
    uint32_t size;
    uint32_t outcome; /* SK_DRONE_* */
    sk_unit_id drone;
    sk_unit_id target; /* or nobody */
    sk_vec3 position;
    sk_vec3 axis;  /* along which it flew, and strikes */
    uint32_t face; /* SK_HULL_* of a strike; else SK_NONE */
    float radius;  /* of a burst; else 0 */
} sk_drone_end;

SK_API void sk_drone_def_init(sk_drone_def *def, uint32_t size);
SK_API void sk_drone_selection_init(sk_drone_selection *selection, uint32_t size);

/* Makes a drone autonomous at once, or gives one that is new settings. NULL takes the defaults. It
 * flies on from its unit's state, of which the library then writes the position, velocity, yaw and
 * pitch. Setting SK_UNIT_PILOTED ends its autonomy, and its order with it. */
SK_API sk_status sk_drone_create(sk_world *world, sk_unit_id unit, const sk_drone_def *def);

/* These pass over what is no drone, is piloted or is out of play. `count`, which may be NULL, is
 * set to how many they applied to. SK_FULL changes nothing. */
SK_API sk_status sk_drones_enable(sk_world *world, const sk_drone_selection *selection,
                                  const sk_drone_def *def, uint32_t *count);
SK_API sk_status sk_drones_disable(sk_world *world, const sk_drone_selection *selection,
                                   uint32_t *count);

/* Orders: to go to a point and hunt about it, and to attack one unit and no other. */
SK_API sk_status sk_drone_hunt_at(sk_world *world, sk_unit_id drone, sk_vec3 point);
SK_API sk_status sk_drone_attack(sk_world *world, sk_unit_id drone, sk_unit_id target);

/* SK_NOT_FOUND for a unit that is no autonomous drone. */
SK_API sk_status sk_drone_get_state(const sk_world *world, sk_unit_id drone, sk_drone_state *out);

/* SK_NOT_FOUND for a unit that the drone would not take, however near and plain to see. */
SK_API sk_status sk_drone_get_score(const sk_world *world, sk_unit_id drone, sk_unit_id target,
                                    sk_drone_score *out);

/* Writes the units within its search radius that a drone would take, best score first, and returns
 * how many it wrote: up to `capacity`, and up to SK_MAX_RANKED_TARGETS. Sight plays no part. */
#define SK_MAX_RANKED_TARGETS 16
SK_API uint32_t sk_drone_rank_targets(const sk_world *world, sk_unit_id drone, sk_unit_id *out,
                                      uint32_t capacity);

/* Sets or renews the mark of a drone that another machine flies. Its sync state does so too. */
SK_API sk_status sk_drone_report_mark(sk_world *world, sk_unit_id drone, sk_unit_id target);

/* A drone that has ended, and is now out of play for the game to remove. An end waits with its
 * drone until it is read, over any number of steps. False when none is left. */
SK_API bool sk_world_next_drone_end(sk_world *world, sk_drone_end *out);

#endif
