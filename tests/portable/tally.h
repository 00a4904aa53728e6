/* Counts what happens in the battle, lest the platforms agree on a match in which little did. */
#ifndef SKIRMISH_TESTS_PORTABLE_TALLY_H
#define SKIRMISH_TESTS_PORTABLE_TALLY_H

#include <arena/arena.h>
#include <skirmish/aim.h>

typedef enum deed {
    BOT_KILLS,
    WEST_SQUAD_SHOOTS,
    EAST_SQUAD_SHOOTS,
    SQUAD_LOBS,
    VEHICLE_DRIVES,
    VEHICLE_SHOOTS,
    DRONE_HITS_SOLDIER,
    DRONE_HITS_VEHICLE,
    DRONE_OUTLIVES_SAVE,
    DIRECTOR_CHANGES_LEVEL,
    ASSIST_TURNS_VIEW,
    AUTO_FIRE_HITS,
    DEED_COUNT
} deed;

/* It has no padding, so its bytes are the same everywhere. */
typedef struct tally {
    uint64_t hash; /* of all that it was shown */
    uint32_t deeds[DEED_COUNT];
} tally;

/* Takes the events and the director's changes since the last step. */
void tally_step(tally *counted, arena_match *match, const sk_aim_result *aimed);

void tally_living_drones(tally *counted, const arena_match *match);

/* The first thing that never happened, or NULL. */
const char *tally_missing(const tally *counted);

#endif
