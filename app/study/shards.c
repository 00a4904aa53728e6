#include "study/shards.h"

#include "common/encoding.h"
#include "common/fail.h"
#include "common/text.h"

#include <skirmish/files.h>
#include <skirmish/maths.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char FORMAT_NAME[] = "skirmish study shard";
static const size_t MAX_FILE_BYTES = (size_t)1 << 30;

enum {
    FORMAT_VERSION = 1,
    MOST_MISSING_NAMED = 12
};

/* Of the content, so that spacing and the order of keys do not matter. */
static json_t *checksum_of(const json_t *shard)
{
    char *text = json_dumps(shard, JSON_COMPACT | JSON_SORT_KEYS);
    json_t *checksum = text != NULL ? to_json_hash(sk_hash(0, text, strlen(text))) : NULL;
    free(text);
    return checksum;
}

/* In the order in which a difference is best explained. */
static json_t *all_terms_to_json(const study_terms *terms, uint32_t shard_count)
{
    json_t *result = study_terms_to_json(terms);
    json_object_set_new(result, "shards", json_integer(shard_count));
    json_object_set_new(result, "version", json_string(sk_version()));
    json_object_set_new(result, "level_count", json_integer(terms->level_count));
    json_object_set_new(result, "tuning_hash", to_json_hash(terms->tuning_hash));
    json_object_set_new(result, "map_hash", to_json_hash(terms->map_hash));
    json_object_set_new(result, "build_hash", to_json_hash(terms->build_hash));
    return result;
}

