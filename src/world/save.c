/* Writing snapshots. */
#include "base/text.h"
#include "world/snapshot.h"
#include "world/snapshot_file.h"

#include <skirmish/snapshots.h>

const ski_file_format ski_snapshot_format = {"SKSN", "snapshot", 1};

typedef struct selection {
    const sk_world *world;
    uint32_t scope;
    const ski_unit *member; /* the unit, or one of the group */
} selection;

/* Steps through the units that are saved. Start `rank` at 0. NULL after the last. */
static const ski_unit *next_unit(const selection *chosen, uint32_t *rank)
{
    const ski_scene *scene = &chosen->world->scene;
    while (*rank < scene->unit_count) {
        const ski_unit *unit = ski_scene_ranked(scene, (*rank)++);
        if (chosen->scope == SK_SNAPSHOT_WORLD || unit == chosen->member ||
            (chosen->scope == SK_SNAPSHOT_GROUP && unit->group == chosen->member->group)) {
            return unit;
        }
    }
    return NULL;
}

static void write_head(ski_writer *writer, const selection *chosen)
{
    uint32_t units = 0;
    uint32_t bots = 0;
    const ski_unit *unit;
    for (uint32_t rank = 0; (unit = next_unit(chosen, &rank)) != NULL;) {
        units++;
        bots += unit->mind != NULL;
    }

    ski_write_u64(writer, ski_layouts_fingerprint());
    ski_write_u64(writer, ski_world_level_hash(chosen->world));
    ski_write_u64(writer, (uint64_t)chosen->world->commons.now);
    ski_write_u32(writer, chosen->scope);
    ski_write_u32(writer, units);
    ski_write_u32(writer, bots);
}

static bool is_in_use(const selection *chosen, uint32_t type)
{
    const ski_unit *unit;
    for (uint32_t rank = 0; (unit = next_unit(chosen, &rank)) != NULL;) {
        if (unit->mind != NULL && sk_action_find(unit->mind->actions, type) != 0) {
            return true;
        }
    }
    return false;
}

static void write_types(ski_writer *writer, const selection *chosen)
{
    const sk_action_registry *registry = chosen->world->registry;
    for (uint32_t i = 0; i < registry->count; i++) {
        const sk_action_type *type = &registry->types[i];
        if (type->id >= SK_FIRST_CUSTOM_ACTION && is_in_use(chosen, type->id)) {
            char name[sizeof type->name];
            ski_copy_text(name, sizeof name, type->name);

            ski_write_u32(writer, type->id);
            ski_write_u32(writer, type->version);
            ski_write_u32(writer, type->state_size);
            ski_write_bytes(writer, name, sizeof name);
        }
    }
}

static void write_units(ski_writer *writer, const selection *chosen)
{
    const ski_unit *unit;
    for (uint32_t rank = 0; (unit = next_unit(chosen, &rank)) != NULL;) {
        ski_write_durable_unit(writer, chosen->world, unit);
    }
}

static void write_squads(ski_writer *writer, const selection *chosen)
{
    const ski_squads *squads = &chosen->world->commons.squads;
    for (uint32_t i = 0; i < squads->count; i++) {
        const ski_squad *squad = &squads->items[i];
        if (chosen->scope == SK_SNAPSHOT_WORLD ||
            (chosen->scope == SK_SNAPSHOT_GROUP && squad->def.group == chosen->member->group)) {
            ski_write_durable_squad(writer, chosen->world, squad);
        }
    }
}

static void write_tuning(ski_writer *writer, const selection *chosen)
{
    if (chosen->scope != SK_SNAPSHOT_WORLD) {
        return;
    }

    bool has_room = writer->size < writer->capacity;
    size_t size = 0;
    sk_tuning_save(&chosen->world->commons.tuning, has_room ? writer->bytes + writer->size : NULL,
                   has_room ? writer->capacity - writer->size : 0, &size);
    writer->size += size;
}

static void write_exact(ski_writer *writer, const selection *chosen)
{
    ski_codec codec = {SKI_WRITING, chosen->world, writer,
                       .by_key = chosen->scope != SK_SNAPSHOT_WORLD};
    if (chosen->scope == SK_SNAPSHOT_WORLD) {
        ski_code_world(&codec, (sk_world *)chosen->world);
        return;
    }

    const ski_unit *unit;
    for (uint32_t rank = 0; (unit = next_unit(chosen, &rank)) != NULL;) {
        if (unit->mind != NULL) {
            ski_code_mind(&codec, unit->mind);
        }
    }
}

static const struct {
    const char *tag;
    void (*write)(ski_writer *writer, const selection *chosen);
} sections[] = {
    {SKI_HEAD_TAG, write_head},     {SKI_TYPES_TAG, write_types},   {SKI_UNITS_TAG, write_units},
    {SKI_SQUADS_TAG, write_squads}, {SKI_TUNING_TAG, write_tuning}, {SKI_EXACT_TAG, write_exact},
};

/* State that was added to the library and not described would be lost without a word. */
static sk_status check_layouts(const sk_world *world)
{
    const char *gap = ski_layouts_gap();
    gap = gap != NULL ? gap : ski_action_states_gap(world->registry);
    if (gap == NULL) {
        return SK_OK;
    }

    sk_error error;
    ski_fail(&error, SK_NEEDS_NEWER_LIBRARY, "the layout of \"%s\" lacks a member", gap);
    return ski_refuse(world, SK_NEEDS_NEWER_LIBRARY, error.message);
}

static sk_status save(selection chosen, void *bytes, size_t capacity, size_t *size)
{
    sk_status status = size != NULL ? check_layouts(chosen.world) : SK_BAD_ARGUMENT;
    if (status != SK_OK) {
        return status;
    }

    ski_writer writer = {bytes, bytes != NULL ? capacity : 0, 0};
    ski_begin_file(&writer, &ski_snapshot_format);
    for (size_t i = 0; i < sizeof sections / sizeof sections[0]; i++) {
        size_t start = ski_begin_section(&writer, sections[i].tag);
        sections[i].write(&writer, &chosen);
        ski_end_section(&writer, start);
    }
    ski_end_file(&writer);

    *size = writer.size;
    return writer.size <= writer.capacity ? SK_OK : SK_FULL;
}

sk_status sk_world_save(const sk_world *world, void *bytes, size_t capacity, size_t *size)
{
    selection chosen = {world, SK_SNAPSHOT_WORLD, NULL};
    sk_status status = ski_check_world(world);
    return status == SK_OK ? save(chosen, bytes, capacity, size) : status;
}

sk_status sk_group_save(const sk_world *world, uint64_t group, void *bytes, size_t capacity,
                        size_t *size)
{
    ski_unit *member;
    sk_status status = ski_find_group(world, group, &member);
    return status == SK_OK
               ? save((selection){world, SK_SNAPSHOT_GROUP, member}, bytes, capacity, size)
               : status;
}

sk_status sk_unit_save(const sk_world *world, sk_unit_id unit, void *bytes, size_t capacity,
                       size_t *size)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    return status == SK_OK
               ? save((selection){world, SK_SNAPSHOT_UNIT, found}, bytes, capacity, size)
               : status;
}
