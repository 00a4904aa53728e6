#include "world/layouts.h"
const ski_layout ski_role_layout = SKI_LAYOUT(ski_role, SKI_FIELD(ski_role, part, BITS));
const ski_layout ski_squad_tactics_layout =
    SKI_LAYOUT(ski_squad_tactics, SKI_FIELD(ski_squad_tactics, phase, BITS));
