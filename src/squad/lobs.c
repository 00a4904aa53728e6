/* A member carries out a shot with a launcher: it checks the arc, stands up, and aims. The world
 * has the last word on the trigger (world/lob_release.c). */
#include "squad/lobs.h"

#define PRIORITY_LAUNCH 950.0f
#define PRIORITY_LOB 900.0f
#define LANES (SK_LANE_MOVE | SK_LANE_AIM | SK_LANE_WEAPON | SK_LANE_STANCE)

#define PIECES (SKI_RAY_FIRST_PROBE - SKI_RAY_FIRST_ARC)

/* The last piece of an arc is this long, so cover that it meets is well within the blast. */
#define LAST_PIECE_BLASTS 0.5f

/* The last pieces are lifted, so that the ground which they are meant for does not block them. */
#define GROUND_CLEARANCE_M 0.25f

/* A checked arc holds while its ends stay this near to where they were. */
#define SHOOTER_SLACK_M 1.0f
#define TARGET_SLACK_M 25.0f

#define STEEPEST_VIEW (84.5f * SK_DEGREE)

/* A grenade's range changes by about a metre with this much of pitch. */
#define LOB_TOLERANCE 0.001f

#define HULL_HEIGHT_M 1.0f
#define HULL_TOLERANCE_M 0.6f
#define MAX_LEAD_S 6.0f

enum {
    ARC_PENDING,
    ARC_EXPIRED,
    ARC_CLEAR,
    ARC_ENDS_ON_COVER,
    ARC_BLOCKED
};

static const sk_round_def *round_of(const sk_mind *mind)
{
    return &mind->commons->armoury.rounds[mind->lob->round];
}

static const sk_weapon_def *weapon_of(const sk_mind *mind)
{
    return &mind->commons->weapons[mind->lob->weapon];
}

static sk_vec3 muzzle_of(const sk_mind *mind)
{
    bool stands_up = ski_settings_of(mind)->lob.stands_up != 0.0f;
    return stands_up ? sk_raised(mind->self.position, mind->build->eye_height) : ski_eye(mind);
}

static float view_pitch(const sk_mind *mind, const ski_arc *arc)
{
    return sk_pitch_of(arc->velocity) - weapon_of(mind)->loft;
}

static bool solve(const sk_mind *mind, ski_arc *out)
{
    const ski_lob_task *task = mind->lob;
    return ski_solve_arc(round_of(mind), muzzle_of(mind), task->aim_point, task->arc, out) &&
           fabsf(view_pitch(mind, out)) <= STEEPEST_VIEW;
}

/* Chords lie under the arc, so they are short near its ends, where things stand in the way. */
static void ask_along(sk_mind *mind, const ski_arc *arc)
{
    static const float shares[PIECES - 1] = {0.08f, 0.3f, 0.65f, 0.92f, 1.0f};

    const sk_round_def *round = round_of(mind);
    float last_piece_s = round->blast_radius * LAST_PIECE_BLASTS / round->muzzle_speed;
    float before_s = sk_max(arc->flight_s - last_piece_s, arc->flight_s * 0.5f);

    sk_vec3 from = arc->from;
    for (uint32_t piece = 0; piece < PIECES; piece++) {
        sk_vec3 to =
            ski_arc_point(arc, piece < PIECES - 1 ? before_s * shares[piece] : arc->flight_s);
        to = sk_raised(to, piece >= PIECES - 2 ? GROUND_CLEARANCE_M : 0.0f);
        ski_ray_ask(mind, SKI_RAY_FIRST_ARC + piece, from, to, SK_MASK_SHOT, mind->lob->target);
        from = to;
    }
}

static uint32_t read_arc(const sk_mind *mind)
{
    uint32_t verdict = ARC_CLEAR;
    for (uint32_t piece = 0; piece < PIECES; piece++) {
        uint32_t answer = ski_ray_read(mind, &mind->rays[SKI_RAY_FIRST_ARC + piece]);
        if (answer == SK_RAY_BLOCKED && piece < PIECES - 1) {
            return ARC_BLOCKED;
        }
        if (answer != SK_RAY_CLEAR && verdict == ARC_CLEAR) {
            verdict = answer == SK_RAY_BLOCKED   ? ARC_ENDS_ON_COVER
                      : answer == SK_RAY_PENDING ? ARC_PENDING
                                                 : ARC_EXPIRED;
        }
    }
    return verdict;
}

static void begin_aiming(sk_mind *mind, uint32_t arc)
{
    mind->lob->phase = SKI_LOB_AIMING;
    mind->lob->arc = arc;
    mind->lob->drawn_at = ski_now(mind);
}

/* Checks the first arc from `first` on that the round can fly. With none left, it makes do. */
static void try_arcs_from(sk_mind *mind, uint32_t first)
{
    ski_lob_task *task = mind->lob;
    uint32_t last = task->may_go_high ? SKI_ARC_HIGH : SKI_ARC_LOW;

    for (task->arc = first; task->arc <= last; task->arc++) {
        ski_arc arc;
        if (!solve(mind, &arc)) {
            continue;
        }

        if (ski_settings_of(mind)->lob.checks_arc != 0.0f) {
            task->phase = SKI_LOB_CHECKING;
            ask_along(mind, &arc);
        } else {
            begin_aiming(mind, task->arc);
        }
        return;
    }
    begin_aiming(mind, task->second_best);
}

