/* Rigid bodies: 250 crates, 2 cm apart every way, fall into 25 stacks of ten. */
#include "base/math/vec3.h"
#include "harness.h"
#include <stdio.h>

enum { ACROSS = 5, HIGH = 10, CRATES = ACROSS * ACROSS * HIGH };

/* The timed steps hold all the landings. The stacks are judged when they have had time to fall. */
enum { TIMED_STEPS = 30, JUDGED_STEPS = 300 };

static const double SIDE = 0.5, GAP = 0.02;

/* A crate further than this from its place has left its stack, or sunk half way into another. */
static const double STANDING = 0.25;

static gait_vec3 place_of(int crate, double vertical_gap)
{
    int column = crate % ACROSS, row = crate / ACROSS % ACROSS, level = crate / (ACROSS * ACROSS);
    return v3(column * (SIDE + GAP), (level + 1) * (SIDE + vertical_gap) - SIDE / 2.0,
              row * (SIDE + GAP));
}

typedef struct {
    double step_ms;
    double sunk, strayed; /* the furthest that any crate ends from its place: down, and in all */
} drop_result;

static drop_result drop(const bench_engine *engine, int steps)
{
    gait_vec3 centers[CRATES];
    for (int i = 0; i < CRATES; i++) centers[i] = place_of(i, GAP);
    bench_crates crates = {SIDE,    .mass = 5.0, .friction = 0.6,     CRATES,
                           centers, steps,       .clock = bench_clock};
    engine->drop_crates(&crates);

    drop_result result = {.step_ms = 1000.0 * crates.seconds / steps};
    for (int i = 0; i < CRATES; i++) {
        gait_vec3 off = v3_sub(centers[i], place_of(i, 0.0));
        result.sunk = gait_max(result.sunk, -off.y);
        result.strayed = v3_is_finite(off) ? gait_max(result.strayed, v3_length(off)) : HUGE_VAL;
    }
    return result;
}

bool bench_bodies(const bench_options *options)
{
    double step_ms[BENCH_MAX_ENGINES];
    for (size_t i = 0; i < BENCH_MAX_ENGINES; i++) step_ms[i] = HUGE_VAL;
    for (int round = 0; round < options->rounds; round++) {
        for (size_t i = 0; i < options->engine_count; i++) {
            if (!options->engines[i]->drop_crates) continue;
            step_ms[i] = gait_min(step_ms[i], drop(options->engines[i], TIMED_STEPS).step_ms);
        }
    }

    bool right = true;
    printf("\n%d stacked crates: a step over the first %d, and where they are after %d\n", CRATES,
           TIMED_STEPS, JUDGED_STEPS);
    for (size_t i = 0; i < options->engine_count; i++) {
        const bench_engine *engine = options->engines[i];
        if (!engine->drop_crates) continue;
        drop_result end = drop(engine, JUDGED_STEPS);
        bool stands = end.strayed < STANDING;
        printf("%-6s %7.3f ms; the stacks %s, sunk by %.1f mm and within %.1f mm of their places\n",
               engine->name, step_ms[i], stands ? "stand" : "HAVE FALLEN", 1000.0 * end.sunk,
               1000.0 * end.strayed);
        if (engine == &BENCH_GAIT) right = stands;
    }
    for (size_t i = 0; i < options->engine_count; i++) {
        if (options->engines[i]->drop_crates)
            bench_figure(options->engines[i]->name, "bodies_ms", step_ms[i]);
    }
    return right;
}
