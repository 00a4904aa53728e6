/* The way through a squad's order. */
#ifndef SKIRMISH_SQUAD_ORDERS_H
#define SKIRMISH_SQUAD_ORDERS_H

#include "squad/squad.h"

/* What the order comes to just now. A finished move is a hold, and giving help is an attack. */
typedef struct ski_aim {
    uint32_t kind; /* SK_ORDER_* */
    sk_vec3 goal;
} ski_aim;

/* Takes up a new order, and passes the points that have been reached. */
ski_aim ski_follow_order(const ski_muster *muster);

#endif
