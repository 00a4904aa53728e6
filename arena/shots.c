/* Shots that are traced at once, shells that fly, and blasts. */
#include "match.h"

#define MAX_PELLETS 16

static const float BOOST_FACTOR = 2.0f;
static const float SHOT_SOUND_EVERY_S = 0.19f;
static const float BOUNCE_SHARE = 0.6f; /* of a shell's speed that a bounce keeps */
static const float SURFACE_GAP_M = 0.03f;
static const float BLAST_LIFT_M = 0.75f; /* a blast pushes as if from this much lower */
static const float SMOKE_RISE_M = 1.0f;
static const float THROWN_BOUNCE_SHARE = 0.3f;
static const float ROUND_FLIGHT_S = 30.0f; /* after which it bursts in the air */
static const float ROUND_ARMING_S = 0.15f; /* before which it does not burst */
static const float BLAST_PENETRATION = 10.0f;

static ari_blow weapon_blow(ari_player *shooter, uint32_t weapon, float damage, sk_vec3 direction)
{
    return (ari_blow){.attacker = shooter,
                      .weapon = weapon,
                      .cause = ari_weapons[weapon].name,
                      .damage = damage,
                      .direction = sk_normalized(direction),
                      .penetration = ari_weapons[weapon].penetration};
}

/* A direction in the cone around the view, even over its cross-section. */
static sk_vec3 scatter(sk_random *random, const sk_input *view, float spread)
{
    sk_vec3 axis = sk_direction(view->yaw, view->pitch);
    if (spread <= 0.0f) {
        return axis;
    }

    float angle = sk_random_between(random, -SK_PI, SK_PI);
    float off_axis = spread * sqrtf(sk_random_between(random, 0.0f, 1.0f));
    sk_vec3 left = sk_direction(view->yaw + 0.5f * SK_PI, 0.0f);
    sk_vec3 aside =
        sk_add_scaled(sk_scale(left, sk_cos(angle)), sk_cross(axis, left), sk_sin(angle));
    return sk_normalized(sk_add_scaled(axis, aside, off_axis));
}

/* The pellets that meet one body make one hit. */
static void fire_pellets(arena_match *match, ari_player *shooter, sk_vec3 eye, float damage)
{
    uint32_t weapon = shooter->life.gear.in_hand;
    const ari_weapon *kind = &ari_weapons[weapon];
    sk_vec3 axis = sk_direction(shooter->input.yaw, shooter->input.pitch);
    float spread = kind->def.spread * ari_spread_share(shooter);
    ari_player *victims[MAX_PELLETS];
    uint32_t pellets[MAX_PELLETS] = {0};
    uint32_t victim_count = 0;

    for (uint32_t pellet = 0; pellet < kind->pellets; pellet++) {
        sk_vec3 direction = scatter(&match->random, &shooter->input, spread);
        sk_vec3 end = sk_add_scaled(eye, direction, kind->def.range);
        ari_player *victim = ari_trace_shot(match, shooter, eye, end).victim;
        if (victim == NULL) {
            continue;
        }

        uint32_t slot = 0;
        while (slot < victim_count && victims[slot] != victim) {
            slot++;
        }
        victims[slot] = victim;
        pellets[slot]++;
        victim_count += slot == victim_count;
    }

    bool hit_enemy = false;
    for (uint32_t i = 0; i < victim_count; i++) {
        float share = (float)pellets[i] / (float)kind->pellets;
        ari_blow blow = weapon_blow(shooter, weapon, damage * share, axis);
        hit_enemy |= ari_hurt(match, victims[i], &blow);
    }
    shooter->figures.hits += hit_enemy;
}

static float lifetime_of(uint32_t weapon)
{
    const ari_weapon *kind = &ari_weapons[weapon];
    if (ari_is_launcher(weapon)) {
        return ROUND_FLIGHT_S;
    }
    return kind->fuse_s > 0.0f ? kind->fuse_s : kind->def.range / kind->def.muzzle_speed;
}

void ari_launch(arena_match *match, const ari_player *shooter, uint32_t weapon, uint32_t round,
                float damage)
{
    if (match->info.projectile_count == match->projectile_capacity) {
        match->info.overflows++;
        return;
    }

    const ari_weapon *kind = &ari_weapons[weapon];
    sk_vec3 direction = scatter(&match->random, &shooter->input, kind->def.spread);

    match->projectiles[match->info.projectile_count++] = (ari_projectile){
        .owner = ari_number_of(match, shooter),
        .weapon = weapon,
        .round = round,
        .position = ari_eye(match, shooter),
        .velocity = sk_scale(direction, kind->def.muzzle_speed),
        .damage = damage,
        .left_s = lifetime_of(weapon),
    };
}

