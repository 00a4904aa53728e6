/* Snapshots: a world, a group or one unit as bytes, to go on with in another process or on another
 * platform. docs/reference/ownership.md says what they hold. Take and load them between steps. */
#ifndef SKIRMISH_SNAPSHOTS_H
#define SKIRMISH_SNAPSHOTS_H

#include <skirmish/units.h>

enum {
    SK_SNAPSHOT_WORLD = 0,
    SK_SNAPSHOT_GROUP = 1,
    SK_SNAPSHOT_UNIT = 2
};

enum {
    SK_LOAD_BEST = 0,   /* the exact part if it can be used, and else the durable part */
    SK_LOAD_EXACT = 1,  /* the exact part, or nothing */
    SK_LOAD_DURABLE = 2 /* the durable part: bots plan afresh */
};

typedef struct sk_snapshot_info {
    uint32_t size;
    uint32_t scope; /* SK_SNAPSHOT_* */
    uint64_t time_us;
    uint64_t level_hash; /* as in sk_level_info; 0 for no level */
    uint32_t unit_count;
    uint32_t bot_count;
    uint32_t same_version; /* 1 when this library can read its exact part */
    uint32_t unused;
} sk_snapshot_info;

/* These set `size` to the bytes needed, and give SK_FULL when those do not fit; so NULL `bytes`
 * measures. A unit is saved with its bot, if it has one. SK_NOT_FOUND for a group of nobody. */
SK_API sk_status sk_world_save(const sk_world *world, void *bytes, size_t capacity, size_t *size);
SK_API sk_status sk_group_save(const sk_world *world, uint64_t group, void *bytes, size_t capacity,
                               size_t *size);
SK_API sk_status sk_unit_save(const sk_world *world, sk_unit_id unit, void *bytes, size_t capacity,
                              size_t *size);

/* Loads a snapshot of any scope into a world with the same level and action types. `part` is an
 * SK_LOAD_* value. Gives SK_OK for the exact part and SK_PARTIAL for the durable one; after a
 * failure the world is as it was.
 *
 * A world's snapshot replaces all units, and its exact part brings back the ids that were in use.
 * A group or unit replaces those with the same keys and creates the others, but gives SK_OUTDATED
 * if the world knows of a later owner. Ask again for any action list or mind that you held. */
SK_API sk_status sk_world_load(sk_world *world, const void *bytes, size_t size, uint32_t part,
                               sk_error *error);

/* Checks that a snapshot is whole, and says what it is of. */
SK_API sk_status sk_snapshot_get_info(const void *bytes, size_t size, sk_snapshot_info *out,
                                      sk_error *error);

#endif
