/* What passes between a server and a client that predicts. */
#ifndef ARENA_WIRE_H
#define ARENA_WIRE_H

#include "match.h"

#include <arena/remotes.h>
#include <arena/snapshot.h>

#define ARI_OUTLOOK_BODIES 8
#define ARI_OUTLOOK_SHELLS 24
#define ARI_OUTLOOK_MOVERS 128

typedef struct ari_numbered_input {
    uint32_t number;
    uint32_t seen_ms;
    sk_input input;
} ari_numbered_input;

/* How often the match has turned a player's view, and where to the last time. */
typedef struct ari_turns {
    uint32_t count;
    float yaw;
} ari_turns;

typedef struct ari_nearby_body {
    sk_vec3 position;
    sk_vec3 velocity;
    uint32_t team;
} ari_nearby_body;

typedef struct ari_stirring_mover {
    uint32_t index;
    uint32_t phase;
    float share;
    float wait_s;
} ari_stirring_mover;

/* One player, and all that its next moves depend on. */
typedef struct ari_outlook {
    uint32_t last_input;
    uint32_t shortest_queue; /* of its inputs, lately */
    ari_turns turns;

    uint32_t team;
    bool alive;
    bool rides;
    bool invulnerable;
    bool endless_ammo;
    float spawn_wait_s;
    ari_life life; /* the parts that moving and shooting read */

    uint32_t body_count;
    uint32_t shell_count;
    uint32_t mover_count;
    ari_nearby_body bodies[ARI_OUTLOOK_BODIES];
    ari_projectile shells[ARI_OUTLOOK_SHELLS];     /* its own, with an owner of 0 */
    ari_stirring_mover movers[ARI_OUTLOOK_MOVERS]; /* the rest lie still where they began */
} ari_outlook;

/* wire.c */
void ari_pass_input(arena_stream *stream, ari_numbered_input *numbered);
void ari_pass_outlook(arena_stream *stream, const arena_match *match, ari_outlook *outlook);

/* Counts a turn if the player no longer looks where `given` told it to. */
void ari_note_turn(ari_turns *turns, const ari_player *player, sk_input *given);

/* snapshot.c */
void ari_pass_body(arena_stream *stream, const arena_match *match, ari_body *body);
void ari_pass_gear(arena_stream *stream, ari_gear *gear);
void ari_pass_projectile(arena_stream *stream, const arena_match *match, ari_projectile *shell);

#endif
