#include "fuzz/session.h"

#include "fuzz/yard.h"

#include "master/desk.h"
#include "server/room.h"

#define SOCKET_LETTERS "pqm"

enum {
    HUMAN_SEATS = 2,
    MOST_LINES = 40,
    MOST_STEPS = 24,
    STEPS_IN_A_LINE = 3
};

static const enum lws_token_indexes REQUEST_FIELDS[] = {
    WSI_TOKEN_GET_URI,
    WSI_TOKEN_PUT_URI,
    WSI_TOKEN_HEAD_URI,
    WSI_TOKEN_UPGRADE,
    WSI_TOKEN_HOST,
    WSI_TOKEN_ORIGIN,
    WSI_TOKEN_HTTP_AUTHORIZATION,
    WSI_TOKEN_HTTP_CONTENT_LENGTH,
};

static void tell_nobody(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    (void)vfprintf(nowhere(), format, values);
    va_end(values);
}

void session_open(session *live)
{
    *live = (session){0};
    sk_error error;
    yard_open(&live->plan);
    must(room_prepare(&live->plan, HUMAN_SEATS, &error), &error);
    live->plan.guest_seed = 1;
    live->plan.ways.folder = strdup(scratch_path("ways").text);

    assert_ok(sk_tuning_create(NULL, &live->base_tuning));
    live->game = start_match(&live->plan);
    server_def def = {
        .match = {live->game, &live->plan, NULL, live->base_tuning},
        .allowed_hosts = "den.local,den",
        .timeout_s = 1.5,
        .turnover_s = 1.0,
        .tell = tell_nobody,
    };
    must(server_create(&def, &live->host, &error), &error);
}

void session_close(session *live)
{
    for (size_t index = 0; index < SESSION_SOCKETS; index++) {
        client_close(live->host, &live->host->clients[index]);
    }
    live->host->desk->has_unsaved_ways = false;
    server_destroy(live->host);
    match_destroy(live->game);
    sk_tuning_destroy(live->base_tuning);
    yard_close(&live->plan);
    remove_folder(scratch_path("ways"));
}

/* Nothing that a client sends may stop the match. */
static void play_steps(session *live)
{
    sk_error error;
    for (int step = 0; step < STEPS_IN_A_LINE && live->steps++ < MOST_STEPS; step++) {
        must(server_step(live->host, &error), &error);
    }
}

/* NULL for a letter that is no WebSocket's. */
static client *find_client(session *live, uint8_t initial)
{
    const char *found = initial != 0 ? strchr(SOCKET_LETTERS, initial) : NULL;
    return found != NULL ? &live->host->clients[found - SOCKET_LETTERS] : NULL;
}

static void receive(session *live, client *peer, bool is_binary, blob message)
{
    if (peer->link == NULL) {
        peer->link = &live->links[peer - live->host->clients];
        client_open(live->host, peer);
    }
    peer->link->is_binary = is_binary;
    client_receive(live->host, peer, (const char *)message.bytes, message.size);
}

static void make_request(session *live, blob line)
{
    struct lws link = {0};
    client peer = {.link = &link};
    char *text = blob_text(line);
    char *rest = text;

    for (size_t index = 0; index < COUNT_OF(REQUEST_FIELDS) && strchr(rest, '|') != NULL; index++) {
        link.headers[REQUEST_FIELDS[index]] = rest;
        rest = strchr(rest, '|');
        *rest++ = '\0';
    }

    if (lws_hdr_total_length(&link, WSI_TOKEN_UPGRADE) > 0) {
        http_confirm_upgrade(live->host, &peer, link.headers[WSI_TOKEN_UPGRADE]);
    } else if (http_begin(live->host, &peer) == 0 &&
               http_take_body(&peer, rest, strlen(rest)) == 0 &&
               http_end_body(live->host, &peer) == 0) {
        http_send_more(live->host, &peer);
    }
    client_close(live->host, &peer);
    free(text);
}

static void follow(session *live, uint8_t initial, blob rest)
{
    if (find_client(live, initial) != NULL) {
        receive(live, find_client(live, initial), false, rest);
    } else if (initial == 'b') {
        receive(live, find_client(live, 'p'), true, rest);
    } else if (initial == 'x' && rest.size > 0 && find_client(live, rest.bytes[0]) != NULL) {
        client_close(live->host, find_client(live, rest.bytes[0]));
    } else if (initial == 'h') {
        make_request(live, rest);
    } else if (initial == 's') {
        play_steps(live);
    }
}

void session_follow(session *live, blob script)
{
    size_t offset = 0;
    for (int count = 0; count < MOST_LINES && offset < script.size; count++) {
        blob rest = {script.bytes + offset + 1, script.size - offset - 1};
        const uint8_t *end = memchr(rest.bytes, '\n', rest.size);
        rest.size = end != NULL ? (size_t)(end - rest.bytes) : rest.size;

        follow(live, script.bytes[offset], rest);
        offset += rest.size + 2;
    }
    play_steps(live);
}
