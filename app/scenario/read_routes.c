#include "scenario/read.h"

#include <skirmish/files.h>

#include <string.h>

static const size_t MAX_ROUTE_BYTES = (size_t)16 << 20;

static sk_status load_route(const char *path, sk_route **out, sk_error *error)
{
    void *bytes;
    size_t size;
    sk_status status = sk_file_read(path, MAX_ROUTE_BYTES, &bytes, &size, error);
    if (status == SK_OK) {
        status = skk_blame(error, sk_route_load(bytes, size, NULL, out, error), path);
        sk_file_free(bytes);
    }
    return status;
}

static void read_route_file(scenario *plan, skk_yaml *name)
{
    const char *written = skk_yaml_text(name, "");
    char path[PATH_MAX];
    if (written[0] == '\0' || !resolve_path(skk_yaml_file_name(name), written, path)) {
        skk_yaml_fail(name, "expected the file of a recorded route");
        return;
    }

    scenario_route entry = {0};
    sk_error cause;
    if (load_route(path, &entry.route, &cause) != SK_OK) {
        skk_yaml_fail(name, "%s", cause.message);
        return;
    }

    entry.path = strdup(path);
    if (entry.path == NULL || !SKK_PUSH(plan->routes, entry)) {
        free(entry.path);
        sk_route_destroy(entry.route);
        skk_yaml_fail(name, "out of memory");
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
