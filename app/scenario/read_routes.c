#include "scenario/read.h"

#include "scenario/ways.h"

static void read_route_file(scenario *plan, skk_yaml *name)
{
    const char *written = skk_yaml_text(name, "");
    char path[PATH_MAX];
    if (written[0] == '\0' || !resolve_path(skk_yaml_file_name(name), written, path)) {
        skk_yaml_fail(name, "expected the file of a recorded route");
        return;
    }

    sk_error cause;
    if (ways_load_route(plan, path, &cause) != SK_OK) {
        skk_yaml_fail(name, "%s", cause.message);
    }
}

void read_routes(scenario *plan, skk_yaml *list)
{
    if (skk_yaml_count(list) > SK_MAX_ROUTES) {
        skk_yaml_fail(list, "more than the limit of %d routes", SK_MAX_ROUTES);
    }
    for (size_t index = 0; index < skk_yaml_count(list) && !skk_yaml_failed(list); index++) {
        read_route_file(plan, skk_yaml_item(list, index));
    }
}
