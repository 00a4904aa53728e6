/* The arena: the reference game. Bodies collide with a level's triangles under gravity, and shots
 * are traced and flown. It drives its bots through the public API alone, does no I/O, allocates
 * only when it is created, and gives the same bits everywhere.
 *
 * It is built with its users, so its structs carry no size. Fill a def from its `_default`
 * function. Players are numbered from 0; a new one takes the lowest free number. */
#ifndef ARENA_ARENA_H
#define ARENA_ARENA_H

#include <skirmish/bots.h>
#include <skirmish/director.h>
#include <skirmish/drones.h>
#include <skirmish/pickups.h>
#include <skirmish/weapons.h>
#include <skirmish/world.h>

#define ARENA_MAX_PLAYERS 1024
#define ARENA_NAME_BYTES 64

typedef struct arena_match arena_match;

/* Weapons. These are also their numbers in the world, and in an sk_input. */
enum {
    ARENA_MELEE,
    ARENA_MACHINEGUN,
    ARENA_SHOTGUN,
    ARENA_GRENADE,
    ARENA_ROCKET,
    ARENA_LIGHTNING,
    ARENA_RAIL,
    ARENA_PLASMA,
    ARENA_RIFLE,
    ARENA_UNDER_BARREL, /* this and the next are launchers, which fire rounds */
    ARENA_SHOULDER_LAUNCHER,
    ARENA_MOUNTED_GUN, /* this and the rest are for vehicles */
    ARENA_AUTOCANNON,
    ARENA_CANNON,
    ARENA_WEAPON_COUNT
};

/* Gadgets are numbered after the weapons. They are never in hand: SK_BUTTON_GADGET uses one. */
enum {
    ARENA_HAND_GRENADE = ARENA_WEAPON_COUNT,
    ARENA_SMOKE,
    ARENA_MEDKIT,
    ARENA_SMOKE_SCREEN,
    ARENA_ITEM_COUNT /* weapons and gadgets */
};

#define ARENA_USUAL_GADGETS (1U << ARENA_HAND_GRENADE | 1U << ARENA_SMOKE | 1U << ARENA_MEDKIT)
#define ARENA_ALL_GADGETS (ARENA_USUAL_GADGETS | 1U << ARENA_SMOKE_SCREEN)

/* What launchers fire. These are also their numbers in the world, and in an sk_input. */
enum {
    ARENA_FRAGMENTATION_GRENADE,
    ARENA_THERMOBARIC_GRENADE,
    ARENA_ANTI_TANK_ROCKET,
    ARENA_FRAGMENTATION_ROCKET,
    ARENA_THERMOBARIC_ROCKET,
    ARENA_ROUND_COUNT
};

/* What a player is. A vehicle has a number, figures and events like any other. */
typedef enum arena_chassis {
    ARENA_ON_FOOT,
    ARENA_TANK,
    ARENA_INFANTRY_CARRIER,
    ARENA_WHEELED_CARRIER,
    ARENA_ARMOURED_CAR,
    ARENA_TRUCK,
    ARENA_PICKUP_TRUCK,
    ARENA_CHASSIS_COUNT
} arena_chassis;

/* A drone is a player too. Give it orders through the match's world. */
typedef enum arena_drone {
    ARENA_NO_DRONE,
    ARENA_ANTI_PERSONNEL_DRONE,
    ARENA_ANTI_TANK_DRONE,
    ARENA_DRONE_COUNT
} arena_drone;

/* "anti_tank_rocket", "tank" and so on, or NULL. */
const char *arena_round_name(uint32_t round);
const char *arena_chassis_name(arena_chassis chassis);
const char *arena_drone_name(arena_drone kind);

/* "rocket", "smoke" and so on, or NULL; and back, for weapons alone, or SK_NONE. */
const char *arena_weapon_name(uint32_t weapon);
uint32_t arena_weapon_find(const char *name);

typedef enum arena_mode {
    ARENA_DEATHMATCH,
    ARENA_TEAM_DEATHMATCH,
    ARENA_CAPTURE_THE_FLAG /* the level needs a flag for each of teams 1 and 2 */
} arena_mode;

typedef struct arena_def {
    const sk_level *level;   /* borrowed; required */
    const sk_tuning *tuning; /* NULL takes the defaults */
    uint64_t seed;           /* default 1 */
    uint32_t max_players;    /* up to ARENA_MAX_PLAYERS; default 64 */
    arena_mode mode;         /* default deathmatch */
    bool friendly_fire;      /* default off */
    bool level_pickups;      /* whether the level's pickups are placed; default on */
    bool gadgets;            /* whether anyone spawns with or finds any; default on */
    bool director;           /* whether it adapts the bots' levels; default off */
    bool downing;            /* whether wounds down a soldier before they kill; default off */

    /* Passed on to sk_world_def. */
    uint32_t max_sight_rays; /* 0, the default, is the world's own */
    uint32_t world_events;
    uint32_t thread_count;         /* default 1 */
    const sk_allocator *allocator; /* for the world alone; borrowed */
    void *(*enqueue_task)(sk_task *task, void *task_data, void *user);
    void (*finish_task)(void *handle, void *user);
    void (*log)(sk_status status, const char *message, void *user);
    void *user;
} arena_def;

