/* Building the town, then rays, capsule sweeps and sphere overlaps from round its spawns. */
#include "base/math/vec3.h"
#include "base/memory/memory.h"
#include "harness.h"
#include <stdio.h>
#include <stdlib.h>

typedef enum { RAYS, SWEEPS, OVERLAPS, KIND_COUNT } query_kind;

static const struct {
    const char *name;
    size_t count;
    uint32_t seed;
    double lift;
} KINDS[KIND_COUNT] = {
    {"ray", 1000000, 3, 1.6}, {"sweep", 100000, 4, 0.0}, {"overlap", 100000, 5, 0.9}};

typedef struct {
    double hits, mean_distance;
} answer;

/* What independent implementations found in the three towns. */
static const struct {
    size_t triangles;
    answer answers[KIND_COUNT];
} EXPECTED[] = {
    {9884, {{711405, 6.772}, {49899, 0.3649}, {29369, 0}}},
    {103632, {{661791, 6.507}, {49726, 0.3645}, {29057, 0}}},
    {1010392, {{650724, 6.206}, {50058, 0.3676}, {29548, 0}}},
};

typedef struct {
    double build_ms, bytes, ns[KIND_COUNT]; /* 0 where it was not measured */
    answer answers[KIND_COUNT];
} score;

static double next_number(uint32_t *state)
{
    *state = *state * 1664525u + 1013904223u;
    return (double)(*state >> 8) / 0x1p23 - 1.0;
}

static gait_vec3 in_ball(uint32_t *state)
{
    for (;;) {
        double x = next_number(state), y = next_number(state), z = next_number(state);
        double square = x * x + y * y + z * z;
        if (square >= 0.0001 && square <= 1.0) return v3(x, y, z);
    }
}

static bench_query *make_queries(const bench_town *town, query_kind kind)
{
    bench_query *queries = bench_allocate(KINDS[kind].count, sizeof *queries);
    uint32_t state = KINDS[kind].seed;
    for (size_t i = 0; i < KINDS[kind].count; i++) {
        gait_vec3 from = v3_along(town->spawns[i % SPAWN_COUNT].feet, GAIT_UP, KINDS[kind].lift);
        gait_vec3 ball = in_ball(&state), way = v3_normalized(ball);
        if (kind == OVERLAPS) from = v3_along(from, ball, 2.0);
        queries[i] = (bench_query){{(float)from.x, (float)from.y, (float)from.z},
                                   {(float)way.x, (float)way.y, (float)way.z}};
    }
    return queries;
}

static void keep_best(double *best, double time)
{
    if (*best == 0.0 || time < *best) *best = time;
}

static void run_round(const bench_engine *engine, const bench_town *town,
                      bench_query *const *queries, score *best)
{
    double start = bench_clock();
    void *world = engine->build(town);
    keep_best(&best->build_ms, (bench_clock() - start) * 1e3);
    if (engine->bytes) best->bytes = (double)engine->bytes(world) / (double)town->triangle_count;

    double (*const asks[KIND_COUNT])(void *, const bench_query *) = {engine->ray, engine->sweep,
                                                                     engine->overlap};
    for (query_kind kind = 0; kind < KIND_COUNT; kind++) {
        if (!asks[kind]) continue;
        double hits = 0.0, total = 0.0;
        start = bench_clock();
        for (size_t i = 0; i < KINDS[kind].count; i++) {
            double distance = asks[kind](world, &queries[kind][i]);
            hits += distance >= 0.0;
            total += gait_max(distance, 0.0);
        }
        keep_best(&best->ns[kind], (bench_clock() - start) * 1e9 / (double)KINDS[kind].count);
        best->answers[kind] = (answer){hits, total / hits};
    }
    engine->destroy(world);
}

/* Rounding at grazing hits moves a count by up to 0.01%; the means are known to four figures. */
static bool is_right(const bench_town *town, query_kind kind, answer got)
{
    for (size_t i = 0; i < GAIT_COUNT(EXPECTED); i++) {
        if (EXPECTED[i].triangles != town->triangle_count) continue;
        answer wanted = EXPECTED[i].answers[kind];
        return fabs(got.hits - wanted.hits) <= ceil(wanted.hits * 1e-4) &&
               fabs(got.mean_distance - wanted.mean_distance) <= wanted.mean_distance * 1e-3;
    }
    bench_abandon("no results are known for that town");
}

static bool print_table(const bench_options *options, const bench_town *town, const score *scores)
{
    bool gait_is_right = true;
    printf("\nQueries, %zu triangles\n", town->triangle_count);
    puts("query    engine         time  vs first     hits  mean, m  result");
    for (query_kind kind = 0; kind < KIND_COUNT; kind++) {
        for (size_t i = 0; i < options->engine_count; i++) {
            const score *s = &scores[i];
            if (s->ns[kind] == 0.0) continue;
            bool right = is_right(town, kind, s->answers[kind]);
            if (!right && options->engines[i] == &BENCH_GAIT) gait_is_right = false;
            printf("%-8s %-8s %7.0f ns %8.2fx %8.0f %8.4f  %s\n", KINDS[kind].name,
                   options->engines[i]->name, s->ns[kind], s->ns[kind] / scores[0].ns[kind],
                   s->answers[kind].hits, s->answers[kind].mean_distance,
                   right ? "as expected" : "DIFFERS");
        }
    }
    for (size_t i = 0; i < options->engine_count; i++) {
        printf("build    %-8s %7.1f ms %8.2fx\n", options->engines[i]->name, scores[i].build_ms,
               scores[i].build_ms / scores[0].build_ms);
    }
    return gait_is_right;
}

static void print_figures(const char *engine, const score *best)
{
    static const char *const FIGURES[KIND_COUNT] = {"ray_ns", "sweep_ns", "overlap_ns"};
    for (query_kind kind = 0; kind < KIND_COUNT; kind++) {
        if (best->ns[kind] > 0.0) bench_figure(engine, FIGURES[kind], best->ns[kind]);
    }
    bench_figure(engine, "build_ms", best->build_ms);
    if (best->bytes > 0.0) bench_figure(engine, "bytes_per_triangle", best->bytes);
}

bool bench_queries(const bench_options *options)
{
    bench_town *town = bench_town_load(options->town_prefix);
    bench_query *queries[KIND_COUNT];
    for (query_kind kind = 0; kind < KIND_COUNT; kind++) queries[kind] = make_queries(town, kind);

    score scores[BENCH_MAX_ENGINES] = {0};
    for (int round = 0; round < options->rounds; round++) {
        for (size_t i = 0; i < options->engine_count; i++)
            run_round(options->engines[i], town, queries, &scores[i]);
    }
    bool right = print_table(options, town, scores);
    for (size_t i = 0; i < options->engine_count; i++)
        print_figures(options->engines[i]->name, &scores[i]);

    for (query_kind kind = 0; kind < KIND_COUNT; kind++) free(queries[kind]);
    bench_town_free(town);
    return right;
}