static void check_arcs(sk_mind *mind)
{
    ski_lob_task *task = mind->lob;
    if (task->phase == SKI_LOB_GIVEN ||
        sk_distance(task->checked_from, mind->self.position) > SHOOTER_SLACK_M ||
        sk_distance(task->checked_to, task->aim_point) > TARGET_SLACK_M) {
        task->checked_from = mind->self.position;
        task->checked_to = task->aim_point;
        task->second_best = SKI_ARC_NONE;
        try_arcs_from(mind, SKI_ARC_LOW);
        return;
    }

    uint32_t verdict = task->phase == SKI_LOB_CHECKING ? read_arc(mind) : ARC_PENDING;
    if (verdict == ARC_ENDS_ON_COVER && task->second_best == SKI_ARC_NONE) {
        task->second_best = task->arc;
    }
    if (verdict == ARC_CLEAR) {
        begin_aiming(mind, task->arc);
    } else if (verdict != ARC_PENDING) {
        try_arcs_from(mind, verdict == ARC_EXPIRED ? task->arc : task->arc + 1);
    }
}

static void point_along(sk_mind *mind, const ski_arc *arc)
{
    sk_vec3 view = sk_direction(sk_yaw_of(arc->velocity), view_pitch(mind, arc));
    float distance = sk_max(sk_length(arc->velocity) * arc->flight_s, 1.0f);

    sk_mind_look_at(mind, sk_add_scaled(arc->from, view, distance));
    mind->wants.tolerance = mind->lob->at_vehicle ? HULL_TOLERANCE_M / distance : LOB_TOLERANCE;
}

static void aim(sk_mind *mind, const ski_arc *arc)
{
    ski_lob_task *task = mind->lob;
    ski_wants *wants = &mind->wants;

    point_along(mind, arc);
    wants->weapon = task->weapon;
    wants->round = task->round;
    if (ski_settings_of(mind)->lob.stands_up != 0.0f) {
        wants->stance = SK_STANCE_STAND;
    }

    if (mind->self.weapon != task->weapon) {
        task->drawn_at = ski_now(mind);
    } else if (ski_since(mind, task->drawn_at) > weapon_of(mind)->switch_s) {
        wants->trigger = SK_BUTTON_FIRE;
    }
}

static sk_action_result carry_out(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    ski_lob_task *task = mind->lob;

    /* It stays as low as it is until it knows that there is a shot. */
    mind->wants.stance = (uint8_t)(mind->self.stance);
    check_arcs(mind);

    ski_arc arc;
    if (task->arc == SKI_ARC_NONE || !solve(mind, &arc)) {
        ski_drop_lob_task(mind);
        sk_action_explain(context, "no clear arc");
        return SK_ACTION_DONE;
    }

    task->flight_s = arc.flight_s;
    if (task->phase == SKI_LOB_AIMING) {
        aim(mind, &arc);
    }
    return SK_ACTION_BLOCK;
}

/* By its own eyes if they are on the target, and else by its squad's word. NULL for neither. */
static const ski_fix *best_fix(sk_mind *mind)
{
    const ski_contact *own = ski_memory_find(mind, mind->lob->target);
    if (own != NULL && ski_in_sight(own)) {
        return &own->belief;
    }

    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        const ski_squad_contact *told = &ski_squad_of(mind)->contacts[i];
        if (told->known && sk_unit_equal(told->unit, mind->lob->target)) {
            return &told->belief;
        }
    }
    return NULL;
}

static sk_action_result launch(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const ski_fix *fix = best_fix(mind);
    if (fix == NULL) {
        ski_drop_lob_task(mind);
        return SK_ACTION_DONE;
    }

    float lead_s = sk_min(ski_age_of(mind, fix) + mind->lob->flight_s, MAX_LEAD_S);
    mind->lob->aim_point =
        sk_add_scaled(sk_raised(fix->position, HULL_HEIGHT_M), fix->velocity, lead_s);

    sk_action_result result = carry_out(context);
    mind->wants.look_velocity = fix->velocity;
    return result;
}

static bool has_lob(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    return ski_has_lob_task(mind) && !mind->lob->at_vehicle;
}

static bool has_launch(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    return ski_has_lob_task(mind) && mind->lob->at_vehicle;
}

static const sk_action_type lob_action = {
    .id = SK_BUILTIN_LOB,
    .name = "lob",
    .lanes = LANES,
    .priority = PRIORITY_LOB,
    .condition = has_lob,
    .update = carry_out,
};

static const sk_action_type launch_action = {
    .id = SK_BUILTIN_LAUNCH,
    .name = "launch",
    .lanes = LANES,
    .priority = PRIORITY_LAUNCH,
    .condition = has_launch,
    .update = launch,
};

const sk_action_type *const ski_lob_actions[] = {&launch_action, &lob_action, NULL};
