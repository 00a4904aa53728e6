/* What the browser's glue shares. web/src/wasm/ is the other side. */
#ifndef WEB_GLUE_H
#define WEB_GLUE_H

/* Marks a function that the page calls by its name. */
#define WEB_EXPORT __attribute__((visibility("default")))

/* No C calls them, so no header declares them. */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

#endif
