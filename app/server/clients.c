/* One client's messages, in and out, and the limits on them. */
#include "report/json.h"
#include "server/state.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

/* A client may send this many messages a second beside one a tick, and save up for this long: after
 * a stall in the network, all that it sent meanwhile comes at once. */
static const double SPARE_MESSAGES_A_SECOND = 60.0;
static const double SAVED_ALLOWANCE_S = 15.0;

static const char *const CAUSE_NAMES[DROP_CAUSE_COUNT] = {
    [DROP_SILENT] = "silent",   [DROP_SLOW] = "slow",         [DROP_MALFORMED] = "malformed",
    [DROP_TOO_BIG] = "too_big", [DROP_TOO_FAST] = "too_fast", [DROP_VERSION] = "version",
    [DROP_TOKEN] = "token",     [DROP_FULL] = "full",         [DROP_REPLACED] = "replaced",
    [DROP_REMOVED] = "removed", [DROP_STOPPED] = "stopped",
};

const char *drop_cause_name(drop_cause cause)
{
    return CAUSE_NAMES[cause];
}

static double allowed_rate(const server *host)
{
    return host->game->plan->tick_rate + SPARE_MESSAGES_A_SECOND;
}

/* Half of the added delay falls on each way. */
static lws_usec_t due_time_us(const server *host)
{
    return lws_now_usecs() + (lws_usec_t)(0.5 * host->def.delay_s * LWS_US_PER_SEC);
}

/* Asks to be called when the socket can be written, or when a delayed message is due. */
static void ask_for_attention(client *peer)
{
    lws_usec_t now_us = lws_now_usecs();
    lws_usec_t next_us = peer->inbox.first != NULL ? peer->inbox.first->due_us : INT64_MAX;

    if (mailbox_has_due(&peer->outbox, now_us)) {
        lws_callback_on_writable(peer->link);
    } else if (peer->outbox.first != NULL && peer->outbox.first->due_us < next_us) {
        next_us = peer->outbox.first->due_us;
    }

    if (next_us != INT64_MAX) {
        lws_set_timer_usecs(peer->link, next_us > now_us ? next_us - now_us : 1);
    }
}

void client_open(server *host, client *peer)
{
    peer->role = CLIENT_STRANGER;
    peer->heard_s = host->game->time_s;
    peer->allowance = allowed_rate(host) * SAVED_ALLOWANCE_S;
    peer->allowance_us = lws_now_usecs();
}

static bool spend_allowance(const server *host, client *peer)
{
    lws_usec_t now_us = lws_now_usecs();
    double earned = allowed_rate(host) * (double)(now_us - peer->allowance_us) / LWS_US_PER_SEC;

    peer->allowance = fmin(peer->allowance + earned, allowed_rate(host) * SAVED_ALLOWANCE_S) - 1.0;
    peer->allowance_us = now_us;
    return peer->allowance >= 0.0;
}

bool client_gather(client *peer, const char *bytes, size_t size, size_t limit)
{
    size_t total = peer->arriving.count + size;
    if (total > limit || !SKK_RESERVE(peer->arriving, total + 1)) {
        return false;
    }

    if (size > 0) {
        memcpy(peer->arriving.items + peer->arriving.count, bytes, size);
    }
    peer->arriving.count = total;
    return true;
}

static bool post_what_arrived(const server *host, client *peer)
{
    byte_span message = {peer->arriving.items, peer->arriving.count};
    peer->arriving.count = 0;
    peer->heard_s = host->game->time_s;
    return mailbox_put(&peer->inbox, due_time_us(host), lws_frame_is_binary(peer->link) != 0,
                       message, (byte_span){0});
}

void client_receive(server *host, client *peer, const char *bytes, size_t size)
{
    size_t limit =
        peer->role == CLIENT_MASTER ? MAX_MASTER_MESSAGE_BYTES : MAX_PLAYER_MESSAGE_BYTES;
    bool ends_frame = lws_remaining_packet_payload(peer->link) == 0;
    if (peer->role == CLIENT_DROPPED) {
        return;
    }

    if (!client_gather(peer, bytes, size, limit)) {
        client_drop(host, peer, DROP_TOO_BIG, "A message was over the limit of %zu bytes.", limit);
    } else if ((ends_frame && !spend_allowance(host, peer)) ||
               (lws_is_final_fragment(peer->link) && !post_what_arrived(host, peer))) {
        client_drop(host, peer, DROP_TOO_FAST, "Messages came faster than %.0f a second.",
                    allowed_rate(host));
    } else {
        client_wake(host, peer);
    }
}

