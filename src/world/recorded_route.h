/* The inside of a recorded route. */
#ifndef SKIRMISH_WORLD_RECORDED_ROUTE_H
#define SKIRMISH_WORLD_RECORDED_ROUTE_H

#include <skirmish/routes.h>

struct sk_route {
    sk_allocator allocator;
    sk_route_sample *samples;
    uint32_t count;
    uint32_t capacity;

    /* The last sample is always the latest frame. The next frame replaces it, unless it is kept. */
    bool keeps_last;
    bool is_broken; /* by a death */
    bool held_jump; /* in the latest frame */
    sk_vec3 kept_heading;
    double seconds;
};

/* What is wrong with a sample, or NULL. */
const char *ski_sample_fault(const sk_route_sample *sample);

#endif
