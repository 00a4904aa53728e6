#include "world/layouts.h"
const ski_layout ski_lob_task_layout =
    SKI_LAYOUT(ski_lob_task, SKI_FIELD(ski_lob_task, phase, BITS));
const ski_layout ski_squad_lobbing_layout =
    SKI_LAYOUT(ski_squad_lobbing, SKI_FIELD(ski_squad_lobbing, phase, BITS));
const ski_layout ski_armoury_layout =
    SKI_LAYOUT(ski_armoury, SKI_FIELD(ski_armoury, round_count, BITS));
