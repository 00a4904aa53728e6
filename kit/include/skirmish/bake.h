/* Baking: from a map's geometry to a level that bots can find their way in.
 *
 * Geometry is a level with triangles and a body, and perhaps volumes, movers and points. Baking
 * adds the navigation mesh, the links, and spawns or pickups where the map has none. */
#ifndef SKIRMISH_BAKE_H
#define SKIRMISH_BAKE_H

#include <skirmish/level.h>

typedef struct sk_bake_options {
    uint32_t size;
    uint32_t link_kinds;      /* bit 1 << SK_LINK_* for each kind to make; default all */
    float cell_size;          /* metres across; 0, the default, is about half the body's radius */
    float cell_height;        /* metres; 0, the default, is a 28th of the body's height */
    uint32_t place_spawns;    /* 1, the default, places spawns in a map that has none */
    uint32_t place_pickups;   /* the same for pickups */
    const char *cache_folder; /* NULL, the default: $XDG_CACHE_HOME/skirmish or ~/.cache/skirmish */
} sk_bake_options;

SK_API void sk_bake_options_init(sk_bake_options *options, uint32_t size);

/* Bakes for the geometry's body. Polygons and links already in it are left out. `options` and
 * `error` may be NULL. The caller destroys both levels. */
SK_API sk_status sk_bake(const sk_level *geometry, const sk_bake_options *options, sk_level **out,
                         sk_error *error);

/* The same, but it keeps the level in the cache folder, and loads it from there when geometry,
 * options and baker are unchanged. A cache that is damaged or cannot be written only costs time.
 * `was_cached` may be NULL. */
SK_API sk_status sk_bake_cached(const sk_level *geometry, const sk_bake_options *options,
                                sk_level **out, bool *was_cached, sk_error *error);

/* How a point of interest is joined to the level's main region. */
enum {
    SK_REACH_OK = 0,        /* there and back; a spawn need only lead to the main region */
    SK_REACH_OFF_MESH = 1,  /* no floor that bots use is near it */
    SK_REACH_NO_WAY_IN = 2, /* nothing leads to it */
    SK_REACH_NO_WAY_OUT = 3 /* whoever is there cannot leave */
};

/* Writes an SK_REACH_* for each point, in the order of sk_level_get_point. `count` is the level's
 * point count. A pickup that hangs in the air is reached if a link flies through it. */
SK_API sk_status sk_level_check_reach(const sk_level *level, uint32_t *reach, uint32_t count);

/* A few words for a report, such as "nothing leads to it". */
SK_API const char *sk_reach_text(uint32_t reach);

#endif
