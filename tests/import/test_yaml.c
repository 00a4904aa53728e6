/* The YAML reader, through the two things that read with it: shapes and tunings. */
#include "import/fixtures.h"

#include <skirmish/tuning_file.h>

#define BOX "boxes:\n  - {min: [0, 0, 0], max: [4, 1.5, 4]}\n"

static void check_is_the_box(const char *bytes, size_t size)
{
    sk_level *level;
    sk_error error;
    if (sk_import_shapes(bytes, size, "map.yaml", NULL, &level, &error) != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error.message);
    }
    assert_at(info_of(level).max, 4, 1.5f, 4);
    sk_level_destroy(level);
}

TEST(a_file_reads_the_same_however_it_was_typed)
{
    static const char *const texts[] = {
        "\xEF\xBB\xBF" BOX,
        "# карта\r\nboxes:\r\n  - min: [0, 0, 0]\r\n    max: [4, 1.5, 4]\r\n",
        "boxes:\r- min: [0,0,0]\r  max: [4,1.5,4]",
        "---\nBOXES: [{Min: ['0', 0, 0], MAX: [+4, \"1.5\", 4e0]}]\nspawns:\n---\n",
        "{\n\t\"$schema\": \"a\",\n\t\"boxes\": [{\"min\":[0,0,0],\"max\":[4,1.5,4]}]\n}",
        BOX "body: {Step-Height: .5}",
    };

    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        check_is_the_box(texts[i], strlen(texts[i]));
    }
}

TEST(utf16_is_read_in_both_orders_with_or_without_a_mark)
{
    for (size_t low_byte = 0; low_byte < 2; low_byte++) {
        char wide[2 * sizeof BOX] = {0};
        wide[low_byte] = '\xFF';
        wide[1 - low_byte] = '\xFE';
        for (size_t i = 0; i < strlen(BOX); i++) {
            wide[2 + 2 * i + low_byte] = BOX[i];
        }

        check_is_the_box(wide, sizeof wide);
        check_is_the_box(wide + 2, sizeof wide - 2);
    }
}

