/* The socket that a server listens on, and the addresses at which it is reached. */
#ifndef APP_LISTENER_H
#define APP_LISTENER_H

#include <skirmish/base.h>

#define LISTENER_MAX_URLS 8

typedef struct listener {
    int descriptor;
    bool is_loopback;
    uint32_t url_count;
    char urls[LISTENER_MAX_URLS][80]; /* as "http://127.0.0.1:7770"; the first works from here */
} listener;

/* `address` is an IPv4 or IPv6 address, or localhost. A port of 0 is any that is free. */
sk_status listener_open(const char *address, uint16_t port, listener *out, sk_error *error);
void listener_close(listener *door);

#endif
