/* Reading snapshots. The world is not touched until nothing can fail any more. */
#include "base/memory.h"
#include "base/sized.h"
#include "base/text.h"
#include "world/snapshot.h"
#include "world/snapshot_file.h"

#include <skirmish/snapshots.h>

typedef struct snapshot {
    sk_snapshot_info info;
    ski_reader types;
    ski_reader units;
    ski_reader squads;
    ski_reader tuning;
    ski_reader exact;
} snapshot;

static sk_status open_snapshot(const void *bytes, size_t size, snapshot *out, sk_error *error)
{
    *out = (snapshot){0};
    if (bytes == NULL) {
        return ski_fail(error, SK_BAD_ARGUMENT, "the snapshot's bytes are NULL");
    }

    ski_file file;
    sk_status status = ski_open_file(&file, &ski_snapshot_format, bytes, size, error);
    if (status != SK_OK) {
        return status;
    }

    ski_reader head;
    if (!ski_find_section(&file, SKI_HEAD_TAG, &head) ||
        !ski_find_section(&file, SKI_TYPES_TAG, &out->types) ||
        !ski_find_section(&file, SKI_UNITS_TAG, &out->units) ||
        !ski_find_section(&file, SKI_SQUADS_TAG, &out->squads)) {
        return ski_fail(error, SK_BAD_DATA, "the snapshot lacks a section");
    }

    sk_snapshot_info *info = &out->info;
    info->same_version = ski_read_u64(&head) == ski_layouts_fingerprint() &&
                         ski_find_section(&file, SKI_TUNING_TAG, &out->tuning) &&
                         ski_find_section(&file, SKI_EXACT_TAG, &out->exact);
    info->level_hash = ski_read_u64(&head);
    info->time_us = ski_read_u64(&head);
    info->scope = ski_read_u32(&head);
    info->unit_count = ski_read_u32(&head);
    info->bot_count = ski_read_u32(&head);

    if (head.overrun || info->scope > SK_SNAPSHOT_UNIT || info->time_us >= SKI_NEVER / 2) {
        return ski_fail(error, SK_BAD_DATA, "the snapshot's head makes no sense");
    }
    return SK_OK;
}

sk_status sk_snapshot_get_info(const void *bytes, size_t size, sk_snapshot_info *out,
                               sk_error *error)
{
    snapshot saved;
    sk_status status = open_snapshot(bytes, size, &saved, error);
    return status == SK_OK ? SKI_WRITE(out, saved.info) : status;
}

static sk_status check_types(const sk_action_registry *registry, ski_reader types, sk_error *error)
{
    while (types.left > 0) {
        sk_action_type saved = {0};
        saved.id = ski_read_u32(&types);
        saved.version = ski_read_u32(&types);
        saved.state_size = ski_read_u32(&types);
        ski_read_bytes(&types, saved.name, sizeof saved.name);
        saved.name[sizeof saved.name - 1] = '\0';

        uint32_t index = ski_action_type_index(registry, saved.id);
        if (index == SK_NONE) {
            return ski_fail(error, SK_NOT_FOUND,
                            "the snapshot needs the action \"%s\" (id %u), which is not registered",
                            saved.name, saved.id);
        }

        const sk_action_type *ours = &registry->types[index];
        if (ours->version != saved.version || ours->state_size != saved.state_size) {
            return ski_fail(error, SK_BAD_DATA,
                            "the snapshot has version %u of the action \"%s\" with %u bytes of "
                            "state, and this world has version %u with %u",
                            saved.version, saved.name, saved.state_size, ours->version,
                            ours->state_size);
        }
    }
    return SK_OK;
}

static sk_status check_fit(const sk_world *world, const snapshot *saved, sk_error *error)
{
    uint64_t ours = ski_world_level_hash(world);
    if (saved->info.level_hash != ours) {
        return ski_fail(
            error, SK_BAD_DATA,
            "the snapshot is for another level: its hash ends in %u, and this one's in %u",
            (unsigned)saved->info.level_hash, (unsigned)ours);
    }
    return check_types(world->registry, saved->types, error);
}

static sk_status out_of_memory(sk_error *error)
{
    return ski_fail(error, SK_OUT_OF_MEMORY, "there is not enough memory to load the snapshot");
}

static sk_status finish_exact(ski_codec *codec, sk_error *error)
{
    if (ski_codec_finish(codec)) {
        return SK_OK;
    }
    if (codec->lacks_memory) {
        return out_of_memory(error);
    }
    return ski_fail(error, SK_BAD_DATA, "the snapshot's exact part does not fit this world: %s",
                    codec->fault);
}

