/* What a drone is made of, and the part of it that lasts between versions and owners. */
#include "world/snapshot.h"

// clang-format off
static const ski_layout autonomy_layout = SKI_LAYOUT(
    sk_drone_def,
    SKI_RUN(sk_drone_def, size, targets, BITS),
    SKI_RUN(sk_drone_def, speed, lifetime_s, FLOAT));

static const ski_layout flight_layout = SKI_LAYOUT(
    ski_flight,
    SKI_RUN(ski_flight, position, remainder, VECTOR),
    SKI_RUN(ski_flight, speed, bob, FLOAT));

static const ski_layout sweep_layout = SKI_LAYOUT(
    ski_sweep,
    SKI_FIELD(ski_sweep, from, VECTOR),
    SKI_RUN(ski_sweep, last_tried, candidates, UNIT),
    SKI_RUN(ski_sweep, quota_penalties, rest_s, FLOAT));

static const ski_layout quarry_layout = SKI_LAYOUT(
    ski_quarry,
    SKI_RUN(ski_quarry, middle, axis, VECTOR),
    SKI_RUN(ski_quarry, yaw, circling_s, FLOAT),
    SKI_BELOW(ski_quarry, approach, SK_APPROACH_ABOVE + 1),
    SKI_RUN(ski_quarry, in_sight, opening, BOOL));

static const ski_layout lookout_layout = SKI_LAYOUT(
    ski_lookout,
    SKI_RUN(ski_lookout, heading, detour, VECTOR),
    SKI_RUN(ski_lookout, ground, stride, FLOAT),
    SKI_BELOW(ski_lookout, ring, SKI_DRONE_RINGS + 1),
    SKI_RUN(ski_lookout, knows_ground, blocked_ahead, BOOL));

static const ski_layout end_layout = SKI_LAYOUT(
    sk_drone_end,
    SKI_FIELD(sk_drone_end, size, BITS),
    SKI_BELOW(sk_drone_end, outcome, SK_DRONE_EXPIRED + 1),
    SKI_RUN(sk_drone_end, drone, target, UNIT),
    SKI_RUN(sk_drone_end, position, axis, VECTOR),
    SKI_BELOW_OR_NONE(sk_drone_end, face, SK_HULL_TOP + 1),
    SKI_FIELD(sk_drone_end, radius, FLOAT));

const ski_layout ski_drone_layout = SKI_LAYOUT(
    ski_drone,
    SKI_STRUCT(ski_drone, autonomy, autonomy_layout),
    SKI_FIELD(ski_drone, area, VECTOR),
    SKI_FIELD(ski_drone, ordered, UNIT),
    SKI_FIELD(ski_drone, life_left_s, FLOAT),
    SKI_BELOW(ski_drone, course, SKI_COURSE_ATTACK + 1),
    SKI_STRUCT(ski_drone, flight, flight_layout),
    SKI_STRUCT(ski_drone, sweep, sweep_layout),
    SKI_STRUCT(ski_drone, quarry, quarry_layout),
    SKI_STRUCT(ski_drone, lookout, lookout_layout),
    SKI_STRUCT(ski_drone, end, end_layout),
    SKI_RUN(ski_drone, has_area, end_unread, BOOL));
// clang-format on

static void code_end(ski_codec *codec, sk_drone_end *end)
{
    SKI_CODE_BELOW(codec, end->outcome, SK_DRONE_EXPIRED + 1);
    SKI_CODE(codec, UNIT, end->drone);
    SKI_CODE(codec, UNIT, end->target);
    SKI_CODE(codec, VECTOR, end->position);
    SKI_CODE(codec, VECTOR, end->axis);
    SKI_CODE(codec, BITS, end->face);
    SKI_CODE(codec, FLOAT, end->radius);
}

void ski_code_lasting_drone(ski_codec *codec, ski_drone *drone)
{
    SKI_CODE(codec, BITS, drone->autonomy.targets);
    SKI_CODE(codec, FLOAT, drone->autonomy.speed);
    SKI_CODE(codec, FLOAT, drone->autonomy.search_radius);
    SKI_CODE(codec, FLOAT, drone->autonomy.height);
    SKI_CODE(codec, FLOAT, drone->autonomy.lifetime_s);
    ski_expect(codec, ski_bad_drone_field(&drone->autonomy) == NULL, "a drone's autonomy");

    SKI_CODE(codec, BOOL, drone->has_area);
    SKI_CODE(codec, VECTOR, drone->area);
    SKI_CODE(codec, UNIT, drone->ordered);
    SKI_CODE(codec, FLOAT, drone->life_left_s);

    SKI_CODE(codec, VECTOR, drone->quarry.middle);
    SKI_CODE(codec, FLOAT, drone->quarry.yaw);
    SKI_CODE(codec, FLOAT, drone->quarry.circling_s);
    SKI_CODE_BELOW(codec, drone->quarry.approach, SK_APPROACH_ABOVE + 1);
    SKI_CODE(codec, BOOL, drone->quarry.in_sight);
    SKI_CODE(codec, BOOL, drone->quarry.has_swung);

    SKI_CODE(codec, BOOL, drone->ended);
    SKI_CODE(codec, BOOL, drone->end_unread);
    if (drone->end_unread) {
        code_end(codec, &drone->end);
    }
}
