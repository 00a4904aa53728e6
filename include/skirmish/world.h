/* A world: the minds of one match, and what the game has told them.
 *
 * Each frame the game reports its units (units.h) and what happened (reports.h), calls
 * sk_world_step, and reads each bot's input (bots.h). One thread uses a world at a time. */
#ifndef SKIRMISH_WORLD_H
#define SKIRMISH_WORLD_H

#include <skirmish/actions.h>
#include <skirmish/level.h>
#include <skirmish/rays.h>
#include <skirmish/tuning.h>
#include <skirmish/units.h>

/* Work for one of the game's threads. */
typedef void sk_task(void *task_data);

/* How a game plays out one frame. At 20 frames a second, a runner moves by its own width in one. */
enum {
    SK_TURNS_TOGETHER = 0, /* everyone moves, and then shots are traced */
    SK_TURNS_BY_KEY = 1    /* each unit in turn moves and fires, from the lowest key up */
};

typedef struct sk_world_def {
    uint32_t size;
    uint32_t max_units;          /* up to 65535; default 64 */
    uint64_t seed;               /* one seed and one input give one match; default 1 */
    uint32_t max_bots;           /* 0, the default, is max_units */
    uint32_t max_pickups;        /* up to SK_MAX_PICKUPS, which is the default */
    uint32_t max_sounds;         /* between two steps; 0, the default, is 256 + max_units */
    uint32_t max_projectiles;    /* 0, the default, is 512 + max_units / 2 */
    uint32_t max_sight_rays;     /* that one bot has open at once; 1 to 255; default 16 */
    uint32_t max_custom_actions; /* room in each bot's list for the game's own; default 4 */
    uint32_t max_custom_bytes;   /* and for their state; default 128 */
    uint32_t max_history;        /* records that each bot's list keeps; default 8 */
    uint32_t events;             /* bit 1 << SK_EVENT_* for each kind wanted; default none */
    uint32_t ray_source;         /* SK_RAYS_BY_*; default the level */
    uint32_t thread_count;       /* 1 to 64; more than 1 needs the task callbacks; default 1 */
    uint32_t max_smokes;         /* at one time; default 32 */
    uint32_t turn_order;         /* SK_TURNS_*; default together */
    uint32_t unused;
    const sk_level *level; /* borrowed. Without a mesh, bots head straight for goals */
    const sk_body *body;   /* of a soldier; NULL takes the level's, or with no level the defaults */
    const sk_tuning *tuning; /* NULL takes the defaults */
    const sk_allocator *allocator;
    sk_ray_callback *cast_rays; /* for SK_RAYS_BY_CALLBACK */
    /* Starts task(task_data) on another thread; `finish_task` is given the result, and waits. */
    void *(*enqueue_task)(sk_task *task, void *task_data, void *user);
    void (*finish_task)(void *handle, void *user);
    /* Told why a call on the world was refused. The text lasts for the call. It must not
     * destroy the world. A call that it makes during a step is refused, and so logged in turn. */
    void (*log)(sk_status status, const char *message, void *user);
    void *user; /* for the callbacks */
} sk_world_def;

enum {
    SK_EVENT_ENEMY_SPOTTED = 0, /* `bot` has reacted to the sight of `other` at `position` */
    SK_EVENT_STUCK = 1,         /* `bot` is getting nowhere at `position`, and tries to recover */
    SK_EVENT_LINK_CROSSED = 2,  /* `bot` got to the end of link `index` */
    SK_EVENT_LINK_FAILED = 3    /* `bot` tried link `index`, and ended up at `position` */
};

typedef struct sk_event {
    uint32_t size;
    uint32_t kind; /* SK_EVENT_* */
    sk_unit_id bot;
    sk_unit_id other;
    sk_vec3 position;
    uint32_t index;
} sk_event;

/* Totals since the world was created. */
typedef struct sk_world_stats {
    uint32_t size;
    uint32_t unused;
    uint64_t time_us;
    uint64_t thoughts;
    uint64_t rays;
    uint64_t path_searches;
    uint64_t path_work;
    uint64_t overflows; /* sounds, projectiles, rays and events for which there was no room */
} sk_world_stats;

SK_API void sk_world_def_init(sk_world_def *def, uint32_t size);
SK_API sk_status sk_world_create(const sk_world_def *def, sk_world **out, sk_error *error);
SK_API void sk_world_destroy(sk_world *world);

/* Senses, thinks and commits. `dt` may vary, from above 0 to 10 seconds; bots behave alike from 10
 * to 240 steps a second. It never allocates. */
SK_API sk_status sk_world_step(sk_world *world, float dt);

/* Both change the tuning during a match, between steps: all of it, or some keys as
 * sk_tuning_change does. Bots above the top level drop to that level. */
SK_API sk_status sk_world_set_tuning(sk_world *world, const sk_tuning *tuning);
SK_API sk_status sk_world_change_tuning(sk_world *world, const char *const *keys,
                                        const char *const *values, uint32_t count,
                                        uint32_t *refused, sk_error *error);

/* The live tuning, to read or copy. It is the world's, and follows every change. */
SK_API const sk_tuning *sk_world_tuning(const sk_world *world);

/* The events of the last step, one at a time. False when none are left. */
SK_API bool sk_world_next_event(sk_world *world, sk_event *out);

/* Where to register the game's own actions for bots. It is the world's. */
SK_API sk_action_registry *sk_world_action_registry(sk_world *world);

/* Sums up the units, minds, pickups and objectives. It is the same on every platform and at any
 * number of threads. */
SK_API uint64_t sk_world_hash(const sk_world *world);

SK_API sk_status sk_world_get_stats(const sk_world *world, sk_world_stats *out);

#endif
