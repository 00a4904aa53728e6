#include "assisted.h"

#include <skirmish/level_queries.h>
#include <skirmish/vec3.h>

#define MAX_SEEN 32
#define EYE_HEIGHT_M 1.65f
#define HAND_LAG_S 0.25f
#define HAND_SHAKE_RAD 0.002f
#define SEARCH_RAD_PER_S 0.8f

static const sk_vec3 BODY_HALF_SIZE = {0.35f, 0.9f, 0.35f};

typedef struct view {
    sk_aim_candidate candidates[MAX_SEEN];
    sk_hitbox hitboxes[MAX_SEEN];
    uint32_t count;
    const sk_hitbox *nearest_enemy; /* or NULL */
} view;

static void look_round(const assisted_player *player, uint32_t team, sk_vec3 eye, view *seen)
{
    uint32_t slots = arena_get_info(player->match).player_slots;
    float nearest_m = SK_MAX_COORDINATE;

    for (uint32_t number = 0; number < slots && seen->count < MAX_SEEN; number++) {
        arena_player other;
        if (number == player->number || !arena_get_player(player->match, number, &other) ||
            !other.alive || !other.is_bot) {
            continue;
        }
        sk_vec3 centre = sk_raised(other.position, BODY_HALF_SIZE.y);
        if (sk_level_blocked(player->level, eye, centre, SK_MASK_SIGHT, NULL)) {
            continue;
        }

        bool is_friend = other.team == team;
        uint32_t index = seen->count++;
        seen->hitboxes[index] = (sk_hitbox){centre, BODY_HALF_SIZE, other.yaw};
        seen->candidates[index] = (sk_aim_candidate){
            .key = number + 1,
            .flags = is_friend ? SK_CANDIDATE_VISIBLE | SK_CANDIDATE_FRIEND : SK_CANDIDATE_VISIBLE,
            .first_hitbox = index,
            .hitbox_count = 1};

        if (!is_friend && sk_distance(eye, centre) < nearest_m) {
            nearest_m = sk_distance(eye, centre);
            seen->nearest_enemy = &seen->hitboxes[index];
        }
    }
}

static void move_hand(sk_random *hand, const sk_hitbox *enemy, sk_aim_frame *frame)
{
    float share = frame->dt / HAND_LAG_S;
    if (enemy == NULL) {
        frame->look_yaw = SEARCH_RAD_PER_S * frame->dt;
        frame->look_pitch = -share * frame->pitch;
        return;
    }

    sk_vec3 towards = sk_sub(enemy->centre, frame->eye);
    frame->look_yaw = share * sk_wrap_angle(sk_yaw_of(towards) - frame->yaw);
    frame->look_pitch = share * (sk_pitch_of(towards) - frame->pitch);
    frame->look_yaw += HAND_SHAKE_RAD * sk_random_normal(hand);
    frame->look_pitch += HAND_SHAKE_RAD * sk_random_normal(hand);
}

sk_status assisted_play(const assisted_player *player, float dt, sk_aim_result *out)
{
    *out = (sk_aim_result){.size = sizeof *out};

    arena_player self;
    if (!arena_get_player(player->match, player->number, &self)) {
        return SK_NOT_FOUND;
    }
    if (!self.alive) {
        sk_aim_reset(player->aim);
        return SK_OK;
    }

    sk_aim_frame frame;
    sk_aim_frame_init(&frame, sizeof frame);
    frame.dt = dt;
    frame.eye = sk_raised(self.position, EYE_HEIGHT_M);
    frame.yaw = self.yaw;
    frame.pitch = self.pitch;

    view seen = {.count = 0};
    look_round(player, self.team, frame.eye, &seen);
    frame.candidates = seen.candidates;
    frame.candidate_count = seen.count;
    frame.hitboxes = seen.hitboxes;
    frame.hitbox_count = seen.count;
    move_hand(player->hand, seen.nearest_enemy, &frame);

    sk_status status = sk_aim_update(player->aim, &frame, out);
    if (status != SK_OK) {
        return status;
    }

    sk_input input;
    sk_input_init(&input, sizeof input);
    input.forward = 0.6f;
    input.right = 0.4f;
    input.yaw = sk_wrap_angle(frame.yaw + frame.look_yaw + out->yaw);
    input.pitch = frame.pitch + frame.look_pitch + out->pitch;
    input.buttons = (out->flags & SK_AIM_FIRE) != 0 ? SK_BUTTON_FIRE : 0;
    return arena_set_input(player->match, player->number, &input);
}
