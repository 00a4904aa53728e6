/* Ownership, for games that spread their bots over several machines. Each machine has a world with
 * all the units in it, and thinks only for the bots that it owns. The library gives bytes and
 * events; the game carries them. A game that calls none of this owns every bot. */
#ifndef SKIRMISH_OWNERSHIP_H
#define SKIRMISH_OWNERSHIP_H

#include <skirmish/units.h>

#define SK_MAX_SYNC_BYTES 256

/* Who owns a unit. The later epoch wins, and within one epoch the lower owner. */
typedef struct sk_claim {
    uint64_t owner; /* the game's id for a server or a client */
    uint32_t epoch; /* from 1; each handover adds to it */
    uint32_t unused;
} sk_claim;

/* A unit that this world has handed over. The other machines must be told, in the same order. */
typedef struct sk_handover {
    uint32_t size;
    uint32_t epoch;
    uint64_t owner; /* the new one */
    uint64_t key;   /* of the unit */
    uint64_t group; /* or 0 */
} sk_handover;

typedef struct sk_hearer {
    uint64_t owner;
    uint64_t key; /* of the bot's unit */
} sk_hearer;

/* Says which owner this world is, and which is the server. Both are 0 at first. A unit is the
 * server's until it is first handed over. */
SK_API sk_status sk_world_set_owner(sk_world *world, uint64_t self, uint64_t server);

SK_API sk_status sk_unit_get_claim(const sk_world *world, sk_unit_id unit, sk_claim *out);

/* Takes in what another machine says, for the unit and the rest of its group. SK_OUTDATED when the
 * claim loses to the one that stands. */
SK_API sk_status sk_unit_set_claim(sk_world *world, sk_unit_id unit, const sk_claim *claim);

/* Gives a unit to an owner, which may be this world, in a new epoch: first its crew, then the rest
 * of its group, then itself. Each makes one sk_handover. None is ever dropped: when there is no
 * room, because too many are unread, these give SK_FULL and change nothing. */
SK_API sk_status sk_unit_hand_over(sk_world *world, sk_unit_id unit, uint64_t owner);
SK_API sk_status sk_group_hand_over(sk_world *world, uint64_t group, uint64_t owner);

/* For a unit that a game master has just placed on this machine. */
SK_API sk_status sk_unit_hand_to_server(sk_world *world, sk_unit_id unit);

/* Takes all that a vanished owner had. Its bots go on from their last sync state. */
SK_API sk_status sk_world_take_over(sk_world *world, uint64_t vanished);

/* The oldest handover that is unread. Steps do not clear them. False when none is left. */
SK_API bool sk_world_next_handover(sk_world *world, sk_handover *out);

/* What another owner needs to carry on for a bot, with its key and its claim. It takes at most
 * SK_MAX_SYNC_BYTES. */
SK_API sk_status sk_bot_save_sync(const sk_world *world, sk_unit_id unit, void *bytes,
                                  size_t capacity, size_t *size);

/* Takes in a sync state and its claim, and gives the unit a bot if it has none. SK_OUTDATED for
 * one from an earlier owner or older than the last, SK_NOT_FOUND when no unit has its key, and
 * SK_BAD_DATA for one that is damaged or from another version. */
SK_API sk_status sk_world_load_sync(sk_world *world, const void *bytes, size_t size);

/* The bots that would hear a sound, by owner and then by key. Room for `max_bots` is always
 * enough. sk_report_sound reaches only this world's own. */
SK_API sk_status sk_world_list_hearers(const sk_world *world, sk_unit_id source, sk_vec3 position,
                                       float range, sk_hearer *out, uint32_t capacity,
                                       uint32_t *count);

/* Lets one of this world's own bots hear a sound that another machine told of. */
SK_API sk_status sk_report_heard(sk_world *world, sk_unit_id listener, sk_unit_id source,
                                 sk_vec3 position);

#endif
