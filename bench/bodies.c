/* Rigid bodies: 250 crates fall into 25 stacks of ten, or tumble into a heap. */
#include "base/math/quat.h"
#include "harness.h"
#include <stdio.h>

enum { ACROSS = 5, HIGH = 10, CRATES = ACROSS * ACROSS * HIGH };

/* The crates are judged when they have had time to fall, or to settle. */
enum { JUDGED_STEPS = 300 };

static const double SIDE = 0.5;

/* A crate further than this from its place has left its stack, or sunk half way into another. */
static const double STANDING = 0.25;

typedef struct {
    const char *title, *figure;
    double gap;      /* between crates, every way */
    bool tumbled;    /* each starts turned in a way of its own */
    int timed_steps; /* which hold all the landings */
} layout;

static const layout STACKS = {"stacked crates", "bodies_ms", 0.02, false, 30};
static const layout HEAP = {"tumbling crates", "heap_ms", 0.38, true, 180};

static gait_vec3 place_of(int crate, double gap, double vertical_gap)
{
    int column = crate % ACROSS, row = crate / ACROSS % ACROSS, level = crate / (ACROSS * ACROSS);
    return v3(column * (SIDE + gap), (level + 1) * (SIDE + vertical_gap) - SIDE / 2.0,
              row * (SIDE + gap));
}

static gait_quat tumble_of(int crate)
{
    gait_vec3 axis = v3_normalized(v3(crate % 7 - 3.0, crate % 3 - 0.5, crate % 11 - 5.0));
    return gait_quat_about(axis, 37.0 * crate);
}

/* Returns the milliseconds of a step. */
static double drop(const bench_engine *engine, const layout *scene, int steps,
                   gait_vec3 centers[CRATES])
{
    gait_quat rotations[CRATES];
    for (int i = 0; i < CRATES; i++) {
        centers[i] = place_of(i, scene->gap, scene->gap);
        rotations[i] = scene->tumbled ? tumble_of(i) : GAIT_NO_ROTATION;
    }
    bench_crates crates = {SIDE,    .mass = 5.0, .friction = 0.6, CRATES,
                           centers, rotations,   steps,           .clock = bench_clock};
    engine->drop_crates(&crates);
    return 1000.0 * crates.seconds / steps;
}

static bool judge_stacks(const gait_vec3 centers[CRATES])
{
    double sunk = 0.0, strayed = 0.0;
    for (int i = 0; i < CRATES; i++) {
        gait_vec3 off = v3_sub(centers[i], place_of(i, STACKS.gap, 0.0));
        sunk = gait_max(sunk, -off.y);
        strayed = v3_is_finite(off) ? gait_max(strayed, v3_length(off)) : HUGE_VAL;
    }
    printf("the stacks %s, sunk by %.1f mm and within %.1f mm of their places\n",
           strayed < STANDING ? "stand" : "HAVE FALLEN", 1000.0 * sunk, 1000.0 * strayed);
    return strayed < STANDING;
}

/* However they are turned, no two centres are nearer than a side, nor one to the floor than half.
 */
static bool judge_heap(const gait_vec3 centers[CRATES])
{
    double overlap = 0.0;
    for (int i = 0; i < CRATES; i++) {
        overlap =
            v3_is_finite(centers[i]) ? gait_max(overlap, SIDE / 2.0 - centers[i].y) : HUGE_VAL;
        for (int j = 0; j < i; j++) {
            overlap = gait_max(overlap, SIDE - v3_distance(centers[i], centers[j]));
        }
    }
    printf("centres are up to %.1f mm too near to the floor or each other\n", 1000.0 * overlap);
    return overlap < 0.05 * SIDE;
}

static bool run(const bench_options *options, const layout *scene)
{
    gait_vec3 centers[CRATES];
    double step_ms[BENCH_MAX_ENGINES];
    for (size_t i = 0; i < BENCH_MAX_ENGINES; i++) step_ms[i] = HUGE_VAL;
    for (int round = 0; round < options->rounds; round++) {
        for (size_t i = 0; i < options->engine_count; i++) {
            if (!options->engines[i]->drop_crates) continue;
            double ms = drop(options->engines[i], scene, scene->timed_steps, centers);
            step_ms[i] = gait_min(step_ms[i], ms);
        }
    }

    bool right = true;
    printf("\n%d %s: a step over the first %d, and where they are after %d\n", CRATES, scene->title,
           scene->timed_steps, JUDGED_STEPS);
    for (size_t i = 0; i < options->engine_count; i++) {
        const bench_engine *engine = options->engines[i];
        if (!engine->drop_crates) continue;
        drop(engine, scene, JUDGED_STEPS, centers);
        printf("%-6s %7.3f ms; ", engine->name, step_ms[i]);
        bool sound = scene->tumbled ? judge_heap(centers) : judge_stacks(centers);
        if (engine == &BENCH_GAIT) right = sound;
    }
    for (size_t i = 0; i < options->engine_count; i++) {
        const bench_engine *engine = options->engines[i];
        if (engine->drop_crates) bench_figure(engine->name, scene->figure, step_ms[i]);
    }
    return right;
}

bool bench_bodies(const bench_options *options)
{
    bool stacks_stand = run(options, &STACKS);
    return run(options, &HEAP) && stacks_stand;
}
