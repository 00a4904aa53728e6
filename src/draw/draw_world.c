/* A world's drawing, and the layers of it that are about no one unit. */
#include "draw/layers.h"

/* Of a placed waypoint with a weight of 1. A ring's area goes with its weight. */
#define WAYPOINT_RING_M 0.8f

static void draw_placed(ski_pen *pen, const ski_waypoints *all, const ski_waypoint *waypoint)
{
    const sk_waypoint *def = &waypoint->def;
    uint32_t colour = waypoint->selected ? SKI_YELLOW : SKI_GREY;

    ski_pen_dip(pen, waypoint->place.polygon == SK_NONE ? SKI_RED : colour, 0);
    ski_pen_point(pen, def->position);
    ski_pen_circle(pen, def->position, WAYPOINT_RING_M * sqrtf(def->weight * def->learned));
    if (def->name[0] != '\0') {
        ski_pen_text(pen, sk_raised(def->position, 1.0f), def->name);
    }
    for (uint32_t i = 0; i < def->link_count; i++) {
        ski_pen_segment(pen, def->position, all->items[def->links[i]].def.position);
    }
}

static void draw_trail(ski_pen *pen, const ski_trail *trail)
{
    sk_vec3 points[SK_MAX_DRAWN_POINTS];
    uint32_t count = 0;

    ski_pen_dip(pen, trail->selected ? SKI_VIOLET : SKI_GREY, 0);
    for (uint32_t i = 0; i < trail->sample_count; i++) {
        if ((trail->samples[i].flags & SK_SAMPLE_BREAK) != 0) {
            ski_pen_line(pen, points, count);
            count = 0;
        } else if (count == SK_MAX_DRAWN_POINTS) {
            ski_pen_line(pen, points, count);
            points[0] = points[count - 1];
            count = 1;
        }
        points[count++] = trail->samples[i].position;
    }
    ski_pen_line(pen, points, count);
}

static void draw_patrols(ski_pen *pen, const ski_patrols *patrols)
{
    for (uint32_t i = 0; i < patrols->waypoints.count; i++) {
        const ski_waypoint *waypoint = &patrols->waypoints.items[i];
        if (waypoint->exists && waypoint->generated) {
            ski_pen_dip(pen, SKI_BLUE, 0);
            ski_pen_point(pen, waypoint->def.position);
        } else if (waypoint->exists) {
            draw_placed(pen, &patrols->waypoints, waypoint);
        }
    }

    for (uint32_t i = 0; i < patrols->trails.count; i++) {
        if (patrols->trails.items[i].samples != NULL) {
            draw_trail(pen, &patrols->trails.items[i]);
        }
    }
}

static void draw_observer(ski_pen *pen, const sk_world *world, sk_vec3 position, uint32_t flags)
{
    const ski_squad_settings *settings = &world->commons.tuning.settings.squad;
    ski_pen_dip(pen, SKI_YELLOW, flags);
    ski_pen_circle(pen, position, settings->reduce_distance);
    ski_pen_dip(pen, SKI_GREY, flags);
    ski_pen_circle(pen, position, settings->sleep_distance);
}

static void draw_observers(ski_pen *pen, const sk_world *world)
{
    const ski_scene *scene = &world->scene;

    if (ski_pen_begin(pen, SK_LAYER_DETAIL, (sk_unit_id){0})) {
        for (uint32_t i = 0; i < world->observers.point_count; i++) {
            draw_observer(pen, world, world->observers.points[i], 0);
        }
    }
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        const ski_unit *unit = ski_scene_ranked(scene, rank);
        if (ski_is_human(unit) && ski_pen_begin(pen, SK_LAYER_DETAIL, ski_scene_id(scene, unit))) {
            draw_observer(pen, world, unit->state.position, SK_INK_ATTACHED);
        }
    }
}

sk_status sk_world_draw(const sk_world *world, const sk_drawer *drawer)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    ski_pen pen;
    status = ski_pen_init(&pen, drawer);
    if (status != SK_OK) {
        return ski_refuse(world, status, "the drawer is NULL or has a wrong size");
    }

    if (ski_pen_begin(&pen, SK_LAYER_WAYPOINTS, (sk_unit_id){0})) {
        draw_patrols(&pen, &world->commons.patrols);
    }

    for (uint32_t rank = 0; rank < world->scene.unit_count; rank++) {
        const ski_unit *unit = ski_scene_ranked(&world->scene, rank);
        if (ski_in_play(unit) && unit->build.kind == SK_KIND_DRONE) {
            ski_draw_drone(&pen, world, unit);
        } else if (ski_in_play(unit) && ski_thinks_here(&world->scene, unit)) {
            ski_draw_bot(&pen, world, unit);
        }
    }

    const ski_squads *squads = &world->commons.squads;
    for (uint32_t i = 0; i < squads->count; i++) {
        ski_draw_squad(&pen, world, &squads->items[i]);
    }
    if (squads->count > 0) {
        draw_observers(&pen, world);
    }
    return SK_OK;
}
