/* Debug drawing: what bots know and intend, as shapes that any engine can show.
 *
 * Drawing only reads. It never allocates, and never changes a match. docs/reference/inspection.md
 * says what each layer holds. */
#ifndef SKIRMISH_DRAW_H
#define SKIRMISH_DRAW_H

#include <skirmish/level.h>
#include <skirmish/units.h>

#define SK_MAX_DRAWN_POINTS 25 /* in one line or polygon */

enum {
    /* A level's. */
    SK_LAYER_MESH = 1,
    SK_LAYER_LINKS = 2,

    /* A world's. */
    SK_LAYER_WAYPOINTS = 4,
    SK_LAYER_VIEW_CONES = 8,
    SK_LAYER_PATHS = 16,
    SK_LAYER_CONTACTS = 32, /* what each bot sees and remembers */
    SK_LAYER_COVER = 64,
    SK_LAYER_LOBS = 128, /* arcs and danger radii */
    SK_LAYER_DETAIL = 256,
    SK_LAYER_DRONE_SCORES = 512,
    SK_LAYER_SWARM = 1024, /* the board of marks */

    SK_LAYER_ALL = 2047
};

enum {
    /* The shape's first point is on its unit, and a cone turns with that unit's view. A viewer that
     * shows one drawing for several frames can carry them along. */
    SK_INK_ATTACHED = 1
};

/* What a shape is about. */
typedef struct sk_ink {
    uint32_t size;
    uint32_t layer;  /* one SK_LAYER_* */
    uint32_t colour; /* 0xRRGGBB; within a layer, each meaning has its own */
    uint32_t flags;  /* SK_INK_* */
    sk_unit_id unit; /* whose knowledge or intent it shows; or nobody */
} sk_ink;

/* A view, from an eye. */
typedef struct sk_cone {
    uint32_t size;
    sk_vec3 apex;
    float yaw;
    float pitch;
    float angle; /* from side to side */
    float range;
} sk_cone;

/* Every callback may be NULL. A polygon, circle, cone, arc or point that has none is drawn with
 * `line`, so that one is enough. What a callback is given lasts for the call. */
typedef struct sk_drawer {
    uint32_t size;
    uint32_t layers; /* SK_LAYER_*; default all */
    /* Leaves out what is about any other unit. Nobody, the default, leaves out nothing. */
    sk_unit_id unit;
    /* Through 2 points or more. */
    void (*line)(const sk_ink *ink, const sk_vec3 *points, uint32_t count, void *user);
    /* Convex, and counter-clockwise from above. */
    void (*polygon)(const sk_ink *ink, const sk_vec3 *corners, uint32_t count, void *user);
    /* Lying flat. */
    void (*circle)(const sk_ink *ink, sk_vec3 centre, float radius, void *user);
    void (*cone)(const sk_ink *ink, const sk_cone *cone, void *user);
    /* A parabola, whose middle is `rise` above that of the straight line. */
    void (*arc)(const sk_ink *ink, sk_vec3 from, sk_vec3 to, float rise, void *user);
    void (*point)(const sk_ink *ink, sk_vec3 position, void *user);
    /* UTF-8, under 48 bytes. */
    void (*text)(const sk_ink *ink, sk_vec3 position, const char *text, void *user);
    void *user;
} sk_drawer;

SK_API void sk_drawer_init(sk_drawer *drawer, uint32_t size);

/* A level never changes, so draw it once and keep the result. */
SK_API sk_status sk_level_draw(const sk_level *level, const sk_drawer *drawer);

/* As of the last step. Call it between steps, and do not change the world from a callback. */
SK_API sk_status sk_world_draw(const sk_world *world, const sk_drawer *drawer);

#endif