static sk_status load_exact_world(sk_world *world, const snapshot *saved, sk_error *error)
{
    sk_world *draft = ski_world_begin_draft(world);
    if (draft == NULL) {
        return out_of_memory(error);
    }

    ski_codec codec = {SKI_READING, draft, .reader = saved->exact};
    sk_status status =
        sk_tuning_load(&draft->commons.tuning, saved->tuning.bytes, saved->tuning.left, error);
    if (status == SK_OK) {
        status = ski_code_world(&codec, draft) ? finish_exact(&codec, error) : out_of_memory(error);
    }

    ski_world_end_draft(world, draft, status == SK_OK);
    return status;
}

static ski_codec mind_reader(const sk_world *world, const snapshot *saved,
                             const ski_durable_part *part)
{
    return (ski_codec){SKI_READING, world, .reader = saved->exact, .by_key = true,
                       .shift = part->shift};
}

/* Reads each mind into spare memory, to see whether it can be read, and makes room for them. */
static sk_status try_minds(const sk_world *world, const snapshot *saved,
                           const ski_durable_part *part, sk_error *error)
{
    sk_mind *spare = ski_allocate(&world->allocator, 1, world->mind_stride);
    if (spare == NULL) {
        return out_of_memory(error);
    }

    ski_codec codec = mind_reader(world, saved, part);
    ski_reader records = part->records;
    uint32_t edited_lists = 0;
    for (uint32_t i = 0; i < part->unit_count; i++) {
        uint32_t kind = ski_next_durable_kind(world, records);
        bool has_bot;
        ski_skip_durable_unit(&records, &has_bot);
        if (has_bot) {
            ski_world_blank_mind(world, spare, kind);
            ski_code_mind(&codec, spare);
            edited_lists += !spare->actions->shared;
            ski_action_list_retire(spare->actions);
        }
    }

    ski_release(&world->allocator, spare);
    if (codec.fault == NULL && !ski_action_store_reserve(world->lists, edited_lists)) {
        return out_of_memory(error);
    }
    return finish_exact(&codec, error);
}

static void load_minds(sk_world *world, const snapshot *saved, const ski_durable_part *part)
{
    ski_codec codec = mind_reader(world, saved, part);
    ski_reader records = part->records;
    for (uint32_t i = 0; i < part->unit_count; i++) {
        bool has_bot;
        ski_unit *unit =
            ski_scene_find_key(&world->scene, ski_skip_durable_unit(&records, &has_bot));
        if (has_bot) {
            ski_world_free_mind(world, unit);
            ski_code_mind(&codec, ski_world_attach_blank_mind(world, unit));
        }
    }
}

static sk_status prepare_durable(sk_world *world, const ski_durable_part *part, sk_error *error)
{
    sk_status status = ski_check_durable(world, part, error);
    return status == SK_OK ? ski_prepare_durable_squads(world, part, error) : status;
}

static void load_durable(sk_world *world, const ski_durable_part *part)
{
    ski_load_durable(world, part);
    ski_load_durable_squads(world, part);
}

/* A group or a unit is its durable part, with the exact minds laid over it. */
static sk_status load_exact_units(sk_world *world, const snapshot *saved,
                                  const ski_durable_part *part, sk_error *error)
{
    sk_status status = ski_check_durable(world, part, error);
    if (status == SK_OK) {
        status = try_minds(world, saved, part, error);
    }
    if (status == SK_OK) {
        status =
            ski_prepare_durable_squads(world, part, error); /* last, since it shows in a save */
    }
    if (status == SK_OK) {
        load_durable(world, part);
        load_minds(world, saved, part);
    }
    return status;
}

static sk_status load_exact(sk_world *world, const snapshot *saved, const ski_durable_part *part,
                            sk_error *error)
{
    if (!saved->info.same_version) {
        return ski_fail(error, SK_BAD_DATA,
                        "the snapshot is from another version, and cannot be resumed exactly");
    }
    return part->is_whole_world ? load_exact_world(world, saved, error)
                                : load_exact_units(world, saved, part, error);
}

sk_status sk_world_load(sk_world *world, const void *bytes, size_t size, uint32_t part,
                        sk_error *error)
{
    if (ski_check_world(world) != SK_OK || part > SK_LOAD_DURABLE) {
        return ski_fail(error, SK_BAD_ARGUMENT,
                        "the world is NULL or in its step, or the part is unknown");
    }

    snapshot saved;
    sk_status status = open_snapshot(bytes, size, &saved, error);
    if (status == SK_OK) {
        status = check_fit(world, &saved, error);
    }
    if (status != SK_OK) {
        return status;
    }

    ski_durable_part durable = {saved.units, saved.info.unit_count,
                                world->commons.now - (ski_time)saved.info.time_us,
                                saved.info.scope == SK_SNAPSHOT_WORLD, saved.squads};
    if (part != SK_LOAD_DURABLE) {
        status = load_exact(world, &saved, &durable, error);
        if (status == SK_OK || status == SK_OUT_OF_MEMORY || part == SK_LOAD_EXACT) {
            return status;
        }
    }

    status = prepare_durable(world, &durable, error);
    if (status != SK_OK) {
        return status;
    }
    load_durable(world, &durable);
    return SK_PARTIAL;
}
