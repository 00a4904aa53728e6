#include "content/web_files.h"

#include <string.h>

extern const content_file web_files[];

const content_file *web_file_find(const char *name)
{
    for (const content_file *file = web_files; file->name != NULL; file++) {
        if (strcmp(file->name, name) == 0) {
            return file;
        }
    }
    return NULL;
}
