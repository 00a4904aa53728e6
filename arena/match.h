/* The inside of a match. What changes in play is plain data, in arrays of a fixed length. */
#ifndef ARENA_MATCH_H
#define ARENA_MATCH_H

#include "motion.h"
#include "past.h"
#include "stuck.h"
#include "vehicles.h"
#include "weapons.h"

#include <skirmish/maths.h>
#include <skirmish/objectives.h>
#include <skirmish/pickups.h>
#include <skirmish/reports.h>

#define ARI_FULL_HEALTH 100.0f /* and armour; what is over it decays */
#define ARI_MOST_HEALTH 200.0f /* and armour, from pickups */

typedef struct ari_gear {
    uint32_t carried; /* a bit for each weapon and gadget */
    uint32_t unreported;
    uint32_t in_hand; /* or SK_NONE */
    uint32_t loaded[ARENA_ITEM_COUNT];
    uint32_t reserve[ARENA_ITEM_COUNT];
    uint32_t rounds[ARENA_ROUND_COUNT];
    float busy_s; /* until the next act; a little below 0 when that is overdue */
    bool reloading;
    float using_s;       /* until a gadget frees the hands */
    float gadget_wait_s; /* until the next gadget */
} ari_gear;

/* What lasts from a spawn to a death. */
typedef struct ari_life {
    ari_body body;
    ari_gear gear;
    float health;
    float armour;
    float boost_s;
    float under_water_s;
    float burn_wait_s;
    float stride_m;    /* run since the last footstep */
    float quiet_for_s; /* until its shots are next reported as a sound */
    float changing_s;  /* spent on the way to another stance */
    float downed_s;    /* spent down */
    float tended_s;    /* of that, with a friend nearby, and without a break */
    float watch_wait_s;
    bool fired; /* since the stuck measure last looked */
    bool downed;
    bool piloted;       /* a drone that obeys its input */
    bool at_rest;       /* its last move changed nothing */
    uint32_t stance;    /* SK_STANCE_* */
    uint32_t downed_by; /* a player, or SK_NONE */
    ari_stuck_watch watch;
    ari_hull hull; /* a vehicle's */
} ari_life;

/* What a squad means by the shot of this step. */
typedef struct ari_lob {
    bool is_meant;
    sk_vec3 aim_point;
    float danger_radius;
} ari_lob;

typedef struct ari_player {
    bool present;
    bool alive;
    bool awaits_spawn;
    float spawn_wait_s;
    char name[ARENA_NAME_BYTES];
    arena_player_def def; /* with no name, and with the team that it was given */
    sk_unit_id unit;
    sk_input input;    /* its view is the player's */
    bool awaits_input; /* it is remote, and sits out this step */
    bool travels;
    sk_vec3 destination;
    uint32_t vehicle; /* that it rides in, or SK_NONE */
    uint32_t withheld[ARENA_ROUND_COUNT];
    ari_lob lob;
    ari_route route; /* a vehicle's */
    ari_life life;
    arena_figures figures;
} ari_player;

typedef struct ari_projectile {
    uint32_t owner;
    uint32_t weapon;
    uint32_t round; /* or SK_NONE */
    sk_vec3 position;
    sk_vec3 velocity;
    float damage; /* 0 for show */
    float left_s;
} ari_projectile;

typedef struct ari_pickup {
    char label[32];
    sk_pickup_def def;
    sk_pickup_id id;
    float away_s; /* 0 while it is there */
} ari_pickup;

#define ARI_FLAG_COUNT 2 /* for teams 1 and 2 */

typedef struct ari_flag {
    arena_flag shown;
    sk_flag_id id;
    float lies_for_s; /* until a dropped one returns */
} ari_flag;

typedef enum ari_mover_phase {
    ARI_AT_REST,
    ARI_GOING,
    ARI_AT_FAR_END,
    ARI_RETURNING
} ari_mover_phase;

typedef struct ari_mover {
    sk_mover def;
    ari_mover_phase phase;
    float share; /* of the travel */
    float wait_s;
} ari_mover;

typedef struct ari_spawn {
    sk_point point;
    float clearance; /* working space: how far off the nearest enemy is */
} ari_spawn;

typedef struct ari_group {
    uint32_t count;
    uint16_t numbers[ARENA_MAX_PLAYERS];
} ari_group;

#define ARI_CROWD_BUCKETS 1024

/* The living, hashed by where they stand. It is worked out from the players. */
typedef struct ari_crowd {
    uint16_t first[ARI_CROWD_BUCKETS]; /* a player's number and 1; 0 ends a chain */
    uint16_t next[ARENA_MAX_PLAYERS];
    uint32_t cell[ARENA_MAX_PLAYERS];
    bool is_fresh;
} ari_crowd;

typedef struct ari_event_queue {
    arena_event *events;
    uint32_t capacity;
    uint32_t count;
    uint32_t read;
    uint32_t stepped; /* how many there were when the last step ended */
} ari_event_queue;

