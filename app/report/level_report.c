#include "report/level_report.h"

#include "common/array.h"
#include "common/fail.h"

#include <skirmish/bake.h>

static const char *const LINK_KINDS[] = {
    [SK_LINK_WALK] = "walk", [SK_LINK_DROP] = "drop",         [SK_LINK_JUMP] = "jump",
    [SK_LINK_PAD] = "pad",   [SK_LINK_TELEPORT] = "teleport", [SK_LINK_LADDER] = "ladder",
    [SK_LINK_LIFT] = "lift", [SK_LINK_SWIM] = "swim",
};

static const char *const POINT_KINDS[] = {
    [SK_POINT_SPAWN] = "spawn",
    [SK_POINT_PICKUP] = "pickup",
    [SK_POINT_FLAG] = "flag",
    [SK_POINT_WAYPOINT] = "waypoint",
};

const char *link_kind_name(uint32_t kind)
{
    return kind < SKK_COUNT_OF(LINK_KINDS) ? LINK_KINDS[kind] : "other";
}

static const char *point_kind_name(uint32_t kind)
{
    return kind < SKK_COUNT_OF(POINT_KINDS) ? POINT_KINDS[kind] : "other";
}

static json_int_t get_count(const json_t *counts, const char *key)
{
    return json_integer_value(json_object_get(counts, key));
}

static void count_one(json_t *counts, const char *key)
{
    json_object_set_new(counts, key, json_integer(get_count(counts, key) + 1));
}

static json_t *zero_counts(const char *const *keys, size_t count)
{
    json_t *counts = json_object();
    for (size_t key = 0; key < count; key++) {
        json_object_set_new(counts, keys[key], json_integer(0));
    }
    return counts;
}

static json_t *count_links(const sk_level *level)
{
    json_t *counts = zero_counts(LINK_KINDS, SKK_COUNT_OF(LINK_KINDS));
    sk_link link = {.size = sizeof link};
    for (uint32_t index = 0; sk_level_get_link(level, index, &link) == SK_OK; index++) {
        count_one(counts, link_kind_name(link.kind));
    }
    return counts;
}

static json_t *count_points(const sk_level *level)
{
    json_t *counts = zero_counts(POINT_KINDS, SKK_COUNT_OF(POINT_KINDS));
    sk_point point = {.size = sizeof point};
    for (uint32_t index = 0; sk_level_get_point(level, index, &point) == SK_OK; index++) {
        count_one(counts, point_kind_name(point.kind));
    }
    return counts;
}

static json_t *list_unreachable(const sk_level *level, const uint32_t *reach, uint32_t count)
{
    json_t *list = json_array();

    for (uint32_t index = 0; index < count; index++) {
        sk_point point = {.size = sizeof point};
        if (reach[index] == SK_REACH_OK || sk_level_get_point(level, index, &point) != SK_OK) {
            continue;
        }

        json_t *entry = json_object();
        json_object_set_new(entry, "kind", json_string(point_kind_name(point.kind)));
        json_object_set_new(entry, "label", to_json_text(point.label));
        json_object_set_new(entry, "pos", to_json_position(point.position));
        json_object_set_new(entry, "cause", json_string(sk_reach_text(reach[index])));
        json_array_append_new(list, entry);
    }
    return list;
}

sk_status level_to_json(const sk_level *level, json_t *report, sk_error *error)
{
    sk_level_info info = {.size = sizeof info};
    sk_level_get_info(level, &info);

    uint32_t *reach = calloc((size_t)info.point_count + 1, sizeof *reach);
    if (reach == NULL || sk_level_check_reach(level, reach, info.point_count) != SK_OK) {
        free(reach);
        return skk_out_of_memory(error);
    }

    json_object_set_new(report, "hash", to_json_hash(info.hash));
    json_object_set_new(report, "triangles", json_integer(info.triangle_count));
    json_object_set_new(report, "polygons", json_integer(info.polygon_count));
    json_object_set_new(report, "volumes", json_integer(info.volume_count));
    json_object_set_new(report, "movers", json_integer(info.mover_count));
    json_object_set_new(report, "links", json_integer(info.link_count));
    json_object_set_new(report, "link_kinds", count_links(level));
    json_object_set_new(report, "points", json_integer(info.point_count));
    json_object_set_new(report, "point_kinds", count_points(level));
    json_object_set_new(report, "unreachable", list_unreachable(level, reach, info.point_count));

    free(reach);
    return SK_OK;
}

static void print_count(FILE *stream, json_t *report, const char *key, const char *kinds_key)
{
    fprintf(stream, "  %-10s %7lld", key, get_count(report, key));

    const char *separator = "  ";
    const char *kind;
    json_t *count;
    json_t *kinds = json_object_get(report, kinds_key);
    json_object_foreach (kinds, kind, count) {
        if (json_integer_value(count) > 0) {
            fprintf(stream, "%s%s %lld", separator, kind, json_integer_value(count));
            separator = ", ";
        }
    }
    fputc('\n', stream);
}

static void print_unreachable(FILE *stream, const json_t *entry)
{
    const char *label = json_string_value(json_object_get(entry, "label"));
    const json_t *position = json_object_get(entry, "pos");

    fprintf(stream, "  %s%s%s at [%.1f, %.1f, %.1f]: %s\n",
            json_string_value(json_object_get(entry, "kind")), label != NULL ? " " : "",
            label != NULL ? label : "", json_number_value(json_array_get(position, 0)),
            json_number_value(json_array_get(position, 1)),
            json_number_value(json_array_get(position, 2)),
            json_string_value(json_object_get(entry, "cause")));
}

void print_level_report(FILE *stream, json_t *report)
{
    print_count(stream, report, "triangles", NULL);
    print_count(stream, report, "polygons", NULL);
    print_count(stream, report, "volumes", NULL);
    print_count(stream, report, "movers", NULL);
    print_count(stream, report, "links", "link_kinds");
    print_count(stream, report, "points", "point_kinds");

    const json_t *unreachable = json_object_get(report, "unreachable");
    size_t count = json_array_size(unreachable);
    if (count == 0) {
        fprintf(stream, "Every point can be reached.\n");
        return;
    }

    fprintf(stream, "Cannot be reached (%zu):\n", count);
    for (size_t index = 0; index < count; index++) {
        print_unreachable(stream, json_array_get(unreachable, index));
    }
}
