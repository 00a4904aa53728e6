/* The sections of a snapshot. The first four are durable, and keep their form in every version. */
#ifndef SKIRMISH_WORLD_SNAPSHOT_FILE_H
#define SKIRMISH_WORLD_SNAPSHOT_FILE_H

#include "base/bytes.h"

/* The fingerprint of the layouts, the level's hash, the time, the scope, and the counts of units
 * and of bots. */
#define SKI_HEAD_TAG "HEAD"

/* For each of the game's action types that is in use: its id, version, state size and name. */
#define SKI_TYPES_TAG "TYPE"

#define SKI_UNITS_TAG "UNIT"  /* see durable.c */
#define SKI_SQUADS_TAG "SQAD" /* see durable_squads.c */
#define SKI_TUNING_TAG "TUNE" /* of a whole world, as from sk_tuning_save */
#define SKI_EXACT_TAG "EXCT"  /* a whole world, or else the mind of each bot in turn */

extern const ski_file_format ski_snapshot_format;

#endif
