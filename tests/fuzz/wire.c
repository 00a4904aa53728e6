#include "fuzz/wire.h"

#include "content/web_files.h"
#include "support/testing.h"

static lws_usec_t clock_us;

sk_status network_start(server *host, sk_error *error)
{
    (void)host;
    (void)error;
    clock_us = 0;
    return SK_OK;
}

void network_serve_until(server *host, lws_usec_t time_us)
{
    clock_us = time_us > clock_us ? time_us : clock_us;
    for (client *peer = host->clients; peer < host->clients + host->client_capacity; peer++) {
        if (peer->link != NULL && peer->role != CLIENT_HTTP) {
            client_flush(host, peer);
        }
    }
}

const content_file *web_file_find(const char *name)
{
    static const content_file style = {"play.css", "a{}", 3};
    return strcmp(name, style.name) == 0 ? &style : NULL;
}

lws_usec_t lws_now_usecs(void)
{
    return clock_us;
}

/* So the game master's token is all zeros. */
size_t lws_get_random(struct lws_context *context, void *buf, size_t len)
{
    (void)context;
    memset(buf, 0, len);
    return len;
}

int lws_timingsafe_bcmp(const void *a, const void *b, uint32_t len)
{
    return memcmp(a, b, len);
}

int lws_frame_is_binary(struct lws *wsi)
{
    return wsi->is_binary;
}

int lws_hdr_total_length(struct lws *wsi, enum lws_token_indexes h)
{
    return wsi->headers[h] != NULL ? (int)strlen(wsi->headers[h]) : 0;
}

int lws_hdr_copy(struct lws *wsi, char *dest, int len, enum lws_token_indexes h)
{
    int length = snprintf(dest, (size_t)len, "%s", wsi->headers[h] != NULL ? wsi->headers[h] : "");
    return length < len ? length : -1;
}

/* The rest have nothing to do, and their signatures are the library's. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters, readability-non-const-parameter) */

int lws_write(struct lws *wsi, unsigned char *buf, size_t len, enum lws_write_protocol protocol)
{
    /* The library writes a frame's header before the bytes. */
    memset(buf - LWS_PRE, 0, LWS_PRE + len);
    return (int)len;
}

int lws_is_final_fragment(struct lws *wsi)
{
    return 1;
}

size_t lws_remaining_packet_payload(struct lws *wsi)
{
    return 0;
}

int lws_send_pipe_choked(struct lws *wsi)
{
    return 0;
}

int lws_partial_buffered(struct lws *wsi)
{
    return 0;
}

int lws_callback_on_writable(struct lws *wsi)
{
    return 0;
}

int lws_add_http_common_headers(struct lws *wsi, unsigned int code, const char *content_type,
                                lws_filepos_t content_len, unsigned char **p, unsigned char *end)
{
    return 0;
}

int lws_add_http_header_by_name(struct lws *wsi, const unsigned char *name,
                                const unsigned char *value, int length, unsigned char **p,
                                unsigned char *end)
{
    return 0;
}

int lws_finalize_write_http_header(struct lws *wsi, unsigned char *start, unsigned char **p,
                                   unsigned char *end)
{
    return 0;
}

void lws_set_timeout(struct lws *wsi, enum pending_timeout reason, int secs)
{
}

void lws_set_timer_usecs(struct lws *wsi, lws_usec_t usecs)
{
}

void lws_context_destroy(struct lws_context *context)
{
}

/* NOLINTEND(misc-unused-parameters, readability-non-const-parameter) */
