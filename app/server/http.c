/* The pages, the level and the tuning over HTTP. Each connection serves one request. */
#include "common/text.h"
#include "content/web_files.h"
#include "server/state.h"

#include <string.h>
#include <strings.h>

#define PAGE(title, name)                                                               \
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"                   \
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1, "           \
    "viewport-fit=cover\">\n"                                                           \
    "<title>" title "</title>\n<link rel=\"icon\" href=\"data:,\">\n"                   \
    "<link rel=\"stylesheet\" href=\"/" name ".css\">\n"                                \
    "<body>\n<noscript>Skirmish needs JavaScript.</noscript>\n<script type=\"module\" " \
    "src=\"/" name ".js\"></script>\n"

enum {
    CLOSE = -1,
    GO_ON = 0,
    MAX_VALUE_BYTES = 512,
    MAX_HEAD_BYTES = 1024,
    PIECE_BYTES = 16 * 1024
};

static const char PLAYER_PAGE[] = PAGE("Skirmish", "play");
static const char MASTER_PAGE[] = PAGE("Skirmish: game master", "master");
static const char HTML[] = "text/html; charset=utf-8";

static const char *const HEADERS[][2] = {
    {"content-security-policy:",
     "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
     "img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
     "frame-ancestors 'none'"},
    {"cross-origin-resource-policy:", "same-origin"},
    {"x-content-type-options:", "nosniff"},
    {"referrer-policy:", "no-referrer"},
    {"cache-control:", "no-store"},
    {"connection:", "close"},
};

static bool send_piece(client *peer, const char *bytes, size_t size, enum lws_write_protocol kind)
{
    unsigned char buffer[LWS_PRE + PIECE_BYTES];
    memcpy(buffer + LWS_PRE, bytes, size);
    return lws_write(peer->link, buffer + LWS_PRE, size, kind) >= 0;
}

static bool send_head(client *peer, unsigned status, const char *type, size_t body_size)
{
    unsigned char buffer[LWS_PRE + MAX_HEAD_BYTES];
    unsigned char *cursor = buffer + LWS_PRE;
    unsigned char *end = buffer + sizeof buffer;

    int failures = lws_add_http_common_headers(peer->link, status, type, body_size, &cursor, end);
    for (size_t index = 0; index < SKK_COUNT_OF(HEADERS); index++) {
        failures |= lws_add_http_header_by_name(
            peer->link, (const unsigned char *)HEADERS[index][0],
            (const unsigned char *)HEADERS[index][1], (int)strlen(HEADERS[index][1]), &cursor, end);
    }
    return failures == 0 &&
           lws_finalize_write_http_header(peer->link, buffer + LWS_PRE, &cursor, end) == 0;
}

/* With one line of text. */
static int answer(server *host, client *peer, unsigned status, const char *text)
{
    char line[sizeof(sk_error) + 1];
    (void)snprintf(line, sizeof line, "%s\n", text);
    host->figures.refused_requests += status != HTTP_STATUS_OK;

    if (send_head(peer, status, "text/plain; charset=utf-8", strlen(line))) {
        send_piece(peer, line, strlen(line), LWS_WRITE_HTTP_FINAL);
    }
    return CLOSE;
}

/* The body must last as long as the server. */
static int answer_with_file(client *peer, const char *type, const char *body, size_t size)
{
    if (!send_head(peer, HTTP_STATUS_OK, type, size)) {
        return CLOSE;
    }
    if (size == 0 || lws_hdr_total_length(peer->link, WSI_TOKEN_HEAD_URI) > 0) {
        return CLOSE;
    }

    peer->http = (http_exchange){.body = body, .body_size = size};
    lws_set_timeout(peer->link, NO_PENDING_TIMEOUT, 0);
    lws_callback_on_writable(peer->link);
    return GO_ON;
}

int http_send_more(server *host, client *peer)
{
    http_exchange *exchange = &peer->http;
    if (exchange->body == NULL) {
        return GO_ON;
    }

    while (exchange->body_size > 0 && !lws_send_pipe_choked(peer->link)) {
        size_t size = exchange->body_size < PIECE_BYTES ? exchange->body_size : PIECE_BYTES;
        if (!send_piece(peer, exchange->body, size, LWS_WRITE_HTTP)) {
            return CLOSE;
        }
        exchange->body += size;
        exchange->body_size -= size;
        peer->heard_s = host->game->time_s;
    }

    if (exchange->body_size == 0 && !lws_partial_buffered(peer->link)) {
        return CLOSE;
    }
    lws_callback_on_writable(peer->link);
    return GO_ON;
}

/* One that is missing or too long is "". */
static void read_header(const client *peer, enum lws_token_indexes which,
                        char value[MAX_VALUE_BYTES])
{
    if (lws_hdr_copy(peer->link, value, MAX_VALUE_BYTES, which) <= 0) {
        value[0] = '\0';
    }
}

/* Why a request is not to be served, or NULL. One with no Origin is no other site's script. */
static const char *find_objection(const server *host, const client *peer)
{
    char name[MAX_VALUE_BYTES];
    char origin[MAX_VALUE_BYTES];
    read_header(peer, WSI_TOKEN_HOST, name);
    read_header(peer, WSI_TOKEN_ORIGIN, origin);

    if (!guard_allows_host(name, host->def.allowed_hosts)) {
        return "This server does not answer to that host name. Use its IP address, or start it "
               "with --allow-host NAME.";
    }
    if (lws_hdr_total_length(peer->link, WSI_TOKEN_ORIGIN) > 0 &&
        !guard_allows_origin(origin, name)) {
        return "This server does not answer pages from other origins.";
    }
    return NULL;
}

