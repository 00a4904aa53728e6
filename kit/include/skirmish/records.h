/* Records: the one binary form of what happens in a match. A recording (recording.h) stores them,
 * and a server can send them as they are. Part of the kit; docs/reference/recordings.md has the
 * format.
 *
 * In every struct here, zero is the default of each field but `size`, and text is terminated. An
 * `id` is the game's own number for a member. */
#ifndef SKIRMISH_RECORDS_H
#define SKIRMISH_RECORDS_H

#include <skirmish/draw.h>

#define SK_RECORDING_MAX_MEMBERS 65536

/* From SK_TAG_MEMBER on, each has the struct of its name, as sk_recorded_member. */
enum {
    SK_TAG_LEVEL = 1,
    SK_TAG_KEYFRAME = 2,
    SK_TAG_FRAME = 3,
    SK_TAG_END = 7,

    SK_TAG_MEMBER = 4,
    SK_TAG_STATE = 5,
    SK_TAG_EVENT = 6,
    SK_TAG_MATCH = 8,
    SK_TAG_WEAPON = 9,
    SK_TAG_TEAM = 10,
    SK_TAG_PROJECTILE = 11,
    SK_TAG_PICKUP = 12,
    SK_TAG_FLAG = 13,
    SK_TAG_MOVER = 14,
    SK_TAG_INSPECTION = 15,
    SK_TAG_MIND = 16,
    SK_TAG_ACTION = 17,
    SK_TAG_CONTACT = 18,
    SK_TAG_SCORE = 19,
    SK_TAG_DECISION = 20,
    SK_TAG_SHAPE = 21,

    SK_FIRST_CUSTOM_TAG = 100 /* from here up they are the game's own */
};

/* These three hold until they come again, or until the next keyframe. */

typedef struct sk_recorded_match {
    uint32_t size;
    char name[128];
    char mode[16];
} sk_recorded_match;

typedef struct sk_recorded_weapon {
    uint32_t size;
    uint32_t weapon;
    char name[32];
} sk_recorded_weapon;

typedef struct sk_recorded_member {
    uint32_t size;
    uint32_t id; /* below SK_RECORDING_MAX_MEMBERS */
    uint32_t team;
    uint32_t bot_level; /* 0 for no bot */
    char name[64];
    uint32_t group;   /* the game's own number, or 0 */
    char vehicle[28]; /* what kind it is, as "tank" or "drone"; empty for a soldier */
    float radius;     /* this and the rest are as in sk_unit_def */
    float height;
    float eye_height;
    float length;
    float max_health;
} sk_recorded_member;

/* These belong to one frame. */

typedef struct sk_recorded_state {
    uint32_t size;
    uint32_t id;
    uint32_t flags;  /* SK_UNIT_* */
    uint32_t weapon; /* or SK_NONE */
    sk_vec3 position;
    float yaw; /* a vehicle's is its hull's */
    float pitch;
    float health;
    float armour;
    uint32_t stance;   /* SK_STANCE_* */
    float roll;        /* a drone's; positive with the left side down */
    float turret_yaw;  /* where a vehicle's gun points */
    uint32_t rides_in; /* the id of a vehicle, or SK_NONE */
    int32_t score;
    uint32_t kills;
    uint32_t deaths;
} sk_recorded_state;

typedef struct sk_recorded_team {
    uint32_t size;
    uint32_t team;
    int32_t score;
} sk_recorded_team;

typedef struct sk_recorded_projectile {
    uint32_t size;
    uint32_t owner; /* an id, or SK_NONE */
    uint32_t weapon;
    sk_vec3 position;
    sk_vec3 velocity;
} sk_recorded_projectile;

typedef struct sk_recorded_pickup {
    uint32_t size;
    uint32_t index;
    uint32_t is_there; /* 0 from when it is taken until it returns */
    sk_vec3 position;
    char label[32];
} sk_recorded_pickup;

enum {
    SK_RECORDED_FLAG_IS_HOME = 0,
    SK_RECORDED_FLAG_IS_CARRIED = 1,
    SK_RECORDED_FLAG_IS_DROPPED = 2
};

typedef struct sk_recorded_flag {
    uint32_t size;
    uint32_t team;
    uint32_t state;   /* SK_RECORDED_FLAG_IS_* */
    uint32_t carrier; /* an id, or SK_NONE */
    sk_vec3 position;
    sk_vec3 home;
} sk_recorded_flag;

/* One of the level's. Those at rest may be left out. */
typedef struct sk_recorded_mover {
    uint32_t size;
    uint32_t index;
    sk_vec3 offset;
} sk_recorded_mover;

enum {
    SK_RECORDED_SPAWN = 0,
    SK_RECORDED_SHOT = 1,      /* from `position` to `end` */
    SK_RECORDED_HIT = 2,       /* `id` took `amount` from `other` */
    SK_RECORDED_KILL = 3,      /* `id` was killed by `other` */
    SK_RECORDED_PICKUP = 4,    /* `id` took the pickup numbered `other` */
    SK_RECORDED_EXPLOSION = 5, /* with a radius of `amount` */
    SK_RECORDED_STUCK = 6,     /* for `amount` seconds */
    SK_RECORDED_GADGET = 7,    /* `id` used the one named by `cause` */
    SK_RECORDED_SMOKE = 8,     /* with a radius of `amount` */

    /* Each is about the flag of the team `other`. */
    SK_RECORDED_FLAG_TAKEN = 9,
    SK_RECORDED_FLAG_DROPPED = 10,
    SK_RECORDED_FLAG_RETURNED = 11, /* by `id`, or by itself with SK_NONE */
    SK_RECORDED_CAPTURE = 12,