void client_wake(server *host, client *peer)
{
    while (mailbox_has_due(&peer->inbox, lws_now_usecs())) {
        letter *message = mailbox_take(&peer->inbox);
        message_handle(host, peer, message);
        free(message);
    }
    ask_for_attention(peer);
}

static bool post(const server *host, client *peer, bool is_binary, byte_span first,
                 byte_span second)
{
    if (peer->outbox.first == NULL) {
        peer->waiting_since_s = host->game->time_s;
    }

    bool is_posted = mailbox_put(&peer->outbox, due_time_us(host), is_binary, first, second);
    ask_for_attention(peer);
    return is_posted;
}

static bool post_json(const server *host, client *peer, json_t *message)
{
    char *text = json_dumps(message, JSON_COMPACT);
    bool is_posted =
        text != NULL && post(host, peer, false, (byte_span){text, strlen(text)}, (byte_span){0});

    free(text);
    json_decref(message);
    return is_posted;
}

static void drop_as_slow(server *host, client *peer)
{
    client_drop(host, peer, DROP_SLOW, "The connection could not keep up with the match.");
}

void client_send(server *host, client *peer, byte_span first, byte_span second)
{
    if (!post(host, peer, true, first, second)) {
        drop_as_slow(host, peer);
    }
}

void client_send_json(server *host, client *peer, json_t *message)
{
    if (!post_json(host, peer, message)) {
        drop_as_slow(host, peer);
    }
}

int client_flush(server *host, client *peer)
{
    while (mailbox_has_due(&peer->outbox, lws_now_usecs()) && !lws_send_pipe_choked(peer->link)) {
        letter *message = mailbox_take(&peer->outbox);
        int written = lws_write(peer->link, message->bytes, message->size,
                                message->is_binary ? LWS_WRITE_BINARY : LWS_WRITE_TEXT);
        host->figures.sent_bytes += message->size;
        free(message);
        if (written < 0) {
            return -1;
        }
    }

    ask_for_attention(peer);
    return 0;
}

static void tell_of_parting(const server *host, const client *peer, const char *how)
{
    if (peer->role == CLIENT_PLAYER) {
        host->def.tell("%s %s", peer->name, how);
    } else if (peer->role == CLIENT_MASTER) {
        host->def.tell("the game master %s", how);
    }
}

void client_drop(server *host, client *peer, drop_cause cause, const char *format, ...)
{
    if (peer->role == CLIENT_DROPPED) {
        return;
    }

    char text[sizeof(sk_error)];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(text, sizeof text, format, values);
    va_end(values);

    if (cause != DROP_STOPPED) {
        char how[32];
        (void)snprintf(how, sizeof how, "was dropped: %s", CAUSE_NAMES[cause]);
        tell_of_parting(host, peer, how);
    }
    host->figures.drops[cause]++;
    join_undo(host, peer);

    peer->role = CLIENT_DROPPED;
    lws_set_timeout(peer->link, PENDING_TIMEOUT_USER_OK, GOODBYE_S);
    mailbox_clear(&peer->inbox);
    mailbox_clear(&peer->outbox);
    post_json(host, peer,
              json_pack("{s:s, s:s, s:o}", "type", "bye", "cause", CAUSE_NAMES[cause], "text",
                        to_json_text(text)));
}

void client_check(server *host, client *peer)
{
    double now_s = host->game->time_s;
    double patience_s = host->def.timeout_s + host->def.delay_s;
    bool is_silent = now_s - peer->heard_s > patience_s;

    if (!mailbox_has_due(&peer->outbox, lws_now_usecs())) {
        peer->waiting_since_s = now_s;
    }

    if (peer->role == CLIENT_HTTP) {
        if (is_silent) {
            lws_set_timeout(peer->link, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        }
    } else if (is_silent) {
        client_drop(host, peer, DROP_SILENT, "Nothing was heard for %g seconds.",
                    host->def.timeout_s);
    } else if (now_s - peer->waiting_since_s > patience_s) {
        drop_as_slow(host, peer);
    }
}

void client_close(server *host, client *peer)
{
    tell_of_parting(host, peer, "left");
    join_undo(host, peer);
    mailbox_clear(&peer->inbox);
    mailbox_clear(&peer->outbox);
    free(peer->arriving.items);
    *peer = (client){0};
}
