/* The actions of a squad's members. One holds the rest, so a bot in no squad pays for one. */
#include "actions/embedded.h"
#include "squad/lobs.h"
#include "squad/tactics.h"

/* Under evading and gadgets, and over shooting and fighting alone. */
#define PRIORITY 710.0f

static bool is_in_a_squad(const sk_action_context *context)
{
    return ski_squad_of(context->subject) != NULL;
}

/* It takes only a lane that nothing blocks. What it holds is then blocked lane by lane. */
static const sk_action_type holder = {
    .id = SK_BUILTIN_SQUAD,
    .name = "squad",
    .lanes = SK_LANE_CHOICE,
    .priority = PRIORITY,
    .condition = is_in_a_squad,
};

/* The holder, and then what it holds. NULL past the end. */
static const sk_action_type *type_at(uint32_t index)
{
    const sk_action_type *const *const lists[] = {ski_lob_actions, ski_tactics_actions};

    const sk_action_type *found = &holder;
    for (size_t list = 0; list < sizeof lists / sizeof lists[0]; list++) {
        for (const sk_action_type *const *type = lists[list]; *type != NULL && index > 0; type++) {
            found = *type;
            index--;
        }
    }
    return index == 0 ? found : NULL;
}

sk_status ski_squad_register_actions(sk_action_registry *registry)
{
    sk_status status = SK_OK;
    for (uint32_t i = 0; type_at(i) != NULL && status == SK_OK; i++) {
        status = ski_action_register_built_in(registry, type_at(i));
    }
    return status;
}

void ski_squad_add_actions(sk_action_list *list)
{
    sk_action_def def;
    sk_action_def_init(&def, sizeof def);
    def.type = holder.id;
    sk_action_add(list, &def, &def.parent);

    for (uint32_t i = 1; type_at(i) != NULL; i++) {
        def.type = type_at(i)->id;
        sk_action_add(list, &def, NULL);
    }
}
