/* A level: what bots know of a map. It holds triangles, a navigation mesh with links, points of
 * interest, volumes and movers, any of which may be missing.
 *
 * A level never changes, so any number of worlds and threads can share one. Make it with a
 * builder, or load the bytes of one that was baked. `level_queries.h` and `paths.h` ask it things.
 */
#ifndef SKIRMISH_LEVEL_H
#define SKIRMISH_LEVEL_H

#include <skirmish/base.h>

typedef struct sk_level sk_level;
typedef struct sk_level_builder sk_level_builder;

/* What a triangle stops, and what a ray cares about. */
enum {
    SK_MASK_SIGHT = 1,
    SK_MASK_SHOT = 2,
    SK_MASK_MOVE = 4,
    SK_MASK_SOLID = 7
};

/* The body that a level is made for. The defaults are those of a fast arena shooter. */
typedef struct sk_body {
    uint32_t size;
    float radius;           /* default 0.47 */
    float height;           /* default 1.75 */
    float eye_height;       /* default 1.56 */
    float step_height;      /* default 0.5625 */
    float max_slope;        /* radians; default 45 degrees */
    float run_speed;        /* from 0.01; default 10 */
    float jump_speed;       /* upwards, at take-off; 0 cannot jump; default 8.44 */
    float gravity;          /* from 0.01; default 25 */
    float air_acceleration; /* how hard it can steer in flight; default 10 */
    float max_drop;         /* the longest fall worth taking; default 12 */
} sk_body;

/* What a polygon is, for path costs. 8 to 15 are the game's own. */
enum {
    SK_AREA_GROUND = 0,
    SK_AREA_WATER = 1,
    SK_AREA_DOOR = 2,
    SK_AREA_LEDGE = 3, /* beside a deadly edge */
    SK_AREA_FIRST_CUSTOM = 8,
    SK_AREA_SLOTS = 16
};

enum {
    SK_LINK_WALK = 0,     /* run straight; if `mover` is a shut door, open it at `via` first */
    SK_LINK_DROP = 1,     /* run off the edge at `speed`, and steer to the end */
    SK_LINK_JUMP = 2,     /* jump at the start at `speed`, and steer to the end */
    SK_LINK_PAD = 3,      /* run to `via`, be thrown, coast for `coast_s`, and steer to the end */
    SK_LINK_TELEPORT = 4, /* run to `via`, and come out at the end */
    SK_LINK_LADDER = 5,   /* climb up or down, facing from the lower end to `via`, on the rungs */
    SK_LINK_LIFT = 6,     /* wait for `mover`, stand at `via` plus its offset, and step off */
    SK_LINK_SWIM = 7      /* swim by `via` to the end, and climb out there if it is dry */
};

/* A one-way connection that the mesh does not give. Building moves both ends onto the mesh, and
 * fails if one is more than 2 m from it. */
typedef struct sk_link {
    uint32_t size;
    uint32_t kind; /* SK_LINK_*; default walk */
    sk_vec3 start;
    sk_vec3 end;
    sk_vec3 via;    /* see the kinds */
    float speed;    /* flat speed at take-off; 0, the default, is running speed */
    float coast_s;  /* seconds of flight before steering begins; default 0 */
    float cost;     /* in metres of running; 0, the default, is the distance between the ends */
    uint32_t mover; /* default SK_NONE */
} sk_link;

enum {
    SK_POINT_SPAWN = 0,
    SK_POINT_PICKUP = 1,
    SK_POINT_FLAG = 2,
    SK_POINT_WAYPOINT = 3 /* for idle bots, where waypoints.h places none; generated if absent */
};

/* A point of interest. The core reads waypoints and weighs the rest; labels are the game's. */
typedef struct sk_point {
    uint32_t size;
    uint32_t kind;    /* SK_POINT_*; default spawn */
    sk_vec3 position; /* where feet would stand */
    float yaw;
    uint32_t team;  /* 0, the default, is anyone's */
    float weight;   /* a waypoint's share of visits, against the others'; default 1 */
    float amount;   /* how much a pickup gives; 0, the default, leaves that to the game */
    char label[32]; /* such as "health" or "weapon:rocket"; terminated */
} sk_point;

