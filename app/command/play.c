#include "command/command.h"

#include "command/settings.h"
#include "command/target.h"
#include "server/guard.h"
#include "server/listener.h"
#include "server/room.h"
#include "server/server.h"

enum {
    USUAL_PORT = 7770,
    USUAL_CLIENTS = 32,
    MOST_CLIENTS = 256
};

static const char USUAL_ADDRESS[] = "127.0.0.1";
static const double USUAL_TIMEOUT_S = 15.0;
static const double SHORTEST_TIMEOUT_S = 0.5;
static const double USUAL_TURNOVER_S = 90.0;
static const double LONGEST_WAIT_S = 3600.0;
static const double LONGEST_DELAY_MS = 2000.0;

/* What `play` has set up so far. */
typedef struct session {
    arguments *given;
    server_def def;
    play_outputs outputs;
    uint32_t threads;
    listener door;
    server *host;
} session;

static void announce(const session *live)
{
    const listener *door = &live->door;
    const scenario *plan = live->def.match.plan;
    FILE *stream = stream_for_text(live->given);
    stream = stream != NULL ? stream : stderr;

    fprintf(stream, "%s, %s, at %g ticks a second. Ctrl-C stops it.\n\n", plan->name,
            scenario_mode_name(plan->mode), plan->tick_rate);
    for (uint32_t index = 0; index < door->url_count; index++) {
        fprintf(stream, "  %-13s%s/\n", index == 0 ? "Play:" : "", door->urls[index]);
    }
    fprintf(stream, "  Game master: %s/master#token=%s\n\n", door->urls[0],
            server_token(live->host));
    fprintf(stream, "%s\n",
            door->is_loopback
                ? "Only this machine can join. For others, and phones, add --listen 0.0.0.0."
                : "Anyone who can reach this machine can join. Nothing is encrypted.");
    fflush(stream);
}

/* The address is printed only once the files are open, and Ctrl-C would be heard. */
static sk_status serve_step(void *user, sk_error *error)
{
    const session *live = user;
    if (live->def.match.game->step == 0) {
        announce(live);
    }
    return server_step(live->host, error);
}

static sk_status report(const session *live, sk_error *error)
{
    json_t *summary = server_to_json(live->host);
    FILE *text = stream_for_text(live->given);
    if (text == NULL) {
        return print_json(summary, error);
    }

    fprintf(text, "\nStopped after %.0f s. Humans who joined: %.0f. Late ticks: %.0f of %.0f.\n",
            json_number_value(json_object_get(summary, "seconds")),
            json_number_value(json_object_get(summary, "joins")),
            json_number_value(json_object_get(summary, "late_ticks")),
            json_number_value(json_object_get(summary, "ticks")));
    json_decref(summary);
    return SK_OK;
}

static sk_status serve_match(session *live, sk_error *error)
{
    match **game = &live->def.match.game;
    sk_status status = match_create(live->def.match.plan, live->threads, game, error);
    if (status == SK_OK) {
        status = server_create(&live->def, &live->host, error);
    }
    if (status == SK_OK) {
        status = play_live(*game, &live->outputs, serve_step, live, error);
    }
    if (status == SK_OK) {
        status = report(live, error);
    }

    server_destroy(live->host);
    match_destroy(*game);
    return status;
}

static void read_server_flags(arguments *given, server_def *def)
{
    def->match.tuning_path = given->text[FLAG_TUNING];
    def->timeout_s =
        flag_number(given, FLAG_TIMEOUT, SHORTEST_TIMEOUT_S, LONGEST_WAIT_S, USUAL_TIMEOUT_S);
    def->delay_s = flag_number(given, FLAG_DELAY, 0.0, LONGEST_DELAY_MS, 0.0) / 1000.0;
    def->turnover_s = flag_number(given, FLAG_TURNOVER, 0.0, LONGEST_WAIT_S, USUAL_TURNOVER_S);
    def->tell = print_message;

    def->allowed_hosts = given->text[FLAG_ALLOW_HOST];
    if (def->allowed_hosts != NULL && !guard_is_host_list(def->allowed_hosts)) {
        flag_fail(given, FLAG_ALLOW_HOST,
                  "expected host names without ports, as \"den.local,den\", not \"%.64s\"",
                  def->allowed_hosts);
    }
}

/* The port is taken before the map is baked, so that a clash is known at once. */
static sk_status listen_and_serve(session *live, sk_error *error)
{
    arguments *given = live->given;
    scenario *plan = live->def.match.plan;

    plan->seconds = SCENARIO_MAX_SECONDS;
    override_settings(given, plan);
    flags_read_ways(given, plan, true);
    read_server_flags(given, &live->def);
    live->outputs = read_outputs(given, plan);
    live->threads = (uint32_t)flag_whole(given, FLAG_THREADS, 1, POOL_MAX_THREADS, 1);

    uint32_t seats = (uint32_t)flag_whole(given, FLAG_MAX_CLIENTS, 1, MOST_CLIENTS, USUAL_CLIENTS);
    uint16_t port = (uint16_t)flag_whole(given, FLAG_PORT, 0, UINT16_MAX, USUAL_PORT);
    const char *address = given->has[FLAG_LISTEN] ? given->text[FLAG_LISTEN] : USUAL_ADDRESS;

    sk_status status = flags_finish(given, error);
    if (status == SK_OK) {
        status = room_prepare(plan, seats, error);
    }
    if (status == SK_OK) {
        status = listener_open(address, port, &live->door, error);
    }
    if (status == SK_OK) {
        live->def.listener = live->door.descriptor;
        status = serve_match(live, error);
        listener_close(&live->door);
    }
    return status;
}

static sk_status play_scenario(arguments *given, scenario *plan, sk_error *error)
{
    if (plan->siege != NULL) {
        return skk_fail(error, SK_BAD_ARGUMENT,
                        "%s: a siege has no level to play in; use `skirmish run`", plan->source);
    }

    sk_tuning *base_tuning;
    if (sk_tuning_create(NULL, &base_tuning) != SK_OK) {
        return skk_out_of_memory(error);
    }

    session live = {.given = given, .def.match = {.plan = plan, .base_tuning = base_tuning}};
    sk_status status = sk_tuning_copy(base_tuning, plan->tuning) == SK_OK
                           ? listen_and_serve(&live, error)
                           : skk_out_of_memory(error);
    sk_tuning_destroy(base_tuning);
    return status;
}

static int play(arguments *given, sk_error *error)
{
    scenario plan;
    if (open_target(given, given->operand, &plan, error) != SK_OK) {
        return EXIT_BAD_INPUT;
    }

    sk_status status = play_scenario(given, &plan, error);
    scenario_close(&plan);
    return status == SK_OK ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command play_command = {
    .name = "play",
    .usage = "[TARGET] [FLAGS]",
    .summary = "Serves a live match full of bots, to join from a browser, and prints its address.",
    .flags = (const flag_id[]){FLAG_PORT,      FLAG_LISTEN,  FLAG_ALLOW_HOST,  FLAG_MAX_CLIENTS,
                               FLAG_TIMEOUT,   FLAG_DELAY,   FLAG_TURNOVER,    FLAG_BOTS,
                               FLAG_LEVEL,     FLAG_MODE,    FLAG_SECONDS,     FLAG_SEED,
                               FLAG_TICK_RATE, FLAG_THREADS, FLAG_TUNING,      FLAG_WAYS,
                               FLAG_RECORD,    FLAG_TRACE,   FLAG_TRACE_EVERY, FLAG_JSON,
                               MAP_FLAGS,      FLAG_HELP,    FLAG_NONE},
    .run = play,
};
