/* The rays of sight. A probe is a ray with a glimpse: a note of what it will show if it is clear.
 * The mind keeps the glimpses of clear rays until its next thought. Only the senses read them. */
#ifndef SKIRMISH_MIND_PROBES_H
#define SKIRMISH_MIND_PROBES_H

#include "mind/memory.h"
#include "mind/rays.h"

/* Of more, the farthest are dropped: memory could not hold them. */
#define SKI_MAX_GLIMPSES SKI_MAX_CONTACTS

typedef struct ski_glimpse {
    sk_unit_id unit;  /* nobody for a projectile */
    uint32_t seen_us; /* the low bits of the time */
    sk_vec3 position;
    sk_vec3 velocity;
    bool airborne;
    bool at_chest;
    uint8_t weapon; /* of a projectile */
} ski_glimpse;

typedef struct ski_probe {
    ski_ray_slot ray;
    ski_glimpse glimpse;
} ski_probe;

typedef struct ski_sight {
    /* By their units' slots, whatever the order of the answers. One at most is of a projectile. */
    ski_glimpse glimpses[SKI_MAX_GLIMPSES];
    uint8_t glimpse_count;
    uint8_t open_probes;
} ski_sight;

/* Where the level answers rays, no probe outlasts a thought, and the desk lends them. */
ski_probe *ski_probes_of(const sk_mind *mind);

/* A probe must be free. */
void ski_probe_send(sk_mind *mind, const ski_glimpse *glimpse, sk_vec3 from, sk_vec3 to);

/* Frees a probe, and keeps its glimpse or has the mind lose sight of its unit. */
void ski_probe_settle(sk_mind *mind, ski_probe *probe, bool clear);

/* Settles those that have waited too long. */
void ski_probes_expire(sk_mind *mind);

void ski_probes_clear(sk_mind *mind);

ski_time ski_glimpsed_at(const sk_mind *mind, const ski_glimpse *glimpse);

#endif