enum {
    SK_VOLUME_HAZARD = 0,   /* takes `damage` a second: lava, slime, a pit that kills */
    SK_VOLUME_PAD = 1,      /* sets a body's velocity to `vector` */
    SK_VOLUME_TELEPORT = 2, /* puts a body's feet at `vector`, facing `yaw` */
    SK_VOLUME_WATER = 3,
    SK_VOLUME_LADDER = 4 /* `vector` points from the climber to the rungs */
};

/* A convex space that does something to bodies that touch it: a box, perhaps cut by planes. */
typedef struct sk_volume {
    uint32_t size;
    uint32_t kind; /* SK_VOLUME_*; default hazard */
    sk_vec3 min;
    sk_vec3 max;
    sk_vec3 vector;
    float yaw;
    float damage;
} sk_volume;

/* Points p with dot(normal, p) <= offset are inside. */
typedef struct sk_plane {
    sk_vec3 normal;
    float offset;
} sk_plane;

enum {
    SK_MOVER_DOOR = 0,   /* travels when a body enters the trigger, waits, and returns */
    SK_MOVER_LIFT = 1,   /* the same, and is there to be ridden */
    SK_MOVER_SHUTTLE = 2 /* goes to and fro for ever */
};

/* Triangles that slide between their place of rest and `travel` from it. The game moves them. */
typedef struct sk_mover {
    uint32_t size;
    uint32_t kind; /* SK_MOVER_*; default door */
    sk_vec3 travel;
    float speed;  /* default 3 */
    float wait_s; /* at the far end; default 2 */
    sk_vec3 trigger_min;
    sk_vec3 trigger_max;
    sk_vec3 min; /* bounds at rest; worked out by the builder */
    sk_vec3 max;
} sk_mover;

/* A triangle, as read back from a level. */
typedef struct sk_triangle {
    uint32_t size;
    sk_vec3 corners[3];
    uint32_t mask;
    uint32_t mover; /* or SK_NONE */
} sk_triangle;

#define SK_MAX_POLYGON_CORNERS 6

/* A navigation polygon, as read back from a level. */
typedef struct sk_polygon {
    uint32_t size;
    uint32_t corner_count;
    sk_vec3 corners[SK_MAX_POLYGON_CORNERS];     /* counter-clockwise from above */
    uint32_t neighbours[SK_MAX_POLYGON_CORNERS]; /* over the edge after each corner, or SK_NONE */
    uint32_t area;
    uint32_t island; /* equal for polygons that are joined at all, if only one way */
    uint32_t region; /* equal for polygons with a way there and back */
} sk_polygon;

typedef struct sk_level_info {
    uint32_t size;
    uint32_t triangle_count;
    uint32_t polygon_count;
    uint32_t link_count;
    uint32_t point_count;
    uint32_t volume_count;
    uint32_t mover_count;
    sk_vec3 min;
    sk_vec3 max;
    uint32_t main_region; /* the one with most points of interest, then most area; or SK_NONE */
    uint64_t hash;        /* of the level's bytes */
} sk_level_info;

SK_API void sk_body_init(sk_body *body, uint32_t size);
SK_API void sk_link_init(sk_link *link, uint32_t size);
SK_API void sk_point_init(sk_point *point, uint32_t size);
SK_API void sk_volume_init(sk_volume *volume, uint32_t size);
SK_API void sk_mover_init(sk_mover *mover, uint32_t size);

/* Building. A NULL body or allocator is the default one. A failed `add` returns its status and
 * also makes sk_level_build fail with the cause, so it is enough to check that one call. Things
 * keep the order in which they were added. */
SK_API sk_status sk_level_builder_create(const sk_body *body, const sk_allocator *allocator,
                                         sk_level_builder **out);
SK_API void sk_level_builder_destroy(sk_level_builder *builder);

