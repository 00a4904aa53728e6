/* A file that is being written. What it will replace stays as it is until the new one is whole. */
#ifndef SKIRMISH_KIT_OUTPUT_H
#define SKIRMISH_KIT_OUTPUT_H

#include <skirmish/base.h>

#include <limits.h>
#include <stdio.h>

/* All zero is one that is not open, which may be synced and closed. */
typedef struct skk_output {
    FILE *stream;
    const char *path;      /* borrowed */
    char target[PATH_MAX]; /* the path, with links followed */
    char draft[PATH_MAX];  /* where the bytes go meanwhile, or "" if straight to the path */
} skk_output;

/* What becomes of a draft. */
typedef enum skk_output_end {
    SKK_OUTPUT_REPLACE,
    SKK_OUTPUT_SET_ASIDE, /* it keeps its own name, beside the old file */
    SKK_OUTPUT_DISCARD
} skk_output_end;

/* Foresees what opening would refuse, and touches nothing. */
sk_status skk_output_check(const char *path, sk_error *error);

/* For a file that is of use while it grows. It has a draft, PATH.partial, only if there is
 * something to lose. */
sk_status skk_output_open(skk_output *output, const char *path, sk_error *error);

/* Fails unless all that was written is on the disk. */
sk_status skk_output_sync(skk_output *output, sk_error *error);

/* Syncs and closes. A draft that is not whole is discarded, whatever was asked. */
sk_status skk_output_close(skk_output *output, skk_output_end end, sk_error *error);

/* Explains an errno value that writing gave. */
sk_status skk_fail_to_write(const char *path, int cause, sk_error *error);

#endif
