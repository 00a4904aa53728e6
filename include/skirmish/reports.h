/* What the game reports between steps, beside the states of its units. */
#ifndef SKIRMISH_REPORTS_H
#define SKIRMISH_REPORTS_H

#include <skirmish/units.h>

/* A shot, a footstep or any other sound that gives `source` away. Enemies within `range` hear it,
 * through walls too, and place it roughly. */
SK_API sk_status sk_report_sound(sk_world *world, sk_unit_id source, sk_vec3 position, float range);

/* A shot, as a sound from where the shooter is. It carries as far as the weapon's loudness, or
 * "senses.suppressed_share" of that. */
SK_API sk_status sk_report_shot(sk_world *world, sk_unit_id shooter, uint32_t weapon,
                                bool suppressed);

/* A hit. The victim feels roughly where `attacker` is; that is nobody for lava or a fall. */
SK_API sk_status sk_report_hit(sk_world *world, sk_unit_id victim, sk_unit_id attacker,
                               float damage);

/* That a unit has been put back at a spawn, when no state has shown it out of play. Its bot starts
 * afresh. */
SK_API sk_status sk_report_respawn(sk_world *world, sk_unit_id unit);

/* A rocket or grenade in flight or on the ground. Report each before every step. */
SK_API sk_status sk_report_projectile(sk_world *world, sk_unit_id owner, uint32_t weapon,
                                      sk_vec3 position, sk_vec3 velocity);

/* A ball of smoke that nobody sees through, whoever answers the rays. Report it once. */
SK_API sk_status sk_report_smoke(sk_world *world, sk_vec3 centre, float radius, float duration_s);

/* How far one of the level's movers is from its place of rest. It holds until reported again. */
SK_API sk_status sk_report_mover(sk_world *world, uint32_t mover, sk_vec3 offset);

#endif
