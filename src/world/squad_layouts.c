/* What squads are made of, and their part of a snapshot. */
#include "world/layouts.h"
#include "world/squads.h"

// clang-format off
static const ski_layout def_layout = SKI_LAYOUT(
    sk_squad_def,
    SKI_RUN(sk_squad_def, size, group, BITS),
    SKI_BELOW(sk_squad_def, formation, SK_FORMATION_COLUMN + 1),
    SKI_FIELD(sk_squad_def, spacing, FLOAT));

static const ski_layout order_layout = SKI_LAYOUT(
    sk_order,
    SKI_FIELD(sk_order, size, BITS),
    SKI_BELOW(sk_order, kind, SK_ORDER_ATTACK + 1),
    SKI_BELOW(sk_order, point_count, SK_MAX_ORDER_POINTS + 1),
    SKI_FIELD(sk_order, radius, FLOAT),
    SKI_FIELD(sk_order, points, VECTOR));

const ski_layout ski_squad_contact_layout = SKI_LAYOUT(
    ski_squad_contact,
    SKI_FIELD(ski_squad_contact, unit, UNIT),
    SKI_STRUCT(ski_squad_contact, belief, ski_fix_layout),
    SKI_STRUCT(ski_squad_contact, news, ski_fix_layout),
    SKI_RUN(ski_squad_contact, news_due, heard_at, TIME),
    SKI_RUN(ski_squad_contact, known, vehicle, BOOL));

const ski_layout ski_squad_layout = SKI_LAYOUT(
    ski_squad,
    SKI_STRUCT(ski_squad, def, def_layout),
    SKI_STRUCT(ski_squad, order, order_layout),
    SKI_BELOW(ski_squad, order_point, SK_MAX_ORDER_POINTS),
    SKI_FIELD(ski_squad, order_serial, BITS),
    SKI_FIELD(ski_squad, random, BITS),
    SKI_RUN(ski_squad, next_thought, thought_at, TIME),
    SKI_FIELD(ski_squad, team, BITS),
    SKI_RUN(ski_squad, members, member_count, WIRING),
    SKI_FIELD(ski_squad, leader, UNIT),
    SKI_FIELD(ski_squad, position, VECTOR),
    SKI_STRUCT(ski_squad, contacts, ski_squad_contact_layout),
    SKI_BELOW(ski_squad, detail, SK_DETAIL_ASLEEP + 1),
    SKI_RUN(ski_squad, fell_asleep_at, wakeful_until, TIME),
    SKI_STRUCT(ski_squad, tactics, ski_squad_tactics_layout),
    SKI_STRUCT(ski_squad, lobbing, ski_squad_lobbing_layout),
    SKI_RUN(ski_squad, helper_count, calls, WIRING));

const ski_layout ski_observers_layout = SKI_LAYOUT(
    ski_observers,
    SKI_FIELD(ski_observers, points, VECTOR),
    SKI_BELOW(ski_observers, point_count, SK_MAX_OBSERVERS + 1),
    SKI_POINTER(ski_observers, humans),
    SKI_FIELD(ski_observers, human_count, WIRING));
// clang-format on

static void check_contacts(ski_codec *codec, const ski_squad *squad)
{
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        const ski_squad_contact *contact = &squad->contacts[i];
        ski_expect(codec, !contact->known || ski_is_somebody(contact->unit),
                   "a squad's contact that names nobody");
    }
}

bool ski_code_squads(ski_codec *codec, sk_world *world)
{
    ski_squads *squads = &world->commons.squads;
    uint32_t count = squads->count;
    ski_code_count(codec, &count, world->def.max_units, "the number of squads");

    bool has_parts = world->parts != NULL;
    SKI_CODE(codec, BOOL, has_parts);
    if ((has_parts || count > 0) && !ski_world_create_squad_parts(world)) {
        return false;
    }

    if (ski_is_reading(codec)) {
        if (!ski_world_reserve_squads(world, count)) {
            return false;
        }
        squads->count = count;
    }

    for (uint32_t i = 0; i < count; i++) {
        ski_squad *squad = &squads->items[i];
        ski_code_items(codec, &ski_squad_layout, squad, 1);
        ski_expect(codec, squad->def.group > (i > 0 ? squad[-1].def.group : 0), "a squad's group");
        ski_expect(codec, ski_squad_def_is_sound(&squad->def) && ski_order_is_sound(&squad->order),
                   "a squad");
        check_contacts(codec, squad);
    }
    return true;
}
