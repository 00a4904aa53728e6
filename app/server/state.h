/* The inside of a server. */
#ifndef APP_SERVER_STATE_H
#define APP_SERVER_STATE_H

#include "report/feed.h"
#include "server/guard.h"
#include "server/mailbox.h"
#include "server/server.h"

#include <arena/remotes.h>
#include <libwebsockets.h>

enum {
    PROTOCOL_VERSION = 1,
    OWN_STATE_TAG = SK_FIRST_CUSTOM_TAG,
    MOST_FRAMES_A_SECOND = 30,
    SPARE_CONNECTIONS = 64, /* beside the players', for the game master and for HTTP */
    MAX_PLAYER_MESSAGE_BYTES = 1024,
    MAX_MASTER_MESSAGE_BYTES = 64 * 1024,
    MAX_TUNING_BYTES = 1024 * 1024
};

/* A dropped client has this long to close. Closing on one that is still sending would reset the
 * connection, and lose the goodbye. */
enum {
    GOODBYE_S = 3
};

/* Why the server ended a connection. */
typedef enum drop_cause {
    DROP_SILENT,
    DROP_SLOW,
    DROP_MALFORMED,
    DROP_TOO_BIG,
    DROP_TOO_FAST,
    DROP_VERSION,
    DROP_TOKEN,
    DROP_FULL,
    DROP_REPLACED,
    DROP_REMOVED,
    DROP_STOPPED,
    DROP_CAUSE_COUNT
} drop_cause;

typedef enum client_role {
    CLIENT_HTTP,
    CLIENT_STRANGER, /* a WebSocket that has not said hello */
    CLIENT_PLAYER,
    CLIENT_MASTER,
    CLIENT_DROPPED /* but for its goodbye */
} client_role;

/* What is left to do of an HTTP request. */
typedef struct http_exchange {
    const char *body; /* still to be sent */
    size_t body_size;
    bool awaits_tuning;
    bool has_token;
} http_exchange;

typedef struct client {
    struct lws *link; /* NULL for a free place */
    client_role role;
    double heard_s; /* in match time, which stands still when the server does */

    http_exchange http;
    SKK_ARRAY(char) arriving; /* a message or a body, so far */
    mailbox inbox;
    mailbox outbox;
    double waiting_since_s; /* in match time: since the outbox has had something overdue */

    double allowance; /* of messages */
    lws_usec_t allowance_us;

    uint32_t id; /* a player's, and its stay */
    uint32_t stay;
    uint32_t player;
    char name[ARENA_NAME_BYTES];
} client;

typedef struct server_figures {
    uint64_t ticks;
    uint64_t late_ticks;
    lws_usec_t first_tick_us;
    lws_usec_t last_tick_us;
    lws_usec_t working_us;
    lws_usec_t longest_tick_us;
    uint64_t joins;
    uint32_t most_players;
    uint64_t sent_bytes;
    uint64_t refused_requests;
    uint64_t drops[DROP_CAUSE_COUNT];
} server_figures;

struct server {
    server_def def;
    match *game;
    master *desk;
    arena_remotes *remotes;
    sk_error fault; /* with `status`, of something that a client set off */
    sk_status status;

    struct lws_context *context;
    lws_sorted_usec_list_t alarm;
    bool alarm_has_rung;
    double next_tick_us;
    char token[GUARD_TOKEN_LETTERS + 1];
    char *level_bytes;
    size_t level_size;

    client *clients;
    uint32_t client_capacity;
    uint32_t player_count;
    client *game_master; /* or NULL */

    match_feed *player_feed;
    match_feed *master_feed; /* while there is a game master */
    double next_frame_s;
    double next_assist_s;
    uint64_t arrivals; /* as of the last frame */
    json_t *assist;    /* the tuning that players were last told of */

    sk_random random;
    bool owes_turnover;
    server_figures figures;
};

/* network.c */
sk_status network_start(server *host, sk_error *error);
void network_serve_until(server *host, lws_usec_t time_us);

/* http.c. Each gives what libwebsockets wants of a callback: 0 to go on, or -1 to close. */
int http_begin(server *host, client *peer);
int http_confirm_upgrade(server *host, client *peer, const char *protocol);
int http_take_body(client *peer, const char *bytes, size_t size);
int http_end_body(server *host, client *peer);
int http_send_more(server *host, client *peer);

/* clients.c */
const char *drop_cause_name(drop_cause cause);
void client_open(server *host, client *peer);

/* Adds to what is arriving. False if that would pass `limit` bytes, or memory ran out. */
bool client_gather(client *peer, const char *bytes, size_t size, size_t limit);

void client_receive(server *host, client *peer, const char *bytes, size_t size);
void client_wake(server *host, client *peer);
int client_flush(server *host, client *peer);
void client_check(server *host, client *peer);
void client_close(server *host, client *peer);

/* Sends one binary message of two parts, and takes over and sends a JSON one. Either may drop the
 * client. */
void client_send(server *host, client *peer, byte_span first, byte_span second);
void client_send_json(server *host, client *peer, json_t *message);

/* Takes it out of the match at once, and tells it why. */
void client_drop(server *host, client *peer, drop_cause cause, const char *format, ...)
    SKK_FORMAT(4);

/* messages.c */
void message_handle(server *host, client *peer, const letter *message);

/* joining.c */
void join_with_hello(server *host, client *peer, const json_t *hello);
void join_undo(server *host, client *peer);

/* False for a player whose soldier has been taken out of the match by other means. */
bool join_still_holds(const server *host, const client *peer);

/* broadcast.c */
sk_status broadcast_step(server *host, sk_error *error);
json_t *broadcast_describe_assist(const server *host);

#endif
