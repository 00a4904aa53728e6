/* The fuzz targets. Each takes files of a few related kinds, repairs their checksums, loads them,
 * and uses what loads. docs/testing.md says what each covers. */
#ifndef SKIRMISH_TESTS_FUZZ_TARGETS_H
#define SKIRMISH_TESTS_FUZZ_TARGETS_H

#include "fuzz/blob.h"

typedef struct fuzz_target {
    const char *name;

    /* Negative, with the cause, for an input that is refused. It may change the input's bytes. */
    sk_status (*run)(blob input, sk_error *error);

    /* Writes inputs that are all accepted. */
    void (*write_seeds)(const char *folder);
} fuzz_target;

extern const fuzz_target bsp_target;
extern const fuzz_target level_target;
extern const fuzz_target snapshot_target;
extern const fuzz_target recording_target;
extern const fuzz_target tuning_target;
extern const fuzz_target scenario_target;
extern const fuzz_target network_target;

/* Ends with NULL. */
extern const fuzz_target *const fuzz_targets[];

/* Runs a target on a copy of the bytes, and checks that a refusal gives its cause in UTF-8. */
sk_status fuzz_run(const fuzz_target *target, const void *bytes, size_t size, sk_error *error);

#endif
