/* Opening and closing a file, and its faults. */
#include "common/encoding.h"
#include "common/text.h"
#include "yaml/tree.h"

#include <skirmish/files.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void record_fault(yaml_file *file, yaml_place place, sk_status status, const char *format,
                         va_list arguments)
{
    if (file->status != SK_OK) {
        return;
    }

    char cause[sizeof file->fault.message];
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    file->status = skk_fail(&file->fault, status, "%s:%u:%u: %s", skk_short_path(file->name),
                            place.line, place.column, cause);
}

void skk_yaml_fail_at(yaml_file *file, yaml_place place, sk_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    record_fault(file, place, status, format, arguments);
    va_end(arguments);
}

void skk_yaml_fail(skk_yaml *node, const char *format, ...)
{
    if (node == NULL) {
        return;
    }

    va_list arguments;
    va_start(arguments, format);
    record_fault(node->file, node->place, SK_BAD_DATA, format, arguments);
    va_end(arguments);
}

bool skk_yaml_failed(const skk_yaml *node)
{
    return node != NULL && node->file->status != SK_OK;
}

/* libfyaml takes some bad bytes for the end of the file, and would lose the rest in silence. */
static bool check_characters(yaml_file *file, skk_plain_text text)
{
    yaml_place place = {1, 1};

    for (const char *at = text.bytes; at < text.bytes + text.size;) {
        size_t length = *at == '\n' || *at == '\t' ? 1 : *at == '\0' ? 0 : skk_printable_length(at);
        if (length == 0) {
            skk_yaml_fail_at(file, place, SK_BAD_DATA,
                             "byte 0x%02X is not text; save the file as UTF-8", (unsigned char)*at);
            return false;
        }
        place = *at == '\n' ? (yaml_place){place.line + 1, 1}
                            : (yaml_place){place.line, place.column + 1};
        at += length;
    }
    return true;
}

/* libfyaml scans all that is in brackets before it gives out the first value, so our limit on
 * values would come only after it had taken gigabytes. */
static bool check_punctuation(yaml_file *file, skk_plain_text text)
{
    size_t marks = 0;
    for (const char *at = text.bytes; (at = strpbrk(at, "[{,:")) != NULL; at++) {
        marks++;
    }

    if (marks > SKK_YAML_MAX_VALUES) {
        file->status = skk_fail(&file->fault, SK_FULL, "%s: more than the limit of %u values",
                                skk_short_path(file->name), SKK_YAML_MAX_VALUES);
    }
    return file->status == SK_OK;
}

static skk_yaml *read_text(yaml_file *file, const char *bytes, size_t size)
{
    skk_plain_text text;
    file->status = skk_decode_text(bytes, size, &text, &file->fault);
    if (skk_blame(&file->fault, file->status, file->name) != SK_OK) {
        return NULL;
    }

    bool is_fit = check_characters(file, text) && check_punctuation(file, text);
    skk_yaml *root = is_fit ? skk_yaml_parse(file, text.bytes, text.size) : NULL;
    free(text.bytes);
    return root;
}

static sk_status report(const yaml_file *file, sk_error *error)
{
    if (file->status != SK_OK && error != NULL) {
        *error = file->fault;
    }
    return file->status;
}

static void destroy(yaml_file *file)
{
    while (file->newest != NULL) {
        skk_yaml *node = file->newest;
        file->newest = node->older;
        free(node->text);
        free(node->children.items);
        free(node->known_keys.items);
        free(node);
    }
    free(file->name);
    free(file);
}

sk_status skk_yaml_open_text(const char *text, size_t size, const char *name, skk_yaml **root,
                             sk_error *error)
{
    *root = NULL;
    if (name == NULL || (text == NULL && size > 0)) {
        return skk_fail(error, SK_BAD_ARGUMENT, "reading YAML needs text and a name for it");
    }
    if (size > SKK_YAML_MAX_BYTES) {
        return skk_fail(error, SK_FULL, "%s: larger than the limit of %zu MiB",
                        skk_short_path(name), SKK_YAML_MAX_BYTES >> 20);
    }

    yaml_file *file = calloc(1, sizeof *file);
    if (file == NULL || (file->name = strdup(name)) == NULL) {
        free(file);
        return skk_out_of_memory(error);
    }

    *root = read_text(file, text != NULL ? text : "", size);
    sk_status status = report(file, error);
    if (*root == NULL) {
        destroy(file);
    }
    return status;
}

sk_status skk_yaml_open(const char *path, skk_yaml **root, sk_error *error)
{
    *root = NULL;

    void *bytes;
    size_t size;
    sk_status status = sk_file_read(path, SKK_YAML_MAX_BYTES, &bytes, &size, error);
    if (status == SK_OK) {
        status = skk_yaml_open_text(bytes, size, path, root, error);
        sk_file_free(bytes);
    }
    return status;
}

static void fail_for_unknown_key(const skk_yaml *mapping, const skk_yaml *key)
{
    const char *const *known = mapping->known_keys.items;
    size_t count = mapping->known_keys.count;

    char advice[sizeof(sk_error) / 2];
    const char *nearest = skk_nearest_name(key->text, known, count);
    if (strchr(key->text, ':') != NULL) {
        (void)snprintf(advice, sizeof advice, "put a space after the colon");
    } else if (nearest != NULL) {
        (void)snprintf(advice, sizeof advice, "did you mean \"%s\"?", nearest);
    } else {
        (void)snprintf(advice, sizeof advice, "the keys here are ");
        skk_append_names(advice, sizeof advice, known, count);
    }
    skk_yaml_fail_at(key->file, key->place, SK_BAD_DATA, "unknown key \"%.60s\"; %s", key->text,
                     advice);
}

bool skk_yaml_is_free_key(const char *key)
{
    return skk_after_prefix(key, "x-") != NULL || strcmp(key, "$schema") == 0;
}

static void check_keys(const skk_yaml *node)
{
    for (size_t i = 0; node->was_read && i < node->children.count && !skk_yaml_failed(node); i++) {
        const yaml_child *child = &node->children.items[i];
        if (child->key == NULL || child->was_asked_for) {
            check_keys(child->value);
        } else if (!skk_yaml_is_free_key(child->key->text)) {
            fail_for_unknown_key(node, child->key);
        }
    }
}

sk_status skk_yaml_finish(skk_yaml *root, sk_error *error)
{
    if (root == NULL) {
        return SK_OK;
    }
    check_keys(root);
    return report(root->file, error);
}

void skk_yaml_close(skk_yaml *root)
{
    if (root != NULL) {
        destroy(root->file);
    }
}
