/* Sight. An enemy in the view gets a probe: a ray, and a note of where the enemy was when it was
 * cast. The note reaches the mind only if the ray comes back clear. */
#include "base/processor.h"
#include "senses/look.h"
#include "senses/senses.h"

#include <skirmish/level_queries.h>

/* Shares of a body's height. */
#define CHEST 0.55f
#define HEAD 0.9f

/* In a crowd, attention is divided: a bot that watches this many enemies or more looks at all but
 * its target only once in as many thoughts. */
#define LONGEST_PERIOD 4U

static bool body_in_view(const ski_look *look, const ski_unit *unit)
{
    const ski_settings *settings = ski_settings_of(look->mind);
    float range = settings->senses.sight_range;
    if (unit->state.flags & SK_UNIT_FAINT) {
        range = sk_min(range, settings->senses.faint_range);
    }

    sk_vec3 apart = sk_sub(unit->state.position, look->mind->self.position);
    if (sk_dot(apart, apart) > range * range) {
        return false;
    }

    const ski_view *screen = &look->screen;
    sk_vec3 head = sk_raised(unit->state.position, ski_height_of(unit) * HEAD);
    sk_vec3 shins = sk_raised(unit->state.position, ski_height_of(unit) * (1.0f - HEAD));
    return !ski_smoke_hides(look, head) &&
           (ski_in_view(screen, head) || ski_in_view(screen, shins));
}

static void take_in(const ski_look *look, const ski_glimpse *glimpse)
{
    const ski_unit *seen = ski_scene_unit(look->scene, glimpse->unit);
    if (seen == NULL || !ski_in_play(seen)) {
        return;
    }

    ski_fix fix = {
        .at = ski_stamp_of(ski_glimpsed_at(look->mind, glimpse)),
        .source = SK_CONTACT_IN_SIGHT,
        .airborne = glimpse->airborne,
        .position = glimpse->position,
        .velocity = glimpse->velocity,
    };
    ski_contact *contact = ski_memory_perceive(look->mind, glimpse->unit, &fix);
    if (contact != NULL) {
        contact->radius = seen->build.radius;
        contact->height = ski_height_of(seen);
        contact->moves_later = look->scene->moves_by_key && seen->key > look->unit->key;
        ski_sense_kind(contact, seen, seen->looks_human);
        contact->seen_by_chest = glimpse->at_chest;
    }
}

static void read_answers(const ski_look *look)
{
    sk_mind *mind = look->mind;
    ski_probes_expire(mind);

    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        ski_contact *contact = &mind->memory.contacts[i];
        if (contact->left_view) {
            contact->left_view = false;
            ski_memory_lose_sight(contact);
        }
    }

    for (uint32_t i = 0; i < mind->sight.glimpse_count; i++) {
        const ski_glimpse *glimpse = &mind->sight.glimpses[i];
        if (ski_is_somebody(glimpse->unit)) {
            take_in(look, glimpse);
        } else {
            ski_notice_projectile(mind, glimpse);
        }
    }
    mind->sight.glimpse_count = 0;
}

static uint64_t bit_of(sk_unit_id unit)
{
    return (uint64_t)1 << (unit.slot % 64);
}

static bool is_probed(const ski_look *look, sk_unit_id unit)
{
    const ski_probe *probes = ski_probes_of(look->mind);
    for (uint32_t i = 0; i < look->mind->probe_count; i++) {
        if (probes[i].ray.used && sk_unit_equal(probes[i].glimpse.unit, unit)) {
            return true;
        }
    }
    return false;
}

static bool is_attended_to(const ski_look *look, sk_unit_id unit)
{
    if ((look->attended & bit_of(unit)) == 0) {
        return false;
    }

    const ski_contact *contact = ski_memory_find(look->mind, unit);
    return (contact != NULL && ski_eyes_on(contact)) || is_probed(look, unit);
}

/* The level is asked at once, whoever answers the probes. It can only spare one. */
static bool is_walled_off(const ski_look *look, sk_vec3 point)
{
    const ski_commons *commons = look->mind->commons;
    const sk_vec3 *offsets = commons->mover_count > 0 ? commons->mover_offsets : NULL;
    return commons->level != NULL &&
           sk_level_blocked(commons->level, look->screen.eye, point, SK_MASK_SIGHT, offsets);
}

/* False when the enemy cannot be seen, or no probe is free. */
static bool send_probe(ski_look *look, const ski_unit *enemy, bool at_chest)
{
    if (ski_free_probes(look->mind) == 0 || !body_in_view(look, enemy)) {
        return false;
    }

    sk_vec3 point =
        sk_raised(enemy->state.position, ski_height_of(enemy) * (at_chest ? CHEST : HEAD));
    if (look->sifts && is_walled_off(look, point)) {
        return false;
    }

    ski_glimpse glimpse = {
        .unit = ski_scene_id(look->scene, enemy),
        .position = enemy->state.position,
        .velocity = enemy->state.velocity,
        .airborne = (enemy->state.flags & SK_UNIT_AIRBORNE) != 0,
        .at_chest = at_chest,
    };
    ski_probe_send(look->mind, &glimpse, look->screen.eye, point);
    look->attended |= bit_of(glimpse.unit);
    look->still_wanted -= look->sifts;
    return true;
}

