/* Boxes that are square to the axes. */
#ifndef SKIRMISH_KIT_BOX_H
#define SKIRMISH_KIT_BOX_H

#include <skirmish/vec3.h>

typedef struct skk_box {
    sk_vec3 min;
    sk_vec3 max;
} skk_box;

static inline skk_box skk_box_between(sk_vec3 a, sk_vec3 b)
{
    return (skk_box){sk_lowest(a, b), sk_highest(a, b)};
}

static inline skk_box skk_box_joined(skk_box a, skk_box b)
{
    return (skk_box){sk_lowest(a.min, b.min), sk_highest(a.max, b.max)};
}

static inline skk_box skk_box_moved(skk_box box, sk_vec3 offset)
{
    return (skk_box){sk_add(box.min, offset), sk_add(box.max, offset)};
}

static inline skk_box skk_box_grown(skk_box box, sk_vec3 margin)
{
    return (skk_box){sk_sub(box.min, margin), sk_add(box.max, margin)};
}

static inline sk_vec3 skk_box_size(skk_box box)
{
    return sk_sub(box.max, box.min);
}

static inline sk_vec3 skk_box_middle(skk_box box)
{
    return sk_lerp(box.min, box.max, 0.5f);
}

/* The middle of the base. */
static inline sk_vec3 skk_box_foot(skk_box box)
{
    sk_vec3 middle = skk_box_middle(box);
    return sk_v3(middle.x, box.min.y, middle.z);
}

/* The space on top of a box. */
static inline skk_box skk_box_above(skk_box box, float height)
{
    return (skk_box){sk_v3(box.min.x, box.max.y, box.min.z), sk_raised(box.max, height)};
}

/* Zero for boxes that touch. */
static inline float skk_box_gap(skk_box a, skk_box b)
{
    sk_vec3 apart = sk_highest(sk_sub(a.min, b.max), sk_sub(b.min, a.max));
    return sk_length(sk_highest(apart, sk_v3(0.0f, 0.0f, 0.0f)));
}

#endif