/* Whole numbers are written as such, which JSON tools leave as they are. */
static json_t *exact_number(double value)
{
    const double largest_whole = 1e15;
    bool is_whole = fabs(value) <= largest_whole && floor(value) == value;
    return is_whole ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *outcomes_to_json(study_shard shard, const study_results *results)
{
    json_t *list = json_array();
    for (size_t rank = 0; rank < shard_count_matches(shard, &results->terms); rank++) {
        const study_outcome *outcome = &results->outcomes[shard_match_index(shard, rank)];
        json_t *values = json_array();
        for (size_t index = 0; index < STUDY_OUTCOME_VALUES; index++) {
            json_array_append_new(values, exact_number(outcome->values[index]));
        }
        json_array_append_new(list, values);
    }
    return list;
}

char *shard_to_text(study_shard shard, const study_results *results)
{
    json_t *terms = all_terms_to_json(&results->terms, shard.count);
    json_object_set_new(terms, "seconds", exact_number(results->terms.seconds));
    json_object_set_new(terms, "tick_rate", exact_number(results->terms.tick_rate));

    json_t *whole = json_pack("{s: s, s: i, s: i, s: o, s: o}", "format", FORMAT_NAME,
                              "format_version", FORMAT_VERSION, "shard", (int)shard.number, "terms",
                              terms, "outcomes", outcomes_to_json(shard, results));
    json_object_set_new(whole, "checksum", checksum_of(whole));

    char *text = json_dumps(whole, JSON_COMPACT);
    json_decref(whole);
    return text;
}

typedef struct merger {
    study_results *results;
    json_t *terms; /* the first shard's, or NULL */
    const char *first_path;
    uint32_t shard_count;
    const char **paths_by_shard; /* NULL for one that has not come */
} merger;

static sk_status fail_as_damaged(sk_error *error, const char *cause)
{
    return skk_fail(error, SK_BAD_DATA, "the shard is damaged: %s", cause);
}

/* Takes the checksum out. */
static sk_status check_whole(json_t *shard, sk_error *error)
{
    const char *format = json_string_value(json_object_get(shard, "format"));
    if (format == NULL || strcmp(format, FORMAT_NAME) != 0) {
        return skk_fail(error, SK_BAD_DATA,
                        "not a shard; `skirmish study NAME --shard I/N` writes one");
    }
    if (json_integer_value(json_object_get(shard, "format_version")) > FORMAT_VERSION) {
        return skk_fail(error, SK_BAD_DATA, "the shard is from a later version of Skirmish");
    }

    json_t *written = json_incref(json_object_get(shard, "checksum"));
    json_object_del(shard, "checksum");
    json_t *found = checksum_of(shard);
    bool agrees = json_equal(written, found);

    json_decref(written);
    json_decref(found);
    return agrees ? SK_OK : fail_as_damaged(error, "its checksum does not match");
}

static bool is_within(json_int_t value, json_int_t low, json_int_t high)
{
    return value >= low && value <= high;
}

static sk_status read_terms(merger *merge, json_t *written, sk_error *error)
{
    study_terms *terms = &merge->results->terms;
    const char *name;
    json_t *map;
    json_int_t matches;
    json_int_t seed;
    json_int_t shards;
    json_int_t levels;

    if (json_unpack(written, "{s: s, s: o, s: I, s: I, s: F, s: F, s: I, s: I}", "study", &name,
                    "map", &map, "matches", &matches, "seed", &seed, "seconds", &terms->seconds,
                    "tick_rate", &terms->tick_rate, "shards", &shards, "level_count",
                    &levels) != 0 ||
        !is_within(matches, 1, STUDY_MAX_MATCHES) || !is_within(shards, 1, STUDY_MAX_SHARDS) ||
        !is_within(levels, 1, SK_MAX_SKILL_LEVELS)) {
        return fail_as_damaged(error, "its terms make no sense");
    }

    skk_copy_printable(terms->map, sizeof terms->map,
                       json_is_string(map) ? json_string_value(map) : "");
    terms->matches = (uint32_t)matches;
    terms->seed = (uint64_t)seed;
    terms->level_count = (uint32_t)levels;
    merge->shard_count = (uint32_t)shards;
    return study_find(name, &terms->kind, error);
}

static sk_status adopt_terms(merger *merge, json_t *written, const char *path, sk_error *error)
{
    sk_status status = read_terms(merge, written, error);
    if (status != SK_OK) {
        return status;
    }

    merge->terms = json_incref(written);
    merge->first_path = path;
    merge->paths_by_shard = calloc(merge->shard_count, sizeof(const char *));
    return merge->paths_by_shard != NULL ? study_allocate(merge->results, error)
                                         : skk_out_of_memory(error);
}

typedef struct value_text {
    char text[48];
} value_text;

static value_text show(const json_t *value)
{
    value_text shown;
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(10));
    skk_copy_printable(shown.text, sizeof shown.text, text != NULL ? text : "missing");
    free(text);
    return shown;
}

static sk_status compare_terms(const merger *merge, const json_t *written, sk_error *error)
{
    const char *key;
    json_t *expected;

    json_object_foreach (merge->terms, key, expected) {
        const json_t *found = json_object_get(written, key);
        if (!json_equal(expected, found)) {
            return skk_fail(error, SK_BAD_DATA, "from another study: its `%s` is %s, but %s in %s",
                            key, show(found).text, show(expected).text,
                            skk_short_path(merge->first_path));
        }
    }
    return SK_OK;
}

static sk_status read_outcomes(study_results *results, study_shard shard, const json_t *list,
                               sk_error *error)
{
    if (json_array_size(list) != shard_count_matches(shard, &results->terms)) {
        return fail_as_damaged(error, "it has the wrong number of matches");
    }

    for (size_t rank = 0; rank < json_array_size(list); rank++) {
        study_outcome *outcome = &results->outcomes[shard_match_index(shard, rank)];
        for (size_t index = 0; index < STUDY_OUTCOME_VALUES; index++) {
            outcome->values[index] =
                json_number_value(json_array_get(json_array_get(list, rank), index));
        }
    }
    return SK_OK;
}

