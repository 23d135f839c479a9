/* The crowd's walk: each walker turns at its own rate, and jumps every two seconds. */
#ifndef BENCH_WALK_H
#define BENCH_WALK_H

#include "engine.h"

typedef struct {
    const bench_spawn *spawns;
    size_t walkers, ticks;
    double speed;
    bool blocking; /* whether walkers collide with each other */
} bench_walk;

typedef struct {
    double move_us, path_m, grounded_share;
} bench_walk_result;

/* `trail` may be NULL, or has room for each walker's feet after each tick, tick by tick. */
bench_walk_result bench_walk_run(const bench_engine *engine, const bench_town *town,
                                 const bench_walk *walk, gait_vec3 *trail);

#endif
