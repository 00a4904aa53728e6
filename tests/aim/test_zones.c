#include "range.h"

static float width_of(sk_screen_rect zone)
{
    return zone.right - zone.left;
}

static sk_aim_result zones_at(float distance, float field_of_view_deg)
{
    range place;
    range_open(&place, 60.0f);
    place.frame.field_of_view = field_of_view_deg * SK_DEGREE;
    range_add(&place, 0.0f, distance);
    range_frame(&place, 0.0f);

    range_close(&place);
    assert_true(place.result.flags & SK_AIM_HAS_ZONES);
    return place.result;
}

TEST(the_inner_zone_is_the_targets_size_on_screen)
{
    /* Its near face is 10 m away, where a 90 degree screen is 20 m wide. */
    sk_aim_result zones = zones_at(10.3f, 90.0f);
    assert_near(width_of(zones.inner), 0.6 / 20.0, 1e-5);
    assert_near(zones.inner.top, 0.9 / 20.0, 1e-5);
}

TEST(the_outer_zone_is_larger_and_shrinks_less_than_in_proportion)
{
    sk_aim_result near = zones_at(20.0f, 90.0f);
    sk_aim_result far = zones_at(80.0f, 90.0f);

    assert_true(near.outer.left < near.inner.left && near.outer.top > near.inner.top);
    assert_near(width_of(near.inner) / width_of(far.inner), 4.0, 0.1);
    assert_between(width_of(near.outer) / width_of(far.outer), 1.5, 2.5);
}

TEST(both_zones_scale_with_the_field_of_view)
{
    sk_aim_result wide = zones_at(30.0f, 90.0f);
    sk_aim_result scoped = zones_at(30.0f, 20.0f);
    double zoom = 1.0 / tan(10.0 * SK_DEGREE);

    assert_near(width_of(scoped.inner) / width_of(wide.inner), zoom, 0.001);
    assert_near(width_of(scoped.outer) / width_of(wide.outer), zoom, 0.001);
}

TEST(zones_come_from_all_of_a_targets_hitboxes_as_they_are_turned)
{
    range place;
    range_open(&place, 60.0f);
    range_add(&place, 0.0f, 50.0f);
    place.boxes[1] = (sk_hitbox){{2.0f, 0.0f, -50.0f}, {0.1f, 0.1f, 2.0f}, SK_PI / 2.0f};
    place.figures[0].hitbox_count = place.frame.hitbox_count = 2;
    range_frame(&place, 0.0f);

    assert_near(place.result.inner.left, -0.3 / 100.0, 1e-4);
    assert_near(place.result.inner.right, 4.0 / 100.0, 1e-4);
    range_close(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_inner_zone_is_the_targets_size_on_screen),
        cmocka_unit_test(the_outer_zone_is_larger_and_shrinks_less_than_in_proportion),
        cmocka_unit_test(both_zones_scale_with_the_field_of_view),
        cmocka_unit_test(zones_come_from_all_of_a_targets_hitboxes_as_they_are_turned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
