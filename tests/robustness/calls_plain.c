/* Functions that need no object: maths, names, and the defaults of structs. */
#include "caller.h"

#define INIT(type) \
    (size = a_size(sizeof(type)), ASK(1, type##_init, OR_NULL(room_for_size(size)), size))

static void do_maths(void)
{
    float angle = a_number(-7.0f, 7.0f);
    sk_vec3 direction = USE(sk_direction, angle, a_number(-2.0f, 2.0f));
    FINITE(XYZ(direction), USE(sk_sin, angle), USE(sk_cos, angle), USE(sk_wrap_angle, angle),
           USE(sk_exp, angle), USE(sk_atan2, angle, a_number(-1.0f, 1.0f)),
           USE(sk_yaw_of, a_vector(5.0f)), USE(sk_pitch_of, a_vector(5.0f)),
           USE(sk_stance_height_share, a_whole(3)));
}

static void draw_numbers(void)
{
    sk_random random = {0};
    USE(sk_random_seed, OR_NULL(&random), a_key(9), a_key(9));
    USE(sk_random_bits, OR_NULL(&random));
    USE(sk_random_between, OR_NULL(&random), a_number(-1.0f, 0.0f), a_number(0.0f, 1.0f));
    USE(sk_random_chance, OR_NULL(&random), a_number(0.0f, 1.0f));
    FINITE(USE(sk_random_normal, OR_NULL(&random)));

    uint32_t limit = a_whole(9);
    EXPECT(USE(sk_random_below, OR_NULL(&random), limit) < limit || limit == 0);
}

static void read_names(void)
{
    note_call("sk_version");
    note_call("sk_version_number");
    EXPECT(sk_version() != NULL && sk_version_number() > 0);
    EXPECT(USE(sk_status_text, (sk_status)(0U - a_whole(10))) != NULL);
    EXPECT(USE(sk_director_reason_name, a_whole(6)) != NULL);
}

static void turn_input_round(void)
{
    DEFAULT(sk_input, input);
    input.forward = between(-1.0f, 1.0f);
    input.yaw = between(-3.0f, 3.0f);
    USE(sk_input_direction, OR_NULL(spoiled_copy(&input, sizeof input)));
}

static void init_rows(turn *now)
{
    uint32_t size;
    INIT(sk_action_def);
    INIT(sk_action_list_def);
    INIT(sk_action_type);
    INIT(sk_aim_frame);
    INIT(sk_aim_player);
    INIT(sk_aim_weapon);
    INIT(sk_backfill_def);
    INIT(sk_body);
    INIT(sk_bot_def);
    INIT(sk_drawer);
    INIT(sk_drone_def);
    INIT(sk_drone_selection);
    INIT(sk_flag_def);
    INIT(sk_input);
    INIT(sk_launcher_def);
    INIT(sk_link);
    INIT(sk_mover);
    INIT(sk_objective_def);
    INIT(sk_order);
    INIT(sk_path_query);
    INIT(sk_pickup_def);
    INIT(sk_point);
    INIT(sk_round_def);
    INIT(sk_skill_estimate);
    INIT(sk_squad_def);
    INIT(sk_unit_def);
    INIT(sk_unit_state);
    INIT(sk_volume);
    INIT(sk_waypoint);
    INIT(sk_weapon_def);
    INIT(sk_world_def);
}

void plain_rows(turn *now)
{
    init_rows(now);
    RUN(8, do_maths);
    RUN(4, draw_numbers);
    RUN(2, read_names);
    RUN(2, turn_input_round);
    ASK(2, sk_hash, a_key(9), room(13), 13);
}
