/* Recorded routes: how a human moved, for idle bots to walk again. Recording needs no world. */
#ifndef SKIRMISH_ROUTES_H
#define SKIRMISH_ROUTES_H

#include <skirmish/units.h>

typedef struct sk_route sk_route;

#define SK_MAX_ROUTE_SAMPLES 65536
#define SK_MAX_ROUTES 256

enum {
    SK_SAMPLE_JUMP = 1,     /* the player jumped from here */
    SK_SAMPLE_AIRBORNE = 2, /* or swimming, or climbing */
    SK_SAMPLE_BREAK = 4     /* the player came here by a death or a teleport */
};

typedef struct sk_route_sample {
    uint32_t size;
    uint32_t flags; /* SK_SAMPLE_* */
    float time_s;   /* since the first sample, without the time spent dead */
    sk_vec3 position;
    float speed; /* flat */
    float yaw;
    float pitch;
} sk_route_sample;

/* An empty route with room for 2 to SK_MAX_ROUTE_SAMPLES samples. A second of play takes from 2 to
 * about 10. A NULL allocator is the default one. */
SK_API sk_status sk_route_create(uint32_t max_samples, const sk_allocator *allocator,
                                 sk_route **out);
SK_API void sk_route_destroy(sk_route *route);

/* Call it every frame with the player's state, the SK_BUTTON_* that are down, and the seconds since
 * the last call: above 0 and at most 10. It never allocates. SK_FULL leaves the route usable. */
SK_API sk_status sk_route_record(sk_route *route, const sk_unit_state *state, uint32_t buttons,
                                 float dt);

/* SK_NOT_FOUND past the end. */
SK_API sk_status sk_route_get_sample(const sk_route *route, uint32_t index, sk_route_sample *out);

/* With too small a buffer (or none) it returns SK_FULL; either way `size` receives the number
 * needed. A loaded route has no room for more samples. */
SK_API sk_status sk_route_save(const sk_route *route, void *bytes, size_t capacity, size_t *size);
SK_API sk_status sk_route_load(const void *bytes, size_t size, const sk_allocator *allocator,
                               sk_route **out, sk_error *error);

/* Copies a route into a world, which allocates. `sets` is as in an sk_waypoint, and NULL is every
 * set. `weight` is its share of walks, against the others'. `index` may be NULL. SK_BAD_DATA: the
 * route is under 5 m long, or does not lie on this level's mesh. */
SK_API sk_status sk_world_add_route(sk_world *world, const sk_route *route, const char *sets,
                                    float weight, uint32_t *index, sk_error *error);
SK_API sk_status sk_world_remove_route(sk_world *world, uint32_t index);

#endif
