/* The same calls give the same bits, whatever the code path, the cache or the tree. */
#include "base/math/hash.h"
#include "support/testing.h"
#include "yard.h"
#include <inttypes.h>
#include <stdio.h>

enum { YARDS = 30, TICKS = 400 };

typedef struct {
    gait_world_desc world;
    bool shuffled;
    void (*meddle)(yard *scene, int tick);
    gait_character_shape shape;
} variation;

/* Ids are left out: they depend on which slots were free. */
static uint64_t hash_character(uint64_t hash, const gait_character *character, gait_move_result met)
{
    const gait_character_state *now = gait_character_get(character);
    hash = gait_hash_vec3(gait_hash_vec3(hash, now->position), now->ground_normal);
    hash =
        gait_hash_integer(hash, 8u * now->grounded + 4u * met.below + 2u * met.sides + met.above);
    gait_contact contacts[GAIT_MAX_CONTACTS];
    size_t count = gait_character_contacts(character, contacts);
    for (size_t i = 0; i < count; i++) {
        hash = gait_hash_vec3(gait_hash_vec3(hash, contacts[i].point), contacts[i].normal);
    }
    return hash;
}

static uint64_t play(variation how)
{
    uint64_t hash = GAIT_HASH_START;
    for (uint64_t seed = 1; seed <= YARDS; seed++) {
        yard *scene = yard_create(&(yard_desc){seed, how.world, how.shuffled, how.shape});
        gait_character_desc other = scene->desc;
        if (how.shape == GAIT_CHARACTER_BOX && seed % 2 && other.height >= 2.0 * other.radius)
            other.shape = GAIT_CHARACTER_CAPSULE;
        other.position = yard_point(scene, v3(1.0, 0.0, 1.0));
        assert_non_null(gait_character_create(scene->world, &other, NULL));
        yard_player player = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            if (how.meddle) how.meddle(scene, tick);
            if (tick % 100 == 99) {
                gait_character_teleport(scene->character, yard_point(scene, yard_heading(scene)));
            }
            gait_move_result met =
                gait_character_move(scene->character, yard_begin_tick(scene, &player));
            yard_finish_tick(scene, &player, met);
            hash = hash_character(hash, scene->character, met);
        }
        yard_destroy(scene);
    }
    return hash;
}

/* Recordings replay only while this holds, on every system. */
static const uint64_t PINNED = UINT64_C(0x5d2389eb4bb3426a);

TEST(a_seeded_run_has_its_pinned_hash)
{
    uint64_t hash = play((variation){0});
    printf("mover hash %016" PRIx64 "\n", hash);
    assert_int_equal(hash, PINNED);
}

TEST(the_portable_path_gives_the_same_bits)
{
    assert_int_equal(play((variation){.world.portable = true}), PINNED);
}

TEST(another_tree_gives_the_same_bits)
{
    assert_int_equal(play((variation){.shuffled = true}), PINNED);
}

static void empty_the_cache(yard *scene, int tick)
{
    if (tick % 3 != 0) assert_true(gait_character_set_filter(scene->character, NULL, NULL));
}

TEST(another_cache_gives_the_same_bits)
{
    assert_int_equal(play((variation){.meddle = empty_the_cache}), PINNED);
}

static void change_the_world_out_of_reach(yard *scene, int tick)
{
    gait_collider_desc ball = {.shape = {GAIT_SHAPE_SPHERE, .radius = scene->scale},
                               .position = yard_point(scene, v3(tick % 40, -8.0, 0.0))};
    gait_collider_id id;
    assert_true(gait_world_add(scene->world, &ball, &id, NULL));
    gait_world_remove(scene->world, id);
}

TEST(changes_out_of_reach_give_the_same_bits)
{
    assert_int_equal(play((variation){.meddle = change_the_world_out_of_reach}), PINNED);
}

TEST(a_box_gives_the_same_bits_in_all_those_ways)
{
    static const uint64_t PINNED_BOX = UINT64_C(0x973a09cd4f4b03c2);
    const variation ways[] = {{.shuffled = false},
                              {.world.portable = true, .meddle = change_the_world_out_of_reach},
                              {.shuffled = true, .meddle = empty_the_cache}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        variation how = ways[i];
        how.shape = GAIT_CHARACTER_BOX;
        uint64_t hash = play(how);
        printf("box hash %016" PRIx64 "\n", hash);
        assert_int_equal(hash, PINNED_BOX);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seeded_run_has_its_pinned_hash),
        cmocka_unit_test(the_portable_path_gives_the_same_bits),
        cmocka_unit_test(another_tree_gives_the_same_bits),
        cmocka_unit_test(another_cache_gives_the_same_bits),
        cmocka_unit_test(changes_out_of_reach_give_the_same_bits),
        cmocka_unit_test(a_box_gives_the_same_bits_in_all_those_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
