/* The client's half of prediction. It keeps a small match of its own, in which the player is number
 * 0 and the others are the bodies nearby, drifting as they were. No mind ever thinks in it. */
#include "wire.h"

#include <arena/prediction.h>

#include <stdlib.h>

static const float EASING_S = 0.08f;       /* in which what is left to ease in falls to 1/e */
static const float LONGEST_EASED_M = 3.0f; /* past this the camera jumps */
static const float LEAST_STAIR_M = 0.05f;
static const float NEVER_S = 1e9f;

/* The server should have one input to play and one to spare. */
static const uint32_t WANTED_QUEUE = 2;
static const float PACE_PER_INPUT = 0.015f;

struct arena_predictor {
    arena_match *match;
    float step_s;
    ari_outlook known; /* the server's last word */
    bool has_heard;

    sk_input inputs[ARENA_MAX_UNANSWERED_INPUTS]; /* by number */
    uint32_t last_input;

    ari_turns turns;
    uint32_t turns_taken;
    sk_vec3 easing; /* from the true eye to the camera */
    sk_vec3 eye_before;
    float correction_m;
};

static sk_status create_match(const sk_level *level, arena_match **out, sk_error *error)
{
    arena_def def = arena_def_default();
    def.level = level;
    def.max_players = 1 + ARI_OUTLOOK_BODIES;
    def.level_pickups = false;

    arena_player_def body = arena_player_def_default();
    body.is_bot = false;
    body.has_start = true;
    body.invulnerable = true;

    sk_status status = arena_create(&def, out, error);
    for (uint32_t i = 0; i < def.max_players && status == SK_OK; i++) {
        status = arena_add_player(*out, &body, NULL, error);
    }
    return status;
}

sk_status arena_predictor_create(const sk_level *level, float step_s, arena_predictor **out,
                                 sk_error *error)
{
    *out = NULL;
    if (!(step_s > 0.0f && step_s <= 1.0f)) {
        return ari_fail(error, SK_BAD_ARGUMENT, "a step must be above 0 s and at most 1 s");
    }

    arena_predictor *predictor = calloc(1, sizeof *predictor);
    if (predictor == NULL) {
        return ari_fail(error, SK_OUT_OF_MEMORY, "out of memory");
    }

    predictor->step_s = step_s;
    sk_status status = create_match(level, &predictor->match, error);
    if (status != SK_OK) {
        arena_predictor_destroy(predictor);
        return status;
    }

    *out = predictor;
    return SK_OK;
}

void arena_predictor_destroy(arena_predictor *predictor)
{
    if (predictor != NULL) {
        arena_destroy(predictor->match);
        free(predictor);
    }
}

static ari_player *own_player(const arena_predictor *predictor)
{
    return &predictor->match->players[0];
}

static sk_vec3 true_eye(const arena_predictor *predictor)
{
    return ari_eye(predictor->match, own_player(predictor));
}

static sk_vec3 camera(const arena_predictor *predictor)
{
    return sk_add(true_eye(predictor), predictor->easing);
}

static void forget_events(arena_match *match)
{
    match->queue.count = 0;
    match->queue.read = 0;
}

/* In the order of the match's own slices. */
static void play_slice(arena_match *match, bool acts, float dt)
{
    ari_player *own = &match->players[0];

    if (acts && ari_is_fit(own)) {
        ari_handle_weapon(match, own, dt);
    }
    ari_fly_projectiles(match, dt);
    ari_update_movers(match, dt);

    if (acts && own->alive) {
        ari_live(match, own, dt);
    }
    for (uint32_t i = 1; i < match->info.player_slots; i++) {
        ari_body *body = &match->players[i].life.body;
        ari_shift(body, sk_scale(body->velocity, dt));
    }
    match->crowd.is_fresh = false;
}

static void play_input(arena_predictor *predictor, uint32_t number)
{
    arena_match *match = predictor->match;
    forget_events(match);
    arena_set_input(match, 0, &predictor->inputs[number % ARENA_MAX_UNANSWERED_INPUTS]);

    sk_input given = own_player(predictor)->input;
    uint32_t slices = ari_count_slices(predictor->step_s);
    for (uint32_t slice = 0; slice < slices; slice++) {
        play_slice(match, !predictor->known.rides, predictor->step_s / (float)slices);
    }
    ari_note_turn(&predictor->turns, own_player(predictor), &given);
}

