/* <arena/prediction.h> for the page. web/src/wasm/predictor.ts is the other side. */
#include "glue.h"
#include "numbers.h"

#include <arena/prediction.h>

WEB_EXPORT arena_predictor *web_predictor_create(const sk_level *level, float step_s)
{
    arena_predictor *predictor;
    arena_predictor_create(level, step_s, &predictor, NULL);
    return predictor;
}

WEB_EXPORT void web_predictor_destroy(arena_predictor *predictor)
{
    arena_predictor_destroy(predictor);
}

WEB_EXPORT bool web_predictor_correct(arena_predictor *predictor, const void *bytes, size_t size)
{
    return arena_predictor_correct(predictor, bytes, size) == SK_OK;
}

/* Returns the ARENA_INPUT_BYTES to send, or NULL. */
WEB_EXPORT const uint8_t *web_predictor_step(arena_predictor *predictor, uint32_t buttons,
                                             float forward, float right, float yaw, float pitch,
                                             uint32_t weapon, uint32_t gadget, uint32_t stance,
                                             double seen_s)
{
    static uint8_t bytes[ARENA_INPUT_BYTES];
    sk_input input = {.size = sizeof input,
                      .buttons = buttons,
                      .forward = forward,
                      .right = right,
                      .yaw = yaw,
                      .pitch = pitch,
                      .weapon = weapon,
                      .gadget = gadget,
                      .stance = stance};
    return arena_predictor_step(predictor, &input, seen_s, bytes) == SK_OK ? bytes : NULL;
}

WEB_EXPORT const web_numbers *web_predictor_next_event(arena_predictor *predictor)
{
    arena_event event;
    if (!arena_predictor_next_event(predictor, &event)) {
        return NULL;
    }

    web_numbers *answer = web_begin_answer();
    web_put(answer, event.kind == ARENA_EVENT_SHOT);
    web_put(answer, event.weapon);
    web_put_vector(answer, event.position);
    web_put_vector(answer, event.end);
    return answer;
}

WEB_EXPORT const web_numbers *web_predictor_take_turn(arena_predictor *predictor)
{
    float yaw;
    if (!arena_predictor_take_turn(predictor, &yaw)) {
        return NULL;
    }

    web_numbers *answer = web_begin_answer();
    web_put(answer, yaw);
    return answer;
}

/* A launcher's reserve is the rounds that fit it. */
static uint32_t reserve_of(const arena_player *player, uint32_t item)
{
    uint32_t reserve = player->reserve[item];
    for (uint32_t round = 0; round < ARENA_ROUND_COUNT; round++) {
        reserve += arena_round_launcher(round) == item ? player->rounds[round] : 0;
    }
    return reserve;
}

WEB_EXPORT const web_numbers *web_predictor_get(const arena_predictor *predictor)
{
    arena_prediction now = arena_predictor_get(predictor);
    web_numbers *answer = web_begin_answer();

    web_put(answer, now.player.alive);
    web_put(answer, now.player.flags);
    web_put(answer, now.player.stance);
    web_put(answer, now.player.health);
    web_put(answer, now.player.armour);
    web_put(answer, now.player.boost_s);
    web_put(answer, now.respawn_s);
    web_put_vector(answer, now.player.position);
    web_put_vector(answer, now.player.velocity);
    web_put_vector(answer, now.eye_before);
    web_put_vector(answer, now.eye);
    web_put(answer, now.correction_m);
    web_put(answer, now.pace);
    web_put(answer, now.player.weapon);
    web_put(answer, now.best_weapon);
    web_put(answer, now.busy_s);

    for (uint32_t item = 0; item < ARENA_ITEM_COUNT; item++) {
        web_put(answer, now.player.weapons >> item & 1U);
        web_put(answer, now.usable_weapons >> item & 1U);
        web_put(answer, now.player.loaded[item]);
        web_put(answer, reserve_of(&now.player, item));
    }
    return answer;
}

WEB_EXPORT const web_numbers *web_predictor_projectile(const arena_predictor *predictor,
                                                       uint32_t index)
{
    arena_projectile shell;
    if (!arena_predictor_get_projectile(predictor, index, &shell)) {
        return NULL;
    }

    web_numbers *answer = web_begin_answer();
    web_put(answer, shell.weapon);
    web_put_vector(answer, shell.position);
    web_put_vector(answer, shell.velocity);
    return answer;
}

WEB_EXPORT const web_numbers *web_predictor_mover(const arena_predictor *predictor,
                                                  const sk_level *level, uint32_t index)
{
    sk_level_info info = {.size = sizeof info};
    sk_level_get_info(level, &info);
    if (index >= info.mover_count) {
        return NULL;
    }

    web_numbers *answer = web_begin_answer();
    web_put_vector(answer, arena_predictor_mover_offsets(predictor)[index]);
    return answer;
}

/* A weapon or a gadget, or NULL past the last. */
WEB_EXPORT const web_numbers *web_item(uint32_t item)
{
    const sk_weapon_def *def = arena_weapon_def(item);
    if (def == NULL) {
        return NULL;
    }

    web_numbers *answer = web_begin_answer();
    web_put(answer, (double)(uintptr_t)arena_weapon_name(item));
    web_put(answer, item >= ARENA_WEAPON_COUNT);
    web_put(answer, def->magazine);
    web_put(answer, def->reload_s);
    web_put(answer, arena_smoke_seconds(item));
    return answer;
}
