#include "bake/trial.h"

#include "bake/strokes.h"

/* Games allow more; the rest is margin. */
#define GROUND_ACCELERATION 7.0f /* running speeds a second */
#define FRICTION 5.0f            /* shares of the speed a second */

/* In body radii. */
#define ARRIVAL_DISTANCE 0.8f
#define RUN_AFTER_LANDING 6.0f
#define PICKUP_DISTANCE 2.0f

#define SCRAPE_SHARE 0.6f /* of the speed, lost at once */
#define SWIM_AFTER_PLUNGE_S 2.0f
#define TIME_TO_TURN_S 0.3f
#define TELEPORT_EXIT_SPEED 12.5f

/* Metres under the level's bounds. Teleporters that catch falling bodies can be down there. */
#define VOID_DEPTH 8.0f

/* How a take-off differs from the perfect one. */
typedef struct slip {
    float speed_change; /* a share of the speed */
    float late;         /* body radii along the way */
    float aside;        /* body radii */
    float askew;        /* radians */
    float throw_change; /* a share of a pad's flat speed, since games notice a pad early or late */
    float jump_change;  /* a share of the jump's speed, since games mount a ledge more or less
                           readily */
    bool fine_steps;    /* as in a game that moves bodies more often than bots act */
} slip;

static const slip NO_SLIP = {0};

static const slip SLIPS[] = {
    {.speed_change = -0.15f},
    {.jump_change = -0.03f, .fine_steps = true},
    {.late = -0.55f, .speed_change = -0.05f, .throw_change = -0.025f},
    {.late = 0.55f, .speed_change = 0.15f, .throw_change = 0.025f},
    {.aside = 0.2f, .askew = 5.0f * SK_DEGREE, .fine_steps = true},
    {.aside = -0.2f, .askew = -5.0f * SK_DEGREE, .fine_steps = true},
};

/* Slips are this much larger where a miss is deadly. */
#define STRICTNESS 1.4f

typedef enum phase {
    RUNNING_UP, /* to the edge, the trigger, or all the way for a walk */
    FLYING,
    LANDED,
    STOPPING,
    SUCCEEDED,
    FAILED
} phase;

typedef struct runner {
    const skk_course *course;
    const sk_link *link;
    skk_trial *trial;
    slip error;
    skk_motion motion;
    phase phase;
    bool only_coasts;
    bool in_trigger;
    bool past_via;
    float speed;
    float ground_time_left_s;
    float fall_start; /* the height at which it last stood or was thrown */
} runner;

static bool uses_trigger(const sk_link *link)
{
    return link->kind == SK_LINK_PAD || link->kind == SK_LINK_TELEPORT;
}

static bool seeks_trigger(const runner *run)
{
    return run->phase == RUNNING_UP && uses_trigger(run->link);
}

static sk_vec3 goal_of(const runner *run)
{
    bool swims_to_via = run->link->kind == SK_LINK_SWIM && !run->past_via;

    return seeks_trigger(run) || swims_to_via ? run->link->via : run->link->end;
}

static bool jumps_at_start(const sk_body *body, const sk_link *link)
{
    return link->kind == SK_LINK_JUMP ||
           (uses_trigger(link) && link->via.y - link->start.y > body->step_height);
}

static bool take_off(runner *run)
{
    const slip error = run->error;
    const sk_body *body = &run->course->body;
    const sk_link *link = run->link;
    skk_motion *motion = &run->motion;

    *motion = (skk_motion){.position = link->start, .on_ground = true};
    motion->floats = skk_course_swims(run->course, sk_raised(link->start, 0.05f * body->height));
    if (!skk_course_stand(run->course, &motion->position) && !motion->floats) {
        return false;
    }

    float yaw = sk_yaw_of(sk_sub(goal_of(run), link->start));
    sk_vec3 ahead = sk_scale(sk_direction(yaw, 0.0f), error.late);
    sk_vec3 offset = sk_add_scaled(ahead, sk_direction(yaw + 0.5f * SK_PI, 0.0f), error.aside);
    motion->velocity = sk_scale(offset, body->radius / SKK_TRIAL_STEP_S);
    skk_course_move(run->course, motion, SKK_TRIAL_STEP_S);

    float meant = link->speed > 0.0f ? link->speed : body->run_speed;
    run->speed = sk_min(meant * (1.0f + error.speed_change), body->run_speed);
    run->fall_start = motion->position.y;
    run->ground_time_left_s =
        sk_flat_distance(link->start, goal_of(run)) / run->speed + TIME_TO_TURN_S;
    motion->velocity = sk_scale(sk_direction(yaw + error.askew, 0.0f), run->speed);

    if (motion->floats || link->kind == SK_LINK_SWIM) {
        run->ground_time_left_s = skk_swimming_time(body, link, goal_of(run));
    }
    if (motion->floats) {
        motion->velocity = sk_v3(0.0f, 0.0f, 0.0f);
        return link->kind == SK_LINK_SWIM || uses_trigger(link);
    }
    if (!motion->on_ground || !jumps_at_start(body, link)) {
        return true;
    }

    motion->velocity.y = body->jump_speed * (1.0f + error.jump_change);
    motion->on_ground = false;
    return true;
}

