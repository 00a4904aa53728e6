/* Two attackers go for the gold: one through the doors, and one over the walls. The player walks
 * round the castle and gets in their way. Their minds are the four actions in actions.c. */
#include "siege/story.h"

enum {
    STEPS_A_SECOND = 20,
    SECONDS = 40,
    SEED = 1
};

static const char CASTLE[] = ".........................\n"
                             ".....###############.....\n"
                             ".....#.............#.....\n"
                             ".....#....#####....#.....\n"
                             ".....D....D.$.#....#.....\n"
                             ".....#....#####....#.....\n"
                             ".....#.............#.....\n"
                             ".....###############.....\n"
                             ".........................\n";

static void add_attacker(siege_def *def, const char *name, float column, float row)
{
    def->attackers[def->attacker_count].name = name;
    def->attackers[def->attacker_count].start = (sk_vec3){column, 0.0f, row};
    def->attacker_count++;
}

static void add_route_point(siege_def *def, float column, float row)
{
    def->route[def->route_length++] = (sk_vec3){column, 0.0f, row};
}

int main(void)
{
    siege_def def;
    siege_def_init(&def);
    add_attacker(&def, "Ram", 0, 4);
    add_attacker(&def, "Hook", 24, 0);

    def.player_speed = 4.0f;
    add_route_point(&def, 18, 0);
    add_route_point(&def, 2, 0);
    add_route_point(&def, 2, 8);
    add_route_point(&def, 22, 8);
    add_route_point(&def, 22, 0);

    sk_error error;
    siege *game;
    if (castle_read(&def.fort, CASTLE, &error) != SK_OK ||
        siege_create(&def, SEED, &game) != SK_OK) {
        return 1;
    }

    story_draw(stdout, game);
    puts("");
    for (int step = 0; step < SECONDS * STEPS_A_SECOND; step++) {
        siege_step(game, 1.0f / STEPS_A_SECOND);
        story_tell_step(stdout, game);
    }
    puts("");
    story_draw(stdout, game);

    siege_destroy(game);
    return 0;
}