    SK_RECORDED_LOB = 13, /* from `position`, meant for `end`, with a danger radius of `amount` */
    SK_RECORDED_DOWNED = 14,    /* `id`, by `other` */
    SK_RECORDED_REVIVED = 15,   /* `id`, by `other` */
    SK_RECORDED_DISABLED = 16,  /* the vehicle `id`, by `other`; `cause` says how */
    SK_RECORDED_DRONE_END = 17, /* of `id`, which was after `other`; `cause` is the outcome */
    SK_RECORDED_LEVEL = 18      /* the director took `id` to level `amount`; `cause` says why */
};

/* It follows the first frame that is no earlier than itself. */
typedef struct sk_recorded_event {
    uint32_t size;
    uint32_t kind; /* SK_RECORDED_* */
    uint64_t time_us;
    uint32_t id;
    uint32_t other; /* or SK_NONE */
    sk_vec3 position;
    sk_vec3 end;
    float amount;
    char cause[36]; /* a weapon, a pickup's label and so on */
} sk_recorded_event;

/* The rest is for an inspector. */

/* Drops the minds and shapes so far. Those that follow hold until the next one, or a keyframe. */
typedef struct sk_recorded_inspection {
    uint32_t size;
    uint32_t layers; /* SK_LAYER_* that were drawn */
} sk_recorded_inspection;

/* Replaces a member's mind. The actions, contacts and scores that follow are its own. */
typedef struct sk_recorded_mind {
    uint32_t size;
    uint32_t id;
    uint32_t level;  /* 0 for a drone */
    uint32_t target; /* an id, or SK_NONE */
    uint32_t detail; /* SK_DETAIL_* */
    char activity[32];
    char squad_activity[24]; /* empty when it acts alone */
    uint32_t corner_count;
    sk_vec3 corners[SK_MAX_DRAWN_POINTS]; /* of its path */
} sk_recorded_mind;

/* As in sk_action_info, but other actions are named by their place in the list, or SK_NONE. */
typedef struct sk_recorded_action {
    uint32_t size;
    uint32_t lanes;
    uint32_t status;
    uint32_t blocking;
    uint32_t parent;
    uint32_t blocker;
    float priority;
    char name[32];
} sk_recorded_action;

/* As in sk_contact. */
typedef struct sk_recorded_contact {
    uint32_t size;
    uint32_t id; /* or SK_NONE for one who has left */
    uint32_t source;
    sk_vec3 position;
    float age_s;
    float confidence;
} sk_recorded_contact;

/* As in sk_drone_score. */
typedef struct sk_recorded_score {
    uint32_t size;
    uint32_t id; /* of the target */
    float total;
    float distance;
    float tracked_bonus;
    float armour_bonus;
    float crowd_bonus;
    float empty_penalty;
    float knocked_out_penalty;
    float quota_penalty;
    uint32_t marks;
    uint32_t quota;
} sk_recorded_score;

/* As in sk_action_record. They add up, oldest first, until a keyframe drops them. */
typedef struct sk_recorded_decision {
    uint32_t size;
    uint32_t id;
    uint64_t time_us;
    uint32_t what;
    uint32_t lanes;
    char action[32];
    char blocker[32];
    char why[32];
} sk_recorded_decision;

enum {
    SK_SHAPE_LINE = 0,
    SK_SHAPE_POLYGON = 1,
    SK_SHAPE_CIRCLE = 2,
    SK_SHAPE_CONE = 3,
    SK_SHAPE_ARC = 4,
    SK_SHAPE_POINT = 5,
    SK_SHAPE_TEXT = 6
};

/* One call of an sk_drawer. */
typedef struct sk_recorded_shape {
    uint32_t size;
    uint32_t kind; /* SK_SHAPE_* */
    uint32_t layer;
    uint32_t colour;
    uint32_t flags;
    uint32_t id; /* or SK_NONE */
    uint32_t point_count;
    sk_vec3 points[SK_MAX_DRAWN_POINTS]; /* an arc has two, and the kinds after a polygon one */
    float extent;                        /* a radius, a cone's range, or an arc's rise */
    float yaw;                           /* this and the next two are a cone's */
    float pitch;
    float angle;
    char text[48];
} sk_recorded_shape;

/* Gathers a run of records in memory. It remembers its first failure, which every later call
 * returns, so it is enough to check sk_encoder_get_bytes. */
typedef struct sk_encoder sk_encoder;

SK_API sk_status sk_encoder_create(sk_encoder **out);
SK_API void sk_encoder_destroy(sk_encoder *encoder);

SK_API sk_status sk_encoder_add_level(sk_encoder *encoder, const sk_level *level);

/* A reader can start at a keyframe, so follow it with everything that would otherwise still hold.
 */
SK_API sk_status sk_encoder_add_frame(sk_encoder *encoder, uint64_t time_us, bool is_keyframe);

/* `record` is the struct that goes with `tag`. */
SK_API sk_status sk_encoder_add(sk_encoder *encoder, uint32_t tag, const void *record);

/* Moves all the records of `other` to the end, and leaves it empty. */
SK_API sk_status sk_encoder_take(sk_encoder *encoder, sk_encoder *other);

/* The bytes are the encoder's, until it is next changed. `error` may be NULL. */
SK_API sk_status sk_encoder_get_bytes(const sk_encoder *encoder, const void **bytes, size_t *size,
                                      sk_error *error);

/* Empties it, and keeps its memory and its failure. */
SK_API void sk_encoder_clear(sk_encoder *encoder);

#endif
