/* What a squad's plan and its members' parts are made of. */
#include "world/layouts.h"

// clang-format off
static const ski_layout threat_layout = SKI_LAYOUT(
    ski_threat,
    SKI_FIELD(ski_threat, unit, UNIT),
    SKI_FIELD(ski_threat, position, VECTOR),
    SKI_FIELD(ski_threat, height, FLOAT),
    SKI_FIELD(ski_threat, seen_at, TIME));

static const ski_layout march_layout = SKI_LAYOUT(
    ski_march,
    SKI_RUN(ski_march, begun, waiting, BOOL),
    SKI_FIELD(ski_march, order_serial, BITS),
    SKI_FIELD(ski_march, home, VECTOR),
    SKI_FIELD(ski_march, yaw, FLOAT),
    SKI_RUN(ski_march, waits_until, presses_on_until, TIME));

static const ski_layout firefight_layout = SKI_LAYOUT(
    ski_firefight,
    SKI_FIELD(ski_firefight, is_on, BOOL),
    SKI_FIELD(ski_firefight, enemy_post, VECTOR),
    SKI_RUN(ski_firefight, enemy_settled_at, next_smoke, TIME));

static const ski_layout help_layout = SKI_LAYOUT(
    ski_help,
    SKI_FIELD(ski_help, given_to, BITS),
    SKI_FIELD(ski_help, given_at, VECTOR),
    SKI_RUN(ski_help, wanted_until, next_call, TIME));

const ski_layout ski_squad_tactics_layout = SKI_LAYOUT(
    ski_squad_tactics,
    SKI_BELOW(ski_squad_tactics, activity, SKI_SQUAD_ACTIVITY_COUNT),
    SKI_BELOW(ski_squad_tactics, strength, SK_MAX_SQUAD_SIZE + 1),
    SKI_FIELD(ski_squad_tactics, under_fire_until, TIME),
    SKI_STRUCT(ski_squad_tactics, threat, threat_layout),
    SKI_FIELD(ski_squad_tactics, cleared, TIME),
    SKI_STRUCT(ski_squad_tactics, march, march_layout),
    SKI_STRUCT(ski_squad_tactics, fight, firefight_layout),
    SKI_STRUCT(ski_squad_tactics, help, help_layout),
    SKI_FIELD(ski_squad_tactics, spots, VECTOR));

static const ski_layout cover_layout = SKI_LAYOUT(
    ski_cover,
    SKI_RUN(ski_cover, has_spot, asking, BOOL),
    SKI_FIELD(ski_cover, tries, BITS),
    SKI_FIELD(ski_cover, best_worth, FLOAT),
    SKI_RUN(ski_cover, spot, candidate, VECTOR),
    SKI_FIELD(ski_cover, next_search, TIME));

static const ski_layout posture_layout = SKI_LAYOUT(
    ski_posture,
    SKI_RUN(ski_posture, asking, blind, BOOL),
    SKI_BELOW(ski_posture, tried, SK_STANCE_PRONE + 1),
    SKI_BELOW(ski_posture, rises, SK_STANCE_PRONE + 1),
    SKI_RUN(ski_posture, next_survey, next_peek, TIME));

const ski_layout ski_role_layout = SKI_LAYOUT(
    ski_role,
    SKI_BELOW(ski_role, part, SKI_PART_COUNT),
    SKI_BELOW(ski_role, rank, SK_MAX_SQUAD_SIZE),
    SKI_RUN(ski_role, briefed, may_suppress, BOOL),
    SKI_FIELD(ski_role, arc_yaw, FLOAT),
    SKI_RUN(ski_role, place, screen_point, VECTOR),
    SKI_STRUCT(ski_role, threat, threat_layout),
    SKI_RUN(ski_role, sets_off_at, detours_until, TIME),
    SKI_FIELD(ski_role, scatter, VECTOR),
    SKI_STRUCT(ski_role, cover, cover_layout),
    SKI_STRUCT(ski_role, posture, posture_layout));
// clang-format on
