#include "common/encoding.h"

#include "common/fail.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#define UTF8_MARK "\xEF\xBB\xBF"

static bool starts_with(const char *bytes, size_t size, const char *mark, size_t mark_size)
{
    return size >= mark_size && memcmp(bytes, mark, mark_size) == 0;
}

/* NULL for bytes. Without a mark, the zeros in the first character tell: our formats all start
 * with an ASCII one. */
static const char *wide_encoding(const char *bytes, size_t size)
{
    if (size >= 4 && bytes[0] == 0 && bytes[1] == 0) {
        return "UTF-32BE";
    }
    if (starts_with(bytes, size, "\xFF\xFE\0\0", 4) ||
        (size >= 4 && memcmp(bytes + 1, "\0\0\0", 3) == 0)) {
        return "UTF-32LE";
    }
    if (starts_with(bytes, size, "\xFE\xFF", 2) || (size >= 2 && bytes[0] == 0)) {
        return "UTF-16BE";
    }
    if (starts_with(bytes, size, "\xFF\xFE", 2) || (size >= 2 && bytes[1] == 0)) {
        return "UTF-16LE";
    }
    return NULL;
}

/* `text->size` comes in as the room that there is. */
static sk_status narrow(const char *encoding, const char *bytes, size_t size, skk_plain_text *text,
                        sk_error *error)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return skk_fail(error, SK_IO_ERROR, "this system cannot read %s; save it as UTF-8",
                        encoding);
    }

    char *from = (char *)bytes;
    char *to = text->bytes;
    size_t unread = size;
    iconv(converter, &from, &unread, &to, &text->size);
    iconv_close(converter);

    text->size = (size_t)(to - text->bytes);
    if (unread > 0) {
        return skk_fail(error, SK_BAD_DATA, "not text: it starts like %s, but byte %zu is not",
                        encoding, size - unread);
    }
    return SK_OK;
}

static void tidy(skk_plain_text *text)
{
    size_t from = 0;
    while (starts_with(text->bytes + from, text->size - from, UTF8_MARK, strlen(UTF8_MARK))) {
        from += strlen(UTF8_MARK);
    }

    size_t kept = 0;
    for (; from < text->size; from++) {
        if (text->bytes[from] != '\r') {
            text->bytes[kept++] = text->bytes[from];
        } else if (!starts_with(text->bytes + from, text->size - from, "\r\n", 2)) {
            text->bytes[kept++] = '\n';
        }
    }
    text->size = kept;
    text->bytes[kept] = '\0';
}

sk_status skk_decode_text(const char *bytes, size_t size, skk_plain_text *out, sk_error *error)
{
    const char *encoding = wide_encoding(bytes, size);
    skk_plain_text text = {.size = encoding != NULL ? size + size / 2 : size};
    text.bytes = calloc(text.size + 1, 1);
    if (text.bytes == NULL) {
        return skk_out_of_memory(error);
    }

    if (encoding == NULL) {
        memcpy(text.bytes, bytes, size);
    } else {
        sk_status status = narrow(encoding, bytes, size, &text, error);
        if (status != SK_OK) {
            free(text.bytes);
            return status;
        }
    }

    tidy(&text);
    *out = text;
    return SK_OK;
}
