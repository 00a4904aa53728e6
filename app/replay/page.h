/* The inspector and a recording, as one HTML file. */
#ifndef APP_REPLAY_PAGE_H
#define APP_REPLAY_PAGE_H

#include "replay/summary.h"

/* The largest recording. A browser holds all of the page, which is a third larger. */
#define REPLAY_MAX_BYTES ((size_t)256 << 20)

typedef struct replay_page {
    char *html; /* the caller frees it, even after a failure */
    size_t size;
} replay_page;

/* `summary` is that of `recording`. */
sk_status replay_make_page(const void *recording, const replay_summary *summary, replay_page *out,
                           sk_error *error);

#endif
