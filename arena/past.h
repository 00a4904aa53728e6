/* Where everyone lately was, so that a remote player's shots meet what that player saw. */
#ifndef ARENA_PAST_H
#define ARENA_PAST_H

#include <arena/arena.h>

typedef struct ari_past ari_past;

ari_past *ari_past_create(uint32_t max_players); /* or NULL */
void ari_past_destroy(ari_past *past);

void ari_past_record(ari_past *past, const arena_match *match);
void ari_past_set_lag(ari_past *past, uint32_t player, float lag_s);

/* Moves the others back by the shooter's lag, until ari_unwind. They do nothing for a shooter with
 * no lag, or in a match with no past. */
void ari_rewind(arena_match *match, uint32_t shooter);
void ari_unwind(arena_match *match);

#endif
