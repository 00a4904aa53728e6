/* Sight. Each enemy in the view gets a probe: a ray, and a note of where the enemy was when it was
 * cast. The note reaches the mind only if the ray comes back clear. */
#include "senses/senses.h"
#include "senses/view.h"

/* Shares of a body's height. */
#define CHEST 0.55f
#define HEAD 0.9f

static bool body_in_view(const ski_scene *scene, const sk_mind *mind, const ski_view *screen,
                         const ski_unit *unit)
{
    const ski_settings *settings = ski_settings_of(mind);
    float range = settings->senses.sight_range;
    if (unit->state.flags & SK_UNIT_FAINT) {
        range = sk_min(range, settings->senses.faint_range);
    }

    sk_vec3 apart = sk_sub(unit->state.position, mind->self.position);
    if (sk_dot(apart, apart) > range * range) {
        return false;
    }

    sk_vec3 head = sk_raised(unit->state.position, ski_height_of(unit) * HEAD);
    sk_vec3 shins = sk_raised(unit->state.position, ski_height_of(unit) * (1.0f - HEAD));
    return (ski_in_view(screen, head) || ski_in_view(screen, shins)) &&
           !ski_scene_smoke_between(scene, screen->eye, head);
}

static void take_in(const ski_scene *scene, sk_mind *mind, const ski_probe *probe)
{
    const ski_unit *seen = ski_scene_unit(scene, probe->unit);
    if (seen == NULL || !ski_in_play(seen)) {
        return;
    }

    ski_fix fix = {ski_ray_asked_at(mind, &probe->ray), probe->position, probe->velocity,
                   SK_CONTACT_IN_SIGHT, probe->airborne};
    ski_contact *contact = ski_memory_perceive(mind, probe->unit, &fix);
    if (contact != NULL) {
        contact->radius = seen->build.radius;
        contact->height = ski_height_of(seen);
        contact->moves_later = scene->moves_by_key && seen->key > scene->units[mind->unit.slot].key;
        ski_sense_kind(contact, seen);
        contact->seen_by_chest = probe->at_chest;
    }
}

/* Takes them in the order of their units: which probe each got depends on unseen enemies. */
static void read_clear_probes(const ski_scene *scene, sk_mind *mind)
{
    for (;;) {
        ski_probe *first = NULL;
        for (uint32_t i = 0; i < mind->probe_count; i++) {
            ski_probe *probe = &mind->probes[i];
            if (probe->ray.used && probe->ray.state == SK_RAY_CLEAR &&
                ski_is_somebody(probe->unit) &&
                (first == NULL || probe->unit.slot < first->unit.slot)) {
                first = probe;
            }
        }
        if (first == NULL) {
            return;
        }

        take_in(scene, mind, first);
        first->ray.used = false;
    }
}

static void read_failed_probes(sk_mind *mind)
{
    for (uint32_t i = 0; i < mind->probe_count; i++) {
        ski_probe *probe = &mind->probes[i];
        if (!probe->ray.used || !ski_is_somebody(probe->unit) ||
            ski_ray_read(mind, &probe->ray) == SK_RAY_PENDING) {
            continue;
        }

        probe->ray.used = false;
        ski_contact *contact = ski_memory_find(mind, probe->unit);
        if (contact != NULL) {
            ski_memory_lose_sight(contact);
        }
    }
}

static bool is_probed(const sk_mind *mind, sk_unit_id unit)
{
    for (uint32_t i = 0; i < mind->probe_count; i++) {
        if (mind->probes[i].ray.used && ski_same_unit(mind->probes[i].unit, unit)) {
            return true;
        }
    }
    return false;
}

/* False when no probe is free. */
static bool send_probe(sk_mind *mind, const ski_unit *enemy, sk_unit_id id, bool at_chest)
{
    uint32_t index = ski_free_probe(mind);
    if (index == SK_NONE) {
        return false;
    }

    ski_probe *probe = &mind->probes[index];
    probe->unit = id;
    probe->position = enemy->state.position;
    probe->velocity = enemy->state.velocity;
    probe->airborne = (enemy->state.flags & SK_UNIT_AIRBORNE) != 0;
    probe->at_chest = at_chest;

    sk_vec3 point = sk_raised(probe->position, ski_height_of(enemy) * (at_chest ? CHEST : HEAD));
    ski_ray_ask(mind, SKI_RAY_FIRST_PROBE + index, ski_eye(mind), point, SK_MASK_SIGHT, id);
    return true;
}

/* Those already in sight come first, so that no unseen enemy can take their probes. */
static void keep_eyes_on(const ski_scene *scene, sk_mind *mind, const ski_view *screen)
{
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        ski_contact *contact = &mind->memory.contacts[i];
        if (!ski_eyes_on(contact) || is_probed(mind, contact->unit)) {
            continue;
        }

        /* Leaving the view shows a thought later, as going behind a wall does. Were it sooner, it
         * would tell the mind something of where an enemy went while hidden. */
        const ski_unit *enemy = ski_scene_unit(scene, contact->unit);
        bool visible = enemy != NULL && body_in_view(scene, mind, screen, enemy);
        contact->left_view =
            !visible || !send_probe(mind, enemy, contact->unit, contact->seen_by_chest);
    }
}

static void lose_those_out_of_view(sk_mind *mind)
{
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        ski_contact *contact = &mind->memory.contacts[i];
        if (contact->left_view) {
            contact->left_view = false;
            ski_memory_lose_sight(contact);
        }
    }
}

static void scan(const ski_scene *scene, sk_mind *mind, const uint32_t *candidates, uint32_t count)
{
    /* With more candidates than probes, each thought starts somewhere else among them. */
    uint32_t start = 0;
    if (count > 1) {
        start = (uint32_t)sk_hash(mind->thought_count, NULL, 0) % count;
    }

    /* Head and chest take turns: either may be all that shows. */
    bool at_chest = (mind->thought_count & 1U) != 0;

    for (uint32_t i = 0; i < count; i++) {
        const ski_unit *enemy = &scene->units[candidates[(start + i) % count]];
        sk_unit_id id = ski_scene_id(scene, enemy);
        if (!is_probed(mind, id) && !send_probe(mind, enemy, id, at_chest)) {
            mind->desk->stats.overflows += count - i;
            return;
        }
    }
}

void ski_sense_sight(const ski_scene *scene, const ski_unit *unit, uint32_t *nearby,
                     uint32_t nearby_count)
{
    sk_mind *mind = unit->mind;
    lose_those_out_of_view(mind);
    read_clear_probes(scene, mind);
    read_failed_probes(mind);

    ski_view screen = ski_view_of(mind);
    keep_eyes_on(scene, mind, &screen);

    uint32_t count = 0;
    for (uint32_t i = 0; i < nearby_count; i++) {
        const ski_unit *other = &scene->units[nearby[i]];
        if (ski_is_target_of(other, unit) && body_in_view(scene, mind, &screen, other)) {
            nearby[count++] = nearby[i];
        }
    }
    scan(scene, mind, nearby, count);
}
