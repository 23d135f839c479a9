/* gait-bench WORKLOAD TOWN_PREFIX. ./dev bench makes the towns, and runs this. */
#include "base/memory/memory.h"
#include "harness.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const bench_engine *const ENGINES[] = {
    &BENCH_GAIT,
#ifdef BENCH_HAS_JOLT
    &BENCH_JOLT,
#endif
#ifdef BENCH_HAS_BULLET
    &BENCH_BULLET,
#endif
#ifdef BENCH_HAS_EMBREE
    &BENCH_EMBREE,
#endif
};

static const struct {
    const char *name;
    bool (*run)(const bench_options *options);
} WORKLOADS[] = {
    {"crowd", bench_crowd},     {"fast", bench_fast_crowd}, {"blocking", bench_blocking},
    {"queries", bench_queries}, {"load", bench_load},       {"tracks", bench_tracks},
    {"bodies", bench_bodies},
};

static bench_options read_options(const char *town_prefix)
{
    const char *only = getenv("BENCH_ENGINES"), *rounds = getenv("BENCH_ROUNDS");
    bench_options options = {.town_prefix = town_prefix,
                             .rounds = rounds ? (int)strtol(rounds, NULL, 10) : 3};
    if (options.rounds < 1) bench_abandon("BENCH_ROUNDS must be 1 or more");
    for (size_t i = 0; i < GAIT_COUNT(ENGINES); i++) {
        if (!only || strstr(only, ENGINES[i]->name))
            options.engines[options.engine_count++] = ENGINES[i];
    }
    return options;
}

int main(int count, char **words)
{
    for (size_t i = 0; (count == 2 || count == 3) && i < GAIT_COUNT(WORKLOADS); i++) {
        if (strcmp(words[1], WORKLOADS[i].name) != 0) continue;
        if (count == 2 && WORKLOADS[i].run != bench_bodies) break;
        bench_options options = read_options(words[2]);
        if (!WORKLOADS[i].run(&options)) bench_abandon("Gait's results are wrong");
        return 0;
    }
    fputs("usage: gait-bench WORKLOAD TOWN_PREFIX, or gait-bench bodies\n", stderr);
    return 2;
}
