/* What the core needs of angles beyond <skirmish/maths.h>. */
#ifndef SKIRMISH_BASE_ANGLES_H
#define SKIRMISH_BASE_ANGLES_H

typedef struct ski_turn {
    float sine;
    float cosine;
} ski_turn;

/* The same bits as sk_sin and sk_cos, for little more than the price of one. */
ski_turn ski_turn_of(float angle);

#endif