static void steer_on_ground(runner *run)
{
    float speed = run->phase == STOPPING ? 0.0f : run->speed;
    sk_vec3 heading = sk_normalized(sk_flat(sk_sub(goal_of(run), run->motion.position)));
    sk_vec3 change = sk_sub(sk_scale(heading, speed), run->motion.velocity);
    float excess = sk_max(sk_length(run->motion.velocity) - speed, 0.0f);
    float most =
        (GROUND_ACCELERATION * run->course->body.run_speed + FRICTION * excess) * SKK_TRIAL_STEP_S;

    run->motion.velocity =
        sk_add_scaled(run->motion.velocity, sk_normalized(change), sk_min(sk_length(change), most));
}

/* As in most shooters, pushing adds nothing in a direction in which the body already has its
 * running speed. */
static void steer_in_air(runner *run, float seconds)
{
    const sk_body *body = &run->course->body;
    sk_vec3 push =
        sk_body_steer_in_air(body, run->motion.position, run->motion.velocity, goal_of(run));
    sk_vec3 heading = sk_normalized(push);
    float strength = sk_length(push);
    float room = body->run_speed - sk_dot(run->motion.velocity, heading);
    float gain = sk_clamp(room, 0.0f, strength * body->air_acceleration * seconds);

    run->motion.velocity = sk_add_scaled(run->motion.velocity, heading, gain);
}

static bool steers_in_air(const runner *run)
{
    bool coasts =
        run->phase == FLYING && (run->only_coasts || run->trial->thrown_s < run->link->coast_s);

    return !run->motion.floats && !run->motion.on_ground && !coasts;
}

static void steer_by_foot_or_stroke(runner *run)
{
    if (run->motion.floats) {
        skk_swim_towards(run->course, &run->motion, goal_of(run), SKK_TRIAL_STEP_S);
    } else if (run->motion.on_ground) {
        steer_on_ground(run);
    }
}

static bool was_thrown_by(const skk_trial *trial, uint32_t volume)
{
    for (uint32_t i = 0; i < trial->throw_count; i++) {
        if (trial->throws[i].volume == volume) {
            return true;
        }
    }
    return false;
}

static void apply_trigger(runner *run, uint32_t index)
{
    sk_volume volume = {.size = sizeof volume};
    sk_level_get_volume(run->course->level, index, &volume);

    if (volume.kind == SK_VOLUME_PAD) {
        run->motion.velocity =
            sk_add_scaled(volume.vector, sk_flat(volume.vector), run->error.throw_change);
    } else {
        run->motion.position = volume.vector;
        run->motion.velocity = sk_scale(sk_direction(volume.yaw, 0.0f), TELEPORT_EXIT_SPEED);
        skk_course_stand(run->course, &run->motion.position);
    }
    run->motion.on_ground = false;
    run->motion.floats = false;
    run->fall_start = run->motion.position.y;
}

/* False if the body was not meant to be thrown, or is going round in circles. */
static bool be_thrown(runner *run, uint32_t volume)
{
    skk_trial *trial = run->trial;
    bool goes_on = run->in_trigger && trial->throws[trial->throw_count - 1].volume == volume;

    if (!goes_on) {
        if (!uses_trigger(run->link) || run->phase > FLYING || was_thrown_by(trial, volume) ||
            trial->throw_count == SKK_MAX_THROWS) {
            return false;
        }
        trial->throw_count++;
    }

    apply_trigger(run, volume);
    trial->throws[trial->throw_count - 1] = (skk_throw){volume, run->trial->thrown_s, run->motion};
    return true;
}

