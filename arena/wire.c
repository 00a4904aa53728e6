#include "wire.h"

static const uint8_t NO_ITEM = 255;
static const float MOST_NUMBER = 1e9f;

static void pass_number(arena_stream *stream, float *value)
{
    arena_pass(stream, value, sizeof *value);
    stream->failed |= !(fabsf(*value) <= MOST_NUMBER);
}

static void pass_vector(arena_stream *stream, sk_vec3 *vector)
{
    pass_number(stream, &vector->x);
    pass_number(stream, &vector->y);
    pass_number(stream, &vector->z);
}

static void pass_small(arena_stream *stream, uint32_t *value)
{
    uint8_t small = *value < NO_ITEM ? (uint8_t)*value : NO_ITEM;
    ARENA_PASS(stream, small);
    *value = small < NO_ITEM ? small : SK_NONE;
}

/* One that is out of range is read as 0. */
static void pass_up_to(arena_stream *stream, uint32_t *value, uint32_t most)
{
    pass_small(stream, value);
    if (*value > most) {
        stream->failed = true;
        *value = 0;
    }
}

void ari_pass_input(arena_stream *stream, ari_numbered_input *numbered)
{
    sk_input *input = &numbered->input;
    input->size = sizeof *input;
    input->flags = 0;
    input->round = SK_NONE;

    ARENA_PASS(stream, numbered->number);
    ARENA_PASS(stream, numbered->seen_ms);
    pass_number(stream, &input->forward);
    pass_number(stream, &input->right);
    pass_number(stream, &input->yaw);
    pass_number(stream, &input->pitch);
    pass_small(stream, &input->buttons);
    pass_small(stream, &input->weapon);
    pass_small(stream, &input->gadget);
    pass_small(stream, &input->stance);
}

static void pass_life(arena_stream *stream, const arena_match *match, ari_life *life)
{
    ari_pass_body(stream, match, &life->body);
    ari_pass_gear(stream, &life->gear);
    stream->failed |= life->gear.reloading && life->gear.in_hand == SK_NONE;

    pass_number(stream, &life->health);
    pass_number(stream, &life->armour);
    pass_number(stream, &life->boost_s);
    pass_number(stream, &life->changing_s);
    arena_pass_bool(stream, &life->downed);
    pass_up_to(stream, &life->stance, SK_STANCE_PRONE);
}

static void pass_mover(arena_stream *stream, const arena_match *match, ari_stirring_mover *mover)
{
    ARENA_PASS(stream, mover->index);
    stream->failed |= mover->index >= match->level_info.mover_count;
    pass_up_to(stream, &mover->phase, ARI_RETURNING);
    pass_number(stream, &mover->share);
    pass_number(stream, &mover->wait_s);
}

void ari_pass_outlook(arena_stream *stream, const arena_match *match, ari_outlook *outlook)
{
    ARENA_PASS(stream, outlook->last_input);
    pass_up_to(stream, &outlook->shortest_queue, ARENA_MAX_QUEUED_INPUTS);
    ARENA_PASS(stream, outlook->turns.count);
    pass_number(stream, &outlook->turns.yaw);

    pass_up_to(stream, &outlook->team, ARENA_MAX_TEAMS);
    arena_pass_bool(stream, &outlook->alive);
    arena_pass_bool(stream, &outlook->rides);
    arena_pass_bool(stream, &outlook->invulnerable);
    arena_pass_bool(stream, &outlook->endless_ammo);
    pass_number(stream, &outlook->spawn_wait_s);
    pass_life(stream, match, &outlook->life);

    pass_up_to(stream, &outlook->body_count, ARI_OUTLOOK_BODIES);
    for (uint32_t i = 0; i < outlook->body_count; i++) {
        pass_vector(stream, &outlook->bodies[i].position);
        pass_vector(stream, &outlook->bodies[i].velocity);
        pass_up_to(stream, &outlook->bodies[i].team, ARENA_MAX_TEAMS);
    }

    pass_up_to(stream, &outlook->shell_count, ARI_OUTLOOK_SHELLS);
    for (uint32_t i = 0; i < outlook->shell_count; i++) {
        ari_pass_projectile(stream, match, &outlook->shells[i]);
    }

    pass_up_to(stream, &outlook->mover_count, ARI_OUTLOOK_MOVERS);
    for (uint32_t i = 0; i < outlook->mover_count; i++) {
        pass_mover(stream, match, &outlook->movers[i]);
    }
}

void ari_note_turn(ari_turns *turns, const ari_player *player, sk_input *given)
{
    if (player->input.yaw != given->yaw || player->input.pitch != given->pitch) {
        *turns = (ari_turns){turns->count + 1, player->input.yaw};
        *given = player->input;
    }
}
