/* What Lua cannot reach: snapshots, failed allocations, and the store's holds. */
#include "base/math/hash.h"
#include "model/geometry/shapes.h"
#include "script/arena/snapshot.h"
#include "sim/scene/attachments.h"
#include "sim/scene/entities.h"
#include "sim/scene/hash.h"
#include "sim/scene/labels.h"
#include "sim/scene/step.h"
#include "support/testing.h"
#include <stdlib.h>

static const double DT = 1.0 / 60.0;

typedef struct {
    gait_scene *scene;
    gait_collider_id lift, walker;
} room;

static bool add_box(gait_scene *scene, gait_vec3 center, gait_vec3 half, gait_motion motion,
                    gait_collider_id *id)
{
    gait_entity_desc desc = gait_entity_defaults();
    desc.shape = (gait_shape){GAIT_SHAPE_BOX, .half_extents = half};
    desc.pose =
        (gait_pose){center, gait_quat_euler(motion == GAIT_BODY ? 9.0 * center.y : 0, 0, 0)};
    desc.name = "box";
    desc.layer = motion == GAIT_BODY ? "crates" : NULL;
    desc.motion = motion;
    desc.mass = 2.0;
    if (!gait_scene_add(scene, &desc, id, NULL)) return false;
    gait_scene_listen(scene, *id, GAIT_COLLISION_EVENTS, 0);
    return true;
}

static gait_asset *add_ramp(gait_scene *scene, double length, gait_collider_id *id)
{
    gait_entity_desc desc = gait_entity_defaults();
    desc.pose.position = v3(0, 0, -3);
    desc.appearance.asset =
        gait_store_adopt(scene->store, gait_shape_ramp(v3(4, 2, length), NULL), NULL);
    return gait_scene_add(scene, &desc, id, NULL) ? desc.appearance.asset : NULL;
}

/* Crates tumble onto a lift, beside a ramp and a character who carries a box. */
static bool furnish(room *built)
{
    gait_scene *scene = built->scene;
    gait_collider_id id;
    gait_character_desc capsule = gait_character_defaults();
    capsule.position = v3(2, 0, 0);
    bool made =
        add_box(scene, v3(0, -0.5, 0), v3(9, 0.5, 9), GAIT_PLATFORM, &built->lift) &&
        gait_scene_add_character(scene, &capsule, NULL, &built->walker, NULL) &&
        add_box(scene, GAIT_ZERO, v3(0.1, 0.1, 0.1), GAIT_FIXED, &id) &&
        gait_scene_attach(scene, built->walker, id, (gait_pose){GAIT_UP, GAIT_NO_ROTATION}) &&
        add_ramp(scene, 4.0, &id) &&
        gait_scene_add_label(scene, &(gait_label){.text = "lift"}, NULL);
    for (int i = 0; made && i < 10; i++) {
        made = add_box(scene, v3(0.1 * i, 1 + 1.5 * i, 0), v3(0.5, 0.4, 0.3), GAIT_BODY, &id);
    }
    return made && gait_scene_remove_after(scene, id, 1.5);
}

/* Returns a hash of all the states and events on the way. */
static uint64_t play(const room *built, int ticks)
{
    gait_scene *scene = built->scene;
    gait_dynamics *dynamics = &scene->dynamics;
    uint64_t hash = GAIT_HASH_START;
    for (int i = 0; i < ticks; i++) {
        gait_scene_begin_tick(scene);
        gait_platform_of(dynamics, built->lift)->target.position.y += 0.01;
        gait_scene_step(scene, DT, NULL);
        gait_walker_simple_move(dynamics, gait_scene_walker(scene, built->walker), v3(-1, 0, 0),
                                DT);
        gait_scene_find_events(scene, NULL);
        for (gait_event event; gait_events_take(dynamics, &event);) {
            hash = gait_hash_integer(gait_hash_integer(hash, event.kind), event.other.slot);
        }
        gait_scene_end_tick(scene, DT);
        hash = gait_scene_hash(scene, hash);
    }
    return hash;
}

TEST(a_restored_arena_plays_on_with_the_same_bits)
{
    gait_arena *arena = gait_arena_create(GAIT_ARENA_CAPACITY, NULL);
    gait_store *store = gait_store_create(NULL);
    room inside = {.scene = gait_scene_create(gait_arena_allocator(arena), store, NULL)};
    room outside = {.scene = gait_scene_create(NULL, store, NULL)};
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
    gait_scene_destroy(outside.scene);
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
    gait_store *store = gait_store_create(NULL);
    int failures = 0;
    for (bool failed = true; failed; failures++) {
        ration left = {failures, 0};
        room built = {.scene = gait_scene_create(&(gait_allocator){rationed, &left}, store, NULL)};
        if (built.scene && furnish(&built)) play(&built, 40);
        if (built.scene) gait_scene_remove_owned_by(built.scene, 0);
        if (built.scene) assert_int_equal(gait_world_count(built.scene->world), 0);
        gait_scene_destroy(built.scene);
        assert_int_equal(left.bytes, 0);
        failed = left.until_failure < 0;
    }
    assert_true(failures > 30);
    gait_store_destroy(store);
}

TEST(a_model_is_shared_and_lasts_while_it_is_used_or_held)
{
    gait_store *store = gait_store_create(NULL);
    gait_scene *scene = gait_scene_create(NULL, store, NULL);
    gait_collider_id first, copy, other;
    gait_asset *ramp = add_ramp(scene, 4.0, &first);
    size_t one_ramp = gait_store_bytes(store);
    assert_ptr_equal(add_ramp(scene, 4.0, &copy), ramp);
    gait_hold *hold = gait_scene_hold(scene);
    assert_ptr_not_equal(add_ramp(scene, 5.0, &other), ramp);
    gait_scene_collect(scene);
    assert_true(gait_store_bytes(store) > one_ramp);

    gait_scene_remove_owned_by(scene, 0);
    gait_scene_collect(scene);
    assert_int_equal(gait_store_bytes(store), one_ramp);
    gait_hold_release(hold);
    gait_scene_collect(scene);
    assert_int_equal(gait_store_bytes(store), 0);
    gait_scene_destroy(scene);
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
