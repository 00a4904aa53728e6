/* A squad's plan, and each member's part in it. */
#ifndef SKIRMISH_MIND_SQUAD_TACTICS_H
#define SKIRMISH_MIND_SQUAD_TACTICS_H

#include <skirmish/base.h>

typedef struct ski_squad_tactics {
    uint32_t phase;
} ski_squad_tactics;

typedef struct ski_role {
    uint32_t part;
} ski_role;

#endif
