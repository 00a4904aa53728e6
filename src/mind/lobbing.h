/* Launchers, their rounds, and lobbed fire. */
#ifndef SKIRMISH_MIND_LOBBING_H
#define SKIRMISH_MIND_LOBBING_H

#include <skirmish/base.h>

typedef struct ski_armoury {
    uint32_t round_count;
} ski_armoury;

typedef struct ski_squad_lobbing {
    uint32_t phase;
} ski_squad_lobbing;

typedef struct ski_lob_task {
    uint32_t phase;
} ski_lob_task;

#endif
