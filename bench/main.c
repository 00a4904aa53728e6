/* skirmish_bench: measures the library beside its peers. See docs/performance.md. */
#include "maps/maps.h"
#include "measures/measures.h"

#include <popt.h>
#include <stdio.h>

#define OUTDOOR_MAP "valley"

enum {
    ON_EACH_MAP = 1,
    OUTDOORS = 2
};

typedef struct measure {
    const char *name;
    const char *keys[2];
    uint32_t where;
    void (*take)(bench_run *run);
} measure;

static const measure measures[] = {
    {"path", {"path_speedup"}, ON_EACH_MAP, measure_paths},
    {"ray", {"ray_speedup"}, ON_EACH_MAP, measure_rays},
    {"crowd", {"crowd_speedup"}, ON_EACH_MAP, measure_crowds},
    {"scale", {"scale_cost"}, OUTDOORS, measure_scale},
    {"sleep", {"sleep_share"}, OUTDOORS, measure_sleep},
    {"spike", {"spike_ratio"}, OUTDOORS, measure_spike},
    {"threads", {"thread_speedup"}, OUTDOORS, measure_threads},
    {"memory", {"bytes_per_bot", "step_allocations"}, ON_EACH_MAP, measure_memory},
    {"delays", {"sight_delay_ratio", "path_delay_ratio"}, ON_EACH_MAP, measure_crowd_delays},
    {"scale_delays", {"sight_delay_ratio", "path_delay_ratio"}, OUTDOORS, measure_scale_delays},
    {"likeness", {NULL}, ON_EACH_MAP, measure_likeness},
    {"aim", {"aim_update_ns"}, 0, measure_aim},
    {"actions", {"action_update_ns"}, 0, measure_actions},
    {"drones", {"drone_step_ns"}, OUTDOORS, measure_drones},
};

enum {
    FULL,
    QUICK,
    SMOKE
};

/* clang-format off */
static const bench_effort efforts[] = {
    [FULL] = {"full", .rounds = 11, .paths = 2000, .rays = 100000, .steps = 20,
              .warm_up_steps = 100, .crowd = 1000, .waves = 20, .small_steps = 12000},
    [QUICK] = {"quick", .rounds = 5, .paths = 500, .rays = 40000, .steps = 8,
               .warm_up_steps = 40, .crowd = 1000, .waves = 5, .small_steps = 3000},
    [SMOKE] = {"smoke", .rounds = 2, .paths = 100, .rays = 2000, .steps = 10,
               .warm_up_steps = 10, .crowd = 16, .waves = 1, .small_steps = 400},
};
/* clang-format on */

/* The lists end with NULL, and popt allocates them and their words. */
typedef struct options {
    int as_json;
    int effort;
    char **only;
    char **maps;
    char *outdoors;
} options;

static options read_options(int argc, const char **argv)
{
    options chosen = {0};
    const struct poptOption table[] = {
        {"json", 0, POPT_ARG_NONE, &chosen.as_json, 0, "print JSON instead of tables", NULL},
        {"only", 0, POPT_ARG_ARGV, (void *)&chosen.only, 0,
         "take only these measures, each by its name or by its key", "KEY[,KEY]"},
        {"map", 0, POPT_ARG_ARGV, (void *)&chosen.maps, 0,
         "a map's name, a map or level file, or PACK:MAP; may be repeated (default: the six "
         "reference maps and " OUTDOOR_MAP ")",
         "MAP"},
        {"outdoors", 0, POPT_ARG_STRING, (void *)&chosen.outdoors, 0,
         "the map for the largest matches (default: " OUTDOOR_MAP ")", "MAP"},
        {"quick", 0, POPT_ARG_VAL, &chosen.effort, QUICK, "take fewer samples", NULL},
        {"smoke", 0, POPT_ARG_VAL, &chosen.effort, SMOKE,
         "check the answers with a few bots; the figures mean nothing", NULL},
        POPT_AUTOHELP POPT_TABLEEND};

    poptContext context = poptGetContext("skirmish_bench", argc, argv, table, 0);
    int status = poptGetNextOpt(context);
    char fault[256] = "";
    if (status < -1) {
        snprintf(fault, sizeof fault, "%s: %s", poptBadOption(context, 0), poptStrerror(status));
    } else if (poptPeekArg(context) != NULL) {
        snprintf(fault, sizeof fault, "%s: not an option; see --help", poptPeekArg(context));
    }
    poptFreeContext(context);

    if (fault[0] != '\0') {
        give_up("%s", fault);
    }
    return chosen;
}

