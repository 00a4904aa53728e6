#include "table.h"

#include "scenario/tunings.h"
#include "scenario/ways.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

static void must(sk_status status, const sk_error *error)
{
    if (status != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error->message);
    }
}

table *table_open(const char *scenario_text, const char *tuning_path, const char *ways_folder)
{
    table *at = calloc(1, sizeof *at);
    require(at != NULL);
    sk_error error;

    must(scenario_open_text(scenario_text, "test.yaml", &at->plan, &error), &error);
    at->plan.human_seats = 2;
    assert_ok(sk_tuning_create(NULL, &at->base));
    assert_ok(sk_tuning_copy(at->base, at->plan.tuning));
    if (tuning_path != NULL) {
        must(tuning_apply_file(at->plan.tuning, tuning_path, &error), &error);
    }
    if (ways_folder != NULL) {
        must(ways_load(&at->plan, ways_folder, true, &error), &error);
    }
    must(match_create(&at->plan, 1, &at->game, &error), &error);

    master_def def = {at->game, &at->plan, tuning_path, at->base};
    must(master_create(&def, &at->desk, &error), &error);
    at->notices = json_object();
    at->reply = json_object();
    master_greet(at->desk, at->reply);
    return at;
}

void table_close(table *at)
{
    json_decref(at->reply);
    json_decref(at->notices);
    master_destroy(at->desk);
    match_destroy(at->game);
    sk_tuning_destroy(at->base);
    scenario_close(&at->plan);
    free(at);
}

void table_play(table *at, double seconds)
{
    sk_error error;
    for (double end_s = at->game->time_s + seconds; at->game->time_s < end_s;) {
        master_step(at->desk);
        must(match_step(at->game, &error), &error);
    }
}

static sk_status send_command(table *at, sk_error *error, const char *format, va_list arguments)
{
    char text[1024];
    (void)vsnprintf(text, sizeof text, format, arguments);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }

    json_t *fields = json_loads(text, 0, NULL);
    require(fields != NULL);
    json_object_clear(at->reply);
    sk_status status = master_command(at->desk, fields, at->reply, error);
    json_decref(fields);
    return status;
}

const json_t *command(table *at, const char *format, ...)
{
    sk_error error;
    va_list arguments;
    va_start(arguments, format);
    sk_status status = send_command(at, &error, format, arguments);
    va_end(arguments);

    must(status, &error);
    return at->reply;
}

void refused(table *at, const char *cause, const char *format, ...)
{
    sk_error error;
    va_list arguments;
    va_start(arguments, format);
    sk_status status = send_command(at, &error, format, arguments);
    va_end(arguments);

    if (status == SK_OK) {
        fail_at(__FILE__, __LINE__, "%s was carried out", format);
    }
    assert_contains(error.message, cause);
}

uint32_t first_unit(const json_t *reply)
{
    const json_t *id = json_array_get(json_object_get(reply, "units"), 0);
    require(json_is_integer(id));
    return (uint32_t)json_integer_value(id);
}

const json_t *notice(table *at, const char *type, const char *member)
{
    for (json_t *next; (next = master_next_notice(at->desk)) != NULL;) {
        json_object_set_new(at->notices, json_string_value(json_object_get(next, "type")), next);
    }

    const json_t *value = json_object_get(json_object_get(at->notices, type), member);
    require(value != NULL);
    return value;
}

const arena_player *state_of(const table *at, uint32_t id)
{
    return &at->game->cast[id].state;
}

uint32_t player_count(const table *at)
{
    return arena_get_info(at->game->arena).player_count;
}

uint32_t admit_human(table *at, sk_vec3 start)
{
    scenario_unit unit = {.control = CONTROL_HUMAN, .player = arena_player_def_default()};
    unit.player.is_bot = false;
    unit.player.team = 1;
    unit.player.has_start = true;
    unit.player.start = start;

    uint32_t id;
    sk_error error;
    must(match_admit(at->game, &unit, &id, &error), &error);
    return id;
}

void enter_scratch_folder(void)
{
    char folder[] = "scratch-XXXXXX";
    require(mkdtemp(folder) != NULL && chdir(folder) == 0);
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *place)
{
    (void)info;
    (void)kind;
    (void)place;
    return remove(path);
}

void leave_scratch_folder(void)
{
    char folder[PATH_MAX];
    require(getcwd(folder, sizeof folder) != NULL && strstr(folder, "/scratch-") != NULL);
    require(chdir("..") == 0 && nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS) == 0);
}

void write_text(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    require(file != NULL);
    require(fputs(text, file) >= 0 && fclose(file) == 0);
}