static void restore_players(arena_match *match, const ari_outlook *known)
{
    ari_player *own = &match->players[0];
    own->alive = known->alive;
    own->def.team = known->team;
    own->def.invulnerable = known->invulnerable;
    own->def.endless_ammo = known->endless_ammo;
    own->life = known->life;
    own->life.watch_wait_s = NEVER_S;

    for (uint32_t i = 0; i < ARI_OUTLOOK_BODIES; i++) {
        const ari_nearby_body *body = &known->bodies[i];
        ari_player *other = &match->players[1 + i];

        other->alive = i < known->body_count;
        other->def.team = body->team;
        other->life.body = (ari_body){.velocity = body->velocity, .floor_mover = SK_NONE};
        ari_shift(&other->life.body, body->position);
    }
    match->crowd.is_fresh = false;
}

static void put_mover(arena_match *match, ari_stirring_mover state)
{
    ari_mover *mover = &match->movers[state.index];
    mover->phase = (ari_mover_phase)state.phase;
    mover->share = state.share;
    mover->wait_s = state.wait_s;
    match->mover_offsets[state.index] = sk_scale(mover->def.travel, state.share);
}

static void restore(arena_match *match, const ari_outlook *known)
{
    restore_players(match, known);

    match->info.projectile_count = known->shell_count;
    for (uint32_t i = 0; i < known->shell_count; i++) {
        match->projectiles[i] = known->shells[i];
    }

    for (uint32_t i = 0; i < match->level_info.mover_count; i++) {
        put_mover(match, (ari_stirring_mover){.index = i, .phase = ARI_AT_REST});
    }
    for (uint32_t i = 0; i < known->mover_count; i++) {
        put_mover(match, known->movers[i]);
    }
}

static void cut_to_eye(arena_predictor *predictor)
{
    predictor->easing = (sk_vec3){0};
    predictor->eye_before = true_eye(predictor);
}

sk_status arena_predictor_correct(arena_predictor *predictor, const void *bytes, size_t size)
{
    ari_outlook outlook = {0};
    arena_stream stream = {.from = bytes, .capacity = size};
    ari_pass_outlook(&stream, predictor->match, &outlook);

    if (bytes == NULL || stream.failed || stream.size != size ||
        outlook.last_input > predictor->last_input ||
        outlook.last_input < predictor->known.last_input) {
        return SK_BAD_DATA;
    }

    bool lives_on = predictor->known.alive && outlook.alive;
    sk_vec3 camera_was = camera(predictor);
    sk_vec3 feet_were = ari_position(own_player(predictor));

    predictor->known = outlook;
    predictor->turns = outlook.turns;
    restore(predictor->match, &outlook);
    for (uint32_t number = outlook.last_input; number < predictor->last_input; number++) {
        play_input(predictor, number + 1);
    }
    forget_events(predictor->match);

    sk_vec3 feet = ari_position(own_player(predictor));
    predictor->correction_m = lives_on ? sk_distance(feet_were, feet) : 0.0f;
    predictor->easing = sk_sub(camera_was, true_eye(predictor));
    if (!predictor->has_heard || sk_length(predictor->easing) > LONGEST_EASED_M) {
        cut_to_eye(predictor);
    }

    predictor->has_heard = true;
    return SK_OK;
}

/* How far the eye rose in a step other than by the body's speed: by a stair, or a new stance. */
static float sudden_rise(const arena_predictor *predictor, const ari_body *before, float eye_was)
{
    const ari_body *body = &own_player(predictor)->life.body;
    float climbed = (float)(body->y - before->y);
    float stair = climbed - ari_true_velocity(body).y * predictor->step_s;
    bool walks = before->footing == ARI_GROUNDED && body->footing == ARI_GROUNDED &&
                 body->floor_mover == SK_NONE;

    float straightened = true_eye(predictor).y - eye_was - climbed;
    return straightened + (walks && fabsf(stair) > LEAST_STAIR_M ? stair : 0.0f);
}

