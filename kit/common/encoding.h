/* Text as editors save it. */
#ifndef SKIRMISH_KIT_ENCODING_H
#define SKIRMISH_KIT_ENCODING_H

#include <skirmish/base.h>

typedef struct skk_plain_text {
    char *bytes; /* terminated; the caller frees it */
    size_t size;
} skk_plain_text;

/* Turns UTF-16 and UTF-32 into UTF-8, drops a byte order mark, and ends lines with \n. Other
 * bytes are kept as they are. The message does not name the file. */
sk_status skk_decode_text(const char *bytes, size_t size, skk_plain_text *out, sk_error *error);

#endif
