#ifndef SKIRMISH_BAKE_OPTIONS_H
#define SKIRMISH_BAKE_OPTIONS_H

#include <skirmish/bake.h>

/* Checks the arguments of a bake, and gives the caller's options, or the defaults, in full. */
sk_status skk_read_bake_options(const sk_level *geometry, const sk_bake_options *theirs,
                                sk_level *const *out, sk_bake_options *options, sk_error *error);

#endif
