/* Threads share a world that is not being changed: each asks it questions, and moves characters of
 * its own that are not solid. `./dev cross threads` runs this under ThreadSanitizer. */
/* Needs: threads */
#include "base/math/hash.h"
#include "base/system/system.h"
#include "collision/world/hash.h"
#include "support/testing.h"
#include "yard.h"

enum { THREADS = 4, WALKERS = 3, TICKS = 300 };

typedef struct {
    const yard *scene;
    gait_character *walkers[WALKERS];
    gait_random random;
    uint64_t hash;
    int hits;
} worker;

static void look_around(worker *w, gait_vec3 eye, gait_vec3 way)
{
    const gait_world *world = w->scene->world;
    gait_sphere sphere = {eye, w->scene->desc.radius};
    gait_hit ray = {0}, cast = {0};
    w->hits += gait_world_raycast(world, eye, way, HUGE_VAL, NULL, &ray);
    w->hits += gait_world_sphere_cast(world, sphere, way, HUGE_VAL, NULL, &cast);
    w->hash = gait_hash_vec3(gait_hash_vec3(w->hash, ray.point), cast.point);

    gait_collider_id found[4];
    gait_box box = {.center = eye, .half_extents = {1.0, 1.0, 1.0}};
    w->hash = gait_hash_integer(w->hash, gait_world_overlap_box(world, box, NULL, found, 4));
    w->hash = gait_hash_integer(w->hash, gait_world_check_sphere(world, sphere, NULL));
}

static void work(void *user)
{
    worker *w = user;
    for (int step = 0; step < TICKS * WALKERS; step++) {
        gait_character *walker = w->walkers[step % WALKERS];
        double x = gait_random_between(&w->random, -0.5, 0.5);
        double z = gait_random_between(&w->random, -0.5, 0.5);
        gait_vec3 way = yard_direction(w->scene, v3(x, -0.2, z));
        if (!gait_character_move(walker, way).below) gait_character_snap_down(walker, 0.3);
        if (step % 50 == 0) gait_character_set_height(walker, w->scene->desc.height);
        const gait_character_state *now = gait_character_get(walker);
        w->hash = gait_hash_vec3(w->hash, now->position);
        look_around(w, v3_along(now->position, now->up, now->height), way);
    }
}

static uint64_t play(uint64_t seed, bool together)
{
    yard *scene = yard_create(&(yard_desc){.seed = seed});
    gait_character_desc ghost = scene->desc;
    ghost.solid = false;
    worker workers[THREADS];
    for (unsigned i = 0; i < THREADS; i++) {
        workers[i] = (worker){scene, .random = {i}, .hash = GAIT_HASH_START};
        for (int j = 0; j < WALKERS; j++) {
            workers[i].walkers[j] = gait_character_create(scene->world, &ghost, NULL);
            assert_non_null(workers[i].walkers[j]);
        }
    }

    gait_thread *threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        threads[i] = gait_thread_start(work, &workers[i]);
        assert_non_null(threads[i]);
        if (!together) gait_thread_join(threads[i]);
    }
    uint64_t hash = GAIT_HASH_START;
    for (int i = 0; i < THREADS; i++) {
        if (together) gait_thread_join(threads[i]);
        assert_true(workers[i].hits > TICKS);
        hash = gait_hash_integer(hash, workers[i].hash);
    }
    yard_destroy(scene);
    return hash;
}

TEST(threads_get_the_same_bits_together_as_in_turn)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        assert_int_equal(play(seed, true), play(seed, false));
    }
}

typedef struct {
    const yard *scene;
    uint64_t hash;
    int landings;
} mesh_user;

/* Makes a world of its own round the yard's mesh, and a mesh of its own beside that. */
static void use_shared_mesh(void *user)
{
    mesh_user *self = user;
    const yard *scene = self->scene;
    gait_mesh_desc copy = {.double_vertices = &scene->triangles[0][0].x, .vertex_count = 36};
    gait_mesh *own = gait_mesh_create(&copy, NULL);
    gait_world *world = gait_world_create(NULL, NULL);
    gait_world_add(world, &(gait_collider_desc){.shape = {GAIT_SHAPE_MESH, .mesh = scene->mesh}},
                   NULL, NULL);
    gait_world_add(world, &(gait_collider_desc){.shape = {GAIT_SHAPE_MESH, .mesh = own}}, NULL,
                   NULL);
    gait_character *walker = gait_character_create(world, &scene->desc, NULL);
    for (int step = 0; step < TICKS; step++) {
        gait_vec3 way = yard_direction(scene, v3(0.05, -0.2, 0.03));
        self->landings += gait_character_move(walker, way).below;
    }
    self->hash = gait_world_hash(world, GAIT_HASH_START);
    gait_world_destroy(world);
    gait_mesh_destroy(own);
}

TEST(worlds_on_separate_threads_share_a_mesh_and_leave_it_as_it_was)
{
    yard *scene = yard_create(&(yard_desc){.seed = 1});
    size_t bytes = gait_mesh_describe(scene->mesh).bytes;
    uint64_t before = gait_hash_bytes(GAIT_HASH_START, scene->mesh, bytes);

    mesh_user users[THREADS];
    gait_thread *threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        users[i] = (mesh_user){.scene = scene};
        threads[i] = gait_thread_start(use_shared_mesh, &users[i]);
        assert_non_null(threads[i]);
    }
    for (int i = 0; i < THREADS; i++) {
        gait_thread_join(threads[i]);
        assert_true(users[i].landings > 0);
        assert_int_equal(users[i].hash, users[0].hash);
    }
    assert_int_equal(gait_hash_bytes(GAIT_HASH_START, scene->mesh, bytes), before);
    yard_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_get_the_same_bits_together_as_in_turn),
        cmocka_unit_test(worlds_on_separate_threads_share_a_mesh_and_leave_it_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
