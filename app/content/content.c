#include "content/content.h"

#include "common/text.h"

#include <stdio.h>

const content_file *content_find(const char *name)
{
    for (const content_file *file = content_files; file->name != NULL; file++) {
        if (skk_same_name(file->name, name)) {
            return file;
        }
    }
    return NULL;
}

void content_list_names(char *text, size_t capacity)
{
    size_t used = 0;
    text[0] = '\0';

    for (const content_file *file = content_files; file->name != NULL && used < capacity; file++) {
        const char *separator = used > 0 ? ", " : "";
        used += (size_t)snprintf(text + used, capacity - used, "%s%s", separator, file->name);
    }
}