int http_confirm_upgrade(server *host, client *peer, const char *protocol)
{
    const char *objection = find_objection(host, peer);
    if (objection != NULL) {
        return answer(host, peer, HTTP_STATUS_FORBIDDEN, objection);
    }

    char path[MAX_VALUE_BYTES];
    read_header(peer, WSI_TOKEN_GET_URI, path);
    if (strcasecmp(protocol, "websocket") != 0 || strcmp(path, "/socket") != 0) {
        return answer(host, peer, HTTP_STATUS_NOT_FOUND,
                      "The only upgrade is to a WebSocket, at /socket.");
    }
    return GO_ON;
}

static int serve_file(server *host, client *peer, const char *path)
{
    if (strcmp(path, "/") == 0) {
        return answer_with_file(peer, HTML, PLAYER_PAGE, strlen(PLAYER_PAGE));
    }
    if (strcmp(path, "/master") == 0) {
        return answer_with_file(peer, HTML, MASTER_PAGE, strlen(MASTER_PAGE));
    }
    if (strcmp(path, "/level") == 0) {
        return answer_with_file(peer, "application/octet-stream", host->level_bytes,
                                host->level_size);
    }

    const content_file *file = path[0] == '/' ? web_file_find(path + 1) : NULL;
    if (file == NULL) {
        return answer(host, peer, HTTP_STATUS_NOT_FOUND, "There is no such page.");
    }
    bool is_style = strcmp(skk_extension(file->name), "css") == 0;
    return answer_with_file(peer,
                            is_style ? "text/css; charset=utf-8" : "text/javascript; charset=utf-8",
                            file->text, file->size);
}

/* Even a body without the token is waited for, since closing on it could lose the answer. */
static int begin_tuning(server *host, client *peer)
{
    static const char go_ahead[] = "HTTP/1.1 100 Continue\r\n\r\n";
    char value[MAX_VALUE_BYTES];

    read_header(peer, WSI_TOKEN_HTTP_AUTHORIZATION, value);
    peer->http.has_token = guard_is_token(skk_after_prefix(value, "Bearer "), host->token);
    peer->http.awaits_tuning = true;

    read_header(peer, WSI_TOKEN_HTTP_CONTENT_LENGTH, value);
    if (value[0] == '\0') {
        return answer(host, peer, HTTP_STATUS_LENGTH_REQUIRED, "Send a Content-Length.");
    }

    unsigned long long size = strtoull(value, NULL, 10);
    if (size > MAX_TUNING_BYTES) {
        return answer(host, peer, HTTP_STATUS_REQ_ENTITY_TOO_LARGE, "A tuning has at most 1 MiB.");
    }
    if (size == 0) {
        return http_end_body(host, peer);
    }

    bool waits = lws_hdr_total_length(peer->link, WSI_TOKEN_HTTP_EXPECT) > 0;
    return !waits || send_piece(peer, go_ahead, strlen(go_ahead), LWS_WRITE_HTTP) ? GO_ON : CLOSE;
}

int http_take_body(client *peer, const char *bytes, size_t size)
{
    bool is_wanted = peer->http.awaits_tuning && peer->http.has_token;
    return !is_wanted || client_gather(peer, bytes, size, MAX_TUNING_BYTES) ? GO_ON : CLOSE;
}

int http_end_body(server *host, client *peer)
{
    if (!peer->http.awaits_tuning) {
        return GO_ON;
    }
    peer->http.awaits_tuning = false;

    if (!peer->http.has_token) {
        return answer(host, peer, HTTP_STATUS_UNAUTHORIZED,
                      "Send the game master's token, as \"Authorization: Bearer TOKEN\".");
    }

    sk_error error;
    const char *body = peer->arriving.count > 0 ? peer->arriving.items : "";
    if (master_replace_tuning(host->desk, body, peer->arriving.count, &error) != SK_OK) {
        return answer(host, peer, HTTP_STATUS_BAD_REQUEST, error.message);
    }
    return answer(host, peer, HTTP_STATUS_OK, "The tuning is replaced.");
}

int http_begin(server *host, client *peer)
{
    const char *objection = find_objection(host, peer);
    if (objection != NULL) {
        return answer(host, peer, HTTP_STATUS_FORBIDDEN, objection);
    }

    char path[MAX_VALUE_BYTES];
    read_header(peer, WSI_TOKEN_PUT_URI, path);
    if (strcmp(path, "/tuning") == 0) {
        return begin_tuning(host, peer);
    }

    bool is_head = lws_hdr_total_length(peer->link, WSI_TOKEN_HEAD_URI) > 0;
    if (!is_head && lws_hdr_total_length(peer->link, WSI_TOKEN_GET_URI) == 0) {
        return answer(host, peer, HTTP_STATUS_METHOD_NOT_ALLOWED,
                      "This server takes GET, and PUT at /tuning.");
    }
    read_header(peer, is_head ? WSI_TOKEN_HEAD_URI : WSI_TOKEN_GET_URI, path);
    return serve_file(host, peer, path);
}
