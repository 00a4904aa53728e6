/* Tuning files of either kind: YAML, or the compiled bytes that the core loads by itself. */
#ifndef APP_TUNINGS_H
#define APP_TUNINGS_H

#include <skirmish/tuning.h>

bool tuning_is_compiled(const void *bytes, size_t size);

/* YAML changes the keys that it gives. A compiled tuning gives them all. */
sk_status tuning_apply_file(sk_tuning *tuning, const char *path, sk_error *error);
sk_status tuning_apply_bytes(sk_tuning *tuning, const void *bytes, size_t size, const char *name,
                             sk_error *error);

sk_status tuning_write_compiled(const sk_tuning *tuning, const char *path, sk_error *error);

/* The caller frees the bytes. NULL when memory runs out. */
void *tuning_compile(const sk_tuning *tuning, size_t *size);

#endif
