/* Structs that start with their own size. The kit passes them by the core's rules, so it shares
 * the core's code for that: ski_sized_init, SKI_READ and SKI_WRITE. */
#ifndef SKIRMISH_KIT_SIZED_H
#define SKIRMISH_KIT_SIZED_H

#include "../../src/base/sized.h"

#endif
