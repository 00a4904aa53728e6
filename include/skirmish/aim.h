/* Aim assist and auto-fire, for touch screens and gamepads. They run on the client, with no world.
 *
 * The assist never pulls towards a target. Once the player has moved towards one, it turns the
 * camera so as to cancel a share of the relative motion, and never against the player's hand. */
#ifndef SKIRMISH_AIM_H
#define SKIRMISH_AIM_H

#include <skirmish/tuning.h>

#define SK_MAX_AIM_CANDIDATES 4096
#define SK_MAX_HITBOXES 64
#define SK_MAX_CURVE_POINTS 16

typedef struct sk_aim sk_aim;

enum {
    SK_DEVICE_TOUCH = 0,
    SK_DEVICE_GAMEPAD = 1
};

/* The player, and what they have chosen. It may change at any time. */
typedef struct sk_aim_player {
    uint32_t size;
    uint32_t device;     /* SK_DEVICE_*, which picks the preset; default touch */
    uint32_t assist;     /* 1, the default, or 0 */
    uint32_t auto_fire;  /* likewise */
    float account_level; /* default 0 */
    float kill_rate;     /* kills to deaths; default 0 */
    float skill; /* the director's estimate, 0 to 1, in place of the kill rate; default -1 */
} sk_aim_player;

typedef struct sk_aim_weapon {
    uint32_t size;
    float interval_s;      /* between shots; default 0.1 */
    float range;           /* for auto-fire; default 60 */
    float hip_strength;    /* scales the assist, 0 to 1; default 1 */
    float sights_strength; /* default 0.8 */
    /* How long auto-fire goes on after the target is lost. The default, -1, is long for a weapon
     * that fires fast and short for one that does not. */
    float linger_s;
} sk_aim_weapon;

/* A box in the world, turned about the vertical. */
typedef struct sk_hitbox {
    sk_vec3 centre;
    sk_vec3 half_size;
    float yaw;
} sk_hitbox;

enum {
    SK_CANDIDATE_VISIBLE = 1, /* the game found a line of sight to it */
    SK_CANDIDATE_FRIEND = 2,  /* never a target, and auto-fire does not start through one */
    SK_CANDIDATE_DOWNED = 4   /* never a target */
};

/* A player, a turret, a monster or anything else that can be shot. Start from all zero. It may gain
 * fields, which is why the frame gives its stride. */
typedef struct sk_aim_candidate {
    uint64_t key;          /* the game's name for it, the same from frame to frame; not 0 */
    uint32_t flags;        /* SK_CANDIDATE_* */
    uint32_t first_hitbox; /* among the frame's */
    uint32_t hitbox_count; /* 1 to SK_MAX_HITBOXES */
    uint32_t unused;
} sk_aim_candidate;

enum {
    SK_AIM_DOWN_SIGHTS = 1
};

/* The arrays are borrowed for the call. */
typedef struct sk_aim_frame {
    uint32_t size;
    uint32_t flags; /* SK_AIM_DOWN_SIGHTS or none */
    float dt;       /* above 0; default 1/60 */
    sk_vec3 eye;
    float yaw; /* of the camera, with any recoil, but before this frame's look input */
    float pitch;
    float field_of_view; /* from left to right, under pi; default 90 degrees */
    float look_yaw;      /* the angle that the player's hand asks for in this frame */
    float look_pitch;
    uint32_t candidate_count;
    uint32_t candidate_stride; /* set it to sizeof(sk_aim_candidate); default that of release 1.0 */
    uint32_t hitbox_count;
    const sk_aim_candidate *candidates;
    const sk_hitbox *hitboxes;
} sk_aim_frame;

/* In screen widths from the crosshair, to the right and upwards. */
typedef struct sk_screen_rect {
    float left, bottom, right, top;
} sk_screen_rect;

enum {
    SK_AIM_FIRE = 1,
    SK_AIM_IN_RANGE = 2, /* what is under the crosshair, or else the target: red, not white */
    SK_AIM_HAS_ZONES = 4 /* the target is in sight, and `inner` and `outer` are set */
};

typedef struct sk_aim_result {
    uint32_t size;
    uint32_t flags;  /* SK_AIM_FIRE and so on */
    uint64_t target; /* its key, or 0 */
    float yaw;       /* the correction: add it to the camera, with the look input */
    float pitch;
    float hold;          /* h, from 0 to 1: how firmly the target is held */
    float fire_progress; /* from 0 to 1, for marks that close on the crosshair */
    sk_screen_rect inner;
    sk_screen_rect outer;
    float sensitivity; /* to scale the next look input by; 1 unless slowdown is tuned on */
    float shot_yaw;    /* to add to a shot's direction; 0 unless magnetism is tuned on */
    float shot_pitch;
    uint32_t unused;
} sk_aim_result;

/* The assist's strength at a distance. */
typedef struct sk_curve_point {
    float distance;
    float strength; /* 0 to 1 */
} sk_curve_point;

SK_API void sk_aim_player_init(sk_aim_player *player, uint32_t size);
SK_API void sk_aim_weapon_init(sk_aim_weapon *weapon, uint32_t size);
SK_API void sk_aim_frame_init(sk_aim_frame *frame, uint32_t size);

/* One for each player. It copies the tuning's "assist" keys; NULL takes the defaults. */
SK_API sk_status sk_aim_create(const sk_tuning *tuning, const sk_allocator *allocator,
                               sk_aim **out);
SK_API void sk_aim_destroy(sk_aim *aim);

SK_API sk_status sk_aim_set_tuning(sk_aim *aim, const sk_tuning *tuning);
SK_API sk_status sk_aim_set_player(sk_aim *aim, const sk_aim_player *player);

/* Another weapon starts auto-fire afresh. */
SK_API sk_status sk_aim_set_weapon(sk_aim *aim, const sk_aim_weapon *weapon);

/* Points in order of distance, joined by straight lines and level beyond the ends. */
SK_API sk_status sk_aim_set_curve(sk_aim *aim, const sk_curve_point *points, uint32_t count);

/* Drops the target and stops firing, as for a death or a teleport. */
SK_API void sk_aim_reset(sk_aim *aim);

/* Writes the indices of the candidates that pass the cheap tests, which ignore visibility. The game
 * need cast rays for these alone. SK_PARTIAL: there were more than `capacity`. */
SK_API sk_status sk_aim_shortlist(const sk_aim *aim, const sk_aim_frame *frame, uint32_t *indices,
                                  uint32_t capacity, uint32_t *count);

/* It never allocates. After a failure the result asks for nothing. */
SK_API sk_status sk_aim_update(sk_aim *aim, const sk_aim_frame *frame, sk_aim_result *out);

#endif
