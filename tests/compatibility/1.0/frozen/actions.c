/* An action list with no world: a guard walks and shoots at once, until a grenade stops both. */
#include <skirmish/actions.h>

#include <stdio.h>

enum {
    LEGS = 1,
    HANDS = 2
};
enum {
    DIVE = SK_FIRST_CUSTOM_ACTION,
    SHOOT,
    PATROL
};

static bool sees_grenade(const sk_action_context *context)
{
    const int *tick = context->subject;
    return *tick == 2;
}

static sk_action_result act(const sk_action_context *context)
{
    printf(" %s", (const char *)context->user);
    return SK_ACTION_BLOCK;
}

static void add(sk_action_registry *registry, sk_action_list *list, uint32_t id, char *verb,
                uint32_t lanes, bool (*condition)(const sk_action_context *))
{
    sk_action_type type;
    sk_action_type_init(&type, sizeof type);
    type.id = id;
    type.lanes = lanes;
    type.condition = condition;
    type.update = act;
    type.user = verb;
    sk_action_register(registry, &type);

    sk_action_def def;
    sk_action_def_init(&def, sizeof def);
    def.type = id;
    sk_action_add(list, &def, NULL);
}

int main(void)
{
    int tick = 0;
    sk_action_registry *registry;
    sk_action_list *list;
    sk_action_list_def def;
    sk_action_list_def_init(&def, sizeof def);
    def.subject = &tick;
    if (sk_action_registry_create(NULL, &registry) != SK_OK ||
        sk_action_list_create(registry, &def, &list) != SK_OK) {
        return 1;
    }

    /* Their priorities are equal, so they stand in the order added. */
    add(registry, list, DIVE, "dives", LEGS | HANDS, sees_grenade);
    add(registry, list, SHOOT, "shoots", HANDS, NULL);
    add(registry, list, PATROL, "walks", LEGS, NULL);

    for (tick = 1; tick <= 3; tick++) {
        printf("%d:", tick);
        sk_action_list_update(list, 0.05f);
        printf("\n");
    }

    sk_action_list_destroy(list);
    sk_action_registry_destroy(registry);
    return 0;
}
