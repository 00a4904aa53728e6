/* What launchers, rounds and lobs are made of. */
#include "world/layouts.h"

// clang-format off
static const ski_layout round_layout = SKI_LAYOUT(
    sk_round_def,
    SKI_RUN(sk_round_def, size, magazine_groups, BITS),
    SKI_RUN(sk_round_def, blast_radius, gravity, FLOAT));

static const ski_layout launcher_layout = SKI_LAYOUT(
    sk_launcher_def,
    SKI_FIELD(sk_launcher_def, size, BITS),
    SKI_BELOW(sk_launcher_def, weapon, SK_MAX_WEAPONS),
    SKI_RUN(sk_launcher_def, mount, magazine_groups, BITS),
    SKI_BELOW(sk_launcher_def, round_count, SK_MAX_OWN_ROUNDS + 1),
    SKI_FIELD(sk_launcher_def, rounds, BITS));

static const ski_layout recent_layout = SKI_LAYOUT(
    ski_recent_lob,
    SKI_FIELD(ski_recent_lob, at, TIME),
    SKI_FIELD(ski_recent_lob, group, BITS),
    SKI_FIELD(ski_recent_lob, position, VECTOR),
    SKI_FIELD(ski_recent_lob, team, BITS));

const ski_layout ski_armoury_layout = SKI_LAYOUT(
    ski_armoury,
    SKI_STRUCT(ski_armoury, rounds, round_layout),
    SKI_BELOW(ski_armoury, round_count, SK_MAX_ROUNDS + 1),
    SKI_STRUCT(ski_armoury, launchers, launcher_layout),
    SKI_BELOW(ski_armoury, launcher_count, SK_MAX_LAUNCHERS + 1),
    SKI_STRUCT(ski_armoury, recent, recent_layout),
    SKI_BELOW(ski_armoury, recent_count, SKI_MAX_RECENT_LOBS + 1));

static const ski_layout lob_layout = SKI_LAYOUT(
    sk_lob,
    SKI_RUN(sk_lob, size, round, BITS),
    SKI_RUN(sk_lob, position, aim_point, VECTOR),
    SKI_RUN(sk_lob, danger_radius, flight_s, FLOAT));

const ski_layout ski_squad_lobbing_layout = SKI_LAYOUT(
    ski_squad_lobbing,
    SKI_RUN(ski_squad_lobbing, pause_ends, next_try, TIME),
    SKI_STRUCT(ski_squad_lobbing, latest, lob_layout),
    SKI_RUN(ski_squad_lobbing, unread, withholds, BOOL));

const ski_layout ski_lob_task_layout = SKI_LAYOUT(
    ski_lob_task,
    SKI_FIELD(ski_lob_task, expires, TIME),
    SKI_FIELD(ski_lob_task, target, UNIT),
    SKI_RUN(ski_lob_task, mark, aim_point, VECTOR),
    SKI_FIELD(ski_lob_task, least_enemies, BITS),
    SKI_BELOW(ski_lob_task, weapon, SK_MAX_WEAPONS),
    SKI_BELOW(ski_lob_task, round, SK_MAX_ROUNDS),
    SKI_RUN(ski_lob_task, at_vehicle, may_go_high, BOOL),
    SKI_BELOW(ski_lob_task, phase, SKI_LOB_AIMING + 1),
    SKI_BELOW(ski_lob_task, arc, SKI_ARC_NONE + 1),
    SKI_BELOW(ski_lob_task, second_best, SKI_ARC_NONE + 1),
    SKI_RUN(ski_lob_task, checked_from, checked_to, VECTOR),
    SKI_FIELD(ski_lob_task, flight_s, FLOAT),
    SKI_RUN(ski_lob_task, drawn_at, reloaded_at, TIME));
// clang-format on