static void make_shot_heard(arena_match *match, ari_player *shooter)
{
    uint32_t weapon = shooter->life.gear.in_hand;
    if (shooter->life.quiet_for_s > 0.0f) {
        return;
    }

    shooter->life.quiet_for_s = SHOT_SOUND_EVERY_S;
    if (ari_weapons[weapon].def.loudness > 0.0f) {
        sk_report_shot(match->world, shooter->unit, weapon,
                       shooter->def.suppressed && weapon == ARENA_RIFLE);
    } else {
        ari_make_sound(match, shooter, ari_weapons[weapon].sound_range);
    }
}

void ari_fire(arena_match *match, ari_player *shooter, uint32_t round)
{
    ari_life *life = &shooter->life;
    const ari_weapon *kind = &ari_weapons[life->gear.in_hand];
    sk_vec3 eye = ari_eye(match, shooter);
    sk_vec3 axis = sk_direction(shooter->input.yaw, shooter->input.pitch);

    ari_rewind(match, ari_number_of(match, shooter));
    sk_vec3 end =
        ari_trace_shot(match, shooter, eye, sk_add_scaled(eye, axis, kind->def.range)).end;

    shooter->figures.shots++;
    life->fired = true;
    ari_emit(match, (arena_event){.kind = ARENA_EVENT_SHOT,
                                  .player = ari_number_of(match, shooter),
                                  .other = SK_NONE,
                                  .weapon = life->gear.in_hand,
                                  .cause = kind->name,
                                  .position = eye,
                                  .end = end});
    make_shot_heard(match, shooter);

    float damage = round != SK_NONE ? ari_rounds[round].damage : kind->def.damage;
    damage *= life->boost_s > 0.0f ? BOOST_FACTOR : 1.0f;
    if (shooter->input.flags & SK_INPUT_FOR_SHOW) {
        shooter->figures.show_shots++;
        damage = 0.0f;
    }

    if (kind->def.muzzle_speed > 0.0f) {
        ari_launch(match, shooter, life->gear.in_hand, round, damage);
    } else {
        fire_pellets(match, shooter, eye, damage);
    }
    ari_unwind(match);
}

static bool blast_reaches(const arena_match *match, sk_vec3 centre, const ari_player *victim)
{
    static const float height_shares[] = {0.5f, 0.9f, 0.1f};

    for (size_t i = 0; i < sizeof height_shares / sizeof height_shares[0]; i++) {
        sk_vec3 part =
            sk_raised(ari_position(victim), height_shares[i] * ari_height(match, victim));
        if (!sk_level_blocked(match->def.level, centre, part, SK_MASK_SHOT, match->mover_offsets)) {
            return true;
        }
    }
    return false;
}

static float blast_radius_of(const ari_projectile *shell)
{
    return shell->round != SK_NONE ? ari_rounds[shell->round].blast_radius
                                   : ari_weapons[shell->weapon].def.blast_radius;
}

static sk_vec3 nearest_part(const arena_match *match, const ari_player *victim, sk_vec3 point)
{
    if (ari_is_vehicle(victim)) {
        return ari_nearest_on_hull(victim, point);
    }

    ari_box box = ari_hit_box(match, victim);
    return sk_highest(box.min, sk_lowest(point, box.max));
}

/* Damage falls evenly with the distance to the nearest part of a body. */
bool ari_blast(arena_match *match, const ari_blow *full, const ari_burst *burst,
               const ari_player *spared)
{
    float radius = burst->radius;
    sk_vec3 centre = burst->centre;
    bool hit_enemy = false;

    ari_emit(match, (arena_event){.kind = ARENA_EVENT_EXPLOSION,
                                  .player = ari_number_of(match, full->attacker),
                                  .other = burst->round,
                                  .weapon = full->weapon,
                                  .cause = full->cause,
                                  .position = centre,
                                  .amount = radius});

    ari_group near;
    ari_gather(match, ari_grown((ari_box){centre, centre}, radius), &near);
    for (uint32_t i = 0; i < match->vehicles.count; i++) {
        near.numbers[near.count++] = match->vehicles.numbers[i];
    }
    for (uint32_t i = 0; i < match->drones.count; i++) {
        near.numbers[near.count++] = match->drones.numbers[i];
    }

    for (uint32_t i = 0; i < near.count; i++) {
        ari_player *victim = &match->players[near.numbers[i]];
        sk_vec3 feet = ari_position(victim);
        float distance = sk_distance(centre, nearest_part(match, victim, centre));
        if (victim == spared || distance >= radius || !blast_reaches(match, centre, victim)) {
            continue;
        }

        sk_vec3 away = sk_sub(sk_raised(feet, 0.5f * match->shape.height + BLAST_LIFT_M), centre);
        ari_blow blow = *full;
        blow.damage *= 1.0f - distance / radius;
        blow.direction = sk_normalized(away);
        blow.penetration = BLAST_PENETRATION;
        hit_enemy |= ari_hurt(match, victim, &blow);
    }
    return hit_enemy;
}

