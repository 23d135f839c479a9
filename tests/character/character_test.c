/* Each call of gait/character.h, on a floor with a wall at x = 3. */
#include "base/math/quat.h"
#include "support/testing.h"
#include <gait/gait.h>
#include <string.h>

#define assert_at(got, x, y, z) assert_near(v3_distance(got, v3(x, y, z)), 0.0, 1e-4)

typedef struct {
    gait_world *world;
    gait_collider_id floor, wall;
    gait_character *hero;
    const gait_character_state *now;
} room;

static gait_collider_id add_box(gait_world *world, gait_vec3 center, gait_vec3 half, unsigned layer)
{
    gait_collider_desc desc = {
        {GAIT_SHAPE_BOX, .half_extents = half}, center, .traits.layer = layer};
    gait_collider_id id;
    assert_true(gait_world_add(world, &desc, &id, NULL));
    return id;
}

static room enter(void)
{
    room in = {.world = gait_world_create(NULL, NULL)};
    in.floor = add_box(in.world, v3(0.0, -0.5, 0.0), v3(50.0, 0.5, 50.0), 0);
    in.wall = add_box(in.world, v3(3.5, 2.0, 0.0), v3(0.5, 2.0, 50.0), 1);
    gait_character_desc desc = gait_character_defaults();
    in.hero = gait_character_create(in.world, &desc, NULL);
    in.now = gait_character_get(in.hero);
    assert_true(gait_character_move(in.hero, GAIT_ZERO).below);
    return in;
}

TEST(a_move_reports_its_contacts_and_path)
{
    room in = enter();
    gait_move_result met = gait_character_move(in.hero, v3(5.2, -0.1, 5.2));
    assert_true(met.below && met.sides && !met.above);
    assert_at(in.now->position, 2.6, 0.0, 5.2);
    assert_true(gait_collider_equal(in.now->ground, in.floor));

    gait_contact contacts[GAIT_MAX_CONTACTS];
    assert_int_equal(gait_character_contacts(in.hero, contacts), 2);
    assert_true(contacts[0].below && !contacts[1].below);
    assert_true(gait_collider_equal(contacts[1].collider, in.wall));
    assert_at(contacts[1].normal, -1.0, 0.0, 0.0);
    assert_at(contacts[1].direction, sqrt(0.5), 0.0, sqrt(0.5));
    assert_near(contacts[1].point.x, 3.0, 1e-4);
    assert_near(contacts[1].distance, 2.6 * sqrt(2.0), 1e-4);
    assert_at(gait_character_clip(in.hero, v3(1.0, -2.0, 3.0)), 0.0, 0.0, 3.0);
    assert_at(gait_character_clip(in.hero, v3(-1.0, 2.0, 3.0)), -1.0, 2.0, 3.0);

    gait_vec3 path[GAIT_MAX_PATH];
    size_t count = gait_character_path(in.hero, path);
    double nearest_to_the_bend = 9.0;
    for (size_t i = 0; i < count; i++) {
        nearest_to_the_bend =
            gait_min(nearest_to_the_bend, v3_distance(path[i], v3(2.6, 0.0, 2.6)));
    }
    assert_true(nearest_to_the_bend < 0.2);
    assert_at(path[0], 0.0, 0.0, 0.0);
    assert_at(path[count - 1], 2.6, 0.0, 5.2);
    gait_world_destroy(in.world);
}

TEST(travel_counts_moves_and_translations_but_not_teleports_or_carrying)
{
    room in = enter();
    gait_character_move(in.hero, v3(9.0, 0.0, 0.0));
    gait_character_translate(in.hero, v3(2.0, 0.2, 0.0));
    assert_true(gait_character_snap_down(in.hero, 0.3));
    assert_at(gait_character_take_travel(in.hero), 4.6, 0.0, 0.0);
    gait_character_teleport(in.hero, v3(2.8, 0.0, 0.0));
    assert_false(in.now->grounded);
    gait_character_move(in.hero, GAIT_ZERO);
    assert_at(gait_character_carry(in.hero, v3(1.0, 0.0, 1.0), in.floor), 0.0, 0.0, 1.0);
    assert_true(in.now->grounded);
    assert_at(gait_character_take_travel(in.hero), 0.0, 0.0, 0.0);
    gait_world_destroy(in.world);
}

TEST(a_snap_reaches_exactly_its_distance)
{
    room in = enter();
    gait_character_move(in.hero, v3(0.0, 0.3, 0.0));
    assert_false(gait_character_snap_down(in.hero, 0.29));
    assert_false(gait_character_snap_down(in.hero, (double)NAN));
    assert_at(in.now->position, 0.0, 0.3, 0.0);
    assert_true(gait_character_snap_down(in.hero, 0.3));
    assert_at(in.now->position, 0.0, 0.0, 0.0);
    assert_true(gait_character_snap_down(in.hero, HUGE_VAL));
    gait_world_destroy(in.world);
}

