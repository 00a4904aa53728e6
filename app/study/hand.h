/* A simulated player's hand: it sees late, closes on a target at the pace that Fitts's law gives
 * for its throughput, learns the target's speed, and shakes. */
#ifndef APP_HAND_H
#define APP_HAND_H

#include <skirmish/maths.h>

#define HAND_FRAME_S (1.0f / 60.0f)
#define HAND_MEMORY_FRAMES 32

/* One of yaw and pitch, in radians. */
typedef struct hand_axis {
    float errors[HAND_MEMORY_FRAMES]; /* from the crosshair to the target, in each frame */
    float turned[HAND_MEMORY_FRAMES]; /* all that the hand had turned by then */
    float pursuit;                    /* the speed that it believes is needed to keep up */
    float noise;
} hand_axis;

typedef struct hand {
    sk_random random;
    float throughput; /* bits a second */
    uint32_t delay_frames;
    uint32_t frame;
    hand_axis axes[2];
} hand;

/* A hand at rest, before a target that has just appeared. */
hand hand_create(float throughput, uint64_t seed);

/* Takes the angles from the crosshair to the target, and gives this frame's look input. */
void hand_move(hand *player, const float errors[2], float turns[2]);

#endif
