/* Seeing shells and grenades. Each that could hurt gets a probe, as an enemy does. */
#include "mind/danger.h"
#include "senses/look.h"

#define NOTICE_RANGE_M 45.0f

/* A running body can get this much nearer to a blast before the next look. */
#define WARINESS_M 3.0f

/* After this long unseen, a projectile is a new stimulus. */
#define SAME_DANGER_S 0.6f

#define MAX_WAITING 4U

/* In a crowd, a bot weighs about so many projectiles around it, and looks at the nearest threats.
 */
#define MOST_WEIGHED 24U
#define MOST_LOOKED_AT 2U

static float margin_of(const sk_mind *mind, uint32_t weapon, sk_vec3 position, sk_vec3 velocity)
{
    const sk_weapon_def *def = ski_weapon_of(mind, weapon);
    return ski_blast_margin(mind, def, ski_nearest_pass(mind, def, position, velocity));
}

void ski_notice_projectile(sk_mind *mind, const ski_glimpse *glimpse)
{
    ski_danger *danger = &mind->danger;
    ski_time seen_at = ski_glimpsed_at(mind, glimpse);

    /* Projectiles have no names. One that could have flown here is taken for the last. */
    bool same = ski_seconds(seen_at - danger->seen_at) < SAME_DANGER_S &&
                sk_distance(glimpse->position, danger->position) <
                    sk_length(danger->velocity) * ski_seconds(seen_at - danger->seen_at) + 2.0f;

    ski_time noticed_at = same ? danger->noticed_at : seen_at + ski_reaction_time(mind);
    *danger =
        (ski_danger){seen_at, noticed_at, glimpse->position, glimpse->velocity, glimpse->weapon};
}

/* Only probes that the game has yet to answer count, and they are the mind's own. */
static uint32_t count_waiting(const sk_mind *mind)
{
    uint32_t waiting = 0;
    for (uint32_t i = 0; i < mind->probe_count && mind->probes != NULL; i++) {
        const ski_probe *probe = &mind->probes[i];
        waiting += probe->ray.used && !ski_is_somebody(probe->glimpse.unit);
    }
    return waiting;
}

static bool is_threat(const ski_scene *scene, const ski_unit *unit, const ski_projectile *shell)
{
    const sk_mind *mind = unit->mind;
    const sk_weapon_def *weapon = ski_weapon_of(mind, shell->weapon);
    if (weapon->gravity > 0.0f) {
        return margin_of(mind, shell->weapon, shell->position, shell->velocity) < WARINESS_M;
    }

    const ski_unit *owner = ski_scene_unit(scene, shell->owner);
    bool coming = sk_dot(shell->velocity, sk_sub(unit->state.position, shell->position)) > 0.0f;
    return coming && (owner == NULL || ski_hostile(unit, owner)) &&
           margin_of(mind, shell->weapon, shell->position, shell->velocity) < WARINESS_M;
}

/* The middle of one that lies on the floor may be in the floor. */
#define LIFT_M 0.1f

static bool shows_as_a_threat(const ski_look *look, const ski_projectile *shell)
{
    sk_vec3 point = sk_raised(shell->position, LIFT_M);
    return ski_in_view(&look->screen, point) && is_threat(look->scene, look->unit, shell) &&
           !ski_smoke_hides(look, point);
}

static void send_probe(const ski_look *look, const ski_projectile *shell)
{
    ski_glimpse glimpse = {
        .position = shell->position,
        .velocity = shell->velocity,
        .weapon = (uint8_t)shell->weapon,
    };
    ski_probe_send(look->mind, &glimpse, look->screen.eye, sk_raised(shell->position, LIFT_M));
}

static uint32_t gather(const ski_look *look, ski_find *finds)
{
    const float least_radius_m = 8.0f;

    const ski_grid *grid = &look->scene->projectile_grid;
    float range = sk_min(NOTICE_RANGE_M, look->range);

    ski_wedge wedge;
    ski_region region = {look->mind->self.position, range, NULL};
    if (ski_grid_cost(grid, 0, &region) <= MOST_WEIGHED) {
        return ski_grid_search(grid, 0, &region, 0, finds);
    }

    region.wedge = ski_wedge_of(&look->screen, region.centre, LIFT_M, &wedge);
    while (look->scene->crowded && region.radius > least_radius_m &&
           ski_grid_cost(grid, 0, &region) > MOST_WEIGHED) {
        region.radius *= 0.6f;
    }
    return ski_grid_search(grid, 0, &region, 0, finds);
}

void ski_look_for_projectiles(const ski_look *look)
{
    const ski_scene *scene = look->scene;
    if (scene->projectile_grid.count == 0 || count_waiting(look->mind) >= MAX_WAITING) {
        return;
    }

    ski_find finds[SKI_GRID_ROOM];
    uint32_t found = gather(look, finds);

    ski_find nearest[SKI_MAX_GLIMPSES];
    memset(nearest, 0xFF, sizeof nearest);
    uint32_t most = scene->crowded ? MOST_LOOKED_AT : SKI_MAX_GLIMPSES;
    for (uint32_t i = 0; i < found; i++) {
        const ski_projectile *shell = &scene->projectiles[ski_found_item(finds[i])];
        if (finds[i] < nearest[most - 1] && shows_as_a_threat(look, shell)) {
            ski_keep_nearest(nearest, most, finds[i]);
        }
    }

    for (uint32_t i = 0; i < most && nearest[i] != SKI_NO_FIND; i++) {
        if (ski_free_probes(look->mind) > 0) {
            send_probe(look, &scene->projectiles[ski_found_item(nearest[i])]);
        }
    }
}
