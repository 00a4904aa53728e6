/* Rays: the one way in which minds ask what hides or shields what. They ask in one step and read
 * the answer in a later one, so a game can cast the rays in its own physics, even in jobs. The
 * same answers at the same steps give the same match, whoever gives them. */
#ifndef SKIRMISH_RAYS_H
#define SKIRMISH_RAYS_H

#include <skirmish/units.h>

enum {
    SK_RAYS_BY_LEVEL = 0,    /* the level's triangles and movers answer */
    SK_RAYS_BY_CALLBACK = 1, /* the world def's `cast_rays` answers, at the end of the step */
    SK_RAYS_BY_GAME = 2      /* the game answers between steps, with the functions below */
};

typedef struct sk_ray {
    uint64_t ticket;
    sk_vec3 from;
    sk_vec3 to;
    sk_unit_id asker;  /* whose body does not block the ray */
    sk_unit_id ignore; /* nor this one's, which it is aimed at; may be nobody */
    uint32_t mask;     /* SK_MASK_SIGHT, SK_MASK_SHOT or SK_MASK_MOVE */
    uint32_t unused;
} sk_ray;

/* Sets blocked[i] to 1 or 0 for each ray. It runs on the thread that steps the world. */
typedef void sk_ray_callback(const sk_ray *rays, uint32_t count, uint8_t *blocked, void *user);

/* The rays that the last step asked for. The array is the world's, and lasts until the next step.
 */
SK_API uint32_t sk_world_rays(const sk_world *world, const sk_ray **rays);

/* Answers one, however many steps later. A ray expires after "senses.ray_timeout", and a late
 * answer gives SK_OUTDATED. Until it is answered, nothing is seen along it or shot along it. */
SK_API sk_status sk_world_answer_ray(sk_world *world, uint64_t ticket, bool blocked);

/* Answers many, as the callback would: `rays` may be a copy kept from an earlier step. SK_PARTIAL:
 * some were too late. */
SK_API sk_status sk_world_answer_rays(sk_world *world, const sk_ray *rays, uint32_t count,
                                      const uint8_t *blocked);

#endif