struct arena_match {
    arena_def def;
    sk_body shape;
    sk_level_info level_info;
    ari_surroundings around; /* with no other bodies */
    sk_world *world;
    sk_path_finder *finder;
    ari_past *past; /* while it has remote players; they own it */

    arena_info info;
    sk_random random;
    uint64_t joins;
    int32_t team_scores[ARENA_MAX_TEAMS + 1];
    arena_player_def backfill_bot; /* with no name */

    ari_player *players;
    ari_projectile *projectiles;
    uint32_t projectile_capacity;
    ari_pickup pickups[SK_MAX_PICKUPS];
    ari_flag flags[ARI_FLAG_COUNT];
    ari_mover *movers;
    sk_vec3 *mover_offsets;
    ari_spawn *spawns;
    uint32_t spawn_count;

    ari_crowd crowd;
    ari_group vehicles; /* worked out from the players */
    ari_group drones;   /* likewise */
    ari_event_queue queue;
};

static inline uint32_t ari_number_of(const arena_match *match, const ari_player *player)
{
    return player != NULL ? (uint32_t)(player - match->players) : SK_NONE;
}

static inline sk_vec3 ari_position(const ari_player *player)
{
    return ari_feet(&player->life.body);
}

static inline bool ari_is_vehicle(const ari_player *player)
{
    return player->def.chassis != ARENA_ON_FOOT;
}

static inline bool ari_is_drone(const ari_player *player)
{
    return player->def.drone != ARENA_NO_DRONE;
}

/* Alive, on foot and in no vehicle. */
static inline bool ari_is_afoot(const ari_player *player)
{
    return player->alive && !ari_is_vehicle(player) && !ari_is_drone(player) &&
           player->vehicle == SK_NONE;
}

static inline bool ari_is_fit(const ari_player *player)
{
    return player->alive && !player->life.downed;
}

/* match.c */
sk_status ari_fail(sk_error *error, sk_status status, const char *message);
uint32_t ari_count_slices(float dt);

/* events.c */
void ari_emit(arena_match *match, arena_event event);
void ari_emit_about(arena_match *match, arena_event_kind kind, const ari_player *player,
                    const ari_player *other, const char *cause);
void ari_drop_old_events(ari_event_queue *queue);

/* rules.c: what differs between modes, but for the flags. */
void ari_report_score(const arena_match *match, uint32_t team);
uint32_t ari_choose_team(const arena_match *match, const arena_player_def *def);
bool ari_are_enemies(const ari_player *one, const ari_player *other);
bool ari_may_hurt(const arena_match *match, const ari_player *attacker, const ari_player *victim);
bool ari_may_spawn_at(const arena_match *match, const ari_player *player, const sk_point *spawn);
void ari_score_death(arena_match *match, ari_player *victim, ari_player *killer, bool by_map);
void ari_score_capture(arena_match *match, ari_player *player);

/* flags.c. These do nothing in the modes without flags. */
sk_status ari_place_flags(arena_match *match, sk_error *error);
void ari_update_flags(arena_match *match, float dt);
void ari_report_flags(const arena_match *match);
void ari_drop_flag(arena_match *match, const ari_player *player, const char *cause);

/* players.c */
ari_player *ari_find_player(const arena_match *match, uint32_t number);
uint32_t ari_unit_flags(const ari_player *player);
void ari_put_player(arena_match *match, ari_player *player, sk_vec3 feet, float yaw);

/* Why a def cannot be used, or NULL. */
const char *ari_fault_of_player(const arena_match *match, const arena_player_def *def);

/* A player is prepared in a free place, given a unit, and admitted. Dismissal leaves the unit. */
ari_player *ari_prepare_player(arena_match *match, const arena_player_def *def);
void ari_admit_player(arena_match *match, ari_player *player);
void ari_dismiss_player(arena_match *match, ari_player *player);

/* backfill.c. Makes the joins and leaves that are due. */
void ari_backfill(arena_match *match);

/* spawning.c */
void ari_try_spawn(arena_match *match, ari_player *player);

/* crowd.c */
typedef struct ari_trace {
    sk_vec3 end;
    sk_vec3 normal; /* of the level, where that was hit */
    bool hit_level;
    ari_player *victim; /* or NULL */
} ari_trace;

/* Those afoot whose bodies would overlap a box if they stood. */
void ari_gather(arena_match *match, ari_box box, ari_group *out);
ari_box ari_grown(ari_box box, float margin);

/* The share of a move at which it enters a box; over 1 when it does not. */
float ari_enter_box(sk_vec3 from, sk_vec3 by, ari_box box);

/* Follows a shot until it meets the level, or a body or hull other than the shooter's. */
ari_trace ari_trace_shot(arena_match *match, const ari_player *shooter, sk_vec3 from, sk_vec3 to);

/* living.c */
void ari_live(arena_match *match, ari_player *player, float dt);

