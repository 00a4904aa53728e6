#include "import/waypoints.h"

#include <skirmish/waypoints.h>

#include <stdio.h>
#include <string.h>

#define MAX_WEIGHT 1000000.0f

typedef struct waypoint_reader {
    skk_yaml *list;
    sk_level_builder *builder;
    uint32_t first_index; /* in the builder */
} waypoint_reader;

/* A field of an entry, which may also be a bare [x, y, z]. */
static skk_yaml *field(skk_yaml *entry, const char *key)
{
    return skk_yaml_kind_of(entry) == SKK_YAML_LIST ? NULL : skk_yaml_get(entry, key);
}

/* One name stands for a list of one. */
static size_t count_names(skk_yaml *names)
{
    return skk_yaml_kind_of(names) == SKK_YAML_SCALAR ? 1 : skk_yaml_count(names);
}

static skk_yaml *name_at(skk_yaml *names, size_t index)
{
    return skk_yaml_kind_of(names) == SKK_YAML_SCALAR ? names : skk_yaml_item(names, index);
}

/* The place in the list of the first entry with a name, or SK_NONE. */
static uint32_t find(skk_yaml *list, const char *name)
{
    for (uint32_t i = 0; name[0] != '\0' && i < skk_yaml_count(list); i++) {
        if (strcmp(skk_yaml_text(field(skk_yaml_item(list, i), "name"), ""), name) == 0) {
            return i;
        }
    }
    return SK_NONE;
}

static void read_name(skk_yaml *list, uint32_t place, sk_waypoint *waypoint)
{
    skk_yaml *node = field(skk_yaml_item(list, place), "name");
    const char *name = skk_yaml_text(node, "");

    if (strlen(name) >= sizeof waypoint->name) {
        skk_yaml_fail(node, "a waypoint's name may have at most %zu bytes",
                      sizeof waypoint->name - 1);
    } else if (find(list, name) < place) {
        skk_yaml_fail(node, "an earlier waypoint is named \"%s\" too", name);
    }
    snprintf(waypoint->name, sizeof waypoint->name, "%s", name);
}

static void read_sets(skk_yaml *sets, sk_waypoint *waypoint)
{
    size_t length = 0;
    for (size_t i = 0; i < count_names(sets); i++) {
        const char *name = skk_yaml_text(name_at(sets, i), "");
        if (name[0] == '\0' || strpbrk(name, " ,") != NULL) {
            skk_yaml_fail(name_at(sets, i), "a set's name is one word; list several as [dm, ctf]");
            return;
        }

        length += (size_t)snprintf(waypoint->sets + length, sizeof waypoint->sets - length, "%s%s",
                                   i > 0 ? " " : "", name);
        if (length >= sizeof waypoint->sets) {
            skk_yaml_fail(sets, "the names of a waypoint's sets may have at most %zu bytes in all",
                          sizeof waypoint->sets - 1);
            return;
        }
    }
}

static void add_entry(waypoint_reader *reader, uint32_t place)
{
    skk_yaml *entry = skk_yaml_item(reader->list, place);
    bool is_bare = skk_yaml_kind_of(entry) == SKK_YAML_LIST;

    sk_waypoint waypoint;
    sk_waypoint_init(&waypoint, sizeof waypoint);
    waypoint.position =
        skk_yaml_vec3(is_bare ? entry : skk_yaml_need(entry, "at"), waypoint.position);
    waypoint.weight = skk_yaml_float(field(entry, "weight"), 0.0f, MAX_WEIGHT, 1.0f);
    read_name(reader->list, place, &waypoint);
    read_sets(field(entry, "sets"), &waypoint);

    sk_status status =
        sk_level_add_waypoint(reader->builder, &waypoint, place == 0 ? &reader->first_index : NULL);
    if (status != SK_OK) {
        skk_yaml_fail(entry, "the level cannot take this: %s", sk_status_text(status));
    }
}

static void add_links(const waypoint_reader *reader, uint32_t from, const char *key, bool both_ways)
{
    skk_yaml *names = field(skk_yaml_item(reader->list, from), key);
    for (size_t i = 0; i < count_names(names) && !skk_yaml_failed(names); i++) {
        skk_yaml *node = name_at(names, i);
        const char *name = skk_yaml_text(node, "");
        uint32_t to = find(reader->list, name);

        if (to == SK_NONE || to == from) {
            skk_yaml_fail(node, "there is no other waypoint named \"%.60s\"", name);
        } else if (sk_level_link_waypoints(reader->builder, reader->first_index + from,
                                           reader->first_index + to, both_ways) != SK_OK) {
            skk_yaml_fail(node, "a waypoint may have at most %d links", SK_MAX_WAYPOINT_LINKS);
        }
    }
}

void skk_waypoints_add(skk_yaml *list, sk_level_builder *builder)
{
    if (skk_yaml_count(list) > SK_MAX_WAYPOINTS) {
        skk_yaml_fail(list, "a map may have at most %d waypoints", SK_MAX_WAYPOINTS);
    }

    waypoint_reader reader = {.list = list, .builder = builder};
    for (uint32_t i = 0; i < skk_yaml_count(list) && !skk_yaml_failed(list); i++) {
        add_entry(&reader, i);
    }
    for (uint32_t i = 0; i < skk_yaml_count(list) && !skk_yaml_failed(list); i++) {
        add_links(&reader, i, "links", true);
        add_links(&reader, i, "leads_to", false);
    }
}
