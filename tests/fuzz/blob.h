/* Bytes, and the files that the targets pass them through. Whatever fails here ends the test. */
#ifndef SKIRMISH_TESTS_FUZZ_BLOB_H
#define SKIRMISH_TESTS_FUZZ_BLOB_H

#include "support/testing.h"

#include <limits.h>
#include <stdio.h>

/* The bytes come from malloc with none to spare, so that ASan sees a read past their end. */
typedef struct blob {
    uint8_t *bytes;
    size_t size;
} blob;

blob blob_of_size(size_t size);
blob blob_copy(const void *bytes, size_t size);
void blob_append(blob *to, const void *bytes, size_t size);
bool blob_starts_with(blob input, const char *magic);

/* A terminated copy, for the caller to free. */
char *blob_text(blob input);

/* Fills `out` by one of the library's `_save` functions. */
#define BLOB_SAVE(out, save, ...)                                         \
    do {                                                                  \
        size_t needed = 0;                                                \
        assert_status(save(__VA_ARGS__, NULL, 0, &needed), SK_FULL);      \
        *(out) = blob_of_size(needed);                                    \
        assert_ok(save(__VA_ARGS__, (out)->bytes, (out)->size, &needed)); \
    } while (0)

typedef struct file_path {
    char text[PATH_MAX];
} file_path;

file_path path_in(const char *folder, const char *name);

/* In a folder of this process's own, which goes when it exits. */
file_path scratch_path(const char *name);

blob blob_read(file_path path);
void blob_write(file_path path, blob content);
void remove_folder(file_path path);

/* The first frees the content. */
void write_seed(const char *folder, const char *name, blob content);
void write_text_seed(const char *folder, const char *name, const char *text);

/* A stream for output that nobody reads. */
FILE *nowhere(void);

/* Fails with the cause unless the status is SK_OK. */
#define must(call, error) \
    ((call) == SK_OK ? (void)0 : fail_at(__FILE__, __LINE__, "%s", (error)->message))

#endif
