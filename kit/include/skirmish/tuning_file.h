/* A tuning from YAML or JSON. Part of the kit.
 *
 * Nested mappings spell the dotted keys of `tuning.h`, and a list numbers its items from 1. Values
 * are as for sk_tuning_change. Keys that are not given keep their values.
 *
 *     senses: {sight_range: 80}
 *     levels:
 *       - reaction_time: [0.5, 0.8]
 */
#ifndef SKIRMISH_TUNING_FILE_H
#define SKIRMISH_TUNING_FILE_H

#include <skirmish/world.h>

/* After a failure the tuning is unchanged, and the message reads "file:line:column: cause". */
SK_API sk_status sk_tuning_read_file(sk_tuning *tuning, const char *path, sk_error *error);
SK_API sk_status sk_tuning_read_text(sk_tuning *tuning, const char *text, size_t size,
                                     const char *name, sk_error *error);

/* The same for a world's tuning, between the steps of a match. */
SK_API sk_status sk_world_read_tuning_file(sk_world *world, const char *path, sk_error *error);
SK_API sk_status sk_world_read_tuning_text(sk_world *world, const char *text, size_t size,
                                           const char *name, sk_error *error);

#endif
