/* The event loop: accepts connections, and passes on what libwebsockets says of them. */
#include "server/state.h"

#include <fcntl.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <unistd.h>

enum {
    MAX_HEADER_BYTES = 16 * 1024, /* cookies of other programs on localhost come too */
    CHUNK_BYTES = 16 * 1024,
    SOCKET_BUFFER_BYTES = 128 * 1024, /* small, so that a slow reader is soon noticed */
    OWN_DESCRIPTORS = 16
};

static server *server_of(struct lws *link)
{
    return lws_context_user(lws_get_context(link));
}

/* When all are taken, the quietest connection that is not in the match gives up its place. So idle
 * connections keep nobody out. */
static client *make_place(server *host)
{
    client *quietest = NULL;
    for (client *peer = host->clients; peer < host->clients + host->client_capacity; peer++) {
        if (peer->link == NULL) {
            return peer;
        }
        if (peer->role != CLIENT_PLAYER && peer->role != CLIENT_MASTER &&
            (quietest == NULL || peer->heard_s < quietest->heard_s)) {
            quietest = peer;
        }
    }

    if (quietest != NULL) {
        struct lws *link = quietest->link;
        lws_set_opaque_user_data(link, NULL);
        client_close(host, quietest);
        lws_set_timeout(link, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    }
    return quietest;
}

static void accept_client(server *host, struct lws_vhost *site)
{
    int descriptor = accept(host->def.listener, NULL, NULL);
    if (descriptor < 0) {
        return;
    }

    int yes = 1;
    int buffer_bytes = SOCKET_BUFFER_BYTES;
    (void)fcntl(descriptor, F_SETFL, O_NONBLOCK);
    (void)setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    (void)setsockopt(descriptor, SOL_SOCKET, SO_SNDBUF, &buffer_bytes, sizeof buffer_bytes);

    client *peer = make_place(host);
    if (peer == NULL) {
        close(descriptor);
        return;
    }

    /* It closes the socket if it fails. */
    struct lws *link = lws_adopt_socket_vhost(site, descriptor);
    if (link != NULL) {
        *peer = (client){.link = link, .heard_s = host->game->time_s};
        lws_set_opaque_user_data(link, peer);
    }
}

static int on_listener(struct lws *link, enum lws_callback_reasons reason, void *session, void *in,
                       size_t size)
{
    (void)session;
    (void)in;
    (void)size;

    if (reason == LWS_CALLBACK_RAW_RX_FILE) {
        accept_client(server_of(link), lws_get_vhost(link));
    }
    return 0;
}

static int serve(server *host, client *peer, enum lws_callback_reasons reason, const char *in,
                 size_t size)
{
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return http_begin(host, peer);
    case LWS_CALLBACK_HTTP_BODY:
        return http_take_body(peer, in, size);
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
        return http_end_body(host, peer);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return http_send_more(host, peer);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return http_confirm_upgrade(host, peer, in);
    case LWS_CALLBACK_ESTABLISHED:
        client_open(host, peer);
        return 0;
    case LWS_CALLBACK_RECEIVE:
        client_receive(host, peer, in, size);
        return 0;
    case LWS_CALLBACK_TIMER:
        client_wake(host, peer);
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return client_flush(host, peer);
    case LWS_CALLBACK_WSI_DESTROY:
        client_close(host, peer);
        return 0;
    default:
        return 0;
    }
}

static int on_connection(struct lws *link, enum lws_callback_reasons reason, void *session,
                         void *in, size_t size)
{
    (void)session;

    /* These come with a stand-in for a connection, which has no data of ours. */
    if (link == NULL || reason == LWS_CALLBACK_PROTOCOL_INIT ||
        reason == LWS_CALLBACK_PROTOCOL_DESTROY || reason == LWS_CALLBACK_EVENT_WAIT_CANCELLED) {
        return 0;
    }

    client *peer = lws_get_opaque_user_data(link);
    return peer != NULL ? serve(server_of(link), peer, reason, in, size) : 0;
}

static const struct lws_protocols PROTOCOLS[] = {
    {.name = "skirmish", .callback = on_connection, .rx_buffer_size = CHUNK_BYTES},
    {.name = "listener", .callback = on_listener},
    {0},
};

static bool watch_listener(server *host, struct lws_vhost *site)
{
    /* A copy, since the library closes what it adopts. */
    lws_sock_file_fd_type copy = {.filefd = dup(host->def.listener)};
    return copy.filefd >= 0 && lws_adopt_descriptor_vhost(site, LWS_ADOPT_RAW_FILE_DESC, copy,
                                                          "listener", NULL) != NULL;
}

sk_status network_start(server *host, sk_error *error)
{
    /* The library's own limits on a slow request must not come before ours. */
    unsigned patience_s = (unsigned)(host->def.timeout_s + host->def.delay_s) + GOODBYE_S;

    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = PROTOCOLS,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS,
        .max_http_header_data = MAX_HEADER_BYTES,
        .fd_limit_per_thread = host->client_capacity + OWN_DESCRIPTORS,
        .pt_serv_buf_size = CHUNK_BYTES,
        .timeout_secs = patience_s,
        .timeout_secs_ah_idle = patience_s,
        .gid = -1,
        .uid = -1,
        .user = host,
    };

    (void)signal(SIGPIPE, SIG_IGN);
    lws_set_log_level(0, NULL);
    host->context = lws_create_context(&info);

    struct lws_vhost *site = host->context != NULL ? lws_create_vhost(host->context, &info) : NULL;
    if (site == NULL || !watch_listener(host, site)) {
        return skk_fail(error, SK_IO_ERROR, "libwebsockets could not start a server");
    }
    return SK_OK;
}

static void ring_alarm(lws_sorted_usec_list_t *alarm)
{
    server *host = lws_container_of(alarm, server, alarm);
    host->alarm_has_rung = true;

    /* The library goes on to poll, and must not wait there. */
    lws_cancel_service(host->context);
}

void network_serve_until(server *host, lws_usec_t time_us)
{
    lws_usec_t wait_us = time_us - lws_now_usecs();
    host->alarm_has_rung = false;
    lws_sul_schedule(host->context, 0, &host->alarm, ring_alarm, wait_us > 1 ? wait_us : 1);

    while (!host->alarm_has_rung) {
        lws_service(host->context, 0);
    }
}
