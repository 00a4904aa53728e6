#ifndef SKIRMISH_KIT_RECORDER_H
#define SKIRMISH_KIT_RECORDER_H

#include "common/output.h"

#include <skirmish/recording.h>

/* As sk_recorder_create, on an output that the caller opens before and closes afterwards. */
sk_status skk_recorder_create_on(skk_output *output, const sk_level *level, sk_recorder **out,
                                 sk_error *error);

#endif
