/* The maps and scenarios of content/, compiled in so that the command runs from any folder. */
#ifndef APP_CONTENT_H
#define APP_CONTENT_H

#include <stddef.h>

#define CONTENT_DEFAULT_MAP "foundry"
#define CONTENT_SUMMARY_BYTES 256

typedef struct content_file {
    const char *name;
    const char *text;
    size_t size;
} content_file;

/* Scenarios; a built-in map is one that holds little but its `map`. The last name is NULL. */
extern const content_file content_files[];

/* In any letter case; NULL if there is none. */
const content_file *content_find(const char *name);

/* The first line of its description. */
void content_sum_up(const content_file *file, char summary[CONTENT_SUMMARY_BYTES]);

/* Writes the names, with commas between. */
void content_list_names(char *text, size_t capacity);

#endif