static void free_list(char **words)
{
    for (size_t i = 0; words != NULL && words[i] != NULL; i++) {
        free(words[i]);
    }
    free((void *)words);
}

static bool is_called(const measure *one, const char *word)
{
    bool matches = strcmp(word, one->name) == 0;
    for (size_t i = 0; i < COUNT_OF(one->keys); i++) {
        matches |= one->keys[i] != NULL && strcmp(word, one->keys[i]) == 0;
    }
    return matches;
}

/* Returns a bit for each. */
static uint32_t measures_called(const char *word)
{
    char names[256] = "";
    size_t length = 0;
    uint32_t found = 0;

    for (size_t i = 0; i < COUNT_OF(measures); i++) {
        found |= is_called(&measures[i], word) ? 1U << i : 0;
        length += (size_t)snprintf(names + length, sizeof names - length, " %s", measures[i].name);
    }
    if (found == 0) {
        give_up("no measure or key is called \"%s\". The measures:%s", word, names);
    }
    return found;
}

/* It cuts the lists at their commas. */
static uint32_t choose_measures(char **lists)
{
    uint32_t chosen = 0;
    for (size_t i = 0; lists != NULL && lists[i] != NULL; i++) {
        for (char *word = strtok(lists[i], ","); word != NULL; word = strtok(NULL, ",")) {
            chosen |= measures_called(word);
        }
    }
    if (lists != NULL && chosen == 0) {
        give_up("--only names no measure");
    }
    return lists != NULL ? chosen : UINT32_MAX;
}

static bench_map *load(const char *name)
{
    fprintf(stderr, "loading: %s\n", name);
    return open_map(name);
}

static void add_map(bench_run *run, const char *name)
{
    if (run->map_count == MAX_MAPS) {
        give_up("a run takes at most %d maps", MAX_MAPS);
    }
    run->maps[run->map_count++] = load(name);
}

static void load_maps(bench_run *run, const options *chosen, uint32_t wanted)
{
    uint32_t where = 0;
    for (size_t i = 0; i < COUNT_OF(measures); i++) {
        where |= wanted & 1U << i ? measures[i].where : 0;
    }

    if ((where & ON_EACH_MAP) && chosen->maps != NULL) {
        for (size_t i = 0; chosen->maps[i] != NULL; i++) {
            add_map(run, chosen->maps[i]);
        }
    } else if (where & ON_EACH_MAP) {
        for (size_t i = 0; i < REFERENCE_MAP_COUNT; i++) {
            add_map(run, reference_maps[i]);
        }
        add_map(run, OUTDOOR_MAP);
    }
    if (where & OUTDOORS) {
        run->outdoors = load(chosen->outdoors != NULL ? chosen->outdoors : OUTDOOR_MAP);
    }
}

static void clean_up(bench_run *run, options *chosen)
{
    for (uint32_t i = 0; i < run->map_count; i++) {
        close_map(run->maps[i]);
    }
    if (run->outdoors != NULL) {
        close_map(run->outdoors);
    }
    report_destroy(&run->report);
    free_list(chosen->only);
    free_list(chosen->maps);
    free(chosen->outdoors);
}

int main(int argc, const char **argv)
{
    options chosen = read_options(argc, argv);
    uint32_t wanted = choose_measures(chosen.only);
    bench_run run = {.effort = &efforts[chosen.effort], .report = report_create()};
    load_maps(&run, &chosen, wanted);

    for (size_t i = 0; i < COUNT_OF(measures); i++) {
        if (wanted & 1U << i) {
            fprintf(stderr, "measuring: %s\n", measures[i].name);
            measures[i].take(&run);
        }
    }

    if (chosen.as_json) {
        report_print_json(&run.report, run.effort->name);
    } else {
        report_print_tables(&run.report, run.effort->name);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        give_up("cannot write the figures");
    }

    bool answers_agree = json_array_size(run.report.failures) == 0;
    clean_up(&run, &chosen);
    return answers_agree ? 0 : 1;
}