void ski_look_at(ski_look *look, const ski_unit *enemy)
{
    if (!is_attended_to(look, ski_scene_id(look->scene, enemy))) {
        send_probe(look, enemy, look->at_chest);
    }
}

/* Sets of contacts, with a bit for each. */
typedef struct stock {
    uint32_t watched;
    uint32_t pressing; /* its target and its attackers */
    uint32_t target;
} stock;

static stock take_stock(ski_look *look)
{
    const sk_mind *mind = look->mind;
    stock sets = {0};
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        uint8_t source = ski_latest_fix(contact)->source;
        sets.watched |= (uint32_t)(source == SK_CONTACT_IN_SIGHT) << i;
        sets.pressing |= (uint32_t)(source == SK_CONTACT_FELT) << i;
        sets.target |= (uint32_t)sk_unit_equal(contact->unit, mind->target) << i;
    }
    sets.target = ski_is_somebody(mind->target) ? sets.target : 0;
    sets.pressing |= sets.target;
    return sets;
}

static void divide_attention(ski_look *look, uint32_t watched)
{
    const sk_mind *mind = look->mind;
    float nearest_squared = INFINITY;

    for (; watched != 0; watched &= watched - 1) {
        const ski_contact *contact = &mind->memory.contacts[ski_first_bit(watched)];
        sk_vec3 apart = sk_sub(ski_latest_fix(contact)->position, mind->self.position);
        nearest_squared = sk_min(nearest_squared, sk_dot(apart, apart));
        look->attended |= bit_of(contact->unit);
        look->watched++;
        look->busy |= ski_in_sight(contact);
    }
    for (uint32_t i = 0; i < mind->probe_count && mind->sight.open_probes > 0; i++) {
        look->attended |= mind->probes[i].ray.used ? bit_of(mind->probes[i].glimpse.unit) : 0;
    }

    look->nearest_m = sqrtf(nearest_squared);
    look->busy &= look->scene->crowded;
    if (look->busy) {
        look->period = look->watched < LONGEST_PERIOD ? look->watched : LONGEST_PERIOD;
    }
}

/* The contacts whose turn it is to be looked at. */
static uint32_t whose_turn(const ski_look *look)
{
    static const uint32_t one_in[LONGEST_PERIOD + 1] = {0, 0xFF, 0x55, 0x49, 0x11};
    return one_in[look->period] << look->beat % look->period;
}

/* Those already in sight come first, so that no unseen enemy can take their probes. */
static void keep_eyes_on(ski_look *look, uint32_t set)
{
    sk_mind *mind = look->mind;
    bool answers_are_late = mind->sight.open_probes > 0;

    for (; set != 0; set &= set - 1) {
        ski_contact *contact = &mind->memory.contacts[ski_first_bit(set)];
        if (answers_are_late && is_probed(look, contact->unit)) {
            continue;
        }

        /* Leaving the view shows a thought later, as going behind a wall does. Were it sooner, it
         * would tell the mind something of where an enemy went while hidden. */
        const ski_unit *enemy = ski_scene_unit(look->scene, contact->unit);
        contact->left_view = enemy == NULL || !send_probe(look, enemy, contact->seen_by_chest);
    }
}

/* However far away they are. */
static void look_for(ski_look *look, uint32_t set)
{
    const sk_mind *mind = look->mind;
    for (; set != 0; set &= set - 1) {
        const ski_contact *contact = &mind->memory.contacts[ski_first_bit(set)];
        const ski_unit *enemy = ski_scene_unit(look->scene, contact->unit);
        if (enemy != NULL && ski_is_target_of(enemy, look->unit)) {
            ski_look_at(look, enemy);
        }
    }
}

static float range_of(const ski_look *look)
{
    float range = ski_settings_of(look->mind)->senses.sight_range;
    if (!look->in_smoke) {
        return range;
    }

    /* It is measured from feet to feet, and what shows from the eye to a head. */
    float heights = sk_max(look->scene->tallest, look->mind->build->eye_height);
    return sk_min(range, SKI_SMOKE_SHOWS_M + heights);
}

void ski_sense_sight(const ski_scene *scene, const ski_unit *unit)
{
    ski_look look = {
        .scene = scene,
        .unit = unit,
        .mind = unit->mind,
        .screen = ski_view_of(unit->mind),
        .at_chest = (unit->mind->thought_count & 1U) != 0,
        .period = 1,
        .beat = ski_beat_of(unit),
    };
    look.in_smoke = ski_scene_in_smoke(scene, look.screen.eye);
    look.range = range_of(&look);

    read_answers(&look);
    stock sets = take_stock(&look);
    divide_attention(&look, sets.watched);
    keep_eyes_on(&look, sets.watched & (whose_turn(&look) | sets.target));

    /* A crowd would leave no probes for projectiles. */
    if (scene->crowded) {
        look_for(&look, sets.pressing & ~sets.watched);
        if (look.beat % 2 != 0 || !ski_is_swamped(scene, look.mind)) {
            ski_look_for_projectiles(&look);
        }
        ski_scan(&look);
    } else {
        ski_scan(&look);
        ski_look_for_projectiles(&look);
    }
}
