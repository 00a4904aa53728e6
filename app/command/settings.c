#include "command/settings.h"

#include "command/outputs.h"
#include "scenario/tunings.h"

static const double USUAL_TRACE_INTERVAL_S = 0.25;

void override_settings(arguments *given, scenario *plan)
{
    const char *mode = given->text[FLAG_MODE];
    sk_error cause;
    if (mode != NULL && scenario_find_mode(mode, &plan->mode, &cause) != SK_OK) {
        flag_fail(given, FLAG_MODE, "%s", cause.message);
    }

    const char *tuning = given->text[FLAG_TUNING];
    if (tuning != NULL && tuning_apply_file(plan->tuning, tuning, &cause) != SK_OK) {
        flag_fail(given, FLAG_NONE, "%s", cause.message);
    }

    uint32_t top_level = sk_tuning_level_count(plan->tuning);
    size_t room = ARENA_MAX_PLAYERS - plan->units.count;
    plan->bot_level = (uint32_t)flag_whole(given, FLAG_LEVEL, 1, top_level, plan->bot_level);
    plan->bots = (uint32_t)flag_whole(given, FLAG_BOTS, 0, room, plan->bots);
    plan->seed = flag_whole(given, FLAG_SEED, 0, UINT64_MAX, plan->seed);
    plan->seconds =
        flag_number(given, FLAG_SECONDS, SCENARIO_MIN_SECONDS, SCENARIO_MAX_SECONDS, plan->seconds);
    plan->tick_rate = flag_number(given, FLAG_TICK_RATE, SCENARIO_MIN_TICK_RATE,
                                  SCENARIO_MAX_TICK_RATE, plan->tick_rate);
}

play_outputs read_outputs(arguments *given, const scenario *plan)
{
    check_output(given, FLAG_SAVE, plan);
    check_output(given, FLAG_RECORD, plan);
    check_output(given, FLAG_TRACE, plan);

    return (play_outputs){
        .trace_path = given->text[FLAG_TRACE],
        .trace_interval_s =
            flag_number(given, FLAG_TRACE_EVERY, 0.0, SCENARIO_MAX_SECONDS, USUAL_TRACE_INTERVAL_S),
        .record_path = given->text[FLAG_RECORD],
    };
}

FILE *stream_for_text(const arguments *given)
{
    const char *trace_path = given->text[FLAG_TRACE];
    if (given->has[FLAG_JSON]) {
        return NULL;
    }
    return trace_path != NULL && is_standard_output(trace_path) ? stderr : stdout;
}
