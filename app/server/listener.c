#include "server/listener.h"

#include "common/fail.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef union endpoint {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} endpoint;

static const uint32_t LOOPBACK_NETWORK = 127;

static bool is_v4(const endpoint *place)
{
    return place->any.sa_family == AF_INET;
}

static bool is_loopback(const endpoint *place)
{
    return is_v4(place) ? ntohl(place->v4.sin_addr.s_addr) >> 24 == LOOPBACK_NETWORK
                        : IN6_IS_ADDR_LOOPBACK(&place->v6.sin6_addr);
}

static bool is_everywhere(const endpoint *place)
{
    return is_v4(place) ? place->v4.sin_addr.s_addr == htonl(INADDR_ANY)
                        : IN6_IS_ADDR_UNSPECIFIED(&place->v6.sin6_addr);
}

static bool read_endpoint(const char *address, uint16_t port, endpoint *out)
{
    address = strcmp(address, "localhost") == 0 ? "127.0.0.1" : address;

    out->v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(port)};
    if (inet_pton(AF_INET, address, &out->v4.sin_addr) == 1) {
        return true;
    }
    out->v6 = (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = htons(port)};
    return inet_pton(AF_INET6, address, &out->v6.sin6_addr) == 1;
}

static void add_url(listener *door, const endpoint *place, uint16_t port)
{
    char text[INET6_ADDRSTRLEN] = "";
    const void *address = is_v4(place) ? (const void *)&place->v4.sin_addr : &place->v6.sin6_addr;
    inet_ntop(place->any.sa_family, address, text, sizeof text);

    if (door->url_count < LISTENER_MAX_URLS) {
        (void)snprintf(door->urls[door->url_count++], sizeof door->urls[0],
                       is_v4(place) ? "http://%s:%u" : "http://[%s]:%u", text, port);
    }
}

static void add_urls_of_interfaces(listener *door, uint16_t port)
{
    struct ifaddrs *all;
    if (getifaddrs(&all) != 0) {
        return;
    }

    for (const struct ifaddrs *entry = all; entry != NULL; entry = entry->ifa_next) {
        endpoint place = {0};
        if (entry->ifa_addr != NULL && entry->ifa_addr->sa_family == AF_INET) {
            memcpy(&place.v4, entry->ifa_addr, sizeof place.v4);
            if (!is_loopback(&place)) {
                add_url(door, &place, port);
            }
        }
    }
    freeifaddrs(all);
}

static void list_urls(listener *door, endpoint place)
{
    uint16_t port = ntohs(is_v4(&place) ? place.v4.sin_port : place.v6.sin6_port);
    bool has_many = is_everywhere(&place);
    door->is_loopback = is_loopback(&place);

    if (has_many) {
        read_endpoint(is_v4(&place) ? "127.0.0.1" : "::1", port, &place);
    }
    add_url(door, &place, port);
    if (has_many) {
        add_urls_of_interfaces(door, port);
    }
}

/* Leaves in `place` the port that it got. */
static bool bind_and_listen(int descriptor, endpoint *place)
{
    int yes = 1;
    socklen_t size = is_v4(place) ? sizeof place->v4 : sizeof place->v6;

    return setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
           fcntl(descriptor, F_SETFL, O_NONBLOCK) == 0 &&
           bind(descriptor, &place->any, size) == 0 && listen(descriptor, SOMAXCONN) == 0 &&
           getsockname(descriptor, &place->any, &size) == 0;
}

static sk_status fail_to_listen(const char *address, uint16_t port, int cause, sk_error *error)
{
    if (cause == EADDRINUSE) {
        return skk_fail(error, SK_IO_ERROR,
                        "port %u is taken; name another with --port, or --port 0 for any", port);
    }
    if (cause == EADDRNOTAVAIL) {
        return skk_fail(error, SK_IO_ERROR, "--listen: %s is not an address of this machine",
                        address);
    }
    return skk_fail(error, SK_IO_ERROR, "cannot listen on port %u of %s: %s", port, address,
                    strerror(cause));
}

sk_status listener_open(const char *address, uint16_t port, listener *out, sk_error *error)
{
    endpoint place;
    *out = (listener){.descriptor = -1};
    if (!read_endpoint(address, port, &place)) {
        return skk_fail(error, SK_BAD_ARGUMENT,
                        "--listen: expected an IP address, such as 0.0.0.0 for all, not \"%.64s\"",
                        address);
    }

    out->descriptor = socket(place.any.sa_family, SOCK_STREAM, 0);
    if (out->descriptor < 0 || !bind_and_listen(out->descriptor, &place)) {
        int cause = errno;
        listener_close(out);
        return fail_to_listen(address, port, cause, error);
    }

    list_urls(out, place);
    return SK_OK;
}

void listener_close(listener *door)
{
    if (door->descriptor >= 0) {
        close(door->descriptor);
    }
    door->descriptor = -1;
}
