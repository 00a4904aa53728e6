/* Who is on the server, and which clients are our bots.
 *
 * The module is loaded anew for each map. What must outlive that is kept by the engine: a bot's
 * level in its userinfo, and the number of bots in the cvar skirmish_bots. */
#ifndef OA_ROSTER_H
#define OA_ROSTER_H

#include "match.h"

#define OA_NAME_BYTES 32

/* The engine's calls about clients. Each also makes the call to the game. */
intptr_t oa_roster_connect(oa_match *match, int number, int first_time, int is_bot);
void oa_roster_begin(oa_match *match, int number);
void oa_roster_disconnect(oa_match *match, int number);

/* `name` and `team` may be empty, and `level` 0 for skirmish_level. Says why if it fails. */
bool oa_roster_add(oa_match *match, const char *name, const char *team, uint32_t level);
void oa_roster_remove(int number);
void oa_roster_set_level(oa_match *match, int number, uint32_t level);
void oa_roster_name(int number, char name[OA_NAME_BYTES]);

/* Each frame: heeds changes to skirmish_bots and skirmish_level. */
void oa_roster_follow_cvars(oa_match *match);

#endif
