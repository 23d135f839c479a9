/* The hashes of a world and of a character cover all that a later call can depend on. */
#include "character/character.h"
#include "collision/world/hash.h"
#include "support/testing.h"
#include "yard.h"

typedef struct {
    gait_world *world;
    gait_collider_id floor, crate;
    gait_character *hero;
    gait_filter blocks;
} room;

static gait_collider_id add_box(gait_world *world, gait_vec3 center, gait_vec3 half_extents)
{
    gait_collider_desc box = {{GAIT_SHAPE_BOX, .half_extents = half_extents}, .position = center};
    gait_collider_id id;
    assert_true(gait_world_add(world, &box, &id, NULL));
    return id;
}

static room make_room(void)
{
    room made = {.world = gait_world_create(NULL, NULL)};
    made.floor = add_box(made.world, v3(0.0, -0.5, 0.0), v3(10.0, 0.5, 10.0));
    made.crate = add_box(made.world, v3(0.9, 0.5, 0.0), v3(0.5, 0.5, 0.5));
    gait_character_desc desc = gait_character_defaults();
    made.hero = gait_character_create(made.world, &desc, NULL);
    assert_true(gait_character_move(made.hero, v3(0.0, -0.1, 0.0)).below);
    return made;
}

static uint64_t hash_of(const gait_world *world, const gait_character *character)
{
    return gait_character_hash(character, gait_world_hash(world, GAIT_HASH_START));
}

static bool change(room *in, int number)
{
    gait_character *hero = in->hero;
    gait_collider_traits traits = {0};
    switch (number) {
    case 0: return true;
    case 1: return gait_character_set_step(hero, 0.2);
    case 2: return gait_character_set_slope(hero, 30.0);
    case 3: return gait_character_set_height(hero, 1.0);
    case 4: return gait_character_set_up(hero, v3(-0.1, 1.0, 0.0));
    case 5: return gait_character_resize(hero, 0.4, 1.8, 0.01, NULL);
    case 6: return gait_character_resize(hero, 0.4, 1.8, 0.02, NULL); /* only `placed` differs */
    case 7: return gait_character_set_filter(hero, &(gait_filter){.skip_layers = 2}, NULL);
    case 8:
        return gait_character_set_filter(hero, &(gait_filter){0, &in->crate, .ignore_count = 1},
                                         NULL);
    case 9: gait_character_set_solid(hero, false); return true;
    case 10: return gait_character_move(hero, v3(0.1, -0.1, 0.0)).sides; /* only contacts differ */
    case 11: hero->ground.on_edge = true; return true;
    case 12: return gait_world_set_pose(in->world, in->crate, GAIT_UP, GAIT_NO_ROTATION, NULL);
    case 13: return gait_world_remove(in->world, in->crate);
    case 14: return gait_world_remove(in->world, add_box(in->world, GAIT_UP, GAIT_UP));
    case 15: traits.layer = 3; break;
    case 16: traits.trigger = true; break;
    case 17: traits.decoration = true; break;
    case 18: traits.owner = in->floor; break;
    case 19: traits.user = 7; break;
    case 20: traits.blocks = &in->blocks; break;
    case 21:
        in->blocks.skip_layers = 1;
        traits.blocks = &in->blocks;
        break;
    default: return false;
    }
    return gait_world_set_traits(in->world, in->crate, &traits, NULL);
}

TEST(each_change_gives_another_hash)
{
    enum { CHANGES = 22 };
    uint64_t hashes[CHANGES];
    for (int i = 0; i < CHANGES; i++) {
        room first = make_room(), second = make_room();
        assert_true(change(&first, i) && change(&second, i));
        hashes[i] = hash_of(first.world, first.hero);
        assert_int_equal(hashes[i], hash_of(second.world, second.hero));
        for (int j = 0; j < i; j++) assert_int_not_equal(hashes[i], hashes[j]);
        gait_world_destroy(first.world);
        gait_world_destroy(second.world);
    }
}

TEST(worlds_that_will_give_out_different_ids_hash_differently)
{
    uint64_t hashes[2];
    gait_collider_id next[2];
    for (int i = 0; i < 2; i++) {
        gait_world *world = gait_world_create(NULL, NULL);
        gait_collider_id ids[3];
        for (int j = 0; j < 3; j++) ids[j] = add_box(world, GAIT_UP, GAIT_UP);
        /* The free lists have the same head, and differ behind it. */
        gait_world_remove(world, ids[i]);
        gait_world_remove(world, ids[!i]);
        gait_world_remove(world, ids[2]);
        hashes[i] = gait_world_hash(world, GAIT_HASH_START);
        add_box(world, GAIT_UP, GAIT_UP);
        next[i] = add_box(world, GAIT_UP, GAIT_UP);
        gait_world_destroy(world);
    }
    assert_false(gait_collider_equal(next[0], next[1]));
    assert_int_not_equal(hashes[0], hashes[1]);
}

static uint64_t hash_with_mesh(const float vertices[18], bool convex)
{
    gait_mesh_desc desc = {.vertices = vertices, .vertex_count = 6, .convex = convex};
    gait_mesh *mesh = gait_mesh_create(&desc, NULL);
    gait_world *world = gait_world_create(NULL, NULL);
    gait_collider_desc collider = {.shape = {GAIT_SHAPE_MESH, .mesh = mesh}};
    assert_true(gait_world_add(world, &collider, NULL, NULL));
    uint64_t hash = gait_world_hash(world, GAIT_HASH_START);
    gait_world_destroy(world);
    gait_mesh_destroy(mesh);
    return hash;
}

TEST(every_coordinate_of_a_mesh_counts)
{
    const float given[18] = {0, 0, 0, 1, 2, 3, 4, 5, 6, 9, 9, 9, 7, 8, 1, 2, 3, 4};
    uint64_t hash = hash_with_mesh(given, false);
    assert_int_equal(hash, hash_with_mesh(given, false));
    assert_int_not_equal(hash, hash_with_mesh(given, true));
    for (int i = 0; i < 9; i++) {
        /* A swap keeps the bounds and the mean. */
        float swapped[18];
        memcpy(swapped, given, sizeof swapped);
        swapped[i] = given[i + 9];
        swapped[i + 9] = given[i];
        assert_int_not_equal(hash, hash_with_mesh(swapped, false));
    }
}

static uint64_t tick(yard *scene, yard_player *player, int number)
{
    if (number % 50 == 49) {
        gait_character_teleport(scene->character, yard_point(scene, yard_heading(scene)));
    }
    gait_move_result met = gait_character_move(scene->character, yard_begin_tick(scene, player));
    yard_finish_tick(scene, player, met);
    return hash_of(scene->world, scene->character);
}

TEST(what_the_hash_leaves_out_changes_no_later_hash)
{
    for (uint64_t seed = 1; seed <= 12; seed++) {
        yard *plain = yard_create(&(yard_desc){.seed = seed});
        yard *other = yard_create(&(yard_desc){.seed = seed, .world.portable = true});
        yard_player players[2] = {0};
        for (int number = 0; number < 200; number++) {
            other->character->cache.filled = false;
            other->character->may_overlap = true;
            assert_int_equal(tick(plain, &players[0], number), tick(other, &players[1], number));
        }
        yard_destroy(plain);
        yard_destroy(other);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_change_gives_another_hash),
        cmocka_unit_test(worlds_that_will_give_out_different_ids_hash_differently),
        cmocka_unit_test(every_coordinate_of_a_mesh_counts),
        cmocka_unit_test(what_the_hash_leaves_out_changes_no_later_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
