/* Seeing shells and grenades. Each that could hurt gets a probe, as an enemy does. */
#include "mind/danger.h"
#include "senses/senses.h"
#include "senses/view.h"

#define NOTICE_RANGE_M 45.0f

/* A smaller blast than this is not worth running from. */
#define LEAST_BLAST_M 1.0f

/* A running body can get this much nearer to a blast before the next look. */
#define WARINESS_M 3.0f

/* After this long unseen, a projectile is a new stimulus. */
#define SAME_DANGER_S 0.6f

#define MAX_WAITING 4U

static float margin_of(const sk_mind *mind, uint32_t weapon, sk_vec3 position, sk_vec3 velocity)
{
    const sk_weapon_def *def = ski_weapon_of(mind, weapon);
    return ski_blast_margin(mind, def, ski_nearest_pass(mind, def, position, velocity));
}

static void take_in(sk_mind *mind, const ski_probe *probe)
{
    ski_danger *danger = &mind->danger;
    ski_time seen_at = ski_ray_asked_at(mind, &probe->ray);

    /* Projectiles have no names. One that could have flown here is taken for the last. */
    bool same = ski_seconds(seen_at - danger->seen_at) < SAME_DANGER_S &&
                sk_distance(probe->position, danger->position) <
                    sk_length(danger->velocity) * ski_seconds(seen_at - danger->seen_at) + 2.0f;

    ski_time noticed_at = same ? danger->noticed_at : seen_at + ski_reaction_time(mind);
    *danger = (ski_danger){seen_at, noticed_at, probe->position, probe->velocity, probe->weapon};
}

/* Returns how many probes still wait. */
static uint32_t read_probes(sk_mind *mind)
{
    const ski_probe *nearest = NULL;
    float least = INFINITY;
    uint32_t waiting = 0;

    for (uint32_t i = 0; i < mind->probe_count; i++) {
        ski_probe *probe = &mind->probes[i];
        if (!probe->ray.used || ski_is_somebody(probe->unit)) {
            continue;
        }

        uint32_t answer = ski_ray_read(mind, &probe->ray);
        float distance = sk_distance(probe->position, mind->self.position);
        if (answer == SK_RAY_CLEAR && distance < least) {
            least = distance;
            nearest = probe;
        }
        probe->ray.used = answer == SK_RAY_PENDING;
        waiting += probe->ray.used;
    }

    if (nearest != NULL) {
        take_in(mind, nearest);
    }
    return waiting;
}

static bool is_threat(const ski_scene *scene, const ski_unit *unit, const ski_projectile *shell)
{
    const sk_mind *mind = unit->mind;
    const sk_weapon_def *weapon = ski_weapon_of(mind, shell->weapon);
    if (weapon->blast_radius < LEAST_BLAST_M || weapon->damage <= 0.0f) {
        return false;
    }
    if (weapon->gravity > 0.0f) {
        return margin_of(mind, shell->weapon, shell->position, shell->velocity) < WARINESS_M;
    }

    const ski_unit *owner = ski_scene_unit(scene, shell->owner);
    bool coming = sk_dot(shell->velocity, sk_sub(unit->state.position, shell->position)) > 0.0f;
    return coming && (owner == NULL || ski_hostile(unit, owner)) &&
           margin_of(mind, shell->weapon, shell->position, shell->velocity) < WARINESS_M;
}

void ski_sense_projectiles(const ski_scene *scene, const ski_unit *unit)
{
    sk_mind *mind = unit->mind;
    if (read_probes(mind) >= MAX_WAITING || scene->projectile_count == 0) {
        return;
    }

    uint32_t *nearby = mind->desk->nearby;
    float range = sk_min(NOTICE_RANGE_M, ski_settings_of(mind)->senses.sight_range);
    uint32_t count = ski_grid_query(&scene->projectile_grid, unit->state.position, range, nearby);

    for (uint32_t i = 0; i < count; i++) {
        const ski_projectile *shell = &scene->projectiles[nearby[i]];
        if (!is_threat(scene, unit, shell)) {
            continue;
        }

        /* The middle of one that lies on the floor may be in the floor. */
        ski_view screen = ski_view_of(mind);
        sk_vec3 point = sk_raised(shell->position, 0.1f);
        uint32_t index = ski_free_probe(mind);
        if (index == SK_NONE || !ski_in_view(&screen, point) ||
            ski_scene_smoke_between(scene, screen.eye, point)) {
            continue;
        }

        mind->probes[index] = (ski_probe){
            .position = shell->position,
            .velocity = shell->velocity,
            .weapon = (uint8_t)shell->weapon,
        };
        ski_ray_ask(mind, SKI_RAY_FIRST_PROBE + index, screen.eye, point, SK_MASK_SIGHT,
                    (sk_unit_id){0});
    }
}
