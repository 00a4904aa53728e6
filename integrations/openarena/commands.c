/* From a bot's input to the command that a player's client would send. */
#include "match.h"

#define FULL_MOVE 127

typedef struct user_command {
    int32_t time_ms;
    int32_t angles[3]; /* pitch, yaw and roll, in 65536ths of a turn */
    int32_t buttons;
    uint8_t weapon;
    int8_t forward;
    int8_t right;
    int8_t up;
} user_command;

/* The game adds an angle of its own to each, by which it turns players at spawns and teleporters.
 */
static int32_t angle_for(const uint8_t *player, size_t axis, float radians)
{
    int32_t added = oa_whole(player, OA_PLAYER_DELTA_ANGLES + axis * sizeof added);
    return ((int32_t)lroundf(radians * (32768.0f / SK_PI)) - added) & 0xFFFF;
}

static uint8_t weapon_for(const oa_match *match, const uint8_t *player, uint32_t weapon)
{
    for (uint8_t number = 0; number < OA_WEAPON_SLOTS && weapon != SK_NONE; number++) {
        if (match->weapons[number] == weapon) {
            return number;
        }
    }
    return (uint8_t)oa_whole(player, OA_PLAYER_WEAPON);
}

/* The game takes the speed from the longer axis alone, and the direction from both. */
static void set_move(user_command *command, const sk_input *input)
{
    float longer = sk_max(fabsf(input->forward), fabsf(input->right));
    if (longer > 0.0f) {
        float scale = sk_min(hypotf(input->forward, input->right), 1.0f) / longer * FULL_MOVE;
        command->forward = (int8_t)lroundf(input->forward * scale);
        command->right = (int8_t)lroundf(input->right * scale);
    }

    if (input->buttons & SK_BUTTON_JUMP) {
        command->up = FULL_MOVE;
    } else if (input->buttons & SK_BUTTON_CROUCH) {
        command->up = -FULL_MOVE;
    }
}

static user_command command_for(const oa_match *match, int number)
{
    const uint8_t *player = oa_player(number);
    sk_input input;
    sk_input_init(&input, sizeof input);
    sk_bot_get_input(match->world, match->clients[number].unit, &input);

    user_command command = {
        .time_ms = match->time_ms,
        .angles = {angle_for(player, 0, -input.pitch), angle_for(player, 1, input.yaw + SK_PI / 2)},
        .weapon = weapon_for(match, player, input.weapon),
    };
    set_move(&command, &input);

    /* The fire button also asks to be spawned again. */
    bool dead = oa_whole(player, OA_PLAYER_HEALTH) <= 0;
    if (dead || (input.buttons & SK_BUTTON_FIRE) != 0) {
        command.buttons = OA_BUTTON_ATTACK;
    }
    return command;
}

void oa_command_bots(const oa_match *match)
{
    for (int number = 0; number < match->client_count; number++) {
        if (!match->clients[number].ours || !match->clients[number].playing) {
            continue;
        }

        /* The engine drops a client that leaves its messages unread. */
        char message[OA_INFO_BYTES];
        while (oa_call(OA_NEXT_MESSAGE, number, (intptr_t)message, sizeof message) != 0) {
        }

        user_command command = command_for(match, number);
        oa_call(OA_USER_COMMAND, number, (intptr_t)&command, 0);
    }
}
