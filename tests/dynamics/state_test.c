/* The state of a moving world: all of it is hashed, and all of it is in its allocator's memory. */
#include "dynamics/hash.h"
#include "dynamics/walker.h"
#include "support/testing.h"
#include <stdlib.h>

enum { BODIES = 12, POOL_SIZE = 64 << 20 };

/* A world and all of its memory, which is never used twice. */
typedef struct {
    gait_dynamics dynamics;
    gait_collider_id floor, deck, walker, bodies[BODIES];
    size_t used;
    long allowed; /* how many allocations until one fails, or negative */
    size_t lent;  /* bytes not yet given back */
    _Alignas(16) char pool[];
} yard;

static void *reallocate(void *user, void *block, size_t old_size, size_t new_size)
{
    yard *own = user;
    char *made = NULL;
    if (new_size > 0) {
        if (own->allowed-- == 0) return NULL;
        assert_true(new_size < POOL_SIZE - own->used);
        made = memset(own->pool + own->used, 0xa5, new_size);
        own->used += (new_size + 15) / 16 * 16;
        if (block) memcpy(made, block, old_size < new_size ? old_size : new_size);
    }
    own->lent += new_size - (block ? old_size : 0);
    return made;
}

static gait_collider_id add(yard *own, gait_collider_desc desc, gait_motion motion, double mass)
{
    gait_collider_id id;
    assert_true(gait_world_add(own->dynamics.world, &desc, &id, NULL));
    assert_true(gait_dynamics_add(&own->dynamics, id, motion, mass, NULL));
    return id;
}

static gait_collider_desc box(gait_vec3 center, gait_vec3 half_extents)
{
    return (gait_collider_desc){{GAIT_SHAPE_BOX, .half_extents = half_extents}, .position = center};
}

/* Bodies of every shape fall on a platform, beside a character. */
static yard *make_yard(void)
{
    yard *own = malloc(sizeof(yard) + POOL_SIZE);
    assert_non_null(own);
    memset(own, 0, sizeof *own);
    own->allowed = -1;
    gait_world *world = gait_world_create(&(gait_world_desc){.allocator = {reallocate, own}}, NULL);
    assert_non_null(world);
    gait_dynamics_init(&own->dynamics, world);
    own->floor = add(own, box(v3(0, -0.5, 0), v3(50, 0.5, 50)), GAIT_FIXED, 0);
    own->deck = add(own, box(v3(0, 0.1, 0), v3(1, 0.1, 1)), GAIT_PLATFORM, 0);
    for (int i = 0; i < BODIES; i++) {
        gait_collider_desc desc =
            box(v3(0.1 * (i % 4), 0.7 + 0.7 * i, 0.07 * i), v3(0.3, 0.2, 0.25));
        if (i % 3 == 1) desc.shape = (gait_shape){GAIT_SHAPE_SPHERE, .radius = 0.25};
        if (i % 3 == 2)
            desc.shape =
                (gait_shape){GAIT_SHAPE_CAPSULE, .radius = 0.15, v3(-0.2, 0, 0), v3(0.2, 0, 0)};
        desc.rotation = gait_quat_about(v3(0.6, 0, 0.8), 20.0 * i);
        own->bodies[i] = add(own, desc, GAIT_BODY, 1 + i);
        gait_entity_of(&own->dynamics, own->bodies[i])->bounce = 0.2 * (i % 2);
        gait_body_of(&own->dynamics, own->bodies[i])->drag = 0.05 * (i % 3);
    }
    gait_character_desc desc = gait_character_defaults();
    desc.position = v3(2, 0, 0);
    gait_character *character = gait_character_create(world, &desc, NULL);
    assert_non_null(character);
    own->walker = gait_character_collider(character);
    assert_true(gait_dynamics_add(&own->dynamics, own->walker, GAIT_WALKER, 0, NULL));
    gait_events_listen(&own->dynamics, own->floor, GAIT_COLLISION_EVENTS);
    return own;
}

static bool step(yard *own)
{
    gait_dynamics *dynamics = &own->dynamics;
    gait_platform_of(dynamics, own->deck)->target.rotation =
        gait_quat_about(GAIT_UP, (double)dynamics->steps);
    gait_walker_simple_move(dynamics, gait_walker_of(dynamics, own->walker), v3(0, 0, 1), 1.0 / 60);
    return gait_dynamics_step(dynamics, 1.0 / 60, NULL);
}

static uint64_t hash_of(const yard *own)
{
    return gait_dynamics_hash(&own->dynamics, GAIT_HASH_START);
}

static uint64_t run(yard *own, int steps)
{
    for (int i = 0; i < steps; i++) {
        for (gait_event event; gait_events_take(&own->dynamics, &event);) continue;
        assert_true(step(own) && gait_events_compare(&own->dynamics));
    }
    return hash_of(own);
}

/* A change to how bodies move changes this too, and makes recordings with bodies play otherwise. */
TEST(every_system_gives_the_same_bits)
{
    yard *own = make_yard();
    run(own, 180);
    uint64_t hash = GAIT_HASH_START;
    for (int i = 0; i < BODIES; i++) {
        hash = gait_hash_pose(hash, gait_dynamics_pose(&own->dynamics, own->bodies[i]));
    }
    assert_int_equal(hash, UINT64_C(0xbe988d504ca3ebce));
    free(own);
}

TEST(a_copy_of_the_memory_is_a_snapshot)
{
    yard *own = make_yard();
    run(own, 70);
    size_t size = sizeof(yard) + own->used;
    void *copy = malloc(size);
    assert_non_null(copy);
    memcpy(copy, own, size);
    uint64_t later = run(own, 60);
    memcpy(own, copy, size);
    assert_int_equal(run(own, 60), later);
    free(copy);
    free(own);
}

