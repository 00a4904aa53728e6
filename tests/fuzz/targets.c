#include "fuzz/targets.h"

#include <jansson.h>

const fuzz_target *const fuzz_targets[] = {
    &bsp_target,    &level_target,    &snapshot_target, &recording_target,
    &tuning_target, &scenario_target, &network_target,  NULL,
};

static bool is_utf8(const char *text)
{
    json_t *checked = json_string(text);
    bool is_valid = checked != NULL;
    json_decref(checked);
    return is_valid;
}

sk_status fuzz_run(const fuzz_target *target, const void *bytes, size_t size, sk_error *error)
{
    *error = (sk_error){{0}};
    blob input = blob_copy(bytes, size);
    sk_status status = target->run(input, error);
    free(input.bytes);

    if (status < SK_OK && (error->message[0] == '\0' || !is_utf8(error->message))) {
        fail_at(__FILE__, __LINE__, "a refusal has no readable cause: \"%s\"", error->message);
    }
    return status;
}
