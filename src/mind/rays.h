/* A mind's side of rays: it asks in one thought, and reads the answer in a later one. */
#ifndef SKIRMISH_MIND_RAYS_H
#define SKIRMISH_MIND_RAYS_H

#include "base/clock.h"

#include <skirmish/minds.h>
#include <skirmish/rays.h>

/* The slots that every mind has. The probes of its sight follow them. */
enum {
    SKI_RAY_FIRST_CUSTOM = 0,
    SKI_RAY_LINE_OF_FIRE = SK_MIND_RAYS,
    SKI_RAY_THROW,
    SKI_RAY_COVER,
    SKI_RAY_FIRST_TACTICS,
    SKI_RAY_FIRST_ARC = SKI_RAY_FIRST_TACTICS + 2,
    SKI_RAY_FIRST_PROBE = SKI_RAY_FIRST_ARC + 6
};

typedef struct ski_ray_slot {
    uint32_t asked_us; /* the low bits of the time */
    uint16_t step;     /* and of the step, which tell a late answer from the one awaited */
    uint8_t state;     /* SK_RAY_* */
    bool used;
} ski_ray_slot;

/* The rays of one thought. There is room for each of the mind's slots once. */
typedef struct ski_ray_batch {
    sk_ray *rays;
    uint32_t count;
} ski_ray_batch;

/* Replaces whatever the slot was waiting for. */
void ski_ray_ask(sk_mind *mind, uint32_t slot, sk_vec3 from, sk_vec3 to, uint32_t mask,
                 sk_unit_id ignore);

/* An SK_RAY_* value. */
uint32_t ski_ray_read(const sk_mind *mind, const ski_ray_slot *slot);
ski_time ski_ray_asked_at(const sk_mind *mind, const ski_ray_slot *slot);

/* The slot of the unit whose mind gave out a ticket. */
uint32_t ski_ticket_asker(uint64_t ticket);

/* False when the mind no longer waits for it. */
bool ski_ray_answer(sk_mind *mind, uint64_t ticket, bool blocked);

#endif
