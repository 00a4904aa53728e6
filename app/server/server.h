/* The server of a live match: its pages, its players and its game master, on one thread.
 *
 *     room_prepare(&plan, seats, &error);
 *     match_create(&plan, 1, &game, &error);
 *     server_create(&def, &host, &error);
 *     while (!match_is_over(game)) {
 *         server_step(host, &error);
 *     }
 *
 * docs/reference/server.md has the protocol and the limits. */
#ifndef APP_SERVER_H
#define APP_SERVER_H

#include "master/master.h"

#include <stdio.h>

typedef struct server server;

/* Everything in it is borrowed. */
typedef struct server_def {
    master_def match;
    int listener;              /* a listening socket */
    const char *allowed_hosts; /* names with commas between, or NULL */
    double timeout_s;          /* after which a silent or slow client is dropped */
    double delay_s;            /* added to every round trip */
    double turnover_s;         /* the mean time between two bots leaving; 0 is never */
    void (*tell)(const char *format, ...) SKK_FORMAT(1); /* of who comes and goes */
} server_def;

sk_status server_create(const server_def *def, server **out, sk_error *error);

/* Says goodbye to the clients first. */
void server_destroy(server *host);

/* The game master's. */
const char *server_token(const server *host);

/* Serves the clients until the next step is due, plays it, and sends it out. */
sk_status server_step(server *host, sk_error *error);

/* How the server has fared. */
json_t *server_to_json(const server *host);

#endif