TEST(a_filter_lets_it_through)
{
    room in = enter();
    gait_collider_id ignored = in.wall;
    gait_filter filters[] = {{.skip_layers = GAIT_LAYER(1)},
                             {.ignore = &ignored, .ignore_count = 1}};
    for (int i = 0; i < 2; i++) {
        assert_true(gait_character_set_filter(in.hero, &filters[i], NULL));
        assert_false(gait_character_move(in.hero, v3(i ? -6.0 : 6.0, 0.0, 0.0)).sides);
    }
    ignored = in.floor;
    assert_true(gait_character_move(in.hero, v3(0.0, -1.0, 0.0)).below);
    assert_true(gait_character_set_filter(in.hero, NULL, NULL));
    assert_true(gait_character_move(in.hero, v3(6.0, 0.0, 0.0)).sides);
    gait_world_destroy(in.world);
}

TEST(up_turns_about_the_lower_sphere_where_there_is_room)
{
    room in = enter();
    gait_character_move(in.hero, v3(9.0, 0.0, 0.0));
    assert_false(gait_character_set_up(in.hero, GAIT_RIGHT));
    assert_false(gait_character_set_up(in.hero, GAIT_DOWN));
    assert_false(gait_character_set_up(in.hero, GAIT_ZERO));
    assert_true(in.now->grounded);
    assert_true(gait_character_set_up(in.hero, v3(-5.0, 0.0, 0.0)));
    assert_at(in.now->position, 3.0, 0.4, 0.0);
    assert_at(gait_quat_rotate(in.now->basis, GAIT_UP), -1.0, 0.0, 0.0);
    assert_at(gait_quat_rotate(in.now->basis, GAIT_FORWARD), 0.0, 0.0, -1.0);
    gait_character_move(in.hero, v3(0.1, 2.0, 0.0));
    assert_at(in.now->position, 3.0, 2.4, 0.0);
    assert_true(gait_collider_equal(in.now->ground, in.wall));
    gait_world_destroy(in.world);
}

TEST(it_walks_right_round_a_planet)
{
    gait_world *world = gait_world_create(NULL, NULL);
    gait_collider_desc planet = {.shape = {GAIT_SHAPE_SPHERE, .radius = 5.0}};
    assert_true(gait_world_add(world, &planet, NULL, NULL));
    gait_character_desc desc = gait_character_defaults();
    desc.position = v3(0.0, 5.0, 0.0);
    gait_character *hero = gait_character_create(world, &desc, NULL);
    const gait_character_state *now = gait_character_get(hero);
    double lowest = 5.0;
    for (int i = 0; i < 340; i++) {
        assert_true(gait_character_set_up(hero, v3_along(now->position, now->up, now->radius)));
        assert_true(
            gait_character_move(hero, gait_quat_rotate(now->basis, v3(0.1, -0.03, 0.0))).below);
        lowest = gait_min(lowest, now->position.y);
    }
    assert_near(lowest, -5.0, 0.01);
    assert_near(v3_distance(now->position, desc.position), 0.0, 0.15);
    gait_world_destroy(world);
}

TEST(its_collider_follows_it_and_goes_with_it)
{
    room in = enter();
    gait_collider_id id = gait_character_collider(in.hero);
    assert_true(gait_character_of(in.world, id) == in.hero);
    assert_null(gait_character_of(in.world, in.wall));
    gait_character_move(in.hero, v3(0.0, 0.0, 20.0));
    assert_true(gait_character_set_height(in.hero, 1.0));
    gait_hit hit;
    assert_true(gait_world_raycast(in.world, v3(0.0, 5.0, 20.0), GAIT_DOWN, 9.0, NULL, &hit));
    assert_near(hit.distance, 4.0, 1e-4);
    gait_character_destroy(in.hero);
    assert_null(gait_character_of(in.world, id));
    assert_int_equal(gait_world_count(in.world), 2);
    gait_world_destroy(in.world);
}

TEST(bad_numbers_change_nothing)
{
    room in = enter();
    gait_vec3 bad[] = {{(double)NAN, 0.0, 0.0}, {0.0, HUGE_VAL, 0.0}};
    for (int i = 0; i < 2; i++) {
        gait_character_move(in.hero, bad[i]);
        gait_character_translate(in.hero, bad[i]);
        gait_character_teleport(in.hero, bad[i]);
        gait_character_carry(in.hero, bad[i], in.floor);
        assert_false(gait_character_set_up(in.hero, bad[i]));
    }
    assert_false(gait_character_set_height(in.hero, 0.7) ||
                 gait_character_set_step(in.hero, -1.0) ||
                 gait_character_set_slope(in.hero, 91.0) ||
                 gait_character_resize(in.hero, 0.4, 1.8, 0.0, NULL));
    assert_at(in.now->position, 0.0, 0.0, 0.0);
    gait_character_move(in.hero, v3(1e300, 0.0, 0.0));
    assert_at(in.now->position, 2.6, 0.0, 0.0);

    gait_character_desc desc = gait_character_defaults();
    desc.height = 0.5;
    gait_error error;
    assert_null(gait_character_create(in.world, &desc, &error));
    assert_non_null(strstr(error.message, "height is 0.5"));
    gait_world_destroy(in.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_reports_its_contacts_and_path),
        cmocka_unit_test(travel_counts_moves_and_translations_but_not_teleports_or_carrying),
        cmocka_unit_test(a_snap_reaches_exactly_its_distance),
        cmocka_unit_test(a_filter_lets_it_through),
        cmocka_unit_test(up_turns_about_the_lower_sphere_where_there_is_room),
        cmocka_unit_test(it_walks_right_round_a_planet),
        cmocka_unit_test(its_collider_follows_it_and_goes_with_it),
        cmocka_unit_test(bad_numbers_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
