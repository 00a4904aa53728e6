/* Recording how a player moves. It needs no world. */
#include "world/recorded_route.h"

#include "base/memory.h"
#include "base/sized.h"
#include "world/checks.h"

#include <skirmish/bots.h>
#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#define MAX_FRAME_S 10.0f

/* Between these two gaps, a sample is kept when something has changed by the amounts below. */
#define LEAST_GAP_S 0.1f
#define MOST_GAP_S 0.5f
#define DISTANCE_M 2.0f
#define SPEED_CHANGE_M_S 1.0f
#define VIEW_CHANGE (8.0f * SK_DEGREE)
#define HEADING_CHANGE (10.0f * SK_DEGREE)

/* Moving this much farther in a frame than the player's speed explains is a teleport. */
#define TELEPORT_M 2.0f

#define ALL_FLAGS (SK_SAMPLE_JUMP | SK_SAMPLE_AIRBORNE | SK_SAMPLE_BREAK)

sk_status sk_route_create(uint32_t max_samples, const sk_allocator *allocator, sk_route **out)
{
    sk_allocator chosen;
    if (out != NULL) {
        *out = NULL;
    }
    if (out == NULL || max_samples < 2 || max_samples > SK_MAX_ROUTE_SAMPLES ||
        !ski_allocator_choose(allocator, &chosen)) {
        return SK_BAD_ARGUMENT;
    }

    sk_route *route = ski_allocate(&chosen, 1, sizeof *route);
    sk_route_sample *samples = ski_allocate(&chosen, max_samples, sizeof *samples);
    if (route == NULL || samples == NULL) {
        ski_release(&chosen, route);
        ski_release(&chosen, samples);
        return SK_OUT_OF_MEMORY;
    }

    *route = (sk_route){.allocator = chosen, .samples = samples, .capacity = max_samples};
    *out = route;
    return SK_OK;
}

void sk_route_destroy(sk_route *route)
{
    if (route != NULL) {
        sk_allocator allocator = route->allocator;
        ski_release(&allocator, route->samples);
        ski_release(&allocator, route);
    }
}

const char *ski_sample_fault(const sk_route_sample *sample)
{
    if (!sk_in_bounds(sample->position) || !ski_is_amount(sample->speed) ||
        !ski_is_amount(sample->time_s)) {
        return "its position, speed or time is out of range";
    }
    if (!ski_is_number(sample->yaw) || !ski_is_number(sample->pitch)) {
        return "its view is out of range";
    }
    return sample->flags <= ALL_FLAGS ? NULL : "it has flags of no known meaning";
}

static sk_route_sample sample_of(const sk_unit_state *state, double seconds)
{
    const uint32_t off_the_ground = SK_UNIT_AIRBORNE | SK_UNIT_SWIMMING | SK_UNIT_CLIMBING;
    return (sk_route_sample){
        .size = sizeof(sk_route_sample),
        .flags = (state->flags & off_the_ground) != 0 ? SK_SAMPLE_AIRBORNE : 0,
        .time_s = (float)seconds,
        .position = state->position,
        .speed = sk_length(sk_flat(state->velocity)),
        .yaw = state->yaw,
        .pitch = state->pitch,
    };
}

static bool is_worth_keeping(const sk_route *route, sk_vec3 heading)
{
    if (route->count < 2) {
        return true;
    }

    const sk_route_sample *sample = &route->samples[route->count - 1];
    const sk_route_sample *kept = sample - 1;
    float gap_s = sample->time_s - kept->time_s;
    if ((sample->flags & SK_SAMPLE_BREAK) != 0 || gap_s >= MOST_GAP_S ||
        ((sample->flags ^ kept->flags) & SK_SAMPLE_AIRBORNE) != 0) {
        return true;
    }

    float turn = fabsf(sk_wrap_angle(sample->yaw - kept->yaw)) + fabsf(sample->pitch - kept->pitch);
    return gap_s >= LEAST_GAP_S &&
           (turn >= VIEW_CHANGE || sk_distance(sample->position, kept->position) >= DISTANCE_M ||
            fabsf(sample->speed - kept->speed) >= SPEED_CHANGE_M_S ||
            sk_distance(heading, route->kept_heading) >= HEADING_CHANGE);
}

/* Marks a break or a jump between the latest frame and a new one, and so keeps the former. */
static void mark_events(sk_route *route, sk_route_sample *sample, const sk_unit_state *state,
                        bool holds_jump, float dt)
{
    sk_route_sample *last = &route->samples[route->count - 1];
    float explained = sk_max(last->speed, sk_length(state->velocity)) * dt;
    bool takes_off = (sample->flags & ~last->flags & SK_SAMPLE_AIRBORNE) != 0;

    if (route->is_broken ||
        sk_distance(sample->position, last->position) > explained + TELEPORT_M) {
        sample->flags |= SK_SAMPLE_BREAK;
        route->keeps_last = true;
    } else if (takes_off && state->velocity.y > 0.0f && (holds_jump || route->held_jump)) {
        last->flags |= SK_SAMPLE_JUMP;
        route->keeps_last = true;
    }
}

sk_status sk_route_record(sk_route *route, const sk_unit_state *state, uint32_t buttons, float dt)
{
    sk_unit_state ours = {0};
    sk_status status = SKI_READ(ours, weapon, state);
    if (status != SK_OK) {
        return status;
    }
    if (route == NULL || !(dt > 0.0f && dt <= MAX_FRAME_S)) {
        return SK_BAD_ARGUMENT;
    }
    if ((ours.flags & SK_UNIT_DEAD) != 0) {
        route->is_broken = true;
        return SK_OK;
    }

    double seconds = route->count > 0 ? route->seconds + (double)dt : 0.0;
    sk_route_sample sample = sample_of(&ours, seconds);
    if (ski_sample_fault(&sample) != NULL || !sk_in_bounds(ours.velocity)) {
        return SK_BAD_ARGUMENT;
    }
    if (route->count == route->capacity) {
        return SK_FULL;
    }

    bool holds_jump = (buttons & SK_BUTTON_JUMP) != 0;
    if (route->count > 0) {
        mark_events(route, &sample, &ours, holds_jump, dt);
    }
    route->count += route->count == 0 || route->keeps_last;
    route->samples[route->count - 1] = sample;

    sk_vec3 heading = sk_normalized(sk_flat(ours.velocity));
    route->keeps_last = is_worth_keeping(route, heading);
    route->kept_heading = route->keeps_last ? heading : route->kept_heading;
    route->is_broken = false;
    route->held_jump = holds_jump;
    route->seconds = seconds;
    return SK_OK;
}

sk_status sk_route_get_sample(const sk_route *route, uint32_t index, sk_route_sample *out)
{
    if (route == NULL) {
        return SK_BAD_ARGUMENT;
    }
    return index < route->count ? SKI_WRITE(out, route->samples[index]) : SK_NOT_FOUND;
}
