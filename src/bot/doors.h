/* Doors: waiting for them, and going to open those whose trigger is elsewhere. */
#ifndef SKIRMISH_BOT_DOORS_H
#define SKIRMISH_BOT_DOORS_H

#include "mind/mind.h"

/* Whether a link leads through a door that has to be opened first. */
bool ski_is_doorway(const sk_link *link);

bool ski_door_is_shut(const sk_mind *mind, uint32_t mover);
bool ski_door_lets_through(const sk_mind *mind, const sk_link *link);

/* The longest that it is worth waiting for a door that has begun to move. */
float ski_door_patience_s(const sk_mind *mind, uint32_t mover);

/* Whether a door just ahead on the route is on its way open or shut. */
bool ski_door_is_moving_ahead(const sk_mind *mind);

/* Begins an errand if a shut door lies on the route that was just planned. */
bool ski_door_errand_begin(sk_mind *mind);

/* Ends the errand once it is done, or no longer serves `goal`. Returns whether it goes on. */
bool ski_door_errand_goes_on(sk_mind *mind, sk_vec3 goal);

/* Covers the last step from the mesh to the trigger. False once that has plainly not worked. */
bool ski_door_errand_press(sk_mind *mind);

#endif