static phase phase_in_air(const runner *run)
{
    const sk_body *body = &run->course->body;
    float height = run->motion.position.y;
    float fall = run->fall_start - height;
    bool may_be_thrown = seeks_trigger(run) || run->trial->thrown_s < run->link->coast_s;
    bool may_splash = run->link->kind == SK_LINK_SWIM;
    bool is_too_low = !run->only_coasts && !may_splash && !may_be_thrown &&
                      run->motion.velocity.y < 0.0f && height < run->link->end.y - body->height;

    if (is_too_low || height < run->course->info.min.y - VOID_DEPTH) {
        return FAILED;
    }
    if (may_splash) {
        return run->phase;
    }
    if (run->link->kind == SK_LINK_WALK || run->phase > FLYING) {
        return fall > 2.0f * body->step_height ? FAILED : run->phase;
    }
    return seeks_trigger(run) ? RUNNING_UP : FLYING;
}

/* A box rests above a slope or stairs, but never much below the mesh. */
static bool is_at_end(const runner *run)
{
    const sk_body *body = &run->course->body;
    sk_vec3 to_go = sk_sub(run->link->end, run->motion.position);

    return sk_length(sk_flat(to_go)) < ARRIVAL_DISTANCE * body->radius &&
           to_go.y < 0.25f * body->height && to_go.y > -0.5f * body->height;
}

static phase phase_on_ground(runner *run, float seconds)
{
    const sk_body *body = &run->course->body;
    float fall = run->fall_start - run->motion.position.y;

    run->fall_start = run->motion.position.y;
    run->ground_time_left_s -= seconds;

    /* Where a pad sends a body is the map's choice, however far down that is. */
    if (fall > body->max_drop && run->trial->throw_count == 0) {
        return FAILED;
    }
    if (run->phase == FLYING) {
        run->speed = body->run_speed;
        float skid = sk_length(run->motion.velocity) / (2.0f * FRICTION);
        run->ground_time_left_s =
            (RUN_AFTER_LANDING * body->radius + skid) / run->speed + TIME_TO_TURN_S;
        return run->only_coasts ? SUCCEEDED : LANDED;
    }
    if (run->phase == STOPPING) {
        return sk_length(run->motion.velocity) < 0.1f * body->run_speed ? SUCCEEDED : STOPPING;
    }
    if (!seeks_trigger(run) && is_at_end(run)) {
        return STOPPING;
    }
    return run->ground_time_left_s < 0.0f ? FAILED : run->phase;
}

static phase phase_in_water(runner *run, float seconds)
{
    const sk_body *body = &run->course->body;

    run->fall_start = run->motion.position.y;
    run->ground_time_left_s -= seconds;

    if (run->link->kind == SK_LINK_WALK) {
        return FAILED;
    }
    if (run->phase == FLYING) {
        run->ground_time_left_s = SWIM_AFTER_PLUNGE_S;
        return run->only_coasts ? SUCCEEDED : LANDED;
    }
    if (!seeks_trigger(run) &&
        sk_distance(run->motion.position, run->link->end) < 1.5f * body->radius) {
        return SUCCEEDED;
    }
    return run->ground_time_left_s < 0.0f ? FAILED : run->phase;
}

static phase next_phase(runner *run, float seconds)
{
    skk_contact contact = skk_course_contact(run->course, run->motion.position, 0.0f);

    if (contact.hazard || contact.machine) {
        return FAILED;
    }
    if (contact.trigger != SK_NONE) {
        bool thrown = be_thrown(run, contact.trigger);
        run->in_trigger = true;
        return thrown ? FLYING : FAILED;
    }

    run->in_trigger = false;
    run->past_via |=
        sk_distance(run->motion.position, run->link->via) < 1.5f * run->course->body.radius;
    run->motion.floats = contact.water && skk_stays_afloat(run->course, &run->motion);
    if (run->motion.floats) {
        return phase_in_water(run, seconds);
    }
    return run->motion.on_ground ? phase_on_ground(run, seconds) : phase_in_air(run);
}

/* How fast a body gets along a wall that it runs into differs too much from game to game. */
static bool scrapes_on_run_up(const runner *run, sk_vec3 velocity_before)
{
    return run->link->kind == SK_LINK_DROP && run->phase == RUNNING_UP && run->motion.on_ground &&
           sk_flat_distance(velocity_before, run->motion.velocity) > SCRAPE_SHARE * run->speed;
}

