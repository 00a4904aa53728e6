/* The kit passes growable structs as the core does. This is all that it shares with src/. */
#ifndef SKIRMISH_KIT_SIZED_H
#define SKIRMISH_KIT_SIZED_H

#include "../../src/base/sized.h"

#endif
