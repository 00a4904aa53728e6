/* A study: many matches that each stand alone, and a way to sum them up.
 *
 * It compares cases, such as pairs of levels, and plays each once in every round. To add a study,
 * fill in a `study` and list it in study.c: threads, shards, the table, CSV and the chart follow.
 */
#ifndef APP_STUDY_H
#define APP_STUDY_H

#include "report/json.h"

#include <skirmish/level.h>
#include <skirmish/tuning.h>

#define STUDY_MAX_MATCHES 100000U       /* of one case */
#define STUDY_MAX_SEED 999999999999999U /* so that every seed is exact in JSON */
#define STUDY_OUTCOME_VALUES 4

typedef struct study study;

/* All that decides a result. Shards are merged only if they agree on it. */
typedef struct study_terms {
    const study *kind;
    char map[128];
    uint32_t level_count; /* of the tuning as it was given */
    uint32_t matches;     /* of each case: the number of rounds */
    uint64_t seed;        /* of the first round; each round takes the next */
    double seconds;
    double tick_rate;

    uint64_t map_hash;
    uint64_t tuning_hash;
    uint64_t build_hash; /* of a short match, which tells apart programs that play differently */
} study_terms;

/* What the matches are played with. Threads share it, and only read. */
typedef struct study_stage {
    const study_terms *terms;
    const sk_level *level;
    const sk_tuning *tuning;
} study_stage;

/* What one match came to. The study gives the values their meaning. */
typedef struct study_outcome {
    double values[STUDY_OUTCOME_VALUES];
} study_outcome;

typedef struct study_results {
    study_terms terms;
    study_outcome *outcomes; /* round by round, and within a round case by case */
} study_results;

typedef enum column_style {
    COLUMN_NUMBER,
    COLUMN_ROUNDED,
    COLUMN_RATIO, /* to two decimals */
    COLUMN_SHARE  /* a fraction, shown in per cent */
} column_style;

/* A field of the summary's rows, which may be null. */
typedef struct study_column {
    const char *key;
    const char *heading;
    column_style style;
    bool has_interval; /* [low, high], under the key with "_interval" after it */
    bool is_charted;   /* against the first column; all that are have one style */
} study_column;

struct study {
    const char *name;
    const char *summary; /* one line, for the help */
    const char *title;   /* of the table and the chart */
    double usual_seconds;
    bool needs_no_map; /* nor a tick rate: it does not play in the arena */

    /* Refuses terms that it cannot work with, and may add to the tuning. May be NULL. */
    sk_status (*prepare)(const study_terms *terms, sk_tuning *tuning, sk_error *error);
    uint32_t (*count_cases)(const study_terms *terms);

    /* Called on any thread. The outcome must follow from the arguments alone. */
    sk_status (*play)(const study_stage *stage, uint32_t case_index, uint32_t round,
                      study_outcome *out, sk_error *error);

    /* Adds its figures to `summary`: a list under `rows_key`, and whatever else it has. */
    void (*sum_up)(const study_results *results, json_t *summary);
    const char *rows_key;
    const study_column *columns; /* ends with a NULL key */

    /* Prints what follows the table. */
    void (*print_notes)(FILE *stream, const json_t *summary);

    const char *chart_axis; /* what the charted columns measure */
    double chart_goal[2];   /* a band to shade, unless both ends are 0 */
};

extern const study ladder_study;
extern const study balance_study;
extern const study aim_study;

/* Ends with NULL. */
extern const study *const all_studies[];

sk_status study_find(const char *name, const study **out, sk_error *error);

/* Of all cases together. */
size_t study_count_matches(const study_terms *terms);

/* Makes room for the outcomes of `results->terms`. Release them with free. */
sk_status study_allocate(study_results *results, sk_error *error);

const study_outcome *study_outcome_of(const study_results *results, uint32_t case_index,
                                      uint32_t round);

/* The terms that people read, without the hashes; and those with the study's figures. */
json_t *study_terms_to_json(const study_terms *terms);
json_t *study_sum_up(const study_results *results);

#endif
