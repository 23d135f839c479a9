#include "support/testing.h"
#include "yard.h"
#include <stdlib.h>

typedef struct {
    long calls, refuse_from; /* no call is refused while `refuse_from` is 0 */
    size_t held;
} allocations;

static void *reallocate(void *user, void *block, size_t old_size, size_t new_size)
{
    allocations *count = user;
    if (new_size == 0) {
        count->held -= old_size;
        free(block);
        return NULL;
    }
    if (++count->calls >= count->refuse_from && count->refuse_from > 0) return NULL;
    count->held += new_size - old_size;
    return realloc(block, new_size);
}

TEST(nothing_but_creating_allocates)
{
    for (uint64_t seed = 1; seed <= 30; seed++) {
        allocations count = {0};
        yard *scene = yard_create(&(yard_desc){seed, .world.allocator = {reallocate, &count}});
        gait_character *character = scene->character;
        long calls = count.calls;
        yard_player player = {0};
        for (int tick = 0; tick < 200; tick++) {
            yard_finish_tick(scene, &player,
                             gait_character_move(character, yard_begin_tick(scene, &player)));
        }
        gait_character_teleport(character, yard_point(scene, GAIT_ZERO));
        gait_character_carry(character, GAIT_RIGHT, (gait_collider_id){0});
        gait_character_make_room(character);
        gait_character_set_height(character, 2.0 * scene->desc.height);
        gait_character_set_up(character, GAIT_RIGHT);
        assert_true(calls > 0 && count.calls == calls);
        yard_destroy(scene);
        assert_true(count.held == 0);
    }
}

TEST(a_refused_allocation_leaves_no_trace)
{
    gait_character *character = NULL;
    for (long spare = 1; !character; spare++) {
        allocations count = {0};
        gait_world *world =
            gait_world_create(&(gait_world_desc){.allocator = {reallocate, &count}}, NULL);
        gait_character_desc desc = gait_character_defaults();
        desc.filter = (gait_filter){.ignore = &(gait_collider_id){7, 1}, .ignore_count = 1};
        count.refuse_from = count.calls + spare;
        gait_error error = {0};
        character = gait_character_create(world, &desc, &error);
        assert_true(character ? spare > 2 : error.status == GAIT_ERROR_MEMORY);
        assert_int_equal(gait_world_count(world), character != NULL);
        gait_world_destroy(world);
        assert_true(count.held == 0);
    }
}

static gait_character *add_member(gait_world *world, int number)
{
    gait_character_desc desc = gait_character_defaults();
    desc.position = (gait_vec3){2.0 * number, 0.0, 0.0};
    desc.filter = (gait_filter){.ignore = &(gait_collider_id){9999, 1}, .ignore_count = 1};
    gait_character *character = gait_character_create(world, &desc, NULL);
    assert_non_null(character);
    return character;
}

/* With no allocator given, a crowd this large fills more than one block. */
TEST(each_of_a_crowd_has_fresh_memory_of_its_own)
{
    enum { CROWD = 1600 };
    static gait_character *crowd[CROWD];
    gait_world *world = gait_world_create(NULL, NULL);
    for (int i = 0; i < CROWD; i++) crowd[i] = add_member(world, i);
    for (int i = 0; i < CROWD; i++) gait_character_move(crowd[i], GAIT_UP);
    for (int i = 0; i < CROWD; i += 3) gait_character_destroy(crowd[i]);
    for (int i = 0; i < CROWD; i += 3) crowd[i] = add_member(world, i);
    for (int i = 0; i < CROWD; i++) {
        gait_character_move(crowd[i], GAIT_UP);
        gait_vec3 feet = gait_character_get(crowd[i])->position;
        assert_true(v3_distance(feet, v3(2.0 * i, i % 3 ? 2.0 : 1.0, 0.0)) < 1e-9);
        assert_ptr_equal(gait_character_of(world, gait_character_collider(crowd[i])), crowd[i]);
    }
    gait_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_but_creating_allocates),
        cmocka_unit_test(a_refused_allocation_leaves_no_trace),
        cmocka_unit_test(each_of_a_crowd_has_fresh_memory_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
