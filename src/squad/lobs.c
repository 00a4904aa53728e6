#include "squad/lobs.h"

const sk_action_type *const ski_lob_actions[] = {NULL};
