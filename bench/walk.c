#include "walk.h"

#include "base/math/exact_math.h"
#include "base/math/vec3.h"
#include "harness.h"
#include <stdlib.h>

static const double GRAVITY = 19.8, JUMP_SPEED = 6.0, STICK_SPEED = 2.0;

static void steer(bench_walker *walker, const bench_walk *walk, size_t index, size_t tick)
{
    double turn_rate = (double)(index * 37 % 121) - 60.0, sine, cosine;
    gait_sin_cos_degrees(walk->spawns[index].heading + turn_rate * (double)tick * BENCH_DT, &sine,
                         &cosine);
    double rise = (tick + index) % 120 == 0 ? JUMP_SPEED : -STICK_SPEED;
    if (!walker->grounded) rise = walker->velocity.y - GRAVITY * BENCH_DT;
    walker->velocity = v3(walk->speed * sine, rise, walk->speed * cosine);
}

bench_walk_result bench_walk_run(const bench_engine *engine, const bench_town *town,
                                 const bench_walk *walk, gait_vec3 *trail)
{
    void *world = engine->build(town);
    bench_walker *walkers = bench_allocate(walk->walkers, sizeof *walkers);
    gait_vec3 *before = bench_allocate(walk->walkers, sizeof *before);
    for (size_t i = 0; i < walk->walkers; i++) {
        before[i] = walk->spawns[i].feet;
        engine->add_walker(world, before[i], walk->blocking);
    }

    double seconds = 0.0, path = 0.0, grounded = 0.0;
    for (size_t tick = 0; tick < walk->ticks; tick++) {
        for (size_t i = 0; i < walk->walkers; i++) steer(&walkers[i], walk, i, tick);

        double start = bench_clock();
        for (size_t i = 0; i < walk->walkers; i++) engine->move(world, i, &walkers[i]);
        seconds += bench_clock() - start;

        for (size_t i = 0; i < walk->walkers; i++) {
            walkers[i].grounded = walkers[i].grounded && walkers[i].velocity.y <= 0.0;
            grounded += walkers[i].grounded;
            path += hypot(walkers[i].feet.x - before[i].x, walkers[i].feet.z - before[i].z);
            before[i] = walkers[i].feet;
            if (trail) trail[tick * walk->walkers + i] = before[i];
        }
    }
    free(before);
    free(walkers);
    engine->destroy(world);

    double moves = (double)(walk->ticks * walk->walkers);
    return (bench_walk_result){seconds / moves * 1e6, path / (double)walk->walkers,
                               grounded / moves};
}