static sk_status add_shard(merger *merge, json_t *shard, const char *path, sk_error *error)
{
    json_t *terms = json_object_get(shard, "terms");
    sk_status status = check_whole(shard, error);
    if (status == SK_OK) {
        status = merge->terms == NULL ? adopt_terms(merge, terms, path, error)
                                      : compare_terms(merge, terms, error);
    }
    if (status != SK_OK) {
        return status;
    }

    json_int_t number = json_integer_value(json_object_get(shard, "shard"));
    if (!is_within(number, 1, merge->shard_count)) {
        return fail_as_damaged(error, "it has no number");
    }

    study_shard part = {(uint32_t)number, merge->shard_count};
    const char **source = &merge->paths_by_shard[part.number - 1];
    if (*source != NULL) {
        return skk_fail(error, SK_BAD_DATA, "shard %u/%u is given twice; the first is in %s",
                        part.number, part.count, skk_short_path(*source));
    }
    *source = path;
    return read_outcomes(merge->results, part, json_object_get(shard, "outcomes"), error);
}

static sk_status add_text(merger *merge, const char *text, size_t size, const char *path,
                          sk_error *error)
{
    const char *const blanks = " \t\r\n";
    size_t at = strspn(text, blanks);
    sk_status status = at < size ? SK_OK : skk_fail(error, SK_BAD_DATA, "the file is empty");

    while (status == SK_OK && at < size) {
        json_error_t cause;
        json_t *shard = json_loadb(text + at, size - at, JSON_DISABLE_EOF_CHECK, &cause);
        at += (size_t)cause.position;
        if (shard == NULL) {
            return skk_fail(error, SK_BAD_DATA, "damaged, cut short or no shard: at byte %zu, %s",
                            at, cause.text);
        }

        status = add_shard(merge, shard, path, error);
        json_decref(shard);
        at += strspn(text + at, blanks);
    }
    return status;
}

static sk_status add_file(merger *merge, const char *path, sk_error *error)
{
    void *bytes;
    size_t size;
    sk_status status = sk_file_read(path, MAX_FILE_BYTES, &bytes, &size, error);
    if (status != SK_OK) {
        return status;
    }

    /* PowerShell saves a program's output as UTF-16. */
    skk_plain_text text = {0};
    status = skk_decode_text(bytes, size, &text, error);
    if (status == SK_OK) {
        status = add_text(merge, text.bytes, text.size, path, error);
    }

    free(text.bytes);
    sk_file_free(bytes);
    return skk_blame(error, status, path);
}

static sk_status check_complete(const merger *merge, sk_error *error)
{
    char names[sizeof error->message] = "";
    size_t missing = 0;

    for (uint32_t index = 0; index < merge->shard_count; index++) {
        if (merge->paths_by_shard[index] == NULL && missing++ < MOST_MISSING_NAMED) {
            size_t used = strlen(names);
            (void)snprintf(names + used, sizeof names - used, "%s%u/%u", used > 0 ? ", " : "",
                           index + 1, merge->shard_count);
        }
    }

    if (missing == 0) {
        return SK_OK;
    }
    return skk_fail(error, SK_NOT_FOUND, "%zu of the %u shards %s missing: %s%s", missing,
                    merge->shard_count, missing == 1 ? "is" : "are", names,
                    missing > MOST_MISSING_NAMED ? " and more" : "");
}

sk_status shards_merge(char *const *paths, size_t path_count, study_results *out, sk_error *error)
{
    merger merge = {.results = out};
    sk_status status = path_count > 0 ? SK_OK
                                      : skk_fail(error, SK_BAD_ARGUMENT,
                                                 "name the shards: skirmish study merge FILE...");

    for (size_t index = 0; index < path_count && status == SK_OK; index++) {
        status = add_file(&merge, paths[index], error);
    }
    if (status == SK_OK) {
        status = check_complete(&merge, error);
    }

    json_decref(merge.terms);
    free((void *)merge.paths_by_shard);
    return status;
}
