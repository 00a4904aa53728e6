/* What targets are worth to a drone, and its mark on the swarm's board. */
#include "base/text.h"
#include "draw/layers.h"
#include "drone/drone.h"

#define SHOWN_SCORES 4
#define MARK_RING_M 1.5f /* wider than the target */

static void draw_scores(ski_pen *pen, const sk_world *world, const ski_unit *drone)
{
    const sk_mind *mind = drone->mind;
    sk_unit_id targets[SHOWN_SCORES];
    uint32_t count = sk_drone_rank_targets(world, mind->unit, targets, SHOWN_SCORES);

    for (uint32_t i = 0; i < count; i++) {
        const ski_unit *target = ski_scene_unit(&world->scene, targets[i]);
        sk_vec3 from = drone->state.position;
        sk_vec3 to = ski_middle_of(target);
        uint32_t colour = i == 0 ? SKI_YELLOW : SKI_GREY;

        char text[24];
        float total = ski_drone_score(&world->scene, drone, target, from).total;
        ski_format(text, sizeof text, "%g", (double)floorf(total + 0.5f));

        ski_pen_dip(pen, colour, SK_INK_ATTACHED);
        ski_pen_segment(pen, from, to);
        ski_pen_dip(pen, colour, 0);
        ski_pen_text(pen, sk_scale(sk_add(from, to), 0.5f), text);
    }
}

static bool has_mark(const sk_world *world, const ski_unit *drone)
{
    return ski_is_somebody(drone->marked) && world->commons.now < drone->marked_until;
}

/* The first drone of a side to mark a target says how many do. */
static void draw_tally(ski_pen *pen, const sk_world *world, const ski_unit *drone,
                       const ski_unit *target)
{
    bool is_alone = ski_is_somebody(pen->drawer.unit);
    uint32_t marks = 0;

    for (uint32_t rank = 0; rank < world->scene.unit_count; rank++) {
        const ski_unit *other = ski_scene_ranked(&world->scene, rank);
        bool is_ally = other == drone || (other->team == drone->team && drone->team != SK_NO_TEAM);
        if (is_ally && ski_in_play(other) && has_mark(world, other) &&
            sk_unit_equal(other->marked, drone->marked)) {
            if (other->key < drone->key && !is_alone) {
                return;
            }
            marks++;
        }
    }

    char text[32];
    uint32_t quota = ski_drone_quota(&world->commons.tuning.settings.drone, target);
    ski_format(text, sizeof text, "%u of %u", marks, quota);

    float radius = sk_max(target->build.radius, target->build.length * 0.5f) + MARK_RING_M;
    ski_pen_dip(pen, marks > quota ? SKI_RED : SKI_PINK, 0);
    ski_pen_circle(pen, target->state.position, radius);
    ski_pen_text(pen, ski_overhead(target), text);
}

void ski_draw_drone(ski_pen *pen, const sk_world *world, const ski_unit *unit)
{
    sk_unit_id id = ski_scene_id(&world->scene, unit);
    if (unit->mind != NULL && ski_pen_begin(pen, SK_LAYER_DRONE_SCORES, id)) {
        draw_scores(pen, world, unit);
    }

    const ski_unit *target = ski_scene_unit(&world->scene, unit->marked);
    if (target != NULL && has_mark(world, unit) && ski_pen_begin(pen, SK_LAYER_SWARM, id)) {
        ski_pen_dip(pen, SKI_PINK, SK_INK_ATTACHED);
        ski_pen_segment(pen, unit->state.position, ski_middle_of(target));
        draw_tally(pen, world, unit, target);
    }
}
