/* The browser's scripts and styles, compiled in: "replay.js", "play.css" and so on. */
#ifndef APP_WEB_FILES_H
#define APP_WEB_FILES_H

#include "content/content.h"

/* NULL if there is none. */
const content_file *web_file_find(const char *name);

#endif
