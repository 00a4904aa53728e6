/* Walk links mend passages that the body fits through but that are too narrow for the mesh. */
#include "bake/links.h"

/* In body radii. */
#define LONGEST_WALK 8.0f

#define SAVING_S 0.5f

/* How squarely each edge must face the other, as a cosine. */
#define MIN_FACING 0.3f

static bool face_each_other(const sk_body *body, const skk_edge *from, const skk_edge *to)
{
    sk_vec3 offset = sk_sub(to->place.position, from->place.position);
    float length = sk_length(sk_flat(offset));

    return length < LONGEST_WALK * body->radius && fabsf(offset.y) < body->step_height + length &&
           sk_dot(offset, from->outward) > MIN_FACING * length &&
           sk_dot(offset, to->outward) < -MIN_FACING * length;
}

static void walk_from(skk_draft *draft, const skk_edge *from)
{
    const sk_body *body = &draft->course->body;
    float longest = LONGEST_WALK * body->radius;
    sk_vec3 start = from->place.position;

    for (size_t i = skk_draft_edge_from(draft, start.x - longest);
         i < draft->edges.count && draft->edges.items[i].place.position.x < start.x + longest;
         i++) {
        const skk_edge *to = &draft->edges.items[i];
        if (!face_each_other(body, from, to) ||
            sk_level_blocked(draft->course->level, sk_raised(start, 0.5f * body->height),
                             sk_raised(to->place.position, 0.5f * body->height), SK_MASK_MOVE,
                             NULL)) {
            continue;
        }

        skk_link walk = skk_link_between(SK_LINK_WALK, from->place, to->place);
        walk.link.cost += body->radius;
        if (skk_link_saves(draft, &walk, SAVING_S)) {
            skk_offer_link(draft, &walk, SAVING_S);
        }
    }
}

void skk_find_walks(skk_draft *draft)
{
    for (size_t i = 0; i < draft->edges.count; i++) {
        if (skk_draft_is_current(draft, &draft->edges.items[i])) {
            walk_from(draft, &draft->edges.items[i]);
        }
    }
}
