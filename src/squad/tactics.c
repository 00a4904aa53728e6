#include "squad/tactics.h"

const sk_action_type *const ski_tactics_actions[] = {NULL};

void ski_tactics_describe(const ski_squad *squad, sk_squad_info *info)
{
    (void)squad;
    (void)info;
}