/* Fast bodies move in parts, so that they cannot skip over a thin trigger or hazard. */
static void advance(runner *run)
{
    const sk_body *body = &run->course->body;
    sk_vec3 move = sk_scale(run->motion.velocity, SKK_TRIAL_STEP_S);
    float widths = sk_length(sk_flat(move)) / (2.0f * body->radius);
    float fewest = run->error.fine_steps ? 3.0f : 1.0f;
    int parts = (int)sk_clamp(ceilf(sk_max(widths, fabsf(move.y) / body->height)), fewest, 4.0f);

    for (int i = 0; i < parts && run->phase < SUCCEEDED; i++) {
        float seconds = SKK_TRIAL_STEP_S / (float)parts;
        if (steers_in_air(run)) {
            steer_in_air(run, seconds);
        }

        sk_vec3 before = run->motion.velocity;
        skk_course_move(run->course, &run->motion, seconds);
        run->trial->slammed |= sk_flat_distance(before, run->motion.velocity) > body->run_speed;
        run->phase = scrapes_on_run_up(run, before) ? FAILED : next_phase(run, seconds);
    }
}

static bool play_out(runner *run)
{
    skk_trial *trial = run->trial;

    while (run->phase < SUCCEEDED && trial->step_count < SKK_MAX_TRIAL_STEPS) {
        steer_by_foot_or_stroke(run);
        advance(run);

        trial->thrown_s += trial->throw_count > 0 ? SKK_TRIAL_STEP_S : 0.0f;
        trial->track[trial->step_count++] = run->motion.position;
    }
    trial->last = run->motion;
    return run->phase == SUCCEEDED;
}

static runner new_runner(const skk_course *course, const sk_link *link, skk_trial *trial)
{
    trial->step_count = 0;
    trial->throw_count = 0;
    trial->thrown_s = 0.0f;
    trial->slammed = false;
    return (runner){.course = course, .link = link, .trial = trial};
}

static bool try_with_slip(const skk_course *course, const sk_link *link, slip error,
                          skk_trial *trial)
{
    runner run = new_runner(course, link, trial);

    run.error = error;
    return take_off(&run) && play_out(&run);
}

bool skk_try_link(const skk_course *course, const sk_link *link, skk_trial *trial)
{
    return try_with_slip(course, link, NO_SLIP, trial);
}

bool skk_link_forgives(const skk_course *course, const sk_link *link, bool strictly)
{
    float scale = strictly ? STRICTNESS : 1.0f;
    skk_trial trial;

    for (size_t i = 0; i < sizeof SLIPS / sizeof *SLIPS; i++) {
        slip error = {SLIPS[i].speed_change * scale,
                      SLIPS[i].late * scale,
                      SLIPS[i].aside * scale,
                      SLIPS[i].askew * scale,
                      SLIPS[i].throw_change * scale,
                      SLIPS[i].jump_change * scale,
                      SLIPS[i].fine_steps};

        if (!try_with_slip(course, link, error, &trial)) {
            return false;
        }
    }
    return true;
}

bool skk_can_walk(const skk_course *course, sk_vec3 from, sk_vec3 to)
{
    sk_link walk = {.kind = SK_LINK_WALK, .start = from, .end = to};
    skk_trial trial;

    return skk_try_link(course, &walk, &trial) && skk_link_forgives(course, &walk, false);
}

bool skk_try_coasting(const skk_course *course, const sk_link *link, skk_trial *trial)
{
    runner run = new_runner(course, link, trial);

    run.only_coasts = true;
    return take_off(&run) && play_out(&run);
}

bool skk_try_falling(const skk_course *course, sk_vec3 feet, skk_trial *trial)
{
    sk_link onto_whatever_is_there = {.kind = SK_LINK_PAD};
    runner run = new_runner(course, &onto_whatever_is_there, trial);

    skk_course_stand(course, &feet);
    run.motion.position = feet;
    run.fall_start = feet.y;
    run.phase = FLYING;
    run.only_coasts = true;
    return play_out(&run);
}

bool skk_trial_is_risky(const skk_course *course, const skk_trial *trial)
{
    const sk_body *body = &course->body;

    for (uint32_t i = 0; i < trial->step_count; i += 2) {
        sk_vec3 waist = sk_raised(trial->track[i], 0.5f * body->height);
        float above_end = sk_max(waist.y - trial->last.position.y, 0.0f);

        if (skk_course_is_deadly_below(course, waist, above_end + body->max_drop)) {
            return true;
        }
    }
    return false;
}

bool skk_body_collects(const skk_course *course, sk_vec3 feet, sk_vec3 pickup)
{
    sk_vec3 offset = sk_sub(pickup, feet);

    return sk_length(sk_flat(offset)) < PICKUP_DISTANCE * course->body.radius &&
           fabsf(offset.y) < 0.6f * course->body.height;
}

bool skk_trial_collects(const skk_course *course, const skk_trial *trial, sk_vec3 pickup)
{
    for (uint32_t i = 0; i < trial->step_count; i++) {
        if (skk_body_collects(course, trial->track[i], pickup)) {
            return true;
        }
    }
    return false;
}
