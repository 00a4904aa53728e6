/* The kit's names for passing structs that start with their own size; see <skirmish/base.h>. */
#ifndef SKIRMISH_KIT_SIZED_H
#define SKIRMISH_KIT_SIZED_H

#include <skirmish/base.h>

#define ski_sized_init sk_sized_init
#define SKI_READ SK_SIZED_READ
#define SKI_WRITE SK_SIZED_WRITE

#endif
