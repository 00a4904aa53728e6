#include "replay/page.h"

#include "common/fail.h"
#include "content/web_files.h"

#include <inttypes.h>
#include <libwebsockets.h>

enum {
    PIECE_BYTES = 3 * 4096, /* a multiple of 3 needs no padding, so the pieces can be joined */
    PIECE_LETTERS = 4 * 4096,
    SIGNIFICANT_DIGITS = 15
};

/* The policy makes the browser itself keep the page off the network. */
static const char HEAD[] =
    "<!doctype html>\n"
    "<html lang=\"en\">\n"
    "<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
    "script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:\">\n"
    "<title>Skirmish replay</title>\n"
    "<link rel=\"icon\" href=\"data:,\">\n";

static const char BODY[] = "<body>\n"
                           "<p id=\"loading\" class=\"veil\">Opening the replay&hellip;"
                           "<noscript>It needs JavaScript.</noscript></p>\n";

static void write_web_file(FILE *page, const char *tag, const char *name)
{
    const content_file *file = web_file_find(name);
    fprintf(page, "<%s>", tag);
    (void)fwrite(file->text, 1, file->size, page);
    fprintf(page, "</%s>\n", tag);
}

/* Without a <, no name can end the element that holds the JSON, or start a comment in it. */
static int write_inert_json(const char *text, size_t size, void *page)
{
    for (size_t index = 0; index < size; index++) {
        if ((text[index] == '<' ? fputs("\\u003c", page) : fputc(text[index], page)) == EOF) {
            return -1;
        }
    }
    return 0;
}

static bool write_overview(FILE *page, const json_t *overview)
{
    fputs("<script type=\"application/json\" id=\"overview\">", page);
    int result = json_dump_callback(overview, write_inert_json, page,
                                    JSON_COMPACT | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    fputs("</script>\n", page);
    return result == 0;
}

/* Each is an element of its own, so the browser never needs one string of the whole. */
static void write_chunk(FILE *page, const char *kind, const char *recording, replay_chunk chunk)
{
    fprintf(page, "<script type=\"text/plain\" class=\"%s\" data-start-us=\"%" PRIu64 "\">", kind,
            chunk.start_us);

    for (size_t done = 0; done < chunk.size; done += PIECE_BYTES) {
        char letters[PIECE_LETTERS + 8];
        size_t size = chunk.size - done < PIECE_BYTES ? chunk.size - done : PIECE_BYTES;
        lws_b64_encode_string(recording + chunk.offset + done, (int)size, letters, sizeof letters);
        fputs(letters, page);
    }
    fputs("</script>\n", page);
}

sk_status replay_make_page(const void *recording, const replay_summary *summary, replay_page *out,
                           sk_error *error)
{
    *out = (replay_page){0};
    FILE *page = open_memstream(&out->html, &out->size);
    if (page == NULL) {
        return skk_out_of_memory(error);
    }

    fputs(HEAD, page);
    write_web_file(page, "style", "replay.css");
    fputs(BODY, page);

    bool is_written = write_overview(page, summary->overview);
    write_chunk(page, "level", recording, summary->level_chunk);
    for (size_t index = 0; index < summary->chunks.count; index++) {
        write_chunk(page, "chunk", recording, summary->chunks.items[index]);
    }
    write_web_file(page, "script", "replay.js");

    is_written = is_written && !ferror(page);
    return fclose(page) == 0 && is_written ? SK_OK : skk_out_of_memory(error);
}
