/* What bots and their squads see, remember and intend. */
#include "draw/layers.h"
#include "world/squads.h"

#define TIER_RING_M 1.2f
#define COVER_RING_M 0.8f

static void draw_view(ski_pen *pen, const sk_mind *mind)
{
    sk_cone cone = {
        .size = sizeof cone,
        .apex = ski_eye(mind),
        .yaw = mind->self.yaw,
        .pitch = mind->self.pitch,
        .angle = ski_skill_of(mind)->field_of_view_deg * SK_DEGREE,
        .range = ski_settings_of(mind)->senses.sight_range,
    };
    ski_pen_dip(pen, ski_is_somebody(mind->target) ? SKI_ORANGE : SKI_WHITE, SK_INK_ATTACHED);
    ski_pen_cone(pen, &cone);
}

static void draw_path(ski_pen *pen, const ski_unit *unit)
{
    sk_vec3 points[1 + SKI_MAX_CORNERS] = {unit->state.position};
    uint32_t count = 1;
    while (count <= SKI_MAX_CORNERS &&
           sk_mind_get_corner(unit->mind, count - 1, &points[count]) == SK_OK) {
        count++;
    }

    if (count > 1) {
        ski_pen_dip(pen, SKI_GREEN, SK_INK_ATTACHED);
        ski_pen_line(pen, points, count);
        ski_pen_dip(pen, SKI_GREEN, 0);
        ski_pen_point(pen, unit->mind->route.goal);
    }
}

static void draw_contacts(ski_pen *pen, const sk_mind *mind)
{
    static const uint32_t colours[] = {
        [SK_CONTACT_HEARD] = SKI_BLUE,
        [SK_CONTACT_FELT] = SKI_VIOLET,
        [SK_CONTACT_SEEN] = SKI_GREY,
        [SK_CONTACT_IN_SIGHT] = SKI_YELLOW,
    };

    sk_contact contact = {.size = sizeof contact};
    for (uint32_t i = 0; sk_mind_get_contact(mind, i, &contact) == SK_OK; i++) {
        bool in_sight = contact.source == SK_CONTACT_IN_SIGHT;
        bool is_fought = in_sight && sk_unit_equal(contact.unit, mind->target);
        uint32_t colour = is_fought ? SKI_RED : colours[contact.source];

        if (in_sight) {
            ski_pen_dip(pen, colour, SK_INK_ATTACHED);
            ski_pen_segment(pen, ski_eye(mind), contact.position);
        } else {
            ski_pen_dip(pen, colour, 0);
            ski_pen_point(pen, contact.position);
        }
    }
}

static void draw_cover(ski_pen *pen, const sk_mind *mind)
{
    if (mind->role == NULL) {
        return;
    }

    const ski_cover *cover = &mind->role->cover;
    if (mind->role->in_a_fight && cover->has_spot) {
        uint32_t colour = cover->shelters ? SKI_GREEN : SKI_ORANGE;
        ski_pen_dip(pen, colour, 0);
        ski_pen_circle(pen, cover->spot, COVER_RING_M);
        ski_pen_dip(pen, colour, SK_INK_ATTACHED);
        ski_pen_segment(pen, mind->self.position, cover->spot);
    }
}

static void draw_lob(ski_pen *pen, const ski_commons *commons, const sk_lob *lob, uint32_t colour)
{
    const sk_round_def *round = &commons->armoury.rounds[lob->round];

    ski_pen_dip(pen, colour, 0);
    ski_pen_arc(pen, lob->position, lob->aim_point,
                round->gravity * lob->flight_s * lob->flight_s / 8.0f);
    ski_pen_circle(pen, lob->aim_point, round->blast_radius);
    ski_pen_dip(pen, SKI_RED, 0);
    ski_pen_circle(pen, lob->aim_point, lob->danger_radius);
}

static void draw_planned_lob(ski_pen *pen, const sk_mind *mind)
{
    const ski_lob_task *task = mind->lob;
    if (ski_has_lob_task(mind) && task->phase == SKI_LOB_AIMING) {
        sk_lob lob = {
            .round = task->round,
            .position = ski_eye(mind),
            .aim_point = task->aim_point,
            .danger_radius = ski_danger_radius(mind->commons, task->round),
            .flight_s = task->flight_s,
        };
        draw_lob(pen, mind->commons, &lob, SKI_YELLOW);
    }
}

static uint32_t colour_of_tier(uint32_t detail)
{
    if (detail == SK_DETAIL_FULL) {
        return SKI_GREEN;
    }
    return detail == SK_DETAIL_REDUCED ? SKI_YELLOW : SKI_GREY;
}

void ski_draw_bot(ski_pen *pen, const sk_world *world, const ski_unit *unit)
{
    const sk_mind *mind = unit->mind;
    const ski_squad *squad = ski_world_find_squad(world, unit->group);

    if (squad != NULL && ski_pen_begin(pen, SK_LAYER_DETAIL, mind->unit)) {
        ski_pen_dip(pen, colour_of_tier(squad->detail), SK_INK_ATTACHED);
        ski_pen_circle(pen, unit->state.position, TIER_RING_M);
    }

    bool is_asleep = squad != NULL && squad->detail == SK_DETAIL_ASLEEP;
    if (is_asleep || !mind->alive || !ski_can_act(unit)) {
        return;
    }

    if (ski_pen_begin(pen, SK_LAYER_VIEW_CONES, mind->unit)) {
        draw_view(pen, mind);
    }
    if (ski_pen_begin(pen, SK_LAYER_PATHS, mind->unit)) {
        draw_path(pen, unit);
    }
    if (ski_pen_begin(pen, SK_LAYER_CONTACTS, mind->unit)) {
        draw_contacts(pen, mind);
    }
    if (ski_pen_begin(pen, SK_LAYER_COVER, mind->unit)) {
        draw_cover(pen, mind);
    }
    if (ski_pen_begin(pen, SK_LAYER_LOBS, mind->unit)) {
        draw_planned_lob(pen, mind);
    }
}

/* Only the list of recent lobs says when a squad's last one left. */
static bool is_in_flight(const ski_commons *commons, const sk_lob *lob)
{
    for (uint32_t i = 0; i < commons->armoury.recent_count; i++) {
        const ski_recent_lob *recent = &commons->armoury.recent[i];
        if (recent->group == lob->group &&
            ski_seconds(commons->now - recent->at) <= lob->flight_s) {
            return lob->round < commons->armoury.round_count;
        }
    }
    return false;
}

void ski_draw_squad(ski_pen *pen, const sk_world *world, const ski_squad *squad)
{
    static const char *const tiers[] = {"full", "reduced", "asleep"};
    const ski_scene *scene = &world->scene;

    const ski_unit *leader = ski_scene_unit(scene, squad->leader);
    if (leader != NULL && ski_pen_begin(pen, SK_LAYER_DETAIL, squad->leader)) {
        ski_pen_dip(pen, colour_of_tier(squad->detail), SK_INK_ATTACHED);
        ski_pen_text(pen, ski_overhead(leader), tiers[squad->detail]);
    }

    const sk_lob *lob = &squad->lobbing.latest;
    const ski_unit *shooter = ski_scene_find_key(scene, lob->shooter);
    if (shooter != NULL && is_in_flight(&world->commons, lob) &&
        ski_pen_begin(pen, SK_LAYER_LOBS, ski_scene_id(scene, shooter))) {
        draw_lob(pen, &world->commons, lob, SKI_ORANGE);
    }
}
