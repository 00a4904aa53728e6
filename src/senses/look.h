/* One look of a bot, in a thought: what the parts of sight share. */
#ifndef SKIRMISH_SENSES_LOOK_H
#define SKIRMISH_SENSES_LOOK_H

#include "scene/scene.h"
#include "senses/view.h"

/* So few are tested one by one faster than a wedge is made. */
#define SKI_FEW 12U

typedef struct ski_look {
    const ski_scene *scene;
    const ski_unit *unit;
    sk_mind *mind;
    ski_view screen;
    float range; /* beyond which nothing shows */
    bool in_smoke;
    uint64_t attended; /* a bit for each unit that is watched or probed, by its slot modulo 64 */
    bool at_chest;     /* or at the head. They take turns, since either may be all that shows */

    /* While it sifts, it spends no probe on an enemy whom the level hides, and stops at a few. */
    bool sifts;
    uint32_t still_wanted;

    uint32_t watched; /* enemies that its eyes are on */
    bool busy;        /* in a crowd, it has reacted to one of them */
    float nearest_m;  /* of them */
    uint32_t period;  /* thoughts between two looks at what does not press; 1 outside a crowd */
    uint32_t beat;    /* counts its thoughts, out of step with other bots */
} ski_look;

static inline uint32_t ski_free_probes(const sk_mind *mind)
{
    return mind->probe_count - mind->sight.open_probes;
}

static inline bool ski_smoke_hides(const ski_look *look, sk_vec3 point)
{
    if (!look->in_smoke) {
        return ski_scene_smoke_between(look->scene, look->screen.eye, point);
    }

    sk_vec3 apart = sk_sub(point, look->screen.eye);
    return sk_dot(apart, apart) > SKI_SMOKE_SHOWS_M * SKI_SMOKE_SHOWS_M;
}

/* Sends a probe if the enemy is in the view and is not attended to already, and one is free. */
void ski_look_at(ski_look *look, const ski_unit *enemy);

/* Looks for enemies that the eyes are not yet on. */
void ski_scan(ski_look *look);

void ski_look_for_projectiles(const ski_look *look);
void ski_notice_projectile(sk_mind *mind, const ski_glimpse *glimpse);

#endif
