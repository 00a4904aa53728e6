/* The inside of the game master's desk. docs/reference/game-master.md describes the commands. */
#ifndef APP_DESK_H
#define APP_DESK_H

#include "master/master.h"
#include "master/request.h"

#include <sys/stat.h>

/* At one time. The dead are cleared away, and then count no more. */
#define MASTER_MAX_UNITS 128
#define MASTER_MAX_SQUADS 32

#define MASTER_MAX_FLIGHT 16 /* drones that one command places */
#define MASTER_MAX_CREW 4

/* A squad that slept far from every player, or went off to answer a call, would seem to ignore the
 * game master. */
#define MASTER_DISTRACTIONS ((uint32_t)SK_SQUAD_SLEEPS | (uint32_t)SK_SQUAD_CALLS)

/* Ids pass from one member to another, so a member is remembered by its unit too. */
typedef struct member_ref {
    uint32_t id; /* or SK_NONE */
    sk_unit_id unit;
} member_ref;

typedef struct placed_unit {
    member_ref member;
    double alive_at_s; /* when it was last seen so */
} placed_unit;

typedef struct cockpit {
    member_ref drone;
    bool was_autonomous;
    double heard_at_s;
} cockpit;

typedef struct route_slot {
    const sk_route *route; /* NULL in a free slot */
    sk_route *recorded;    /* the same, when it is the desk's own */
    char *path;            /* NULL until it is saved */
    bool is_scenarios;     /* so that its file is never deleted */
} route_slot;

typedef struct route_recording {
    sk_route *route; /* NULL when nobody is being recorded */
    member_ref walker;
} route_recording;

/* The live tuning is the scenario's, with a file or a request's body over it, and then sliders. */
typedef struct tuning_layers {
    const sk_tuning *base;
    sk_tuning *loaded; /* all but the sliders */
    sk_tuning *draft;  /* working space, as is the next */
    sk_tuning *next;

    const char *path;  /* or NULL */
    struct stat seen;  /* the file at the last look; all zero if it was not there */
    struct stat taken; /* and when it was last read */
    sk_error fault;    /* why the file as it stands is not in force, or "" */
} tuning_layers;

struct master {
    match *game;
    scenario *plan;
    bool is_attended;
    json_t *notices; /* an array */
    json_t *told;    /* the forces, as the game master last heard of them */
    double next_look_s;

    placed_unit placed[MASTER_MAX_UNITS];
    uint32_t placed_count;
    uint32_t names_taken;
    size_t first_placed_group; /* its index among the scenario's */
    cockpit pilot;

    route_slot routes[SK_MAX_ROUTES]; /* by their numbers in the world */
    route_recording recording;
    SKK_ARRAY(char *) dropped_files; /* of routes deleted since the last save */
    bool has_unsaved_ways;

    tuning_layers tuning;
};

/* Each reads its fields, and then acts or leaves a fault in the request. */
typedef void command_handler(master *desk, request *asked);

static inline sk_world *desk_world(const master *desk)
{
    return arena_world(desk->game->arena);
}

/* notices.c. `desk_notify` takes the message over. */
void desk_notify(master *desk, json_t *message);
void desk_tell(master *desk, bool is_fault, const char *format, ...) SKK_FORMAT(3);

/* members.c */
member_ref desk_refer(const master *desk, uint32_t id);

/* NULL once it has left. */
match_member *desk_follow(const master *desk, member_ref ref);

/* These give NULL after a fault. */
match_member *desk_find_member(const master *desk, request *asked, uint32_t id);
match_member *desk_find_drone(const master *desk, request *asked, uint32_t id); /* a living one */
match_member *desk_read_member(const master *desk, request *asked, const char *key);

uint32_t desk_id_of(const master *desk, const match_member *member);
bool desk_is_human(const match_member *member);

/* The nearest place on the mesh, or else a fault. */
sk_vec3 desk_put_on_mesh(const master *desk, request *asked, sk_vec3 point);

/* Leaves a fault for a failure of the library's or the arena's. */
bool desk_check(request *asked, sk_status status, const char *what);

/* placing.c */
command_handler place_squad, place_vehicle, place_drones;

/* removal.c */
command_handler remove_units;
void desk_dismiss(master *desk, uint32_t id);
void desk_clear_away(master *desk);

/* orders.c */
command_handler order_squad, order_vehicle, order_drones, set_autonomy;
void desk_read_autonomy(request *asked, sk_drone_def *autonomy); /* over what it holds */
bool desk_is_autonomous(const master *desk, const match_member *drone);

/* pilot.c */
command_handler take_drone, fly_drone, release_drone;
void pilot_watch(master *desk);
void pilot_let_go(master *desk);

/* tuning.c */
command_handler set_tunable, reset_tunables;
sk_status live_tuning_start(master *desk, const master_def *def, sk_error *error);
void live_tuning_stop(master *desk);
void live_tuning_watch_file(master *desk);

/* A key that neither has is the same in both. */
bool live_tuning_differs(const sk_tuning *one, const sk_tuning *other, const char *key);

/* waypoints.c */
command_handler add_waypoint, change_waypoint, delete_waypoint;

/* routes.c */
command_handler record_route, finish_route, delete_route;
sk_status routes_start(master *desk, sk_error *error);
void routes_stop(master *desk);
void routes_record(master *desk);

/* saving.c */
command_handler save_ways;

/* reports.c: what the page is told. Each is a message. */
json_t *report_forces(const master *desk);
json_t *report_waypoints(const master *desk);
json_t *report_routes(const master *desk);
json_t *report_tuning(const master *desk);

/* The library's table, as an array. */
json_t *report_tunables(void);

#endif
