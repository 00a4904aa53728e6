#include "study/hand.h"

#include <math.h>

/* From the eye to the hand: 0.3 s at 1.2 bits a second, and 0.18 s at 3.8. */
static const float LEAST_DELAY_S = 0.125f;
static const float DELAY_BITS = 0.21f;

/* A speed is learnt this many times as fast as bits are put through. */
static const float LEARNING = 2.0f;

/* The noise grows with the speed, as that of muscles does. */
static const float NOISE_SHARE = 0.25f;
static const float TREMOR = 0.6f * SK_DEGREE; /* a second, at 1 bit a second */
static const float NOISE_TIME_S = 0.1f;

/* A thumb that means to move more slowly than this does not move. */
static const float DEAD_ZONE = 0.3f * SK_DEGREE;

hand hand_create(float throughput, uint64_t seed)
{
    hand player = {.throughput = throughput};
    player.delay_frames =
        (uint32_t)lroundf((LEAST_DELAY_S + DELAY_BITS / throughput) / HAND_FRAME_S);
    sk_random_seed(&player.random, seed, 0);
    return player;
}

static float intended_speed(const hand *player, hand_axis *axis)
{
    if (player->frame <= player->delay_frames) {
        return 0.0f;
    }

    uint32_t now = player->frame % HAND_MEMORY_FRAMES;
    uint32_t seen = (player->frame - player->delay_frames) % HAND_MEMORY_FRAMES;
    uint32_t before = (seen + HAND_MEMORY_FRAMES - 1) % HAND_MEMORY_FRAMES;

    /* The slip on the screen and the hand's own motion add up to the speed that was needed. */
    float slip = axis->errors[seen] - axis->errors[before];
    float needed = (slip + axis->turned[seen] - axis->turned[before]) / HAND_FRAME_S;
    axis->pursuit += (needed - axis->pursuit) * LEARNING * player->throughput * HAND_FRAME_S;

    /* It allows for what has happened since it saw, and then halves the error once for each bit. */
    float error = axis->errors[seen] - (axis->turned[now] - axis->turned[seen]) +
                  axis->pursuit * (float)player->delay_frames * HAND_FRAME_S;
    return axis->pursuit + error * player->throughput * logf(2.0f);
}

static float move_axis(hand *player, hand_axis *axis, float error)
{
    uint32_t now = player->frame % HAND_MEMORY_FRAMES;
    axis->errors[now] = error;

    float share = HAND_FRAME_S / NOISE_TIME_S;
    axis->noise += sk_random_normal(&player->random) * sqrtf(2.0f * share) - axis->noise * share;

    float speed = intended_speed(player, axis);
    float turn = 0.0f;
    if (fabsf(speed) > DEAD_ZONE) {
        float shake = NOISE_SHARE * fabsf(speed) + TREMOR / player->throughput;
        turn = (speed + axis->noise * shake) * HAND_FRAME_S;
    }

    axis->turned[(now + 1) % HAND_MEMORY_FRAMES] = axis->turned[now] + turn;
    return turn;
}

void hand_move(hand *player, const float errors[2], float turns[2])
{
    for (int axis = 0; axis < 2; axis++) {
        turns[axis] = move_axis(player, &player->axes[axis], errors[axis]);
    }
    player->frame++;
}
