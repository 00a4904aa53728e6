/* Squads and drones. */
#include "caller.h"

static uint64_t a_group(void)
{
    return a_key(3);
}

static const sk_squad_def *a_squad_def(void)
{
    DEFAULT(sk_squad_def, def);
    def.group = a_group();
    def.abilities = a_flag() ? SK_SQUAD_EVERYTHING : below(SK_SQUAD_EVERYTHING + 1);
    def.formation = below(3);
    def.spacing = a_number(1.0f, 10.0f);
    return IN(def);
}

static const sk_order *an_order(void)
{
    DEFAULT(sk_order, order);
    order.kind = below(SK_ORDER_ATTACK + 1);
    order.point_count = below(4);
    order.radius = a_number(1.0f, 20.0f);
    for (uint32_t i = 0; i < order.point_count; i++) {
        order.points[i] = a_spot();
    }
    return IN(order);
}

static const sk_vec3 *two_observers(void)
{
    const sk_vec3 points[] = {a_vector(2000.0f), a_vector(2000.0f)};
    return OR_NULL(spoiled_copy(points, sizeof points));
}

static void read_squad(void)
{
    sk_squad_info info;
    sk_contact contact;
    CALL(sk_squad_get_info, a_world(), a_group(), OUT(info));
    CALL(sk_squad_get_contact, a_world(), a_group(), a_whole(2), OUT(contact));
    FINITE(XYZ(info.position), XYZ(contact.position), XYZ(contact.velocity), contact.confidence);
}

void squad_rows(turn *now)
{
    TRY(3, sk_squad_create, a_world(), a_squad_def());
    TRY(2, sk_squad_set, a_world(), a_squad_def());
    TRY(1, sk_squad_destroy, a_world(), a_group());
    TRY(6, sk_squad_give_order, a_world(), a_group(), an_order());
    TRY(1, sk_squad_get_order, a_world(), a_group(), RESULT(sk_order));
    RUN(3, read_squad);
    TRY(1, sk_world_set_observers, a_world(), two_observers(), spoils() ? UINT32_MAX : below(3));
    ASK(2, sk_world_next_round_event, a_world(), RESULT(sk_round_event));
}

static sk_unit_id a_drone(void)
{
    return chance(0.9f) ? a_unit_of(SK_KIND_DRONE) : a_unit();
}

static const sk_drone_def *a_drone_def(void)
{
    DEFAULT(sk_drone_def, def);
    def.targets = below(4);
    def.speed = a_number(1.0f, 200.0f);
    def.height = a_number(1.0f, 40.0f);
    def.lifetime_s = a_number(1.0f, 60.0f);
    return IN(def);
}

static const sk_drone_selection *a_selection(void)
{
    const sk_unit_id linked[] = {a_drone(), a_drone()};
    DEFAULT(sk_drone_selection, selection);
    selection.named = chance(0.3f) ? a_drone() : (sk_unit_id){0};
    selection.linked = OR_NULL(spoiled_copy(linked, sizeof linked));
    selection.linked_count = below(3);
    selection.centre = a_spot();
    selection.radius = a_number(0.0f, 200.0f);
    return IN_UP_TO(selection, linked_count);
}

void check_drone(sk_unit_id drone)
{
    sk_drone_state state;
    CALL(sk_drone_get_state, a_world(), drone, OUT(state));
    FINITE(XYZ(state.velocity), state.yaw, state.pitch, state.roll, state.life_left_s);
    EXPECT(sk_in_bounds(state.position));
}

static void read_drone(void)
{
    check_drone(a_drone());

    sk_drone_score score;
    sk_drone_end end;
    CALL(sk_drone_get_score, a_world(), a_drone(), a_unit(), OUT(score));
    USE(sk_world_next_drone_end, a_world(), OUT(end));
    FINITE(score.total, XYZ(end.position), XYZ(end.axis), end.radius);
}

void drone_rows(turn *now)
{
    TRY(4, sk_drone_create, a_world(), a_drone(), a_drone_def());
    TRY(3, sk_unit_set_state, a_world(), a_drone(), a_state());
    TRY(2, sk_drones_enable, a_world(), a_selection(), a_drone_def(), ROOM(uint32_t, 1));
    TRY(1, sk_drones_disable, a_world(), a_selection(), ROOM(uint32_t, 1));
    TRY(2, sk_drone_hunt_at, a_world(), a_drone(), a_spot());
    TRY(2, sk_drone_attack, a_world(), a_drone(), a_unit());
    TRY(2, sk_drone_report_mark, a_world(), a_drone(), a_unit());
    ASK(1, sk_drone_rank_targets, a_world(), a_drone(), ROOM(sk_unit_id, 3), below(4));
    RUN(4, read_drone);
}
