/* Drones. The world flies them, or a player does; the arena lets them collide, be heard and be
 * shot, and deals their damage. A drone's position is its middle. */
#include "match.h"

static const float HALF_SIZE_M = 0.12f;
static const float HEALTH = 20.0f;
static const float BUZZ_RANGE_M = 150.0f;
static const float BUZZ_EVERY_M = 10.0f;

static const float BURST_DAMAGE = 250.0f;
static const float STRIKE_DAMAGE = 450.0f;
static const float STRIKE_PENETRATION = 300.0f;

static const float PILOTED_SPEED = 25.0f;
static const float PILOTED_CLIMB_SHARE = 0.4f; /* of that speed */
static const float PILOTED_ACCELERATION = 30.0f;

const char *arena_drone_name(arena_drone kind)
{
    static const char *const names[ARENA_DRONE_COUNT] = {NULL, "anti_personnel", "anti_tank"};
    return (uint32_t)kind < ARENA_DRONE_COUNT ? names[kind] : NULL;
}

void ari_fit_out_drone(arena_player_def *def)
{
    def->health = HEALTH;
    def->armour = 0.0f;
    def->weapons = 0;
    def->gadgets = 0;
    def->respawns = false;
}

void ari_describe_drone(arena_drone kind, sk_unit_def *def)
{
    def->kind = SK_KIND_DRONE;
    def->traits = kind == ARENA_ANTI_TANK_DRONE ? SK_TRAIT_ANTI_TANK : 0U;
    def->radius = HALF_SIZE_M;
    def->height = HALF_SIZE_M;
    def->eye_height = HALF_SIZE_M;
    def->max_health = HEALTH;
}

ari_box ari_drone_box(const ari_player *drone)
{
    return ari_grown((ari_box){ari_position(drone), ari_position(drone)}, HALF_SIZE_M);
}

void ari_trace_drones(arena_match *match, sk_vec3 from, ari_trace *trace)
{
    for (uint32_t i = 0; i < match->drones.count; i++) {
        ari_player *drone = &match->players[match->drones.numbers[i]];
        float share = ari_enter_box(from, sk_sub(trace->end, from), ari_drone_box(drone));
        if (drone->alive && share <= 1.0f) {
            *trace = (ari_trace){.end = sk_lerp(from, trace->end, share), .victim = drone};
        }
    }
}

static void emit_end(arena_match *match, const ari_player *drone, const char *outcome,
                     const ari_player *struck, const char *face)
{
    sk_drone_state state = {.size = sizeof state};
    sk_drone_get_state(match->world, drone->unit, &state);
    uint32_t target =
        struck != NULL ? ari_number_of(match, struck) : arena_player_of_unit(match, state.target);

    ari_emit(match, (arena_event){.kind = ARENA_EVENT_DRONE_END,
                                  .player = ari_number_of(match, drone),
                                  .other = target,
                                  .weapon = SK_NONE,
                                  .cause = outcome,
                                  .position = ari_position(drone),
                                  .face = face});
}

void ari_shoot_down(arena_match *match, const ari_player *drone)
{
    emit_end(match, drone, "shot_down", NULL, NULL);
}

/* Being spent is no death, and costs no points. */
static void spend(arena_match *match, ari_player *drone, const char *outcome,
                  const ari_player *struck, const char *face)
{
    drone->alive = false;
    drone->life.health = 0.0f;
    drone->life.body.velocity = sk_v3(0.0f, 0.0f, 0.0f);
    emit_end(match, drone, outcome, struck, face);
}

static void strike(arena_match *match, ari_player *drone, ari_player *victim)
{
    ari_blow blow = {.attacker = drone,
                     .weapon = SK_NONE,
                     .cause = "drone",
                     .damage = STRIKE_DAMAGE,
                     .direction = sk_direction(drone->input.yaw, drone->input.pitch),
                     .penetration = STRIKE_PENETRATION};

    spend(match, drone, "hit", victim,
          ari_is_vehicle(victim) ? ari_face_name(victim, &blow) : NULL);
    ari_hurt(match, victim, &blow);
}

static void burst(arena_match *match, ari_player *drone, float radius)
{
    ari_blow blow = {
        .attacker = drone, .weapon = SK_NONE, .cause = "drone", .damage = BURST_DAMAGE};
    drone->alive = false;
    bool hit_enemy =
        ari_blast(match, &blow, &(ari_burst){ari_position(drone), radius, SK_NONE}, NULL);
    spend(match, drone, hit_enemy ? "hit" : "miss", NULL, NULL);
}