static void release_smoke(arena_match *match, const ari_projectile *shell)
{
    const ari_weapon *kind = &ari_weapons[shell->weapon];
    sk_vec3 centre = sk_raised(shell->position, SMOKE_RISE_M);

    sk_report_smoke(match->world, centre, kind->smoke_radius, kind->smoke_s);
    ari_emit(match, (arena_event){.kind = ARENA_EVENT_SMOKE,
                                  .player = shell->owner,
                                  .other = SK_NONE,
                                  .weapon = shell->weapon,
                                  .cause = kind->name,
                                  .position = centre,
                                  .amount = kind->smoke_radius});
}

static void detonate(arena_match *match, const ari_projectile *shell, ari_player *struck)
{
    ari_player *owner = &match->players[shell->owner];
    bool hit_enemy = false;
    if (shell->round != SK_NONE && shell->left_s > ROUND_FLIGHT_S - ROUND_ARMING_S) {
        return;
    }

    if (struck != NULL) {
        ari_blow blow = weapon_blow(owner, shell->weapon, shell->damage, shell->velocity);
        if (shell->round != SK_NONE) {
            blow.penetration = ari_rounds[shell->round].penetration;
        }
        hit_enemy = ari_hurt(match, struck, &blow);
    }
    if (blast_radius_of(shell) > 0.0f) {
        ari_blow full = weapon_blow(owner, shell->weapon, shell->damage, shell->velocity);
        ari_burst burst = {shell->position, blast_radius_of(shell), shell->round};
        hit_enemy |= ari_blast(match, &full, &burst, struck);
    }
    if (ari_weapons[shell->weapon].smoke_s > 0.0f) {
        release_smoke(match, shell);
    }
    owner->figures.hits += hit_enemy && shell->weapon < ARENA_WEAPON_COUNT;
}

/* Returns whether the shell is still there. */
static bool fly(arena_match *match, ari_projectile *shell, float dt)
{
    bool bounces = ari_weapons[shell->weapon].fuse_s > 0.0f;
    float pull = bounces || shell->round != SK_NONE ? match->shape.gravity * dt : 0.0f;
    sk_vec3 to = sk_add_scaled(shell->position, sk_raised(shell->velocity, -0.5f * pull), dt);
    ari_trace trace = ari_trace_shot(match, &match->players[shell->owner], shell->position, to);

    /* What is thrown by hand glances off a body, and drops at its feet. */
    bool thrown = shell->weapon >= ARENA_WEAPON_COUNT;
    if (thrown && trace.victim != NULL) {
        shell->velocity = sk_v3(0.0f, sk_min(shell->velocity.y, 0.0f), 0.0f);
        trace = (ari_trace){.end = shell->position};
    }

    if (trace.hit_level) {
        /* Back along the way it came, which is known to be clear, as off the normal may not be. */
        float flown = sk_distance(shell->position, trace.end);
        trace.end =
            sk_lerp(trace.end, shell->position, SURFACE_GAP_M / sk_max(flown, SURFACE_GAP_M));
    }

    shell->position = trace.end;
    shell->velocity.y -= pull;
    shell->left_s -= dt;

    /* Smoke is wanted at once, so it does not wait for its fuse. */
    bool bursts = !bounces || ari_weapons[shell->weapon].smoke_s > 0.0f;
    if (trace.victim != NULL || (trace.hit_level && bursts) || shell->left_s <= 0.0f) {
        detonate(match, shell, trace.victim);
        return false;
    }

    if (trace.hit_level) {
        float into = sk_min(sk_dot(shell->velocity, trace.normal), 0.0f);
        shell->velocity = sk_scale(sk_add_scaled(shell->velocity, trace.normal, -2.0f * into),
                                   thrown ? THROWN_BOUNCE_SHARE : BOUNCE_SHARE);
    }
    return true;
}

void ari_fly_projectiles(arena_match *match, float dt)
{
    uint32_t kept = 0;

    for (uint32_t i = 0; i < match->info.projectile_count; i++) {
        if (fly(match, &match->projectiles[i], dt)) {
            match->projectiles[kept++] = match->projectiles[i];
        }
    }
    match->info.projectile_count = kept;
}

void ari_remove_projectiles_of(arena_match *match, uint32_t owner)
{
    uint32_t kept = 0;

    for (uint32_t i = 0; i < match->info.projectile_count; i++) {
        if (match->projectiles[i].owner != owner) {
            match->projectiles[kept++] = match->projectiles[i];
        }
    }
    match->info.projectile_count = kept;
}