arena_def arena_def_default(void);
sk_status arena_create(const arena_def *def, arena_match **out, sk_error *error);
void arena_destroy(arena_match *match);

/* Lets the bots think, then plays `dt` seconds: above 0 and at most 1. It may vary. */
sk_status arena_step(arena_match *match, float dt);

/* The match's own world, for bot activities, intents, events and statistics. */
sk_world *arena_world(const arena_match *match);

/* Sums up the match and the minds. */
uint64_t arena_hash(const arena_match *match);

typedef struct arena_info {
    double seconds;
    uint32_t player_slots; /* every player's number is below this */
    uint32_t player_count;
    uint32_t pickup_count;
    uint32_t projectile_count;
    uint32_t unknown_pickups; /* level points left out for their label */
    char unknown_label[32];   /* the first such label */
    uint32_t excess_pickups;  /* level points left out past SK_MAX_PICKUPS */
    uint64_t overflows;       /* events and projectiles for which there was no room */
} arena_info;

arena_info arena_get_info(const arena_match *match);

/* The kills of a team's players, less their suicides, kills of allies and deaths by the map. In
 * team deathmatch the teams are 1 to ARENA_MAX_TEAMS. In capture the flag they are 1 and 2, and the
 * score is their captures. */
#define ARENA_MAX_TEAMS 16
int32_t arena_team_score(const arena_match *match, uint32_t team);

typedef struct arena_player_def {
    const char *name;     /* UTF-8; copied, and cut to fit; NULL is "Player N" */
    bool is_bot;          /* default true; otherwise it obeys arena_set_input */
    uint32_t bot_level;   /* from 1; 0, the default, is the tuning's top level */
    bool simulates_human; /* a bot that others take for a human; default no */
    /* 0, the default, is the smaller of teams 1 and 2 in the team modes, and no team in
     * deathmatch. Players given the same team are allies in every mode. */
    uint32_t team;
    bool has_start; /* whether every life begins at `start`, facing `yaw`; default no */
    sk_vec3 start;
    float yaw;
    uint32_t weapons;  /* bit 1 << weapon for each that it spawns with; default melee, machinegun */
    uint32_t gadgets;  /* bit 1 << gadget for each that it spawns with one of; default the usual */
    bool endless_ammo; /* its reserves never fall, gadgets apart; default no */
    float health;      /* at spawn; default 125. What is over 100 decays */
    float armour;      /* at spawn; default 0 */
    bool invulnerable; /* hits count, but take no health and do not push; default no */
    bool respawns;     /* default yes */
    float respawn_s;   /* from a death to the next life; 0, the default, is about 2 */

    uint32_t group;  /* its key in the world, where a squad may be made of it; default 0, none */
    bool is_extra;   /* takes no seat in the room, and is no human or observer; default no */
    bool suppressed; /* its rifle; default no */
    /* It spawns with those that fit a launcher of its own. The default is a usual load. */
    uint32_t rounds[ARENA_ROUND_COUNT];
    /* A vehicle is no bot, needs a start, and has the health and gun of its kind. */
    arena_chassis chassis;
    /* A drone is no bot either, needs a start, and has one life. */
    arena_drone drone;
    sk_drone_def autonomy;
} arena_player_def;

arena_player_def arena_player_def_default(void);

/* The player spawns at once, with its best weapon in hand, or as soon as there is room. */
sk_status arena_add_player(arena_match *match, const arena_player_def *def, uint32_t *out,
                           sk_error *error);

/* Its projectiles go with it. */
sk_status arena_remove_player(arena_match *match, uint32_t number);

/* Keeps the room at `room_size` players with bots like `bot`, from now on: it fills at once, and a
 * human who is added displaces a bot at once. Their names are drawn from `names`, which are
 * copied. The name, team and start of `bot` are not used. The room must be smaller than
 * `max_players`. */
sk_status arena_start_backfill(arena_match *match, uint32_t room_size, const arena_player_def *bot,
                               const char *const *names, uint32_t name_count, sk_error *error);

/* For a player that is no bot. It holds until it is set again, but spawning and teleporting turn
 * its view. A weapon of SK_NONE keeps the one in hand. */
