/* The durable part of a snapshot, which every later version reads: a record for each unit, in the
 * order of their keys. A record starts with its length, so fields may be added at its end. None is
 * ever moved or removed, which is why they are listed here and not taken from the layouts. */
#include "base/text.h"
#include "scene/ties.h"
#include "world/snapshot.h"

/* A bot may remember this many in a record; the first SKI_MAX_CONTACTS are kept. */
#define MOST_CONTACTS 255U

typedef struct record {
    ski_unit unit;
    bool has_bot;
    uint32_t level;
    bool simulates_human;
    ski_personality personality;
    sk_random random;
    sk_unit_id target;
    ski_memory memory;
    ski_drone drone;
} record;

void ski_code_belief(ski_codec *codec, ski_contact *contact)
{
    SKI_CODE(codec, STAMP, contact->belief.at);
    SKI_CODE(codec, VECTOR, contact->belief.position);
    SKI_CODE(codec, VECTOR, contact->belief.velocity);
    SKI_CODE_BELOW(codec, contact->belief.source, SK_CONTACT_IN_SIGHT + 1);
    SKI_CODE(codec, BOOL, contact->belief.airborne);
    SKI_CODE(codec, STAMP, contact->attacked_at);
    SKI_CODE(codec, FLOAT, contact->wounds);
    SKI_CODE(codec, FLOAT, contact->radius);
    SKI_CODE(codec, FLOAT, contact->height);
    SKI_CODE(codec, BOOL, contact->human);
    SKI_CODE(codec, BOOL, contact->vehicle);
    SKI_CODE(codec, BOOL, contact->armoured);
    SKI_CODE(codec, BOOL, contact->moves_later);
    SKI_CODE(codec, BOOL, contact->seen_by_chest);

    if (ski_is_reading(codec)) {
        contact->known = true;
        contact->news_due = SKI_NEVER;
        ski_set_drift(contact, contact->belief.velocity);
    }
}

static void code_identity(ski_codec *codec, ski_unit *unit)
{
    SKI_CODE(codec, BITS, unit->team);
    SKI_CODE(codec, BITS, unit->group);
    SKI_CODE(codec, BITS, unit->vehicle);
    SKI_CODE(codec, BITS, unit->claim.owner);
    SKI_CODE(codec, BITS, unit->claim.epoch);
    SKI_CODE(codec, BITS, unit->name);
    SKI_CODE(codec, BOOL, unit->spectator);
}

static void code_body(ski_codec *codec, ski_build *build, sk_unit_state *state)
{
    SKI_CODE(codec, FLOAT, build->radius);
    SKI_CODE(codec, FLOAT, build->height);
    SKI_CODE(codec, FLOAT, build->eye_height);
    SKI_CODE(codec, FLOAT, build->max_health);
    SKI_CODE(codec, FLOAT, build->max_armour);
    SKI_CODE(codec, FLOAT, build->length);
    SKI_CODE(codec, FLOAT, build->plating);
    SKI_CODE(codec, BITS, build->kind);
    SKI_CODE(codec, BITS, build->traits);

    SKI_CODE(codec, BITS, state->flags);
    SKI_CODE(codec, VECTOR, state->position);
    SKI_CODE(codec, VECTOR, state->velocity);
    SKI_CODE(codec, FLOAT, state->yaw);
    SKI_CODE(codec, FLOAT, state->pitch);
    SKI_CODE(codec, FLOAT, state->health);
    SKI_CODE(codec, FLOAT, state->armour);
    SKI_CODE(codec, BITS, state->weapon);
    SKI_CODE_BELOW(codec, state->stance, SK_STANCE_PRONE + 1);
    ski_check_body(codec, build, state);
}

static void code_gear(ski_codec *codec, ski_gear *gear)
{
    SKI_CODE_BELOW(codec, gear->count, SK_MAX_CARRIED + 1);
    for (uint32_t i = 0; i < gear->count; i++) {
        SKI_CODE(codec, BITS, gear->items[i].weapon);
        SKI_CODE(codec, BITS, gear->items[i].loaded);
        SKI_CODE(codec, BITS, gear->items[i].reserve);
    }
    ski_check_gear(codec, gear);
}

static void code_memory(ski_codec *codec, ski_memory *memory)
{
    uint32_t count = SKI_MAX_CONTACTS;
    ski_code_count(codec, &count, MOST_CONTACTS, "the number of contacts");

    for (uint32_t i = 0; i < count; i++) {
        ski_contact surplus = {0};
        ski_contact *contact = i < SKI_MAX_CONTACTS ? &memory->contacts[i] : &surplus;
        SKI_CODE(codec, BOOL, contact->known);
        if (contact->known) {
            SKI_CODE(codec, UNIT, contact->unit);
            ski_code_belief(codec, contact);
            ski_check_contact(codec, contact);
        }
    }
}

