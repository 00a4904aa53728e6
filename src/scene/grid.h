/* Finds what is near a point: units, sounds or projectiles. It is filled anew each step.
 *
 * Each side of a fight has a flat grid of its own, a layer, so that a search for enemies never
 * wades through allies. Coordinates lie in arrays of their own and are tested four at a time.
 *
 * The order of what is found depends on where everyone is, unseen enemies too. */
#ifndef SKIRMISH_SCENE_GRID_H
#define SKIRMISH_SCENE_GRID_H

#include <skirmish/vec3.h>

#include <string.h>

#define SKI_GRID_LAYERS 8U

/* A bounded search tests no more entries than this at once. */
#define SKI_GRID_MOST_TESTED 512U
#define SKI_GRID_ROOM (SKI_GRID_MOST_TESTED + 4U)

/* How many a search for the nearest finds; 8 at most. */
#define SKI_GRID_NEAREST 7U

typedef struct ski_grid_entry {
    sk_vec3 position;
    uint32_t item;
    union {
        uint32_t layer;
        uint32_t cell; /* which takes its place while the grid is filled */
    };
} ski_grid_entry;

typedef struct ski_grid_layer {
    uint32_t count;
    uint32_t first_cell;
    uint32_t columns;
    uint32_t rows;
    float cells_a_metre;

    /* Each is for x and z, and then for both again. */
    float origin[4];
    float last[4]; /* column and row */
} ski_grid_layer;

typedef struct ski_grid {
    float *x; /* by layer and by cell, row after row; it owns `y` and `z` too */
    float *y;
    float *z;
    uint32_t *items;
    uint32_t *cell_starts;
    ski_grid_layer layers[SKI_GRID_LAYERS];
    uint32_t layer_count;
    uint32_t count;
} ski_grid;

/* The part of a ball that lies behind four planes: a view. Their normals are `back` plus and minus
 * `right`, which is level, and `back` plus and minus `up`. */
typedef struct ski_wedge {
    sk_vec3 back;
    sk_vec3 right;
    sk_vec3 up;

    /* How far along its normal each plane lies from the centre. */
    float side_limit;
    float top_limit;
    float bottom_limit;

    float box[4]; /* around it, in radii from the centre: the low x and z, then the high ones */
} ski_wedge;

typedef struct ski_region {
    sk_vec3 centre;
    float radius;
    const ski_wedge *wedge; /* NULL for the whole ball */
} ski_region;

/* An item and its distance in one number. The lesser is the nearer, or else the lower item. */
typedef uint64_t ski_find;

#define SKI_NO_FIND UINT64_MAX

static inline ski_find ski_find_of(uint32_t item, float distance_squared)
{
    uint32_t bits;
    memcpy(&bits, &distance_squared, sizeof bits);
    return (uint64_t)bits << 32 | item;
}

static inline uint32_t ski_found_item(ski_find find)
{
    return (uint32_t)find;
}

static inline float ski_found_distance(ski_find find)
{
    uint32_t bits = (uint32_t)(find >> 32);
    float squared;
    memcpy(&squared, &bits, sizeof squared);
    return sqrtf(squared);
}

/* Keeps the `count` nearest in order. They start out as SKI_NO_FIND. */
static inline void ski_keep_nearest(ski_find *nearest, uint32_t count, ski_find find)
{
    for (uint32_t i = 0; i < count; i++) {
        ski_find held = nearest[i];
        nearest[i] = find < held ? find : held;
        find = find < held ? held : find;
    }
}

bool ski_grid_create(ski_grid *grid, uint32_t capacity, const sk_allocator *allocator);
void ski_grid_destroy(ski_grid *grid, const sk_allocator *allocator);

/* The entries are spoilt. */
void ski_grid_fill(ski_grid *grid, ski_grid_entry *entries, uint32_t count);

/* The same for the layers from `kept` on, in which the entries lie. Those before stay as they are.
 */
void ski_grid_refill(ski_grid *grid, uint32_t kept, ski_grid_entry *entries, uint32_t count);

/* Returns whether to go on. */
typedef bool ski_grid_visitor(void *context, uint32_t item);

/* Visits the items of every layer that are within `radius` on the flat, however high. */
void ski_grid_visit(const ski_grid *grid, sk_vec3 centre, float radius, ski_grid_visitor *visit,
                    void *context);

/* Writes all the items within `radius`, of every layer, and returns how many. */
uint32_t ski_grid_query(const ski_grid *grid, sk_vec3 centre, float radius, uint32_t *items);

/* How many entries a search of the region would test. */
uint32_t ski_grid_cost(const ski_grid *grid, uint32_t layer, const ski_region *region);

/* Writes what is in the region, and returns how many. It passes over the first `skipped` entries,
 * and stops after SKI_GRID_MOST_TESTED more. `finds` has room for SKI_GRID_ROOM. */
uint32_t ski_grid_search(const ski_grid *grid, uint32_t layer, const ski_region *region,
                         uint32_t skipped, ski_find *finds);

/* Adds the items of a region to `nearest`, as ski_keep_nearest does. It holds SKI_GRID_NEAREST. */
void ski_grid_nearest(const ski_grid *grid, uint32_t layer, ski_region region, ski_find *nearest);

typedef bool ski_grid_filter(const void *context, uint32_t item);

/* The same for the wanted items, of which `nearest` holds `count`. It looks ever farther until it
 * has enough, or has met a great many unwanted ones. */
void ski_grid_nearest_wanted(const ski_grid *grid, uint32_t layer, ski_region region,
                             ski_grid_filter *is_wanted, const void *context, ski_find *nearest,
                             uint32_t count);

#endif