sk_status arena_set_input(arena_match *match, uint32_t number, const sk_input *input);

/* Where a player that is no bot is trying to go, or NULL. Only the stuck measure reads it. */
sk_status arena_set_destination(arena_match *match, uint32_t number, const sk_vec3 *destination);

/* For scenarios. They give SK_NOT_FOUND for no such player, and do nothing to a dead one.
 * `attacker` may be SK_NONE. */
sk_status arena_teleport_player(arena_match *match, uint32_t number, sk_vec3 position, float yaw);
sk_status arena_hurt_player(arena_match *match, uint32_t number, uint32_t attacker, float damage);
sk_status arena_kill_player(arena_match *match, uint32_t number);

/* Downs or revives a soldier. They do nothing to one who is so already. */
sk_status arena_set_downed(arena_match *match, uint32_t number, bool downed);

/* Where a vehicle drives, in straight lines, from now on and in every later life. */
#define ARENA_MAX_ROUTE_POINTS 16
sk_status arena_set_route(arena_match *match, uint32_t vehicle, const sk_vec3 *points,
                          uint32_t count, bool loops);

/* Seats a soldier in a vehicle, or with SK_NONE puts it down beside its own. One of a crew drives,
 * and a second works the gun. They cannot be hit, and die with the vehicle. */
sk_status arena_board(arena_match *match, uint32_t number, uint32_t vehicle);

/* Takes a living drone over, which ends its autonomy and its order, or lets it go. A piloted drone
 * obeys arena_set_input: it flies along its view, rises with SK_BUTTON_JUMP, sinks with
 * SK_BUTTON_CROUCH, and if it is anti-personnel bursts with SK_BUTTON_FIRE. One with neither a
 * pilot nor autonomy brakes and hovers. */
sk_status arena_pilot_drone(arena_match *match, uint32_t number, bool piloted);

/* `label` is as in a level, such as "weapon:rocket"; an unknown one gives SK_NOT_FOUND. An amount
 * of 0 is the usual one. */
sk_status arena_add_pickup(arena_match *match, const char *label, sk_vec3 position, float amount);

/* All from what happened in the arena. */
typedef struct arena_figures {
    int32_t score;       /* kills and 5 a capture, less suicides, team kills and map deaths */
    uint32_t kills;      /* of enemies */
    uint32_t team_kills; /* of allies */
    uint32_t deaths;     /* of every kind */
    uint32_t suicides;   /* by its own weapon */
    uint32_t map_deaths; /* by a hazard, a fall, the void or drowning */
    uint32_t shots;
    uint32_t hits;       /* shots that hurt an enemy */
    uint32_t show_shots; /* those of `shots` that were for show, and could not hurt */
    uint32_t pickups;
    uint32_t gadgets_used;
    uint32_t flags_taken; /* from home or from the ground */
    uint32_t flags_returned;
    uint32_t lobs;  /* those of `shots` that a squad lobbed */
    uint32_t downs; /* times that it was downed */
    uint32_t captures;
    double damage_dealt; /* to enemies, before armour */
    double damage_taken;
    double living_s;
    double stuck_s; /* see docs/reference/arena.md */
} arena_figures;

typedef struct arena_player {
    char name[ARENA_NAME_BYTES];
    sk_unit_id unit;
    bool is_bot;
    bool simulates_human;
    bool alive;
    uint32_t team;
    uint32_t flags;   /* SK_UNIT_* */
    sk_vec3 position; /* of the feet */
    sk_vec3 velocity;
    float yaw;
    float pitch;
    float health;
    float armour;
    float boost_s;    /* of raised damage left */
    uint32_t weapon;  /* in hand, or SK_NONE */
    uint32_t weapons; /* bit 1 << weapon for each carried */
    uint32_t loaded[ARENA_ITEM_COUNT];
    uint32_t reserve[ARENA_ITEM_COUNT]; /* for a gadget, how many it has */
    uint32_t rounds[ARENA_ROUND_COUNT];
    uint32_t withheld[ARENA_ROUND_COUNT]; /* those of `rounds` that are out of its reach */
    uint32_t stance;                      /* SK_STANCE_* */
    uint32_t buttons;                     /* SK_BUTTON_* that are down */
    uint32_t group;
    arena_chassis chassis; /* a vehicle's `yaw` is its hull's */
    arena_drone drone;     /* a drone's `position` is its middle */
    float turret_yaw;      /* where a vehicle's gun points */
    float roll;            /* a drone's; positive with the left side down */
    uint32_t vehicle;      /* that it rides in, or SK_NONE */
    arena_figures figures;
} arena_player;

typedef struct arena_pickup {
    char label[32];
    sk_vec3 position;
    bool active;
    sk_pickup_def def; /* what the label means, as the world was told */
} arena_pickup;