sk_status arena_predictor_step(arena_predictor *predictor, const sk_input *input, double seen_s,
                               void *bytes)
{
    uint32_t unanswered = predictor->last_input - predictor->known.last_input;
    if (!predictor->has_heard || unanswered == ARENA_MAX_UNANSWERED_INPUTS) {
        return SK_FULL;
    }

    bool has_seen = seen_s > 0.0 && seen_s * 1000.0 < UINT32_MAX;
    ari_numbered_input next = {predictor->last_input + 1,
                               has_seen ? (uint32_t)(seen_s * 1000.0) : 0, *input};
    arena_stream stream = {.to = bytes, .capacity = ARENA_INPUT_BYTES};
    ari_pass_input(&stream, &next);
    if (stream.failed) {
        return SK_BAD_ARGUMENT;
    }

    ari_body before = own_player(predictor)->life.body;
    float eye_was = true_eye(predictor).y;
    uint32_t turns_were = predictor->turns.count;

    predictor->eye_before = camera(predictor);
    predictor->inputs[next.number % ARENA_MAX_UNANSWERED_INPUTS] = next.input;
    predictor->last_input = next.number;
    play_input(predictor, next.number);

    predictor->easing.y -= sudden_rise(predictor, &before, eye_was);
    predictor->easing = sk_scale(predictor->easing, sk_exp(-predictor->step_s / EASING_S));
    if (predictor->turns.count != turns_were) {
        cut_to_eye(predictor);
    }
    return SK_OK;
}

bool arena_predictor_next_event(arena_predictor *predictor, arena_event *out)
{
    while (arena_next_event(predictor->match, out)) {
        if (out->kind == ARENA_EVENT_SHOT || out->kind == ARENA_EVENT_GADGET) {
            return true;
        }
    }
    return false;
}

bool arena_predictor_take_turn(arena_predictor *predictor, float *yaw)
{
    /* The count falls when a teleport was foreseen wrongly. */
    bool is_new = predictor->turns.count > predictor->turns_taken;
    predictor->turns_taken = predictor->turns.count;
    *yaw = predictor->turns.yaw;
    return is_new;
}

static void note_usable_weapons(const ari_gear *gear, arena_prediction *out)
{
    for (uint32_t weapon = 0; weapon < ARENA_WEAPON_COUNT; weapon++) {
        if (!ari_can_fire(gear, weapon)) {
            continue;
        }

        out->usable_weapons |= 1U << weapon;
        if (out->best_weapon == SK_NONE ||
            ari_weapons[weapon].rank > ari_weapons[out->best_weapon].rank) {
            out->best_weapon = weapon;
        }
    }
}

arena_prediction arena_predictor_get(const arena_predictor *predictor)
{
    const ari_outlook *known = &predictor->known;
    const ari_gear *gear = &own_player(predictor)->life.gear;
    float surplus = (float)known->shortest_queue - (float)WANTED_QUEUE;

    arena_prediction out = {
        .eye_before = predictor->eye_before,
        .eye = camera(predictor),
        .best_weapon = SK_NONE,
        .busy_s = sk_max(gear->busy_s, 0.0f),
        .respawn_s = known->spawn_wait_s,
        .last_input = predictor->last_input,
        .unanswered = predictor->last_input - known->last_input,
        .correction_m = predictor->correction_m,
        .pace = 1.0f - PACE_PER_INPUT * surplus,
    };

    arena_get_player(predictor->match, 0, &out.player);
    out.player.alive = known->alive;
    out.player.health = known->life.health;
    out.player.armour = known->life.armour;
    out.player.figures = (arena_figures){0};
    note_usable_weapons(gear, &out);
    return out;
}

bool arena_predictor_get_projectile(const arena_predictor *predictor, uint32_t index,
                                    arena_projectile *out)
{
    return arena_get_projectile(predictor->match, index, out);
}

const sk_vec3 *arena_predictor_mover_offsets(const arena_predictor *predictor)
{
    return predictor->match->mover_offsets;
}

sk_hitbox arena_predictor_hitbox(const arena_predictor *predictor, const arena_player *other)
{
    if (other->chassis != ARENA_ON_FOOT && (uint32_t)other->chassis < ARENA_CHASSIS_COUNT) {
        const ari_chassis *kind = &ari_chassis_table[other->chassis];
        sk_vec3 half = sk_scale(sk_v3(kind->width, kind->height, kind->length), 0.5f);
        return (sk_hitbox){sk_raised(other->position, half.y), half, other->yaw};
    }

    ari_player stand_in = {.def.drone = other->drone};
    stand_in.life.stance = other->stance <= SK_STANCE_PRONE ? other->stance : SK_STANCE_STAND;
    ari_shift(&stand_in.life.body, other->position);

    ari_box box = ari_hit_box(predictor->match, &stand_in);
    return (sk_hitbox){sk_lerp(box.min, box.max, 0.5f), sk_scale(sk_sub(box.max, box.min), 0.5f),
                       0.0f};
}