static void code_pouch(ski_codec *codec, ski_pouch *pouch)
{
    SKI_CODE_BELOW(codec, pouch->count, SK_MAX_CARRIED_ROUNDS + 1);
    for (uint32_t i = 0; i < pouch->count; i++) {
        uint16_t round = pouch->kinds[i];
        SKI_CODE_BELOW(codec, round, codec->world->commons.armoury.round_count);
        SKI_CODE(codec, BITS, pouch->counts[i]);
        pouch->kinds[i] = (uint8_t)round;
    }
}

static void code_bot(ski_codec *codec, record *saved)
{
    SKI_CODE(codec, BITS, saved->level);
    SKI_CODE(codec, BOOL, saved->simulates_human);
    SKI_CODE(codec, FLOAT, saved->personality.boldness);
    SKI_CODE(codec, FLOAT, saved->personality.liveliness);
    SKI_CODE(codec, FLOAT, saved->personality.deftness);
    SKI_CODE_BELOW(codec, saved->personality.favourite_class, SKI_WEAPON_CLASS_COUNT);
    SKI_CODE(codec, BITS, saved->random.state);
    SKI_CODE(codec, UNIT, saved->target);
    code_memory(codec, &saved->memory);
    if (saved->unit.build.kind == SK_KIND_DRONE) {
        ski_code_lasting_drone(codec, &saved->drone);
    }
}

static void code_record(ski_codec *codec, record *saved)
{
    SKI_CODE(codec, BITS, saved->unit.key);
    SKI_CODE(codec, BOOL, saved->has_bot);
    code_identity(codec, &saved->unit);
    code_body(codec, &saved->unit.build, &saved->unit.state);
    code_gear(codec, &saved->unit.gear);
    if (saved->has_bot) {
        code_bot(codec, saved);
    }

    if (!ski_is_reading(codec) || codec->reader.left > 0) {
        code_pouch(codec, &saved->unit.gear.rounds);
        code_pouch(codec, &saved->unit.gear.withheld);
    }
}

/* Withheld rounds are owed by one world alone, so they go with a record only from the unit's owner
 * to its owner. */
static ski_pouch withheld_by_owner(const sk_world *world, const ski_unit *unit)
{
    return unit->claim.owner == world->scene.self ? unit->gear.withheld : (ski_pouch){0};
}

void ski_write_durable_unit(ski_writer *writer, const sk_world *world, const ski_unit *unit)
{
    const sk_mind *mind = unit->mind;
    record saved = {.unit = *unit};
    if (mind != NULL) {
        saved.has_bot = true;
        saved.level = mind->level;
        saved.simulates_human = mind->simulates_human;
        saved.personality = mind->personality;
        saved.random = mind->random;
        saved.target = mind->target;
        saved.memory = mind->memory;
    }
    if (ski_is_autonomous(unit)) {
        saved.drone = *mind->drone;
    }

    saved.unit.gear.withheld = withheld_by_owner(world, unit);

    ski_writer measure = {0};
    ski_codec codec = {SKI_WRITING, world, &measure, .by_key = true};
    code_record(&codec, &saved);

    ski_write_u32(writer, (uint32_t)measure.size);
    codec.writer = writer;
    code_record(&codec, &saved);
}

uint64_t ski_skip_durable_unit(ski_reader *records, bool *has_bot)
{
    ski_reader fields = ski_read_part(records, ski_read_u32(records));
    uint64_t key = ski_read_u64(&fields);
    uint8_t flag;
    ski_read_bytes(&fields, &flag, sizeof flag);
    *has_bot = flag != 0;
    return key;
}

/* Returns what is wrong with it, or NULL. */
static const char *read_record(const sk_world *world, ski_reader *records, ski_time shift,
                               record *out)
{
    ski_codec codec = {SKI_READING, world, .by_key = true, .shift = shift};
    codec.reader = ski_read_part(records, ski_read_u32(records));
    *out = (record){0};
    code_record(&codec, out);
    return codec.fault;
}

uint32_t ski_next_durable_kind(const sk_world *world, ski_reader records)
{
    record saved;
    read_record(world, &records, 0, &saved);
    return saved.unit.build.kind;
}