typedef struct arena_projectile {
    uint32_t owner;
    uint32_t weapon;
    sk_vec3 position;
    sk_vec3 velocity;
} arena_projectile;

typedef enum arena_flag_state {
    ARENA_FLAG_HOME,
    ARENA_FLAG_CARRIED,
    ARENA_FLAG_DROPPED
} arena_flag_state;

typedef struct arena_flag {
    arena_flag_state state;
    uint32_t carrier; /* a player, or SK_NONE */
    sk_vec3 position;
    sk_vec3 home;
} arena_flag;

/* False when there is no such thing. */
bool arena_get_flag(const arena_match *match, uint32_t team, arena_flag *out);
bool arena_get_player(const arena_match *match, uint32_t number, arena_player *out);
bool arena_get_pickup(const arena_match *match, uint32_t index, arena_pickup *out);
bool arena_get_projectile(const arena_match *match, uint32_t index, arena_projectile *out);

/* The player that a unit of the world stands for, or SK_NONE. */
uint32_t arena_player_of_unit(const arena_match *match, sk_unit_id unit);

/* One for each of the level's movers: how far it is from its place of rest. */
const sk_vec3 *arena_mover_offsets(const arena_match *match);

typedef enum arena_event_kind {
    ARENA_EVENT_SPAWN,     /* `player` at `position` */
    ARENA_EVENT_SHOT,      /* `player` fired `weapon` from `position`; its axis stops at `end` */
    ARENA_EVENT_HIT,       /* `player` took `amount` from `other` */
    ARENA_EVENT_KILL,      /* `player` was killed by `other`, who may be itself, at `position` */
    ARENA_EVENT_PICKUP,    /* `player` took the pickup numbered `other` */
    ARENA_EVENT_EXPLOSION, /* of `player`'s `weapon` at `position`, with a radius of `amount`;
                              `other` is a launcher's round */
    ARENA_EVENT_STUCK,     /* `player`, bound for `end`, is `amount` s stuck at `position` */
    ARENA_EVENT_GADGET,    /* `player` used the gadget `weapon` at `position` */
    ARENA_EVENT_SMOKE,     /* from `player`'s grenade at `position`, with a radius of `amount` */

    /* Each is about the flag of the team `other`, at `position`. */
    ARENA_EVENT_FLAG_TAKEN,    /* by `player` */
    ARENA_EVENT_FLAG_DROPPED,  /* by `player` */
    ARENA_EVENT_FLAG_RETURNED, /* by `player`, or by itself with SK_NONE */
    ARENA_EVENT_CAPTURE,       /* by `player`, whose team scores */

    ARENA_EVENT_LOB,     /* `player` lobbed the round `other` from `position`, meant for `end`, with
                            a danger radius of `amount`. It follows the shot */
    ARENA_EVENT_DOWNED,  /* `player`, by `other` */
    ARENA_EVENT_REVIVED, /* `player`, by `other` */
    ARENA_EVENT_DISABLED,  /* the vehicle `player`, by `other` */
    ARENA_EVENT_DRONE_END, /* of `player` at `position`; `other` is what it struck or was after */

    ARENA_EVENT_JOIN, /* backfill added `player` */
    ARENA_EVENT_LEAVE /* backfill removed `player` and its figures; its team keeps the points */
} arena_event_kind;

typedef struct arena_event {
    arena_event_kind kind;
    uint32_t player;
    uint32_t other;  /* SK_NONE when the map or a scenario did it */
    uint32_t weapon; /* or SK_NONE */
    /* Never NULL, and good for as long as the match.
     *   Shots, explosions, gadgets and smoke: the weapon's or the gadget's name.
     *   Hits and kills: that, or "lava", "fall", "void", "drowning", "telefrag" or "scenario".
     *   Spawns: "spawn". Pickups: the label.
     *   Stuck: "idle" for the 10 s rule, "no_progress" for the 5 s rule.
     *   Flags: "touch"; "death" or "left" for a drop; "time" or "lost" for a return by itself.
     *   Lobs: the weapon's name. Downings: as for hits. Revivals: "friend" or "scenario".
     *   Disablings: "immobilised" or "disarmed".
     *   A drone's end: "hit", "miss", "crash", "shot_down" or "expired". What it does is by
     * "drone". Joins and leaves: "backfill". */
    const char *cause;
    sk_vec3 position;
    sk_vec3 end;
    float amount;
    const char *face; /* that a drone struck: "front", "side", "rear" or "top"; else NULL */
} arena_event;

/* What happened in the last step and in the calls before and after it, once each, in order. */
bool arena_next_event(arena_match *match, arena_event *out);

#endif
