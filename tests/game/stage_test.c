/* What Lua cannot reach: snapshots, failed allocations, and the store's holds. */
#include "assets/shapes.h"
#include "base/hash.h"
#include "game/stage.h"
#include "script/arena.h"
#include "support/testing.h"
#include <stdlib.h>

static const double DT = 1.0 / 60.0;

typedef struct {
    gait_stage *stage;
    gait_collider_id lift, walker;
} scene;

static bool add_box(gait_stage *stage, gait_vec3 center, gait_vec3 half, gait_motion motion,
                    gait_collider_id *id)
{
    gait_prop_desc desc = gait_prop_defaults();
    desc.shape = (gait_shape){GAIT_SHAPE_BOX, .half_extents = half};
    desc.pose =
        (gait_pose){center, gait_quat_euler(motion == GAIT_BODY ? 9.0 * center.y : 0, 0, 0)};
    desc.name = "box";
    desc.layer = motion == GAIT_BODY ? "crates" : NULL;
    desc.motion = motion;
    desc.mass = 2.0;
    if (!gait_stage_add(stage, &desc, id, NULL)) return false;
    gait_stage_listen(stage, *id, GAIT_HEARS_COLLISIONS, 0);
    return true;
}

static gait_asset *add_ramp(gait_stage *stage, double length, gait_collider_id *id)
{
    gait_prop_desc desc = gait_prop_defaults();
    desc.pose.position = v3(0, 0, -3);
    desc.look.asset = gait_store_adopt(stage->store, gait_shape_ramp(v3(4, 2, length), NULL), NULL);
    return gait_stage_add(stage, &desc, id, NULL) ? desc.look.asset : NULL;
}

/* Crates tumble onto a lift, beside a ramp and a character who carries a box. */
static bool furnish(scene *built)
{
    gait_stage *stage = built->stage;
    gait_collider_id id;
    gait_character_desc capsule = gait_character_defaults();
    capsule.position = v3(2, 0, 0);
    bool made =
        add_box(stage, v3(0, -0.5, 0), v3(9, 0.5, 9), GAIT_PLATFORM, &built->lift) &&
        gait_stage_add_character(stage, &capsule, NULL, &built->walker, NULL) &&
        add_box(stage, GAIT_ZERO, v3(0.1, 0.1, 0.1), GAIT_FIXED, &id) &&
        gait_stage_attach(stage, built->walker, id, (gait_pose){GAIT_UP, GAIT_NO_ROTATION}) &&
        add_ramp(stage, 4.0, &id) &&
        gait_stage_add_label(stage, &(gait_label){.text = "lift"}, NULL);
    for (int i = 0; made && i < 10; i++) {
        made = add_box(stage, v3(0.1 * i, 1 + 1.5 * i, 0), v3(0.5, 0.4, 0.3), GAIT_BODY, &id);
    }
    return made && gait_stage_remove_after(stage, id, 1.5);
}

/* Returns a hash of all the states and events on the way. */
static uint64_t play(const scene *built, int ticks)
{
    gait_stage *stage = built->stage;
    gait_dynamics *dynamics = &stage->dynamics;
    uint64_t hash = GAIT_HASH_START;
    for (int i = 0; i < ticks; i++) {
        gait_stage_begin_tick(stage);
        gait_platform_of(dynamics, built->lift)->target.position.y += 0.01;
        gait_stage_step(stage, DT, NULL);
        gait_walker_simple_move(dynamics, gait_stage_walker(stage, built->walker), v3(-1, 0, 0),
                                DT);
        gait_stage_find_events(stage, NULL);
        for (gait_event event; gait_events_take(dynamics, &event);) {
            hash = gait_hash_integer(gait_hash_integer(hash, event.kind), event.other.slot);
        }
        gait_stage_end_tick(stage, DT);
        hash = gait_stage_hash(stage, hash);
    }
    return hash;
}

TEST(a_restored_arena_plays_on_with_the_same_bits)
{
    gait_arena *arena = gait_arena_create(GAIT_ARENA_CAPACITY, NULL);
    gait_store *store = gait_store_create();
    scene inside = {.stage = gait_stage_create(gait_arena_allocator(arena), store, NULL)};
    scene outside = {.stage = gait_stage_create(NULL, store, NULL)};
    assert_true(furnish(&inside) && furnish(&outside));

    gait_snapshot snapshot = {0};
    for (int round = 0; round < 6; round++) {
        assert_true(gait_arena_save(arena, &snapshot));
        uint64_t first = play(&inside, 30);
        assert_int_not_equal(play(&inside, 30), first);
        gait_arena_restore(arena, &snapshot);
        assert_int_equal(play(&outside, 30), first);
        assert_int_equal(play(&inside, 30), first);
    }
    gait_snapshot_free(&snapshot);
    gait_stage_destroy(outside.stage);
    gait_arena_destroy(arena);
    gait_store_destroy(store);
}

typedef struct {
    int until_failure;
    size_t bytes;
} ration;

static void *rationed(void *user, void *block, size_t old_size, size_t new_size)
{
    ration *left = user;
    if (new_size > 0 && left->until_failure-- == 0) return NULL;
    left->bytes += new_size - (block ? old_size : 0);
    if (new_size > 0) return realloc(block, new_size);
    free(block);
    return NULL;
}

TEST(any_allocation_may_fail_and_none_is_lost)
{
    gait_store *store = gait_store_create();
    int failures = 0;
    for (bool failed = true; failed; failures++) {
        ration left = {failures, 0};
        scene built = {.stage = gait_stage_create(&(gait_allocator){rationed, &left}, store, NULL)};
        if (built.stage && furnish(&built)) play(&built, 40);
        if (built.stage) gait_stage_remove_made_by(built.stage, 0);
        if (built.stage) assert_int_equal(gait_world_count(built.stage->world), 0);
        gait_stage_destroy(built.stage);
        assert_int_equal(left.bytes, 0);
        failed = left.until_failure < 0;
    }
    assert_true(failures > 30);
    gait_store_destroy(store);
}

TEST(a_model_is_shared_and_lasts_while_it_is_used_or_held)
{
    gait_store *store = gait_store_create();
    gait_stage *stage = gait_stage_create(NULL, store, NULL);
    gait_collider_id first, twin, other;
    gait_asset *ramp = add_ramp(stage, 4.0, &first);
    size_t one_ramp = gait_store_bytes(store);
    assert_ptr_equal(add_ramp(stage, 4.0, &twin), ramp);
    gait_hold *hold = gait_stage_hold(stage);
    assert_ptr_not_equal(add_ramp(stage, 5.0, &other), ramp);
    gait_stage_collect(stage);
    assert_true(gait_store_bytes(store) > one_ramp);

    gait_stage_remove_made_by(stage, 0);
    gait_stage_collect(stage);
    assert_int_equal(gait_store_bytes(store), one_ramp);
    gait_hold_release(hold);
    gait_stage_collect(stage);
    assert_int_equal(gait_store_bytes(store), 0);
    gait_stage_destroy(stage);
    gait_store_destroy(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restored_arena_plays_on_with_the_same_bits),
        cmocka_unit_test(any_allocation_may_fail_and_none_is_lost),
        cmocka_unit_test(a_model_is_shared_and_lasts_while_it_is_used_or_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
