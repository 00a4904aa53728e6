/* A server without sockets. wire.c stands in for libwebsockets and for the server's event loop:
 * what is written goes nowhere, and time passes only when the server waits. */
#ifndef SKIRMISH_TESTS_FUZZ_WIRE_H
#define SKIRMISH_TESTS_FUZZ_WIRE_H

#include "server/state.h"

/* A connection. */
struct lws {
    bool is_binary;                       /* of the message that is arriving */
    const char *headers[WSI_TOKEN_COUNT]; /* of its request; borrowed, or NULL */
};

#endif