/* The hash leaves the tree out, so nothing may depend on it. */
TEST(the_shape_of_the_tree_changes_no_step)
{
    yard *own = make_yard(), *other = make_yard();
    for (int steps = 0; steps < 120; steps++) {
        gait_collider_id id = other->bodies[steps * 5 % BODIES];
        gait_tree *tree = &other->dynamics.world->tree;
        uint32_t leaf = gait_world_find(other->dynamics.world, id)->leaf;
        gait_tree_move(tree, leaf,
                       gait_bounds_grown(tree->nodes.items[leaf].bounds, 1 + steps % 7));
        assert_int_equal(run(own, 1), run(other, 1));
        assert_int_equal(own->dynamics.work, other->dynamics.work);
    }
    free(own);
    free(other);
}

/* Changes each word of a field in turn. */
static void assert_hashed(const yard *own, void *field, size_t size, const char *name)
{
    uint64_t before = hash_of(own);
    for (size_t at = 0; at < size; at += sizeof(double)) {
        ((char *)field)[at] ^= 1;
        if (hash_of(own) == before) fail_msg("the hash misses byte %u of %s", (unsigned)at, name);
        ((char *)field)[at] ^= 1;
    }
}

#define HASHED(field) assert_hashed(own, &(field), sizeof(field), #field)

static void assert_body_hashed(yard *own, gait_body *body)
{
    HASHED(body->asleep);
    HASHED(body->velocity);
    HASHED(body->force);
    HASHED(body->torque);
    HASHED(body->deck_velocity);
    HASHED(body->mass);
    HASHED(body->drag);
    HASHED(body->rolling_friction);
    HASHED(body->gravity_scale);
    HASHED(body->time_at_rest);
    HASHED(body->strayed);
    HASHED(body->twisted);

    assert_true(body->contacts.count > 0);
    gait_cached_contact *cached = &body->contacts.items[body->contacts.count - 1];
    HASHED(cached->other);
    HASHED(cached->normal);
    HASHED(cached->forces.friction);
    HASHED(cached->forces.rolling);
    for (int i = 0; i < cached->count; i++) {
        HASHED(cached->arms[i]);
        HASHED(cached->forces.normal[i]);
    }
}

static void assert_events_hashed(yard *own, gait_events *events)
{
    assert_true(events->touches.count > 0 && events->queue.count > 0);
    HASHED(events->touches.items[0].ids);
    HASHED(events->touches.items[0].orders);
    HASHED(events->touches.items[0].trigger);
    HASHED(events->touches.items[0].entered[0]);
    HASHED(events->touches.items[0].entered[1]);
    HASHED(events->queue.items[0].kind);
    HASHED(events->queue.items[0].self);
    HASHED(events->queue.items[0].other);
    HASHED(events->taken);
    HASHED(events->clock);
    HASHED(events->overflowed);
}

TEST(the_hash_covers_all_that_a_step_reads)
{
    yard *own = make_yard();
    run(own, 150);
    gait_dynamics *dynamics = &own->dynamics;
    HASHED(dynamics->gravity);
    HASHED(dynamics->steps);
    assert_body_hashed(own, gait_body_of(dynamics, own->bodies[0]));
    assert_events_hashed(own, &dynamics->events);

    gait_entity *entity = gait_entity_of(dynamics, own->floor);
    HASHED(entity->friction);
    HASHED(entity->bounce);
    HASHED(entity->event_mask);
    HASHED(dynamics->world->colliders.items[own->floor.slot].position);
    HASHED(dynamics->world->colliders.items[own->floor.slot].half_extents);

    gait_platform *platform = gait_platform_of(dynamics, own->deck);
    HASHED(platform->reached);
    HASHED(platform->target);
    HASHED(platform->velocity);
    HASHED(platform->moving);

    gait_walker *walker = gait_walker_of(dynamics, own->walker);
    HASHED(walker->turned);
    HASHED(walker->phasing);
    HASHED(walker->fall_speed);
    HASHED(walker->velocity);
    HASHED(walker->yaw);
    HASHED(walker->attached);
    uint64_t before = hash_of(own);
    gait_character_set_step(walker->character, 0.11);
    assert_true(hash_of(own) != before);
    free(own);
}

TEST(a_step_that_runs_out_of_memory_fails_and_leaves_all_sound)
{
    bool failed = true;
    for (long allowed = 0; failed; allowed++) {
        yard *own = make_yard();
        run(own, 50);
        own->allowed = allowed;
        bool stepped = step(own), compared = gait_events_compare(&own->dynamics);
        failed = own->allowed < 0;
        assert_true(failed == !(stepped && compared));
        assert_true(failed || allowed > 3);

        own->allowed = -1;
        run(own, 30);
        for (int i = 0; i < BODIES; i++) {
            assert_true(gait_dynamics_pose(&own->dynamics, own->bodies[i]).position.y > 0.1);
        }
        gait_world *world = own->dynamics.world;
        gait_dynamics_free(&own->dynamics);
        gait_world_destroy(world);
        assert_int_equal(own->lent, 0);
        free(own);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_system_gives_the_same_bits),
        cmocka_unit_test(a_copy_of_the_memory_is_a_snapshot),
        cmocka_unit_test(the_shape_of_the_tree_changes_no_step),
        cmocka_unit_test(the_hash_covers_all_that_a_step_reads),
        cmocka_unit_test(a_step_that_runs_out_of_memory_fails_and_leaves_all_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
