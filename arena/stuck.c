#include "stuck.h"

#include <skirmish/vec3.h>

#define RECENT_COUNT (ARI_IDLE_SAMPLES + 1)

static const float IDLE_RADIUS_M = 1.0f;
static const uint32_t FRUITLESS_SAMPLES = 20; /* 5 s */
static const float GAIN_M = 1.0f;

/* A pause in travel stops the clock. One of a whole second ends the attempt. */
static const uint64_t LAST_SECOND = 0xF;

/* After a fall or a blast that costs this much of the path, gains count from the new place. */
static const float SETBACK_M = 5.0f;

/* This near to where it has just been, a body is going over old ground. */
static const float TRAIL_WIDTH_M = 0.75f;

static uint32_t count_bits(uint64_t bits)
{
    uint32_t count = 0;
    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

static bool stayed_near(const ari_stuck_watch *watch, sk_vec3 spot)
{
    for (uint32_t i = 0; i < RECENT_COUNT; i++) {
        if (sk_distance(watch->recent[i], spot) > IDLE_RADIUS_M) {
            return false;
        }
    }
    return true;
}

/* The spot may be the middle of where it has been, or any place where it stood. */
static bool is_idle(const ari_stuck_watch *watch)
{
    if (watch->quiet_samples < ARI_IDLE_SAMPLES) {
        return false;
    }

    sk_vec3 low = watch->recent[0];
    sk_vec3 high = low;
    for (uint32_t i = 1; i < RECENT_COUNT; i++) {
        low = sk_lowest(low, watch->recent[i]);
        high = sk_highest(high, watch->recent[i]);
    }
    if (sk_distance(low, high) > 4.0f * IDLE_RADIUS_M) {
        return false;
    }

    bool idle = stayed_near(watch, sk_lerp(low, high, 0.5f));
    for (uint32_t i = 0; i < RECENT_COUNT && !idle; i++) {
        idle = stayed_near(watch, watch->recent[i]);
    }
    return idle;
}

/* Negative from off the mesh. */
static float path_length(sk_path_finder *finder, sk_vec3 from, sk_vec3 to)
{
    sk_path_query query;
    sk_path_query_init(&query, sizeof query);
    query.from = from;
    query.to = to;

    sk_corner corner;
    sk_path path = {.size = sizeof path};
    if (sk_path_find(finder, &query, &corner, 1, &path) < 0) {
        return -1.0f;
    }
    return path.length + sk_distance(path.end, to);
}

static float distance_to_segment(sk_vec3 point, sk_vec3 start, sk_vec3 end)
{
    sk_vec3 along = sk_sub(end, start);
    float share = sk_dot(sk_sub(point, start), along) / sk_max(sk_dot(along, along), 1e-6f);
    return sk_distance(point, sk_lerp(start, end, sk_clamp(share, 0.0f, 1.0f)));
}

static bool is_on_trail(const ari_stuck_watch *watch, sk_vec3 position)
{
    for (uint32_t i = 1; i < ARI_TRAIL_LENGTH; i++) {
        if (distance_to_segment(position, watch->trail[i - 1], watch->trail[i]) < TRAIL_WIDTH_M) {
            return true;
        }
    }
    return false;
}

static void begin_attempt(ari_stuck_watch *watch, sk_vec3 position)
{
    watch->fruitless = 0;
    watch->mark = position;
    watch->mark_length = -1.0f;
    for (uint32_t i = 0; i < ARI_TRAIL_LENGTH; i++) {
        watch->trail[i] = position;
    }
}

/* Both lengths are to the present destination, so changing it neither earns nor costs anything. */
static void look_for_gain(ari_stuck_watch *watch, sk_path_finder *finder, sk_vec3 position,
                          sk_vec3 destination)
{
    /* Whoever dithers between two goals nears one of them all the time, but on the same ground. */
    if (is_on_trail(watch, position)) {
        return;
    }

    if (watch->mark_length < 0.0f || sk_distance(watch->mark_destination, destination) > 0.0f) {
        watch->mark_destination = destination;
        watch->mark_length = path_length(finder, watch->mark, destination);
    }

    float length = path_length(finder, position, destination);
    float gain = length >= 0.0f && watch->mark_length >= 0.0f
                     ? watch->mark_length - length
                     : sk_distance(watch->mark, destination) - sk_distance(position, destination);

    if (gain >= GAIN_M || gain <= -SETBACK_M) {
        watch->mark = position;
        watch->mark_length = length;
    }
    if (gain >= GAIN_M) {
        watch->fruitless = 0;
        for (uint32_t i = ARI_TRAIL_LENGTH - 1; i > 0; i--) {
            watch->trail[i] = watch->trail[i - 1];
        }
        watch->trail[0] = position;
    }
}

static bool gets_nowhere(ari_stuck_watch *watch, sk_path_finder *finder,
                         const ari_stuck_sample *sample)
{
    watch->fruitless = watch->fruitless << 1 | (sample->travels ? 1U : 0U);
    watch->travelled = watch->travelled << 1 | (sample->travels ? 1U : 0U);

    if ((watch->travelled & LAST_SECOND) == 0) {
        begin_attempt(watch, sample->position);
    } else if (sample->travels && watch->samples % 2 == 0) {
        look_for_gain(watch, finder, sample->position, sample->destination);
    }
    return count_bits(watch->fruitless) >= FRUITLESS_SAMPLES;
}

void ari_stuck_start(ari_stuck_watch *watch, sk_vec3 position)
{
    *watch = (ari_stuck_watch){.recent = {position}};
    begin_attempt(watch, position);
}

ari_stuck_verdict ari_stuck_judge(ari_stuck_watch *watch, sk_path_finder *finder,
                                  const ari_stuck_sample *sample)
{
    watch->samples++;
    watch->counted <<= 1;
    watch->recent[watch->samples % RECENT_COUNT] = sample->position;
    watch->quiet_samples = sample->fired ? 0 : watch->quiet_samples + 1;

    uint64_t stuck = 0;
    const char *cause = NULL;
    if (is_idle(watch)) {
        stuck |= (UINT64_C(1) << ARI_IDLE_SAMPLES) - 1;
        cause = "idle";
    }
    if (gets_nowhere(watch, finder, sample)) {
        stuck |= watch->fruitless;
        cause = "no_progress";
    }

    bool is_new = stuck != 0 && (watch->counted & LAST_SECOND) == 0;
    float seconds = (float)count_bits(stuck & ~watch->counted) * ARI_STUCK_SAMPLE_S;
    watch->counted |= stuck;
    return (ari_stuck_verdict){seconds, is_new ? cause : NULL};
}
