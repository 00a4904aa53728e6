/* The inside of a world. */
#ifndef SKIRMISH_WORLD_WORLD_H
#define SKIRMISH_WORLD_WORLD_H

#include "actions/embedded.h"
#include "base/processor.h"
#include "director/backfill.h"
#include "director/detail.h"
#include "director/director.h"
#include "director/ownership.h"
#include "scene/scene.h"

#define SKI_MAX_UNITS 65535U

/* One thread's part in a step. */
typedef struct ski_worker {
    sk_world *world;
    ski_desk desk;
    void *handle;             /* the game's, while the task runs */
    const uint8_t *next_mind; /* the block of the bot after this one, or of the last */
    bool runs_next_mind;      /* else another thread may, and it must not be read */

    /* Its share of the awake bots, from which others take when their own is done. The gaps keep
     * what every thread writes out of the cache lines of the desks. */
    uint8_t gap_before[2 * SKI_CACHE_LINE];
    uint32_t next_bot;
    uint32_t end_bot;
    uint8_t gap_after[2 * SKI_CACHE_LINE];
} ski_worker;

/* What a bot has left at its own place in the world's rays and events. */
typedef struct ski_output {
    uint16_t rays;
    uint16_t events;
} ski_output;

/* The bots that take part in a step, in the order of their keys. */
typedef struct ski_awake {
    sk_unit_id *bots;
    ski_output *outputs; /* for each of those */
    uint16_t *tiles;     /* likewise */
    uint16_t *order;     /* their indices, as the workers take them */
    uint32_t bot_count;
} ski_awake;

/* What a bot needs only in a squad. */
typedef struct ski_squad_part {
    ski_role role;
    ski_lob_task lob;
} ski_squad_part;

struct sk_world {
    sk_world_def def; /* its tuning and allocator are not kept */
    sk_allocator allocator;
    ski_commons commons;
    ski_scene scene;
    ski_director director;
    ski_backfill backfill;
    ski_observers observers;
    uint32_t
        peace[SK_MAX_PEACE_TEAM + 1]; /* for each team, a bit for each that it does not fight */
    ski_handovers handovers;
    uint32_t polygon_count;
    uint64_t next_key;
    bool stepping;
    uint64_t sync_seed; /* of checksums: it stands for the version and the level */

    sk_action_registry *registry;
    ski_action_store *lists;
    const ski_action_model *bot_actions;
    const ski_action_model *drone_actions;
    uint8_t *mind_memory; /* for each bot: a mind, its probes and its list */
    size_t mind_stride;
    ski_squad_part *parts; /* one for each mind, from the first squad on */
    uint16_t *free_minds;  /* places in `mind_memory`, from `bot_count` on */
    uint32_t bot_count;
    ski_awake awake;
    ski_grid free_squads; /* those that could answer a call for help; filled when there is one */

    ski_worker *workers;
    sk_ray *rays;
    uint8_t *ray_answers;
    uint32_t ray_count;
    sk_event *events;
    uint32_t event_count;
    uint32_t events_read;
    uint64_t overflows;
};

#define SKI_EVENTS_A_BOT 4U

static inline uint32_t ski_rays_a_bot(const sk_world *world)
{
    return SKI_RAY_FIRST_PROBE + world->def.max_sight_rays;
}

static inline uint32_t ski_ray_capacity(const sk_world *world)
{
    return world->def.ray_source != SK_RAYS_BY_LEVEL ? world->def.max_bots * ski_rays_a_bot(world)
                                                     : 0;
}

static inline uint32_t ski_event_capacity(const sk_world *world)
{
    return world->def.events != 0 ? world->def.max_bots * SKI_EVENTS_A_BOT : 0;
}

/* 0 for no level. */
uint64_t ski_world_level_hash(const sk_world *world);

/* What all the workers have counted. */
sk_world_stats ski_world_sum_work(const sk_world *world);

/* An empty world with the same def, or NULL when memory runs out. Ending it destroys it, after it
 * has changed places with `world` if it is kept. */
sk_world *ski_world_begin_draft(const sk_world *world);
void ski_world_end_draft(sk_world *world, sk_world *draft, bool keep);

/* Tells the game's log why a call was refused, and returns the status. */
sk_status ski_refuse(const sk_world *world, sk_status status, const char *why);

/* The same for a field that is out of range. `whose` is such as "the unit's state". */
sk_status ski_refuse_field(const sk_world *world, const char *field, const char *whose);

/* For the calls that return only whether there was news, and so need the log to show a fault. */
bool ski_was_told(const sk_world *world, sk_status writing);

/* Refuses a NULL world, and one that is in its step. */
sk_status ski_check_world(const sk_world *world);

/* These check the world too. */
sk_status ski_find_unit(const sk_world *world, sk_unit_id id, ski_unit **out);
sk_status ski_find_bot(const sk_world *world, sk_unit_id id, sk_mind **out);
sk_status ski_find_group(const sk_world *world, uint64_t group, ski_unit **member);

/* For an id that is kept though it may be stale. No snapshot could hold any other. */
static inline bool ski_may_have_been_given(const sk_world *world, sk_unit_id id)
{
    return id.slot < world->scene.max_units;
}

/* What a game hands in and what a snapshot brings must pass the same checks. Each gives the name
 * of the first field that is out of range, or NULL. */
const char *ski_bad_build_field(const ski_build *build);
const char *ski_bad_state_field(const sk_unit_state *state);
const char *ski_bad_weapon_field(const sk_weapon_def *def);
const char *ski_bad_pickup_field(const sk_pickup_def *def);
const char *ski_bad_round_field(const sk_round_def *def);
const char *ski_bad_drone_field(const sk_drone_def *def);

/* What is wrong with it, or NULL. */
const char *ski_launcher_fault(const ski_commons *commons, const sk_launcher_def *def);

/* Copies what minds need to know of the level into the commons. */
bool ski_world_learn_level(sk_world *world);
void ski_world_forget_level(sk_world *world);

/* The path finder of the thread that calls the world, or NULL without a mesh. */
static inline sk_path_finder *ski_world_finder(const sk_world *world)
{
    return world->workers[0].desk.finder;
}

/* Finds the costs of getting to a pickup by the ways that are open now. */
void ski_world_cost_pickup(sk_world *world, uint32_t slot);

/* False when memory runs out. */
bool ski_world_make_room_for_costs(sk_world *world, uint32_t slot);

/* Finds the way to every pickup afresh, and its costs. */
void ski_world_survey_pickups(sk_world *world);

/* False when memory runs out. */
bool ski_world_create_minds(sk_world *world);
bool ski_world_create_squad_parts(sk_world *world);

void ski_world_destroy_minds(sk_world *world);

/* A blank mind is wired, has the actions of its kind, and is otherwise all zero. There must be room
 * for it. */
void ski_world_blank_mind(const sk_world *world, sk_mind *mind, uint32_t kind);
sk_mind *ski_world_attach_blank_mind(sk_world *world, ski_unit *unit);
void ski_world_give_back_mind(sk_world *world, sk_mind *mind);

/* The unit's mind, or a new one, as at the start of a life. It thinks in the next step. */
sk_mind *ski_world_fresh_mind(sk_world *world, ski_unit *unit);

void ski_world_free_mind(sk_world *world, ski_unit *unit);

/* Has the step's rays answered, or leaves them out for the game. */
void ski_world_answer_from_level(sk_mind *mind, const ski_ray_batch *batch);
void ski_world_hand_over_rays(sk_world *world);

#endif
