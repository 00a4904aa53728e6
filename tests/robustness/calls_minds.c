/* Bots, their minds and their lists. */
#include "caller.h"

static sk_mind *acting;

static sk_mind *own_mind(void)
{
    return OR_NULL(acting);
}

static void action_rows(turn *now)
{
    ASK(4, sk_mind_go_to, own_mind(), a_spot(), a_number(0.0f, 5.0f));
    ASK(2, sk_mind_move, own_mind(), a_vector(1.0f));
    ASK(2, sk_mind_look_at, own_mind(), a_spot());
    ASK(1, sk_mind_press, own_mind(), a_whole(64));
    ASK(1, sk_mind_take_stance, own_mind(), a_whole(3));
    ASK(1, sk_mind_hold_weapon, own_mind(), a_whole(8));
    ASK(1, sk_mind_random, own_mind());
    ASK(1, sk_mind_read_ray, own_mind(), a_whole(SK_MIND_RAYS));
    TRY(2, sk_mind_ask_ray, own_mind(), a_whole(SK_MIND_RAYS), a_spot(), a_spot(), a_whole(8));
}

void act_on_mind(sk_mind *mind)
{
    acting = mind;
    make_a_row(action_rows);
}

void check_mind(const sk_mind *mind)
{
    sk_contact contact = {.size = sizeof contact};
    for (uint32_t i = 0; sk_mind_get_contact(mind, i, &contact) == SK_OK; i++) {
        FINITE(XYZ(contact.position), XYZ(contact.velocity), contact.age_s, contact.confidence);
    }

    sk_vec3 corner;
    for (uint32_t i = 0; sk_mind_get_corner(mind, i, &corner) == SK_OK; i++) {
        FINITE(XYZ(corner));
    }
}

static const sk_bot_def *a_bot_def(void)
{
    DEFAULT(sk_bot_def, def);
    def.level = below(5);
    def.simulates_human = chance(0.2f);
    return IN(def);
}

static const sk_mind *a_mind(void)
{
    return USE(sk_bot_mind, a_world(), a_unit());
}

static void edit_list_of_bot(void)
{
    edit_list(USE(sk_bot_actions, a_world(), a_unit()));
}

static void read_texts(void)
{
    EXPECT(strlen(USE(sk_bot_activity, a_world(), a_unit())) < 32);
    EXPECT(strlen(USE(sk_bot_role, a_world(), a_unit())) < SK_ROLE_BYTES);
}

void mind_rows(turn *now)
{
    RUN(14, edit_list_of_bot);
    RUN(1, read_texts);
    TRY(4, sk_bot_create, a_world(), a_unit(), a_bot_def());
    TRY(1, sk_bot_destroy, a_world(), a_unit());
    TRY(2, sk_bot_set_level, a_world(), a_unit(), a_whole(5));
    ASK(1, sk_bot_level, a_world(), a_unit());
    TRY(1, sk_bot_get_input, a_world(), a_unit(), RESULT(sk_input));
    TRY(1, sk_bot_get_intent, a_world(), a_unit(), RESULT(sk_intent));
    ASK(1, sk_mind_unit, a_mind());
    TRY(1, sk_mind_get_self, a_mind(), RESULT(sk_unit_state));
    TRY(2, sk_mind_get_contact, a_mind(), a_whole(2), RESULT(sk_contact));
    TRY(2, sk_mind_get_target, a_mind(), RESULT(sk_contact));
    TRY(2, sk_mind_get_corner, a_mind(), a_whole(2), ROOM(sk_vec3, 1));
}
