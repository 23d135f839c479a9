/* Walkers that block each other: does each cost the same in a crowd of ten thousand as in one of a
 * thousand? The larger crowd covers more of the town, so both are as dense. */
#include "base/math/random.h"
#include "base/math/vec3.h"
#include "harness.h"
#include "walk.h"
#include <stdio.h>
#include <stdlib.h>

enum { SMALL_CROWD = 1000, LARGE_CROWD = 10000, TICKS = 300 };

static const double PLOT = 8.0;

/* Two walkers to a plot, on the clear lanes, in a square round the middle of the town. */
static bench_spawn *line_up(const bench_town *town, size_t count)
{
    size_t plots = (size_t)ceil(sqrt((double)count / 2.0));
    double first_lane =
        floor(town->half_side / PLOT - (double)plots / 2.0) * PLOT - town->half_side;
    if (first_lane <= -town->half_side)
        bench_abandon("that town is too small for ten thousand walkers; use 1m");

    bench_spawn *spawns = bench_allocate(count, sizeof *spawns);
    gait_random random = {1};
    for (size_t i = 0; i < count; i++) {
        size_t plot = i / 2, row = plot / plots;
        double x = first_lane + (double)(plot % plots) * PLOT;
        double z = first_lane + (double)row * PLOT + (double)(i % 2) * 2.0;
        spawns[i] = (bench_spawn){v3(x, 1.1, z), gait_random_between(&random, 0.0, 360.0)};
    }
    return spawns;
}

/* How deep any two walkers are in each other. */
static double deepest_overlap(const gait_vec3 *feet, size_t count)
{
    double nearest = 2.0 * BENCH_RADIUS;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            gait_vec3 apart = v3_sub(feet[i], feet[j]);
            apart.y = gait_max(fabs(apart.y) - (BENCH_HEIGHT - 2.0 * BENCH_RADIUS), 0.0);
            if (fabs(apart.x) < nearest) nearest = gait_min(nearest, v3_length(apart));
        }
    }
    return 2.0 * BENCH_RADIUS - nearest;
}

bool bench_blocking(const bench_options *options)
{
    bench_town *town = bench_town_load(options->town_prefix);
    gait_vec3 *trail = bench_allocate((size_t)TICKS * LARGE_CROWD, sizeof *trail);
    const size_t counts[] = {SMALL_CROWD, LARGE_CROWD};
    double move_us[] = {HUGE_VAL, HUGE_VAL}, deepest = 0.0;
    for (int round = 0; round < options->rounds; round++) {
        for (size_t i = 0; i < 2; i++) {
            bench_spawn *spawns = line_up(town, counts[i]);
            bench_walk walk = {spawns, counts[i], TICKS, .speed = 6.0, .blocking = true};
            move_us[i] = gait_min(
                move_us[i],
                bench_walk_run(&BENCH_GAIT, town, &walk, round == 0 ? trail : NULL).move_us);
            if (round == 0)
                deepest =
                    gait_max(deepest, deepest_overlap(trail + (TICKS - 1) * counts[i], counts[i]));
            free(spawns);
        }
    }
    printf("\nWalkers that block each other, %zu triangles\n", town->triangle_count);
    printf("a move takes %.3f us among %d and %.3f us among %d (%.2fx); deepest in another at the "
           "end: %.4f m\n",
           move_us[0], SMALL_CROWD, move_us[1], LARGE_CROWD, move_us[1] / move_us[0], deepest);
    bench_figure("gait", "blocking_1k_us", move_us[0]);
    bench_figure("gait", "blocking_10k_us", move_us[1]);
    free(trail);
    bench_town_free(town);
    return deepest <= BENCH_SKIN;
}