/* Three indices a triangle, counter-clockwise from outside; both faces stop rays. NULL indices
 * take the vertices in threes. `mover` counts the calls of sk_level_add_mover, or is SK_NONE. */
SK_API sk_status sk_level_add_triangles(sk_level_builder *builder, const sk_vec3 *vertices,
                                        uint32_t vertex_count, const uint32_t *indices,
                                        uint32_t triangle_count, uint32_t mask, uint32_t mover);

/* A solid box, as twelve triangles. */
SK_API sk_status sk_level_add_box(sk_level_builder *builder, sk_vec3 min, sk_vec3 max,
                                  uint32_t mask, uint32_t mover);

/* A convex polygon on which the body's centre can stand, wound either way. Polygons join where
 * their edges meet, wholly or in part. One with many corners, or with several neighbours along
 * an edge, may be read back in pieces. One with no surface, seen from above, is left out. */
SK_API sk_status sk_level_add_polygon(sk_level_builder *builder, const sk_vec3 *corners,
                                      uint32_t corner_count, uint32_t area);

/* An engine's navigation mesh, as one polygon a triangle. NULL indices take the vertices in threes.
 * `areas` has one SK_AREA_* a triangle; NULL is all ground. */
SK_API sk_status sk_level_add_nav_triangles(sk_level_builder *builder, const sk_vec3 *vertices,
                                            uint32_t vertex_count, const uint32_t *indices,
                                            uint32_t triangle_count, const uint32_t *areas);

SK_API sk_status sk_level_add_link(sk_level_builder *builder, const sk_link *link);
SK_API sk_status sk_level_add_point(sk_level_builder *builder, const sk_point *point);
SK_API sk_status sk_level_add_volume(sk_level_builder *builder, const sk_volume *volume,
                                     const sk_plane *planes, uint32_t plane_count);
SK_API sk_status sk_level_add_mover(sk_level_builder *builder, const sk_mover *mover);

enum {
    SK_PART_GEOMETRY = 1, /* triangles, volumes and movers */
    SK_PART_POLYGONS = 2,
    SK_PART_LINKS = 4,
    SK_PART_POINTS = 8, /* all but SK_POINT_WAYPOINT, and the placed waypoints of waypoints.h */
    SK_PART_WAYPOINTS = 16
};

/* Adds parts of another level. */
SK_API sk_status sk_level_add_level(sk_level_builder *builder, const sk_level *level,
                                    uint32_t parts);

/* The builder is left as it was, and can be added to and built again. */
SK_API sk_status sk_level_build(const sk_level_builder *builder, sk_level **out, sk_error *error);

/* The bytes of a level file. With too small a buffer (or none) it returns SK_FULL; either way
 * `size` receives the number needed. */
SK_API sk_status sk_level_save(const sk_level *level, void *bytes, size_t capacity, size_t *size);
SK_API sk_status sk_level_load(const void *bytes, size_t size, const sk_allocator *allocator,
                               sk_level **out, sk_error *error);

/* Destroy the worlds and path finders that use it first. */
SK_API void sk_level_destroy(sk_level *level);

/* Reading back. An index past the end gives SK_NOT_FOUND. */
SK_API sk_status sk_level_get_info(const sk_level *level, sk_level_info *out);
SK_API sk_status sk_level_get_body(const sk_level *level, sk_body *out);
SK_API sk_status sk_level_get_triangle(const sk_level *level, uint32_t index, sk_triangle *out);
SK_API sk_status sk_level_get_polygon(const sk_level *level, uint32_t index, sk_polygon *out);
SK_API sk_status sk_level_get_link(const sk_level *level, uint32_t index, sk_link *out);
SK_API sk_status sk_level_get_point(const sk_level *level, uint32_t index, sk_point *out);
SK_API sk_status sk_level_get_volume(const sk_level *level, uint32_t index, sk_volume *out);
SK_API sk_status sk_level_get_mover(const sk_level *level, uint32_t index, sk_mover *out);

#endif
