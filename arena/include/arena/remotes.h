/* Players at the far end of a network: the server's half. <arena/prediction.h> is the client's.
 *
 * A client numbers its inputs, one for each step, and the server plays one in each step. So every
 * step must have the same length, which both know.
 *
 *     arena_remotes_receive(remotes, player, bytes, size);      as messages come
 *     arena_remotes_apply(remotes);                             then in each tick
 *     arena_step(match, dt);
 *     arena_remotes_write_state(remotes, player, bytes);        whenever it sends
 *
 * A remote player's traced shots meet the others where that player saw them. */
#ifndef ARENA_REMOTES_H
#define ARENA_REMOTES_H

#include <arena/arena.h>

/* An input on the wire, little-endian:
 *
 *     u32 number                        from 1, rising
 *     u32 seen_ms                       the match's time at which it saw the others; 0 for now
 *     f32 forward, right, yaw, pitch
 *     u8  buttons, weapon, gadget, stance     a weapon of 255 keeps the one in hand */
#define ARENA_INPUT_BYTES 28
#define ARENA_MAX_QUEUED_INPUTS 32 /* past this the oldest are dropped */
#define ARENA_MAX_STATE_BYTES 4096 /* most are about 400 */
#define ARENA_MAX_REWIND_S 0.4f

typedef struct arena_remotes arena_remotes;

/* One for a match, which must outlive it. */
sk_status arena_remotes_create(arena_match *match, arena_remotes **out);
void arena_remotes_destroy(arena_remotes *remotes);

/* For a soldier that is no bot: after arena_add_player, and before arena_remove_player. */
sk_status arena_remotes_join(arena_remotes *remotes, uint32_t player);
void arena_remotes_leave(arena_remotes *remotes, uint32_t player);

/* Queues a run of inputs. SK_BAD_DATA, with none queued: it is no whole number of them, a value is
 * not finite, or the numbers do not rise. */
sk_status arena_remotes_receive(arena_remotes *remotes, uint32_t player, const void *bytes,
                                size_t size);

/* Call it before each step. A player whose input is late waits for it: for up to a quarter of a
 * second, and a tenth of its time. Past that it goes on as it was, and soon stands still. */
void arena_remotes_apply(arena_remotes *remotes);

/* Writes what the player's client predicts from, for arena_predictor_correct, and returns its
 * size: 0 for a player that has not joined. `bytes` has room for ARENA_MAX_STATE_BYTES. */
size_t arena_remotes_write_state(arena_remotes *remotes, uint32_t player, void *bytes);

#endif
