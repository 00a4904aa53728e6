#include "support/testing.h"

#include <skirmish/base.h>

#include <stdio.h>

TEST(the_header_the_library_and_the_package_have_one_version)
{
    uint32_t number = sk_version_number();
    char text[32];
    (void)snprintf(text, sizeof text, "%u.%u.%u", number / 10000, number / 100 % 100, number % 100);

    assert_int_equal(number, SK_VERSION_NUMBER);
    assert_string_equal(text, SK_VERSION);
    assert_string_equal(text, sk_version());
    assert_string_equal(text, PROJECT_VERSION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_header_the_library_and_the_package_have_one_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
