#include "match/clock.h"

#include <math.h>

static const double TIME_SLACK_S = 1e-7;

uint64_t clock_count_steps(const scenario *plan)
{
    return (uint64_t)ceil((plan->seconds - TIME_SLACK_S) * plan->tick_rate);
}

bool clock_has_reached(double now_s, double time_s)
{
    return now_s + TIME_SLACK_S >= time_s;
}

bool clock_take_sample(const scenario *plan, double now_s, double interval_s, double *next_s)
{
    if (interval_s * plan->tick_rate <= 1.0) {
        return true;
    }
    if (!clock_has_reached(now_s, *next_s)) {
        return false;
    }
    *next_s = (round(*next_s / interval_s) + 1.0) * interval_s;
    return true;
}
