/* What the game and its own actions may read from a mind, and the simple things they may ask. */
#include "base/sized.h"
#include "mind/mind.h"

sk_unit_id sk_mind_unit(const sk_mind *mind)
{
    return mind != NULL ? mind->unit : (sk_unit_id){0};
}

sk_status sk_mind_get_self(const sk_mind *mind, sk_unit_state *out)
{
    return mind != NULL ? SKI_WRITE(out, mind->self) : SK_BAD_ARGUMENT;
}

static sk_status describe(const sk_mind *mind, const ski_contact *contact, sk_contact *out)
{
    sk_contact described = {
        .source = contact->belief.source,
        .unit = contact->unit,
        .position = contact->belief.position,
        .velocity = contact->belief.velocity,
        .age_s = ski_age_of(mind, &contact->belief),
        .confidence = ski_confidence(mind, contact),
    };
    return SKI_WRITE(out, described);
}

sk_status sk_mind_get_contact(const sk_mind *mind, uint32_t index, sk_contact *out)
{
    if (mind == NULL) {
        return SK_BAD_ARGUMENT;
    }

    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        if (contact->known && index-- == 0) {
            return describe(mind, contact, out);
        }
    }
    return SK_NOT_FOUND;
}

sk_status sk_mind_get_target(const sk_mind *mind, sk_contact *out)
{
    if (mind == NULL) {
        return SK_BAD_ARGUMENT;
    }

    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        if (contact->known && sk_unit_equal(contact->unit, mind->target)) {
            return describe(mind, contact, out);
        }
    }
    return SK_NOT_FOUND;
}

sk_status sk_mind_get_corner(const sk_mind *mind, uint32_t index, sk_vec3 *out)
{
    if (mind == NULL || out == NULL) {
        return SK_BAD_ARGUMENT;
    }

    const ski_route *route = &mind->route;
    if (mind->wants.move != SKI_MOVE_ROUTE || route->state != SKI_ROUTE_FOLLOWED ||
        index >= (uint32_t)(route->corner_count - route->next)) {
        return SK_NOT_FOUND;
    }
    *out = route->corners[route->next + index].position;
    return SK_OK;
}

sk_random *sk_mind_random(sk_mind *mind)
{
    return mind != NULL ? &mind->random : NULL;
}

void sk_mind_look_at(sk_mind *mind, sk_vec3 point)
{
    if (mind != NULL && sk_in_bounds(point)) {
        mind->wants.looks = true;
        mind->wants.look_point = point;
        mind->wants.look_velocity = sk_v3(0.0f, 0.0f, 0.0f);
    }
}

void sk_mind_press(sk_mind *mind, uint32_t buttons)
{
    if (mind != NULL) {
        mind->wants.buttons |= buttons;
    }
}

void sk_mind_take_stance(sk_mind *mind, uint32_t stance)
{
    if (mind != NULL && stance <= SK_STANCE_PRONE) {
        mind->wants.stance = (uint8_t)stance;
    }
}

void sk_mind_hold_weapon(sk_mind *mind, uint32_t weapon)
{
    if (mind != NULL && ski_gear_find(mind->gear, weapon) != NULL) {
        mind->wants.weapon = weapon;
    }
}
