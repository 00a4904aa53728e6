#include "study/simulated.h"

#include "reference/rows.h"

#include <math.h>

/* By ratio where it can be, so that a speed carried on downwards slows and never stops. */
static float blend(const sk_tunable *row, float lower, float upper, float share)
{
    float value = lower + (upper - lower) * share;
    if (share < 0.0f && lower > 0.0f && upper > 0.0f) {
        value = lower;
        for (long step = lroundf(share); step < 0; step++) {
            value *= lower / upper;
        }
    }
    return fminf(fmaxf(value, row->allowed.low), row->allowed.high);
}

static sk_range value_at(const sk_tuning *tuning, const sk_tunable *row, uint32_t level_count,
                         float skill)
{
    float level = fminf(fmaxf(floorf(skill), 1.0f), (float)level_count - 1.0f);
    float share = skill - level;

    sk_range lower = row_value(tuning, row, (uint32_t)level);
    sk_range upper = row_value(tuning, row, (uint32_t)level + 1);

    /* A set of bits or a switch has nothing in between. */
    if (row->type == SK_TUNABLE_WHOLE || row->type == SK_TUNABLE_SWITCH) {
        return share < 0.5f ? lower : upper;
    }

    float low = blend(row, lower.low, upper.low, share);
    float high = blend(row, lower.high, upper.high, share);
    return (sk_range){fminf(low, high), fmaxf(low, high)};
}

sk_status simulated_add_level(sk_tuning *tuning, uint32_t level_count, float skill, sk_error *error)
{
    uint32_t added = sk_tuning_level_count(tuning) + 1;
    sk_status status = SK_OK;

    sk_tunable row;
    for (uint32_t index = 0; status == SK_OK && next_row(true, &index, &row);) {
        sk_range value = value_at(tuning, &row, level_count, skill);
        status =
            sk_tuning_set_range(tuning, row_key(&row, added).text, value.low, value.high, error);
    }
    return status;
}
