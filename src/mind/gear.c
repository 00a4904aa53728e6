#include "mind/gear.h"

#include "mind/mind.h"

/* An enemy who dodges strays from a straight line by about this much for each second of flight. */
#define STRAY_SPEED 4.0f

/* And by this much in the time that eye and hand need to follow. */
#define TRACKING_SLIP_M 0.25f

/* A fight lasts about this long, so a slow weapon's first shot counts for more than its rate. */
#define EXCHANGE_S 2.0f

/* Its place in the pouch, or the place after the last. */
static uint32_t place_in(const ski_pouch *pouch, uint32_t round)
{
    uint32_t place = 0;
    while (place < pouch->count && pouch->kinds[place] != round) {
        place++;
    }
    return place;
}

uint32_t ski_pouch_count(const ski_pouch *pouch, uint32_t round)
{
    uint32_t place = place_in(pouch, round);
    return place < pouch->count ? pouch->counts[place] : 0;
}

static void put(ski_pouch *pouch, uint32_t place, uint32_t round, uint32_t count)
{
    pouch->kinds[place] = (uint8_t)round;
    pouch->counts[place] = (uint16_t)count;
}

bool ski_pouch_set(ski_pouch *pouch, uint32_t round, uint32_t count)
{
    uint32_t place = place_in(pouch, round);
    if (count == 0) {
        if (place < pouch->count) {
            uint32_t last = --pouch->count;
            put(pouch, place, pouch->kinds[last], pouch->counts[last]);
            put(pouch, last, 0, 0);
        }
        return true;
    }

    if (place == SK_MAX_CARRIED_ROUNDS) {
        return false;
    }
    if (place == pouch->count) {
        pouch->count++;
    }
    put(pouch, place, round, count);
    return true;
}

bool ski_class_allowed(const sk_mind *mind, const sk_weapon_def *weapon)
{
    return ((uint32_t)ski_skill_of(mind)->weapon_classes >> weapon->weapon_class & 1U) != 0;
}

bool ski_weapon_allowed(const sk_mind *mind, const sk_weapon_def *weapon)
{
    const ski_commons *commons = mind->commons;
    return ski_class_allowed(mind, weapon) &&
           ski_launcher_of(&commons->armoury, (uint32_t)(weapon - commons->weapons)) == NULL;
}

const sk_weapon_def *ski_usable(const sk_mind *mind, const ski_carried *carried)
{
    const sk_weapon_def *weapon = ski_weapon_of(mind, carried->weapon);
    return ski_weapon_allowed(mind, weapon) && ski_rounds_left(weapon, carried) > 0 ? weapon : NULL;
}

/* About the share of a bell curve that lies within `half_width` of its middle. */
static float share_within(float half_width, float variance)
{
    float square = half_width * half_width;
    return half_width / sqrtf(square + 1.2f * variance);
}

static float hit_share(const sk_mind *mind, const sk_weapon_def *weapon, float distance)
{
    const sk_body *body = &mind->commons->body;
    sk_range error_deg = ski_skill_of(mind)->aim_error_deg;

    float error = (error_deg.low + error_deg.high) * 0.5f * SK_DEGREE;
    float scatter = weapon->spread * 0.45f;
    float variance = (error * error + scatter * scatter) * distance * distance;

    float stray = TRACKING_SLIP_M;
    if (weapon->muzzle_speed > 0.0f) {
        float flight_s = distance / weapon->muzzle_speed;
        stray += STRAY_SPEED * flight_s;
        /* An arc is hard to judge, and such a shell seldom bursts where it lands. */
        variance += weapon->gravity * flight_s * flight_s * 0.25f;
    }

    /* A blast weakens towards its edge, so a part of its radius is as good as a hit. */
    float blast = weapon->blast_radius * (weapon->gravity > 0.0f ? 0.1f : 0.3f);
    return share_within(body->radius + blast, variance + stray * stray) *
           share_within(body->height * 0.5f + blast, variance);
}

static float reach_of(const sk_weapon_def *weapon)
{
    if (weapon->muzzle_speed > 0.0f && weapon->gravity > 0.0f) {
        return sk_min(weapon->range, weapon->muzzle_speed * weapon->muzzle_speed / weapon->gravity);
    }
    return weapon->range;
}

float ski_weapon_worth(const sk_mind *mind, const sk_weapon_def *weapon, float distance)
{
    if (ski_is_gadget(weapon) || distance > reach_of(weapon) + mind->commons->body.radius) {
        return 0.0f;
    }

    float shots = 0.5f + EXCHANGE_S / weapon->interval_s;
    float worth = weapon->damage * shots / EXCHANGE_S * hit_share(mind, weapon, distance);

    /* Nobody stays within arm's reach for long, and a near blast hurts the shooter too. */
    if (ski_is_melee(weapon)) {
        worth *= 0.4f;
    } else if (distance < weapon->blast_radius) {
        worth *= 0.3f * distance / weapon->blast_radius;
    }
    return worth;
}

float ski_firepower(const sk_mind *mind, float distance)
{
    float best = 0.0f;
    for (uint32_t i = 0; i < mind->gear->count; i++) {
        const sk_weapon_def *weapon = ski_usable(mind, &mind->gear->items[i]);
        if (weapon != NULL) {
            best = sk_max(best, ski_weapon_worth(mind, weapon, distance));
        }
    }
    return best;
}
