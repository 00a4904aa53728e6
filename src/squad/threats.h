/* Which enemy matters most, to a squad and to each member. */
#ifndef SKIRMISH_SQUAD_THREATS_H
#define SKIRMISH_SQUAD_THREATS_H

#include "squad/squad.h"

/* Sets the threat of the squad and of each role. A squad that hunts keeps an enemy in mind until
 * it has found its place empty; any other, until word of it is old. */
void ski_assess_threats(const ski_muster *muster, bool hunts);

bool ski_is_under_fire(const ski_muster *muster);
bool ski_has_fresh_word(const ski_muster *muster);

/* From the member nearest to it. */
float ski_range_to_threat(const ski_muster *muster);

/* What a member has just perceived itself, or else what it was told of. */
ski_threat ski_threat_to(sk_mind *mind);

/* Whether it has an enemy to stop for, of whom the squad has yet to hear. */
bool ski_makes_contact(sk_mind *mind);

bool ski_sees_its_target(sk_mind *mind);
bool ski_was_hit_within(const sk_mind *mind, float seconds);

#endif
