/* The game master's side of a live match: commands, a piloted drone and the live tuning.
 *
 * The server checks the token, and then passes on what arrives. Everything is called on its one
 * thread, between steps. There is one game master at a time. */
#ifndef APP_MASTER_H
#define APP_MASTER_H

#include "match/match.h"

#include <jansson.h>

typedef struct master master;

typedef struct master_def {
    match *game;                  /* borrowed, as is the rest */
    scenario *plan;               /* that the match plays */
    const char *tuning_path;      /* of --tuning, or NULL */
    const sk_tuning *base_tuning; /* the scenario's, before that file was applied */
} master_def;

sk_status master_create(const master_def *def, master **out, sk_error *error);
void master_destroy(master *desk);

/* A game master has connected: adds members to the `welcome` message. */
void master_greet(master *desk, json_t *welcome);

/* The game master's connection has ended. */
void master_leave(master *desk);

/* Carries out a JSON object whose `type` is a string that the server does not know itself, and adds
 * members to `reply`. After a failure the game master is told the message, and the match goes on.
 */
sk_status master_command(master *desk, const json_t *command, json_t *reply, sk_error *error);

/* Before every step, whether or not a game master is connected. */
void master_step(master *desk);

/* The next message that the game master has not asked for, such as news of a reloaded tuning, or
 * NULL. The caller releases it. It is called after every step until it gives NULL. */
json_t *master_next_notice(master *desk);

/* The body of PUT /tuning. After a failure the tuning is as it was. */
sk_status master_replace_tuning(master *desk, const char *bytes, size_t size, sk_error *error);

#endif
