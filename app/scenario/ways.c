#include "scenario/ways.h"

#include "common/text.h"

#include <skirmish/files.h>

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

static const size_t MAX_FILE_BYTES = (size_t)16 << 20;

static sk_status read_route_file(const char *path, sk_route **out, sk_error *error)
{
    void *bytes;
    size_t size;
    sk_status status = sk_file_read(path, MAX_FILE_BYTES, &bytes, &size, error);
    if (status == SK_OK) {
        status = skk_blame(error, sk_route_load(bytes, size, NULL, out, error), path);
        sk_file_free(bytes);
    }
    return status;
}

sk_status ways_load_route(scenario *plan, const char *path, sk_error *error)
{
    if (plan->routes.count == SK_MAX_ROUTES) {
        return skk_fail(error, SK_FULL, "%s: more than the limit of %d routes", path,
                        SK_MAX_ROUTES);
    }

    scenario_route entry = {0};
    sk_status status = read_route_file(path, &entry.route, error);
    if (status != SK_OK) {
        return status;
    }

    entry.path = strdup(path);
    if (entry.path == NULL || !SKK_PUSH(plan->routes, entry)) {
        free(entry.path);
        sk_route_destroy(entry.route);
        return skk_out_of_memory(error);
    }
    return SK_OK;
}

static sk_status load_entry(scenario *plan, const char *name, sk_error *error)
{
    scenario_ways *ways = &plan->ways;
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s", ways->folder, name) >= (int)sizeof path) {
        return skk_fail(error, SK_BAD_ARGUMENT, "%s: the path is too long",
                        skk_short_path(ways->folder));
    }

    if (strcmp(name, WAYS_WAYPOINTS_FILE) == 0) {
        return sk_file_read(path, MAX_FILE_BYTES, &ways->waypoints, &ways->waypoints_size, error);
    }
    bool is_route = name[0] != '.' && strcmp(skk_extension(name), WAYS_ROUTE_EXTENSION) == 0;
    return is_route ? ways_load_route(plan, path, error) : SK_OK;
}

/* By bytes and not by locale, since the order of the routes decides the match. */
static int compare_names(const struct dirent **one, const struct dirent **other)
{
    return strcmp((*one)->d_name, (*other)->d_name);
}

sk_status ways_load(scenario *plan, const char *folder, bool may_be_new, sk_error *error)
{
    plan->ways.folder = strdup(folder);
    if (plan->ways.folder == NULL) {
        return skk_out_of_memory(error);
    }

    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, compare_names);
    if (count < 0 && errno == ENOENT && may_be_new && folder[0] != '\0') {
        return SK_OK;
    }
    if (count < 0) {
        return skk_fail(error, SK_NOT_FOUND, "%s: %s", skk_short_path(folder), strerror(errno));
    }

    size_t routes_before = plan->routes.count;
    sk_status status = SK_OK;
    for (int index = 0; index < count; index++) {
        if (status == SK_OK) {
            status = load_entry(plan, entries[index]->d_name, error);
        }
        free(entries[index]);
    }
    free((void *)entries);

    for (size_t index = routes_before; index < plan->routes.count; index++) {
        plan->routes.items[index].is_from_ways = true;
    }

    bool is_empty = plan->ways.waypoints == NULL && plan->routes.count == routes_before;
    if (status == SK_OK && is_empty && !may_be_new) {
        return skk_fail(error, SK_NOT_FOUND, "%s has no %s and no .%s file", skk_short_path(folder),
                        WAYS_WAYPOINTS_FILE, WAYS_ROUTE_EXTENSION);
    }
    return status;
}
