/* The durable record of a squad: what it is, its order and what it knows. As with units, a record
 * starts with its length, and gains fields only at its end. A squad that is loaded plans afresh. */
#include "base/text.h"
#include "world/snapshot.h"
#include "world/squads.h"

/* A record may hold this many; the first SKI_MAX_SQUAD_CONTACTS are kept. */
#define MOST_CONTACTS 255U

static void code_order(ski_codec *codec, ski_squad *squad)
{
    sk_order *order = &squad->order;
    SKI_CODE(codec, BITS, order->kind);
    SKI_CODE(codec, FLOAT, order->radius);
    ski_code_count(codec, &order->point_count, SK_MAX_ORDER_POINTS, "the points of an order");
    SKI_CODE_ARRAY(codec, VECTOR, order->points, order->point_count * sizeof(sk_vec3));
    SKI_CODE_BELOW(codec, squad->order_point, SK_MAX_ORDER_POINTS);
    ski_expect(codec, ski_order_is_sound(order), "an order");
}

static void code_contact(ski_codec *codec, ski_squad_contact *contact)
{
    SKI_CODE(codec, BOOL, contact->known);
    if (!contact->known) {
        return;
    }

    SKI_CODE(codec, UNIT, contact->unit);
    SKI_CODE(codec, STAMP, contact->belief.at);
    SKI_CODE(codec, VECTOR, contact->belief.position);
    SKI_CODE_BELOW(codec, contact->belief.source, SK_CONTACT_IN_SIGHT + 1);
    SKI_CODE(codec, TIME, contact->seen_at);
    SKI_CODE(codec, BOOL, contact->vehicle);
    if (ski_is_reading(codec)) {
        contact->news_due = SKI_NEVER;
        contact->known = ski_is_somebody(contact->unit);
    }
}

static void code_record(ski_codec *codec, ski_squad *squad)
{
    SKI_CODE(codec, BITS, squad->def.group);
    SKI_CODE(codec, BITS, squad->def.abilities);
    SKI_CODE(codec, BITS, squad->def.formation);
    SKI_CODE(codec, FLOAT, squad->def.spacing);
    ski_expect(codec, ski_squad_def_is_sound(&squad->def), "a squad");

    SKI_CODE(codec, UNIT, squad->leader);
    SKI_CODE(codec, BITS, squad->random.state);
    code_order(codec, squad);

    uint32_t count = SKI_MAX_SQUAD_CONTACTS;
    ski_code_count(codec, &count, MOST_CONTACTS, "the number of a squad's contacts");
    for (uint32_t i = 0; i < count; i++) {
        ski_squad_contact surplus = {0};
        code_contact(codec, i < SKI_MAX_SQUAD_CONTACTS ? &squad->contacts[i] : &surplus);
    }
}

void ski_write_durable_squad(ski_writer *writer, const sk_world *world, const ski_squad *squad)
{
    ski_squad saved = *squad;
    ski_writer measure = {0};
    code_record(&(ski_codec){SKI_WRITING, world, &measure, .by_key = true}, &saved);

    ski_write_u32(writer, (uint32_t)measure.size);
    code_record(&(ski_codec){SKI_WRITING, world, writer, .by_key = true}, &saved);
}

/* Reads the next record. Returns what makes no sense in it, or NULL. */
static const char *read_record(const sk_world *world, ski_reader *records, ski_time shift,
                               ski_squad *squad)
{
    *squad = (ski_squad){.def.size = sizeof squad->def, .order.size = sizeof squad->order};

    uint32_t length = ski_read_u32(records);
    if (records->overrun || length > records->left) {
        return "the length of a squad";
    }

    ski_codec codec = {SKI_READING, world, .reader = {records->bytes, length, false},
                       .by_key = true, .shift = shift};
    records->bytes += length;
    records->left -= length;

    code_record(&codec, squad);
    return codec.reader.overrun ? "the length of a squad" : codec.fault;
}

sk_status ski_prepare_durable_squads(sk_world *world, const ski_durable_part *part, sk_error *error)
{
    uint32_t count = part->is_whole_world ? 0 : world->commons.squads.count;
    for (ski_reader records = part->squads; records.left > 0;) {
        ski_squad squad;
        const char *fault = read_record(world, &records, part->shift, &squad);
        if (fault != NULL) {
            return ski_fail(error, SK_BAD_DATA, "the snapshot makes no sense: %s", fault);
        }
        count += part->is_whole_world || ski_world_find_squad(world, squad.def.group) == NULL;
    }

    if (count > world->def.max_units) {
        return ski_fail(error, SK_FULL, "the snapshot has more squads than the world has room for");
    }
    if (!ski_world_reserve_squads(world, count)) {
        return ski_fail(error, SK_OUT_OF_MEMORY, "there is not enough memory for the squads");
    }
    return SK_OK;
}

void ski_load_durable_squads(sk_world *world, const ski_durable_part *part)
{
    if (part->is_whole_world) {
        world->commons.squads.count = 0;
    }

    for (ski_reader records = part->squads; records.left > 0;) {
        ski_squad squad;
        read_record(world, &records, part->shift, &squad);
        squad.thought_at = world->commons.now;
        squad.order_serial = 1;

        ski_squad *place = ski_world_find_squad(world, squad.def.group);
        *(place != NULL ? place : ski_world_insert_squad(world, squad.def.group)) = squad;
    }
    world->scene.roster_changed = true;
}
