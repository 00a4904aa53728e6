/* What the ways of crossing links share. Each has a file. */
#ifndef SKIRMISH_BOT_CROSS_KINDS_H
#define SKIRMISH_BOT_CROSS_KINDS_H

#include "mind/mind.h"

#define SKI_START_REACH_M 0.6f

typedef struct ski_way_across {
    /* Called while the bot is near the start of the mind's link. It may enter a phase. */
    void (*approach)(sk_mind *mind);

    /* Sets the heading and the buttons. False when the crossing has ended instead. */
    bool (*step)(sk_mind *mind);

    /* Once a thought; may be NULL. It can overrule where the actions want to look. */
    void (*look)(sk_mind *mind);
} ski_way_across;

extern const ski_way_across ski_leap;
extern const ski_way_across ski_ride;
extern const ski_way_across ski_climb;
extern const ski_way_across ski_swim;

void ski_crossing_enter(sk_mind *mind, uint32_t phase);

/* Returns false, for a step to pass on. */
bool ski_crossing_finish(sk_mind *mind, bool crossed);

/* Stands at the start for now, free to do other things, and gives the link up after a time. */
void ski_crossing_wait(sk_mind *mind, float limit_s);

bool ski_crossing_is_at_start(const sk_mind *mind);
bool ski_crossing_is_at_end(sk_mind *mind);

/* The step of the last phase, which may take `limit_s` on foot. */
bool ski_crossing_land(sk_mind *mind, float limit_s);

#endif
