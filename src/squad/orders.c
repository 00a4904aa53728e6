#include "squad/orders.h"

#include "squad/ground.h"

static void take_up(const ski_muster *muster)
{
    ski_squad *squad = muster->squad;
    ski_march *march = &squad->tactics.march;

    *march = (ski_march){
        .begun = true,
        .finished = squad->order.point_count == 0,
        .order_serial = squad->order_serial,
        .home = squad->position,
        .yaw = march->begun ? march->yaw : muster->members[0]->self.yaw,
    };
    squad->tactics.help.given_to = 0;
    squad->tactics.fight.is_on = false;
}

static sk_vec3 present_point(const ski_muster *muster)
{
    const ski_squad *squad = muster->squad;
    return squad->tactics.march.finished
               ? squad->tactics.march.home
               : ski_ground_at(muster->commons, squad->order.points[squad->order_point]);
}

static void pass_point(ski_squad *squad, sk_vec3 point)
{
    const sk_order *order = &squad->order;
    if (order->kind == SK_ORDER_PATROL) {
        squad->order_point = (squad->order_point + 1) % order->point_count;
    } else if (order->kind != SK_ORDER_HOLD && squad->order_point + 1 < order->point_count) {
        squad->order_point++;
    } else {
        squad->tactics.march.finished = true;
        squad->tactics.march.home = point;
    }
}

ski_aim ski_follow_order(const ski_muster *muster)
{
    ski_squad *squad = muster->squad;
    const ski_march *march = &squad->tactics.march;
    if (!march->begun || march->order_serial != squad->order_serial) {
        take_up(muster);
    }
    if (squad->tactics.help.given_to != 0) {
        return (ski_aim){SK_ORDER_ATTACK, squad->tactics.help.given_at};
    }

    sk_vec3 point = present_point(muster);
    if (!march->finished && squad->order.point_count > 0 &&
        sk_flat_distance(squad->position, point) <= squad->order.radius) {
        pass_point(squad, point);
        point = present_point(muster);
    }

    bool rests = march->finished && squad->order.kind == SK_ORDER_MOVE;
    return (ski_aim){rests ? SK_ORDER_HOLD : squad->order.kind, point};
}
