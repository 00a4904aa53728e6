/* A server on the yard, whose clients follow a script. Each line starts with a letter:
 *
 *     p, q, m   the rest is a text message on one of three WebSockets, which opens if need be
 *     b         the rest is a binary message on the first of them
 *     x         the WebSocket of the next letter closes
 *     h         an HTTP request: GET|PUT|HEAD|Upgrade|Host|Origin|Authorization|Content-Length|body
 *     s         the match plays a few steps
 */
#ifndef SKIRMISH_TESTS_FUZZ_SESSION_H
#define SKIRMISH_TESTS_FUZZ_SESSION_H

#include "fuzz/blob.h"
#include "fuzz/wire.h"

#define SESSION_TOKEN "00000000000000000000000000000000"
#define SESSION_SOCKETS 3

typedef struct session {
    scenario plan;
    sk_tuning *base_tuning;
    match *game;
    server *host; /* its first clients are the WebSockets */
    struct lws links[SESSION_SOCKETS];
    uint32_t steps;
} session;

void session_open(session *live);
void session_follow(session *live, blob script);
void session_close(session *live);

#endif
