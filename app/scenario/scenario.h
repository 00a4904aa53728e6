/* A scenario: all that decides a match. docs/reference/scenarios.md has the file format.
 *
 * Open one, change the settings that should differ, bake it, and play it with match/match.h. */
#ifndef APP_SCENARIO_H
#define APP_SCENARIO_H

#include "common/array.h"
#include "scenario/figures.h"
#include "scenario/map.h"
#include "siege/siege.h"

#include <arena/arena.h>
#include <skirmish/routes.h>
#include <skirmish/squads.h>

#define SCENARIO_MIN_SECONDS 0.001
#define SCENARIO_MAX_SECONDS 1000000.0
#define SCENARIO_MIN_TICK_RATE 1.0
#define SCENARIO_MAX_TICK_RATE 1000.0

typedef enum unit_control {
    CONTROL_BOT,
    CONTROL_DUMMY,
    CONTROL_WALKER,
    CONTROL_VEHICLE,
    CONTROL_CREW,
    CONTROL_DRONE,
    CONTROL_HUMAN /* only in a live match */
} unit_control;

typedef struct scenario_unit {
    char name[ARENA_NAME_BYTES];
    uint32_t line;
    unit_control control;
    arena_player_def player; /* but for its name; a `bot_level` of 0 is the scenario's */
    bool joins_later;
    bool pinned;
    bool has_estimate;
    sk_skill_estimate estimate; /* from earlier matches */
    uint32_t stance;            /* of a dummy or a walker */
    uint32_t vehicle;           /* the unit that one of a crew rides in */

    bool has_area; /* a drone's orders: where it hunts, or the unit that it attacks or SK_NONE */
    sk_vec3 area;
    uint32_t quarry;

    SKK_ARRAY(sk_vec3) route; /* this and the rest are a walker's; a vehicle has no pace */
    bool loops;
    float pace; /* a share of running speed */
} scenario_unit;

/* Its key is its place among the scenario's groups, from 1. */
typedef struct scenario_group {
    char name[ARENA_NAME_BYTES];
    uint32_t team;
    sk_squad_def squad;
    sk_order order;
} scenario_group;

typedef enum cue_kind {
    CUE_TELEPORT,
    CUE_HURT,
    CUE_KILL,
    CUE_JOIN,
    CUE_LEAVE,
    CUE_DOWN,
    CUE_REVIVE,
    CUE_STANCE,
    CUE_FIRE,
    CUE_ORDER
} cue_kind;

/* One of the file's `events`: something that is made to happen at a given time. */
typedef struct scenario_cue {
    double time_s;
    cue_kind kind;
    uint32_t unit;    /* SK_NONE for an order */
    sk_vec3 position; /* of a teleport, or to fire at */
    bool keeps_yaw;
    float yaw;
    float damage;      /* of a hurt */
    uint32_t attacker; /* or SK_NONE */
    uint32_t stance;
    double firing_s;
    uint32_t group; /* that is given `order` */
    sk_order order;
} scenario_cue;

typedef enum expectation_kind {
    EXPECT_FIGURE,  /* lies between `low` and `high` at the end */
    EXPECT_ARRIVAL, /* the unit comes within `radius` of `position` by `deadline_s` */
    EXPECT_SHELLING /* a launcher's round bursts within its blast radius of the unit by then */
} expectation_kind;

typedef struct scenario_expectation {
    expectation_kind kind;
    uint32_t line;
    uint32_t unit;  /* or SK_NONE; with no team either, it is about the whole match */
    uint32_t team;  /* or SK_NO_TEAM */
    uint32_t group; /* or 0 */

    const figure *figure;
    double low;
    double high;

    sk_vec3 position;
    float radius;
    double deadline_s;
} scenario_expectation;

/* A recorded route, for idle bots to walk. */
typedef struct scenario_route {
    char *path;
    sk_route *route;
    bool is_from_ways; /* and not named by the scenario */
} scenario_route;

/* The folder of --ways, whose routes are among the scenario's. */
typedef struct scenario_ways {
    char *folder;    /* or NULL */
    void *waypoints; /* as the world saved them, or NULL */
    size_t waypoints_size;
} scenario_ways;

typedef struct scenario {
    char source[256]; /* its file or built-in name, for messages */
    char name[128];

    arena_mode mode;
    double seconds;
    double tick_rate;
    uint64_t seed;
    uint32_t bots;      /* beside the units */
    uint32_t bot_level; /* 0 is the tuning's top level */
    bool friendly_fire;
    bool map_pickups;
    bool gadgets;
    bool downing;
    uint32_t sight_rays; /* 0 is the world's own number */

    bool director;
    uint32_t pinned_teams; /* bit 1 << team for each */
    uint32_t room_size;    /* that backfill keeps; 0 is no backfill */
    uint32_t human_seats;  /* above 0 makes the match live; no file sets it */
    uint64_t guest_seed;   /* for the ids and names of a live match's guests */

    sk_tuning *tuning;
    scenario_map map;
    SKK_ARRAY(scenario_route) routes;
    scenario_ways ways;
    SKK_ARRAY(scenario_group) groups;
    SKK_ARRAY(scenario_unit)
    units; /* the file's, then the groups' members, vehicles and crews, and drones */
    SKK_ARRAY(scenario_cue) cues; /* in order of time */
    SKK_ARRAY(scenario_expectation) expectations;

    /* Or NULL. A siege is played without the arena: it has no map, and its units have only names.
     */
    siege_def *siege;
} scenario;

/* `target` is a built-in name, a scenario file or a map of any kind; NULL is the default map.
 * `options` may be NULL. After a failure there is nothing to close. */
sk_status scenario_open(const char *target, const map_options *options, scenario *out,
                        sk_error *error);

/* A scenario from YAML in memory. `name` stands for its file. */
sk_status scenario_open_text(const char *text, const char *name, scenario *out, sk_error *error);

/* A scenario, or a map of shapes, from a file that is open already. */
sk_status scenario_open_yaml(skk_yaml *root, const map_options *options, scenario *out,
                             sk_error *error);

void scenario_close(scenario *plan);

/* Whether a file's keys are those of a scenario. */
bool scenario_is_described_by(skk_yaml *root);

/* "dm" and so on; and back, with the cause when there is no such mode. */
const char *scenario_mode_name(arena_mode mode);
sk_status scenario_find_mode(const char *name, arena_mode *out, sk_error *error);

/* The names of SK_STANCE_*, SK_ORDER_*, SK_FORMATION_*, and of the SK_HUNT_* bits from 1. Each ends
 * with NULL. */
extern const char *const scenario_stance_names[];
extern const char *const scenario_order_names[];
extern const char *const scenario_formation_names[];
extern const char *const scenario_prey_names[];

/* A group's usual member, with no name or start; and where a member starts, from the first. */
scenario_unit scenario_soldier(const scenario_group *group);
sk_vec3 scenario_formation_offset(const sk_squad_def *squad, float yaw, uint32_t place);

/* "red", "blue", "team 3" and so on. */
typedef struct team_label {
    char text[16];
} team_label;

team_label scenario_team_label(uint32_t team);

#endif