sk_status ski_check_durable(const sk_world *world, const ski_durable_part *part, sk_error *error)
{
    uint32_t units = part->is_whole_world ? 0 : world->scene.unit_count;
    uint32_t bots = part->is_whole_world ? 0 : world->bot_count;
    ski_reader records = part->records;
    uint64_t last_key = 0;

    for (uint32_t i = 0; i < part->unit_count; i++) {
        record saved;
        const char *fault = read_record(world, &records, part->shift, &saved);
        if (fault != NULL || saved.unit.key <= last_key) {
            return ski_fail(error, SK_BAD_DATA, "unit %u of the snapshot cannot be loaded: %s",
                            i + 1, fault != NULL ? fault : "its key");
        }
        last_key = saved.unit.key;

        const ski_scene *scene = &world->scene;
        const ski_unit *present = part->is_whole_world ? NULL : ski_scene_find_key(scene, last_key);
        const ski_unit *rival =
            present != NULL ? present : ski_first_of_group(scene, saved.unit.group);
        if (!part->is_whole_world && rival != NULL &&
            ski_claim_loses(saved.unit.claim, rival->claim)) {
            return ski_fail(error, SK_OUTDATED, "the snapshot is from an earlier owner");
        }
        units += present == NULL;
        bots += saved.has_bot && (present == NULL || present->mind == NULL);
    }

    if (units > world->scene.max_units || bots > world->def.max_bots) {
        return ski_fail(error, SK_FULL,
                        "with the snapshot, the world needs room for %u units and %u bots", units,
                        bots);
    }
    return SK_OK;
}

/* Leaves only the units that the snapshot has, and only the bots. Both go in the order of keys. */
static void remove_the_rest(sk_world *world, const ski_durable_part *part)
{
    ski_reader records = part->records;
    uint32_t left = part->unit_count;
    uint64_t key = 0;
    bool has_bot = false;

    for (uint32_t rank = 0; rank < world->scene.unit_count;) {
        ski_unit *unit = ski_scene_ranked(&world->scene, rank);
        for (; key < unit->key && left > 0; left--) {
            key = ski_skip_durable_unit(&records, &has_bot);
        }

        if (key != unit->key) {
            sk_unit_destroy(world, ski_scene_id(&world->scene, unit));
            continue;
        }
        if (!has_bot) {
            ski_world_free_mind(world, unit);
        }
        rank++;
    }
}

static void load_bot(sk_world *world, ski_unit *unit, const record *saved)
{
    sk_mind *mind = ski_world_fresh_mind(world, unit);
    uint32_t top = sk_tuning_level_count(&world->commons.tuning);

    mind->level = saved->level >= 1 && saved->level <= top ? saved->level : top;
    mind->simulates_human = saved->simulates_human;
    mind->personality = saved->personality;
    mind->random = saved->random;
    mind->target = saved->target;
    if (mind->drone != NULL) {
        *mind->drone = saved->drone;
    }
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        if (saved->memory.contacts[i].known) {
            mind->memory.contacts[i] = saved->memory.contacts[i];
        }
    }
}

static void load_unit(sk_world *world, record *saved, bool is_whole_world)
{
    ski_unit *unit = ski_scene_find_key(&world->scene, saved->unit.key);

    /* Unless the whole game goes back, a unit that was here keeps what the game was told of it. */
    bool was_here = !is_whole_world && unit->build.radius > 0.0f;
    saved->unit.gear.withheld =
        was_here ? unit->gear.withheld : withheld_by_owner(world, &saved->unit);

    if (unit->build.kind != saved->unit.build.kind) {
        ski_world_free_mind(world, unit);
    }

    saved->unit.generation = unit->generation;
    saved->unit.mind = unit->mind;
    ski_untie(&world->scene, unit);
    *unit = saved->unit;
    ski_tie(&world->scene, unit);
    ski_set_claim(&world->scene, unit, unit->claim);

    if (saved->has_bot) {
        load_bot(world, unit, saved);
    } else {
        ski_world_free_mind(world, unit);
    }
}

void ski_load_durable(sk_world *world, const ski_durable_part *part)
{
    world->scene.roster_changed = true;
    if (part->is_whole_world) {
        remove_the_rest(world, part);
    }

    /* All must exist before any is read, since they name each other. */
    ski_reader records = part->records;
    for (uint32_t i = 0; i < part->unit_count; i++) {
        bool has_bot;
        uint64_t key = ski_skip_durable_unit(&records, &has_bot);
        if (ski_scene_find_key(&world->scene, key) == NULL) {
            ski_scene_add_unit(&world->scene, key);
        }
    }

    records = part->records;
    for (uint32_t i = 0; i < part->unit_count; i++) {
        record saved;
        read_record(world, &records, part->shift, &saved);
        load_unit(world, &saved, part->is_whole_world);
    }
}