/* stances.c. For vehicles too, which have only one. */
float ari_height(const arena_match *match, const ari_player *player);
sk_vec3 ari_eye(const arena_match *match, const ari_player *player);
ari_box ari_hit_box(const arena_match *match, const ari_player *player);
float ari_spread_share(const ari_player *player);
void ari_change_stance(ari_player *player, float dt);

/* The input that moves the body: slowed by its stance, and still while it is down. */
sk_input ari_effort(const ari_player *player);

/* damage.c */
typedef struct ari_blow {
    ari_player *attacker; /* or NULL */
    uint32_t weapon;      /* or SK_NONE */
    const char *cause;
    float damage;
    sk_vec3 direction; /* of the push: of unit length, or zero */
    float penetration; /* the vehicle armour that it gets through */
    bool by_map;
    bool ignores_armour;
} ari_blow;

/* Returns whether an enemy of the attacker was hit. */
bool ari_hurt(arena_match *match, ari_player *victim, const ari_blow *blow);
void ari_kill(arena_match *match, ari_player *victim, const ari_blow *blow);

/* downed.c */
bool ari_is_downed_by(const arena_match *match, const ari_player *victim, const ari_blow *blow);
void ari_down(arena_match *match, ari_player *victim, const ari_blow *blow);
void ari_lie_downed(arena_match *match, ari_player *player, float dt);

/* vehicles.c */
void ari_list_vehicles(arena_match *match); /* and drones */
void ari_drive(arena_match *match, ari_player *vehicle, float dt);
void ari_ride(const arena_match *match, ari_player *rider);
void ari_unload(arena_match *match, const ari_player *vehicle);
void ari_kill_crew(arena_match *match, const ari_player *vehicle, const ari_blow *blow);

/* drones.c. In a step they are read, flown in each slice, and then ended. */
void ari_fit_out_drone(arena_player_def *def);
void ari_describe_drone(arena_drone kind, sk_unit_def *def);
ari_box ari_drone_box(const ari_player *drone);
void ari_trace_drones(arena_match *match, sk_vec3 from, ari_trace *trace);
void ari_shoot_down(arena_match *match, const ari_player *drone);
void ari_read_drones(arena_match *match, float dt);
void ari_fly_drone(arena_match *match, ari_player *drone, float dt);
void ari_end_drones(arena_match *match);

/* gunnery.c */
void ari_work_gun(arena_match *match, ari_player *vehicle, float dt);

/* hulls.c */
void ari_trace_hulls(arena_match *match, const ari_player *shooter, sk_vec3 from, ari_trace *trace);
sk_vec3 ari_nearest_on_hull(const ari_player *vehicle, sk_vec3 point);
const char *ari_face_name(const ari_player *vehicle, const ari_blow *blow);
bool ari_pierces(const ari_player *vehicle, const ari_blow *blow);
void ari_damage_hull(arena_match *match, ari_player *vehicle, const ari_blow *blow, float damage);

/* launchers.c */
void ari_load_rounds(ari_player *player);
void ari_report_rounds(sk_world *world, const ari_player *player);
void ari_read_launchers(arena_match *match);

/* Fires the launcher in hand, if it can. */
bool ari_fire_launcher(arena_match *match, ari_player *player);

/* gear.c */
void ari_equip(ari_gear *gear, uint32_t items);
bool ari_give_weapon(ari_gear *gear, uint32_t weapon, uint32_t rounds); /* false if of no use */
bool ari_give_ammo(ari_gear *gear, uint32_t weapon, uint32_t rounds);
bool ari_can_fire(const ari_gear *gear, uint32_t weapon); /* now, or after loading */
void ari_handle_weapon(arena_match *match, ari_player *player, float dt);

/* gadgets.c. Returns whether a gadget keeps the player's hands busy. */
bool ari_handle_gadget(arena_match *match, ari_player *player, float dt);

/* shots.c */
typedef struct ari_burst {
    sk_vec3 centre;
    float radius;
    uint32_t round; /* or SK_NONE */
} ari_burst;

void ari_launch(arena_match *match, const ari_player *shooter, uint32_t weapon, uint32_t round,
                float damage);
void ari_fire(arena_match *match, ari_player *shooter, uint32_t round); /* or SK_NONE */

/* Deals a blow to all within a radius but `spared`. Returns whether an enemy was hit. */
bool ari_blast(arena_match *match, const ari_blow *full, const ari_burst *burst,
               const ari_player *spared);
void ari_fly_projectiles(arena_match *match, float dt);
void ari_remove_projectiles_of(arena_match *match, uint32_t owner);

/* pickups.c */
sk_status ari_place_level_pickup(arena_match *match, const sk_point *point);
void ari_update_pickups(arena_match *match, float dt);

/* movers.c */
void ari_update_movers(arena_match *match, float dt);

/* minds.c: the traffic with the world. */
void ari_report_player(sk_world *world, ari_player *player);

/* Tells a world that has only the units how the rest stands: pickups, flags and scores. */
void ari_report_standing(const arena_match *match);

sk_status ari_think(arena_match *match, float dt);
void ari_make_sound(arena_match *match, const ari_player *player, float range);

#endif
