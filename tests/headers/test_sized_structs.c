/* Structs that start with their size, as older and newer programs would pass them. */
#include "support/testing.h"

#include <skirmish/actions.h>
#include <skirmish/world.h>

/* Room for any of the structs, and for fields that a later release might add. */
typedef union any_struct {
    uint32_t size;
    sk_action_type type;
    sk_action_def action;
    sk_action_list_def list;
    sk_action_info info;
    sk_world_def world;
    uint8_t bytes[512];
} any_struct;

enum {
    LATER_BYTES = 16,
    UNTOUCHED = 0xAB
};

static sk_action_registry *make_registry(void)
{
    sk_action_registry *registry;
    assert_ok(sk_action_registry_create(NULL, &registry));
    return registry;
}

static void init_type(any_struct *def, uint32_t size)
{
    sk_action_type_init(&def->type, size);
    def->type.id = SK_FIRST_CUSTOM_ACTION;
}

static sk_status use_type(const any_struct *def)
{
    sk_action_registry *registry = make_registry();
    sk_status status = sk_action_register(registry, &def->type);
    sk_action_registry_destroy(registry);
    return status;
}

static void init_list(any_struct *def, uint32_t size)
{
    sk_action_list_def_init(&def->list, size);
}

static sk_status use_list(const any_struct *def)
{
    sk_action_registry *registry = make_registry();
    sk_action_list *list;
    sk_status status = sk_action_list_create(registry, &def->list, &list);
    sk_action_list_destroy(list);
    sk_action_registry_destroy(registry);
    return status;
}

static void init_action(any_struct *def, uint32_t size)
{
    sk_action_def_init(&def->action, size);
}

/* Adds an action to a new list, and reads it back if there is an `info`. */
static sk_status add_and_read(const sk_action_def *def, sk_action_info *info)
{
    sk_action_registry *registry = make_registry();
    sk_action_list *list;
    assert_ok(sk_action_list_create(registry, NULL, &list));

    sk_status status = sk_action_add(list, def, NULL);
    if (info != NULL) {
        status = sk_action_list_get_action(list, 0, info);
    }
    sk_action_list_destroy(list);
    sk_action_registry_destroy(registry);
    return status;
}

static sk_status use_action(const any_struct *def)
{
    return add_and_read(&def->action, NULL);
}

static void init_world(any_struct *def, uint32_t size)
{
    sk_world_def_init(&def->world, size);
}

static sk_status use_world(const any_struct *def)
{
    sk_world *world = NULL;
    sk_status status = sk_world_create(&def->world, &world, NULL);
    sk_world_destroy(world);
    return status;
}

static const struct {
    uint32_t size;
    uint32_t first_size; /* as first published */
    void (*init)(any_struct *def, uint32_t size);
    sk_status (*use)(const any_struct *def);
} kinds[] = {
    {sizeof(sk_action_type), offsetof(sk_action_type, user) + sizeof(void *), init_type, use_type},
    {sizeof(sk_action_def), offsetof(sk_action_def, state) + sizeof(void *), init_action,
     use_action},
    {sizeof(sk_action_list_def), offsetof(sk_action_list_def, subject) + sizeof(void *), init_list,
     use_list},
    {sizeof(sk_world_def), offsetof(sk_world_def, user) + sizeof(void *), init_world, use_world},
};

static any_struct dirty_struct(void)
{
    any_struct dirty;
    memset(&dirty, UNTOUCHED, sizeof dirty);
    return dirty;
}

TEST(a_def_smaller_than_first_published_is_refused)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        any_struct def = dirty_struct();
        kinds[i].init(&def, kinds[i].first_size);
        assert_int_equal(def.bytes[kinds[i].first_size], UNTOUCHED);
        assert_ok(kinds[i].use(&def));

        def.size = kinds[i].first_size - 4;
        assert_status(kinds[i].use(&def), SK_BAD_ARGUMENT);
        def.size = 0;
        assert_status(kinds[i].use(&def), SK_BAD_ARGUMENT);
    }
}

TEST(a_larger_def_is_accepted_until_it_uses_a_later_field)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        any_struct def = dirty_struct();
        kinds[i].init(&def, kinds[i].size + LATER_BYTES);
        assert_ok(kinds[i].use(&def));

        def.bytes[def.size - 1] = 1;
        assert_status(kinds[i].use(&def), SK_NEEDS_NEWER_LIBRARY);
    }
}

TEST(a_struct_that_comes_out_is_filled_as_far_as_both_sides_know)
{
    sk_action_def def;
    sk_action_def_init(&def, sizeof def);
    def.lanes = 5;

    const uint32_t sizes[] = {offsetof(sk_action_info, name), sizeof(sk_action_info) + LATER_BYTES};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        any_struct out = dirty_struct();
        out.size = sizes[i];
        assert_ok(add_and_read(&def, &out.info));

        assert_int_equal(out.size, sizes[i]);
        assert_int_equal(out.info.lanes, 5);
        assert_int_equal(out.bytes[sizes[i] < sizeof out.info ? sizes[i] : sizeof out.info],
                         UNTOUCHED);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_def_smaller_than_first_published_is_refused),
        cmocka_unit_test(a_larger_def_is_accepted_until_it_uses_a_later_field),
        cmocka_unit_test(a_struct_that_comes_out_is_filled_as_far_as_both_sides_know),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
