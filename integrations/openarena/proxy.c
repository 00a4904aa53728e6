/* The module that the engine loads. It passes every call on to OpenArena's own, and plays its bots
 * just before each frame. */
#include "console.h"
#include "game.h"
#include "roster.h"

#include <time.h>

SK_EXPORT void dllEntry(oa_engine_call *call);
SK_EXPORT intptr_t vmMain(int command, int a0, int a1, int a2, int a3, int a4, int a5, int a6,
                          int a7, int a8, int a9, int a10, int a11);

/* By this a copy of the module knows another. */
SK_EXPORT extern const char skirmish_proxy[];
const char skirmish_proxy[] = SK_VERSION;

static oa_engine_call *engine;
static oa_match match;
static bool active;

/* CPU time for each AI, when skirmish_timing is set. */
static struct {
    bool on;
    int64_t ours_ns;
    int64_t stock_ns;
} timing;

static int64_t cpu_time_ns(void)
{
    struct timespec now = {0};
    if (timing.on) {
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    }
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static void start(int time_ms, int seed, int is_restart)
{
    oa_cvar_register("skirmish_bots", "0");
    oa_cvar_register("skirmish_level", "3");
    oa_cvar_register("skirmish_tuning", "");
    oa_cvar_register("skirmish_game", "");
    oa_cvar_register("skirmish_seed", "0");
    oa_cvar_register("skirmish_timing", "0");

    int chosen_seed = oa_cvar_number("skirmish_seed");
    seed = chosen_seed != 0 ? chosen_seed : seed;
    timing.on = oa_cvar_number("skirmish_timing") != 0;

    oa_game_load(engine);
    oa_game_call(OA_GAME_INIT, time_ms, seed, is_restart);

    active = oa_game_has_known_layout();
    if (active) {
        oa_match_open(&match, time_ms, (uint32_t)seed);
    }
}

static void stop(int is_restart)
{
    if (active && timing.on) {
        oa_say("timing: seconds %.2f ours_us %lld stock_us %lld",
               (match.time_ms - match.began_ms) / 1000.0, (long long)(timing.ours_ns / 1000),
               (long long)(timing.stock_ns / 1000));
    }

    oa_game_call(OA_GAME_SHUTDOWN, is_restart, 0, 0);
    oa_match_close(&match);
    oa_game_unload();
    active = false;
}

static intptr_t run_frame(int time_ms)
{
    int64_t began = cpu_time_ns();
    oa_roster_follow_cvars(&match);
    oa_match_think(&match, time_ms);
    timing.ours_ns += cpu_time_ns() - began;

    return oa_game_call(OA_GAME_RUN_FRAME, time_ms, 0, 0);
}

static intptr_t run_stock_bots(int time_ms)
{
    int64_t began = cpu_time_ns();
    intptr_t result = oa_game_call(OA_GAME_BOT_FRAME, time_ms, 0, 0);
    timing.stock_ns += cpu_time_ns() - began;
    return result;
}

static intptr_t dispatch(int command, const int arguments[OA_GAME_ARGUMENTS])
{
    switch (command) {
    case OA_GAME_CONNECT:
        return oa_roster_connect(&match, arguments[0], arguments[1], arguments[2]);
    case OA_GAME_BEGIN:
        oa_roster_begin(&match, arguments[0]);
        return 0;
    case OA_GAME_DISCONNECT:
        oa_roster_disconnect(&match, arguments[0]);
        return 0;
    case OA_GAME_RUN_FRAME:
        return run_frame(arguments[0]);
    case OA_GAME_BOT_FRAME:
        return run_stock_bots(arguments[0]);
    case OA_GAME_CONSOLE_COMMAND:
        return oa_console_run(&match) ? 1 : oa_game_forward(command, arguments);
    default:
        return oa_game_forward(command, arguments);
    }
}

void dllEntry(oa_engine_call *call)
{
    engine = call;
    oa_engine_attach(call);
}

intptr_t vmMain(int command, int a0, int a1, int a2, int a3, int a4, int a5, int a6, int a7, int a8,
                int a9, int a10, int a11)
{
    const int arguments[OA_GAME_ARGUMENTS] = {a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11};

    if (command == OA_GAME_INIT) {
        start(a0, a1, a2);
        return 0;
    }
    if (command == OA_GAME_SHUTDOWN) {
        stop(a0);
        return 0;
    }
    return active ? dispatch(command, arguments) : oa_game_forward(command, arguments);
}
