/* Recordings: what happened in a match, so that it can be watched without being played again.
 * Part of the kit; docs/recordings.md has the format.
 *
 * A recording is appended to as the match goes. One that is cut short reads up to the cut. */
#ifndef SKIRMISH_RECORDING_H
#define SKIRMISH_RECORDING_H

#include <skirmish/level.h>

#define SK_RECORDING_MAX_MEMBERS 65536

typedef struct sk_recorder sk_recorder;

/* In these three, zero is the default of every field but `size`. */
typedef struct sk_recorded_member {
    uint32_t size;
    uint32_t id; /* the game's own, below SK_RECORDING_MAX_MEMBERS */
    uint32_t team;
    uint32_t bot_level; /* 0 for no bot */
    char name[64];      /* terminated */
    uint32_t group;     /* the game's own number, or 0 */
    char vehicle[28];   /* what kind it is, as "tank" or "drone"; empty for a soldier; terminated */
} sk_recorded_member;

typedef struct sk_recorded_state {
    uint32_t size;
    uint32_t id;
    uint32_t flags;  /* SK_UNIT_* */
    uint32_t weapon; /* or SK_NONE */
    sk_vec3 position;
    float yaw;
    float pitch;
    float health;
    float armour;
    uint32_t stance; /* SK_STANCE_* */
} sk_recorded_state;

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
    SK_RECORDED_DOWNED = 14,   /* `id`, by `other` */
    SK_RECORDED_REVIVED = 15,  /* `id`, by `other` */
    SK_RECORDED_DISABLED = 16, /* the vehicle `id`, by `other`; `cause` says how */
    SK_RECORDED_DRONE_END = 17 /* of `id`, which was after `other`; `cause` is the outcome */
};

typedef struct sk_recorded_event {
    uint32_t size;
    uint32_t kind; /* SK_RECORDED_* */
    uint64_t time_us;
    uint32_t id;
    uint32_t other; /* or SK_NONE */
    sk_vec3 position;
    sk_vec3 end;
    float amount;
    char cause[36]; /* a weapon, a pickup's label and so on; terminated */
} sk_recorded_event;

/* Creates or replaces the file, and writes the level into it. */
SK_API sk_status sk_recorder_create(const char *path, const sk_level *level, sk_recorder **out,
                                    sk_error *error);

/* A recorder remembers its first failure. Every later call returns it, and closing explains it.
 *
 * A frame is a call of `begin_frame`, and then the state of everyone who is in the match. Events
 * may come at any time after the first frame. The time of frames never goes back. */
SK_API sk_status sk_recorder_set_member(sk_recorder *recorder, const sk_recorded_member *member);
SK_API sk_status sk_recorder_begin_frame(sk_recorder *recorder, uint64_t time_us);
SK_API sk_status sk_recorder_add_state(sk_recorder *recorder, const sk_recorded_state *state);
SK_API sk_status sk_recorder_add_event(sk_recorder *recorder, const sk_recorded_event *event);

/* Marks the recording as whole, and destroys the recorder even after a failure. */
SK_API sk_status sk_recorder_close(sk_recorder *recorder, uint64_t state_hash, sk_error *error);

/* Any callback may be NULL. What it is given lasts for the call. */
typedef struct sk_recording_visitor {
    uint32_t size;
    uint32_t unused;
    void (*level)(const void *bytes, size_t size, void *user); /* for sk_level_load */
    /* A keyframe is followed by the whole roster, so playing can start there. */
    void (*frame)(uint64_t time_us, bool is_keyframe, void *user);
    void (*member)(const sk_recorded_member *member, void *user);
    void (*state)(const sk_recorded_state *state, void *user);
    void (*event)(const sk_recorded_event *event, void *user);
    void *user;
} sk_recording_visitor;

typedef struct sk_recording_info {
    uint32_t size;
    uint32_t member_count;
    uint64_t time_us; /* of the last frame */
    uint64_t frame_count;
    uint64_t keyframe_count;
    uint64_t event_count;
    uint64_t state_hash; /* 0 unless the recording is whole */
} sk_recording_info;

/* Whether bytes start as a recording does. */
SK_API bool sk_recording_recognise(const void *bytes, size_t size);

/* Visits the records in order. SK_PARTIAL: the recording was cut short, and `error` says where.
 * SK_BAD_DATA: it is damaged. Either way all that came before has been visited, and is summed up
 * in `info`. `visitor` and `info` may be NULL. */
SK_API sk_status sk_recording_read(const void *bytes, size_t size,
                                   const sk_recording_visitor *visitor, sk_recording_info *info,
                                   sk_error *error);

#endif
