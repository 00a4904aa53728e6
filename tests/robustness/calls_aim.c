/* Aim assist, with targets in front of the player, whose hand moves about. */
#include "caller.h"

#define TARGETS 3

static sk_aim *an_aim(void)
{
    return OR_NULL(game.aim);
}

static const sk_aim_frame *a_frame(void)
{
    sk_aim_candidate candidates[TARGETS];
    sk_hitbox boxes[TARGETS];
    for (uint32_t i = 0; i < TARGETS; i++) {
        candidates[i] = (sk_aim_candidate){i + 1, chance(0.9f) ? SK_CANDIDATE_VISIBLE : below(8),
                                           .first_hitbox = i, .hitbox_count = 1};
        boxes[i] =
            (sk_hitbox){{between(-0.5f, 0.5f) + (float)i, 0.0f, -10.0f}, {0.4f, 0.9f, 0.3f}, 0.0f};
    }

    DEFAULT(sk_aim_frame, frame);
    frame.flags = below(2);
    frame.look_yaw = between(-0.02f, 0.02f);
    frame.candidates = OR_NULL(spoiled_copy(candidates, sizeof candidates));
    frame.hitboxes = OR_NULL(spoiled_copy(boxes, sizeof boxes));
    frame.candidate_count = chance(0.2f) && spoils() ? UINT32_MAX : TARGETS;
    frame.candidate_stride = spoils() ? below(sizeof *candidates) : sizeof *candidates;
    frame.hitbox_count = spoils() ? below(TARGETS) : TARGETS;
    return IN_UP_TO(frame, candidate_count);
}

static void update(void)
{
    for (uint32_t frames = 1 + below(20); frames > 0; frames--) {
        sk_aim_result result;
        CALL(sk_aim_update, an_aim(), a_frame(), OUT(result));
        FINITE(result.yaw, result.pitch, result.hold, result.fire_progress, result.sensitivity,
               result.shot_yaw, result.shot_pitch, result.inner.left, result.inner.top,
               result.outer.right, result.outer.bottom);
    }
}

static const sk_aim_player *a_player(void)
{
    DEFAULT(sk_aim_player, player);
    player.device = below(2);
    player.account_level = a_number(0.0f, 50.0f);
    player.kill_rate = a_number(0.0f, 3.0f);
    return IN(player);
}

static const sk_aim_weapon *a_weapon(void)
{
    DEFAULT(sk_aim_weapon, weapon);
    weapon.interval_s = a_number(0.05f, 1.0f);
    return IN(weapon);
}

static const sk_curve_point *a_curve(void)
{
    static const sk_curve_point points[] = {{0.0f, 1.0f}, {20.0f, 0.5f}, {50.0f, 0.0f}};
    return OR_NULL(spoiled_copy(points, sizeof points));
}

static void renew_aim(void)
{
    sk_aim *created = NULL;
    if (CALL(sk_aim_create, OR_NULL(game.tuning), game_allocator(), OR_NULL(&created)) == SK_OK) {
        USE(sk_aim_destroy, game.aim);
        game.aim = created;
    }
}

void aim_rows(turn *now)
{
    RUN(10, update);
    RUN(1, renew_aim);
    TRY(2, sk_aim_shortlist, an_aim(), a_frame(), ROOM(uint32_t, 2), below(3), ROOM(uint32_t, 1));
    TRY(1, sk_aim_set_tuning, an_aim(), OR_NULL(game.tuning));
    TRY(2, sk_aim_set_player, an_aim(), a_player());
    TRY(2, sk_aim_set_weapon, an_aim(), a_weapon());
    TRY(2, sk_aim_set_curve, an_aim(), a_curve(), spoils() ? UINT32_MAX : below(4));
    ASK(1, sk_aim_reset, an_aim());
}
