#include "muster.h"

actor *add_member(stage *game, uint64_t group, float x, float z, float yaw)
{
    actor *member = stage_add_statue(game, x, z, yaw);
    assert_ok(sk_unit_set_team(game->world, member->unit, 1));
    assert_ok(sk_unit_set_group(game->world, member->unit, group));
    return member;
}

void form_squad(stage *game, uint64_t group, uint32_t abilities)
{
    sk_squad_def def;
    sk_squad_def_init(&def, sizeof def);
    def.group = group;
    def.abilities = abilities;
    assert_ok(sk_squad_create(game->world, &def));
}

sk_squad_info info_of(const stage *game, uint64_t group)
{
    sk_squad_info info = {.size = sizeof info};
    assert_ok(sk_squad_get_info(game->world, group, &info));
    return info;
}

bool squad_knows(const stage *game, uint64_t group, const actor *enemy)
{
    sk_contact contact = {.size = sizeof contact};
    for (uint32_t i = 0; sk_squad_get_contact(game->world, group, i, &contact) == SK_OK; i++) {
        if (contact.unit.slot == enemy->unit.slot) {
            return true;
        }
    }
    return false;
}
