#include "study/study.h"

#include "common/fail.h"
#include "common/text.h"

#include <stdlib.h>

const study *const all_studies[] = {&ladder_study, &balance_study, &aim_study, NULL};

sk_status study_find(const char *name, const study **out, sk_error *error)
{
    const char *names[sizeof all_studies / sizeof(const study *)];
    size_t count = 0;
    for (; all_studies[count] != NULL; count++) {
        names[count] = all_studies[count]->name;
        if (skk_same_name(names[count], name)) {
            *out = all_studies[count];
            return SK_OK;
        }
    }

    char known[128] = "";
    skk_append_names(known, sizeof known, names, count);
    return skk_fail(error, SK_NOT_FOUND, "%.64s: unknown study; there are %s", name, known);
}

size_t study_count_matches(const study_terms *terms)
{
    return (size_t)terms->kind->count_cases(terms) * terms->matches;
}

sk_status study_allocate(study_results *results, sk_error *error)
{
    results->outcomes = calloc(study_count_matches(&results->terms), sizeof(study_outcome));
    return results->outcomes != NULL ? SK_OK : skk_out_of_memory(error);
}

const study_outcome *study_outcome_of(const study_results *results, uint32_t case_index,
                                      uint32_t round)
{
    size_t case_count = results->terms.kind->count_cases(&results->terms);
    return &results->outcomes[round * case_count + case_index];
}

json_t *study_terms_to_json(const study_terms *terms)
{
    json_t *result = json_object();
    json_object_set_new(result, "study", json_string(terms->kind->name));
    json_object_set_new(result, "map", to_json_text(terms->map));
    json_object_set_new(result, "matches", json_integer(terms->matches));
    json_object_set_new(result, "seed", json_integer((json_int_t)terms->seed));
    json_object_set_new(result, "seconds", json_real(terms->seconds));
    json_object_set_new(result, "tick_rate", json_real(terms->tick_rate));
    return result;
}

json_t *study_sum_up(const study_results *results)
{
    json_t *summary = study_terms_to_json(&results->terms);
    results->terms.kind->sum_up(results, summary);
    return summary;
}
