#include "content/content.h"

#include "common/text.h"
#include "yaml/yaml.h"

#include <stdio.h>
#include <string.h>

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

void content_sum_up(const content_file *file, char summary[CONTENT_SUMMARY_BYTES])
{
    summary[0] = '\0';
    skk_yaml *root;
    if (skk_yaml_open_text(file->text, file->size, file->name, &root, NULL) != SK_OK) {
        return;
    }

    const char *text = skk_yaml_text(skk_yaml_get(root, "description"), "");
    (void)snprintf(summary, CONTENT_SUMMARY_BYTES, "%.*s", (int)strcspn(text, "\n"), text);
    skk_yaml_close(root);
}