sk_status arena_pilot_drone(arena_match *match, uint32_t number, bool piloted)
{
    ari_player *drone = ari_find_player(match, number);
    if (drone == NULL) {
        return SK_NOT_FOUND;
    }
    if (!ari_is_drone(drone) || !drone->alive) {
        return SK_BAD_ARGUMENT;
    }

    drone->life.piloted = piloted;
    drone->input.forward = 0.0f;
    drone->input.right = 0.0f;
    drone->input.buttons = 0;

    /* At once, so that the caller can give it autonomy again before the next step. */
    ari_report_player(match->world, drone);
    return SK_OK;
}

static sk_vec3 velocity_wanted_by(const sk_input *input)
{
    float climb = (input->buttons & SK_BUTTON_JUMP) != 0 ? PILOTED_CLIMB_SHARE : 0.0f;
    climb -= (input->buttons & SK_BUTTON_CROUCH) != 0 ? PILOTED_CLIMB_SHARE : 0.0f;

    sk_vec3 way = sk_scale(sk_direction(input->yaw, input->pitch), input->forward);
    way = sk_add_scaled(way, sk_direction(input->yaw - 0.5f * SK_PI, 0.0f), input->right);
    way = sk_raised(way, climb);
    return sk_scale(way, PILOTED_SPEED / sk_max(sk_length(way), 1.0f));
}

/* For a drone that the world does not fly. */
static void obey_pilot(arena_match *match, ari_player *drone, float dt)
{
    ari_life *life = &drone->life;
    sk_vec3 wanted = life->piloted ? velocity_wanted_by(&drone->input) : sk_v3(0.0f, 0.0f, 0.0f);
    float change = sk_distance(life->body.velocity, wanted);
    float most = PILOTED_ACCELERATION * dt;
    life->body.velocity =
        change > most ? sk_lerp(life->body.velocity, wanted, most / change) : wanted;

    if (life->piloted && (drone->input.buttons & SK_BUTTON_FIRE) != 0 &&
        drone->def.drone == ARENA_ANTI_PERSONNEL_DRONE) {
        sk_range radius = {0};
        sk_tuning_get(sk_world_tuning(match->world), "drone.blast_radius", &radius);
        burst(match, drone, radius.low);
    }
}

void ari_read_drones(arena_match *match, float dt)
{
    for (uint32_t i = 0; i < match->drones.count; i++) {
        ari_player *drone = &match->players[match->drones.numbers[i]];
        if (!drone->alive) {
            continue;
        }

        sk_drone_state state = {.size = sizeof state};
        drone->life.body.footing = ARI_AIRBORNE;
        if (sk_drone_get_state(match->world, drone->unit, &state) != SK_OK) {
            obey_pilot(match, drone, dt);
            continue;
        }

        drone->life.body.velocity =
            sk_scale(sk_sub(state.position, ari_position(drone)), 1.0f / dt);
        drone->input.yaw = state.yaw;
        drone->input.pitch = state.pitch;
    }
}

void ari_fly_drone(arena_match *match, ari_player *drone, float dt)
{
    ari_life *life = &drone->life;
    sk_vec3 from = ari_position(drone);
    sk_vec3 move = sk_scale(life->body.velocity, dt);
    drone->figures.living_s += dt;

    ari_trace trace = {.end = sk_add(from, move)};
    sk_hit hit = {.size = sizeof hit};
    if (sk_level_cast_ray(match->def.level, from, trace.end, SK_MASK_MOVE, match->mover_offsets,
                          &hit)) {
        trace = (ari_trace){.end = sk_lerp(from, trace.end, hit.fraction), .hit_level = true};
    }
    ari_trace_hulls(match, drone, from, &trace);

    bool collides = trace.hit_level || trace.victim != NULL;
    ari_shift(&life->body, collides ? sk_sub(trace.end, from) : move);

    if (trace.victim != NULL && drone->def.drone == ARENA_ANTI_TANK_DRONE &&
        ari_are_enemies(drone, trace.victim)) {
        strike(match, drone, trace.victim);
    } else if (collides) {
        spend(match, drone, "crash", NULL, NULL);
    }

    life->stride_m += sk_length(move);
    if (drone->alive && life->stride_m >= BUZZ_EVERY_M) {
        life->stride_m = 0.0f;
        ari_make_sound(match, drone, BUZZ_RANGE_M);
    }
}

void ari_end_drones(arena_match *match)
{
    sk_drone_end end = {.size = sizeof end};
    while (match->drones.count > 0 && sk_world_next_drone_end(match->world, &end)) {
        ari_player *drone = ari_find_player(match, arena_player_of_unit(match, end.drone));
        ari_player *target = ari_find_player(match, arena_player_of_unit(match, end.target));

        /* It may have crashed or been shot down on its last stretch. */
        if (drone == NULL || !drone->alive) {
            continue;
        }

        if (end.outcome == SK_DRONE_BURST) {
            burst(match, drone, end.radius);
        } else if (end.outcome == SK_DRONE_STRUCK && target != NULL) {
            strike(match, drone, target);
        } else {
            spend(match, drone, "expired", NULL, NULL);
        }
    }
}