TEST(a_fault_is_reported_with_its_place_and_cause)
{
    static const char *const cases[][2] = {
        {BOX "spwans: []", "map.yaml:3:1: unknown key \"spwans\"; did you mean \"spawns\"?"},
        {BOX "music: loud", "the keys here are body, terrain, houses"},
        {"boxes: [{mim: [0, 0, 0], max: [1, 1, 1]}]", "1:10: unknown key \"mim\"; did you mean"},
        {BOX "Boxes: []", "map.yaml:3:1: \"Boxes\" is given twice; the first is on line 1"},
        {BOX "---\n" BOX, "map.yaml:4:1: a second document"},
        {"```yaml\n" BOX "```", "map.yaml:1:1: not valid YAML: this line is Markdown's"},
        {"// a box\n" BOX, "map.yaml:1:1: not valid YAML: a comment starts with #"},
        {"\nspawns:\xC2\xA0[]\n" BOX, "map.yaml:2:1: not valid YAML: this line has a no-break"},
        {BOX "\tspawns: []", "map.yaml:3:"},
        {BOX "spawns: [[0, 0, 0]", "not valid YAML"},
        {BOX "# caf\xE9\nspawns: []", "map.yaml:3:6: byte 0xE9 is not text"},
        {BOX "spawns: *gone", "no anchor &gone"},
        {BOX "spawns: &loop [*loop]", "no anchor &loop"},
        {BOX "spawns: {at: [0, 0, 0]}", "expected a list"},
        {BOX "body: {radius: }", "radius: found nothing"},
        {BOX "body: {radius: 1m}", "found \"1m\""},
        {BOX "body: {radius: nan}", "found \"nan\""},
        {BOX "body: {radius: 0x1}", "found \"0x1\""},
        {BOX "body: {radius:1}", "put a space after the colon"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(shapes_fault(cases[i][0]), cases[i][1]);
    }
}

TEST(a_decimal_comma_is_never_misread)
{
    assert_contains(shapes_fault(BOX "body:\n  radius: 1,5"), "with a point");
    assert_contains(shapes_fault(BOX "body: {radius: 1,5}"), "with a point");
    assert_contains(shapes_fault(BOX "spawns: [[1,5, 2, 3]]"), "with a point");
}

static void check_repeat_is_refused(const char *part, size_t times, const char *cause)
{
    size_t length = strlen(part);
    char *text = calloc(length * times + 1, 1);
    require(text != NULL);
    for (size_t i = 0; i < length * times; i++) {
        text[i] = part[i % length];
    }

    assert_contains(shapes_fault(text), cause);
    free(text);
}

TEST(each_limit_is_named_when_it_is_passed)
{
    check_repeat_is_refused("[", 1000, "limit of 32 levels");
    check_repeat_is_refused("- ", 100000, "limit of 32 levels");
    check_repeat_is_refused("[", 1000000, "limit of 500000 values");
    check_repeat_is_refused("- &a 1\n", 2000, "limit of 1024 anchors");
    check_repeat_is_refused("#", 5 << 20, "limit of 4 MiB");

    assert_contains(shapes_fault("a: &a [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n"
                                 "b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a]\n"
                                 "c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b]\n"
                                 "d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c]\n"
                                 "e: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d]\n"
                                 "f: &f [*e, *e, *e, *e, *e, *e, *e, *e, *e, *e]\n"),
                    "those that aliases repeat");
}

TEST(random_typing_gives_a_level_or_a_message)
{
    static const char marks[] = "[]{},:-&*!|>'\"#?%@\\\n\t 0.ea<";
    sk_random random;
    sk_random_seed(&random, 2, 0);

    for (int round = 0; round < 2000; round++) {
        char text[] =
            BOX "water:\n- &a {at: [0, 0, 0], size: [1, 1, 1]}\n- <<: *a\n  at: [1, '2', 3]";
        for (int i = 0; i < 2; i++) {
            uint32_t at = sk_random_below(&random, sizeof text - 1);
            text[at] = marks[sk_random_below(&random, sizeof marks - 1)];
        }

        sk_level *level;
        sk_error error;
        if (sk_import_shapes(text, strlen(text), "map.yaml", NULL, &level, &error) == SK_OK) {
            sk_level_destroy(level);
        } else {
            assert_contains(error.message, "map.yaml:");
        }
    }
}

static sk_range value_of(const sk_tuning *tuning, const char *key)
{
    sk_range value;
    assert_ok(sk_tuning_get(tuning, key, &value));
    return value;
}

TEST(nested_mappings_and_lists_spell_the_keys_of_a_tuning)
{
    static const char text[] = "Senses: {sight-range: 77}\n"
                               "levels:\n"
                               "  - reaction_time: [0.5, 0.75]\n"
                               "  - reaction_time: 0.25\n"
                               "levels.5.reaction_time: 0.125\n";
    sk_tuning *tuning;
    assert_ok(sk_tuning_create(NULL, &tuning));
    assert_ok(sk_tuning_read_text(tuning, text, strlen(text), "tuning.yaml", NULL));

    assert_near(value_of(tuning, "senses.sight_range").low, 77.0, 0.0);
    assert_near(value_of(tuning, "levels.1.reaction_time").high, 0.75, 0.0);
    assert_near(value_of(tuning, "levels.2.reaction_time").high, 0.25, 0.0);
    assert_int_equal(sk_tuning_level_count(tuning), 5);
    sk_tuning_destroy(tuning);
}

TEST(a_tuning_with_a_fault_changes_nothing)
{
    static const char *const cases[][2] = {
        {"senses:\n  sight_range: 77\n  sight_rnage: 1", "tuning.yaml:3:3: "},
        {"senses: {sight_range: 77}\nsenses.sight_range: 78", "given twice"},
        {"senses: {sight_range: 77}\nlevels: [{reaction_time: -1}]", "tuning.yaml:2:26: "},
        {"senses: {sight_range: 77}\nlevels: [{reaction_time: [2, 1]}]", "[low, high]"},
        {"senses: {sight_range: far}", "found \"far\", but expected a number"},
    };
    sk_tuning *tuning;
    assert_ok(sk_tuning_create(NULL, &tuning));
    float before = value_of(tuning, "senses.sight_range").low;

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sk_error error;
        write_text("tuning.yaml", cases[i][0]);
        assert_status(sk_tuning_read_file(tuning, "tuning.yaml", &error), SK_BAD_DATA);
        assert_contains(error.message, cases[i][1]);
        assert_near(value_of(tuning, "senses.sight_range").low, before, 0.0);
    }
    sk_tuning_destroy(tuning);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_reads_the_same_however_it_was_typed),
        cmocka_unit_test(utf16_is_read_in_both_orders_with_or_without_a_mark),
        cmocka_unit_test(a_fault_is_reported_with_its_place_and_cause),
        cmocka_unit_test(a_decimal_comma_is_never_misread),
        cmocka_unit_test(each_limit_is_named_when_it_is_passed),
        cmocka_unit_test(random_typing_gives_a_level_or_a_message),
        cmocka_unit_test(nested_mappings_and_lists_spell_the_keys_of_a_tuning),
        cmocka_unit_test(a_tuning_with_a_fault_changes_nothing),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
