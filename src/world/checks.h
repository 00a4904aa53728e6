/* Checks on the numbers that a game hands in. All are false for NaN. */
#ifndef SKIRMISH_WORLD_CHECKS_H
#define SKIRMISH_WORLD_CHECKS_H

#include <stdbool.h>
#include <stddef.h>

/* No size, time or amount in a game comes near this, and sums of such numbers stay finite. */
#define SKI_HUGE 1e6f

static inline bool ski_is_amount(float value)
{
    return value >= 0.0f && value <= SKI_HUGE;
}

static inline bool ski_is_positive(float value)
{
    return value >= 1e-4f && value <= SKI_HUGE;
}

static inline bool ski_is_number(float value)
{
    return value >= -SKI_HUGE && value <= SKI_HUGE;
}

typedef struct ski_field_check {
    const char *name;
    bool is_sound;
} ski_field_check;

/* Its name, or NULL when all are sound. */
static inline const char *ski_first_bad_field(const ski_field_check *checks, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!checks[i].is_sound) {
            return checks[i].name;
        }
    }
    return NULL;
}

#endif
