/* Judges the moves that bots.lua sends on standard input against a model's own triangles. */
#include "base/math/vec3.h"
#include "harness.h"
#include "import/load.h"
#include "judge.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_REPORTED = 5 };

typedef struct {
    double bot, tick;
    gait_vec3 from, to; /* of the feet */
} move;

/* Relative to the model's origin. */
static bench_town *town_of(const gait_model *model)
{
    bench_town *town = bench_allocate(1, sizeof *town);
    town->vertices = bench_allocate(9 * model->triangle_count, sizeof(float));
    town->indices = bench_allocate(3 * model->triangle_count, sizeof(uint32_t));
    for (const gait_part *part = model->parts; part < model->parts + model->part_count; part++) {
        for (size_t i = 0; gait_part_collides(part) && i < 3 * (size_t)part->triangle_count; i++) {
            const float *corner = part->positions + 3 * (size_t)part->indices[i];
            memcpy(town->vertices + 3 * town->vertex_count, corner, 3 * sizeof(float));
            town->indices[town->vertex_count] = (uint32_t)town->vertex_count;
            town->vertex_count++;
            town->half_side =
                gait_max(town->half_side, (double)fmaxf(fabsf(corner[0]), fabsf(corner[2])));
        }
    }
    town->triangle_count = town->vertex_count / 3;
    return town;
}

static void report(const move *m, const char *fault, size_t *count)
{
    if (++*count > MOST_REPORTED) return;
    fprintf(stderr, "bot %.0f %s in tick %.0f, from %.6f, %.6f, %.6f to %.6f, %.6f, %.6f\n", m->bot,
            fault, m->tick, m->from.x, m->from.y, m->from.z, m->to.x, m->to.y, m->to.z);
}

bool bench_tracks(const bench_options *options)
{
    gait_error error;
    gait_model *model = gait_model_load(options->town_prefix, NULL, &error);
    if (!model) bench_abandon(error.message);
    bench_town *town = town_of(model);
    bench_judge *judge = bench_judge_create(town);

    size_t moves = 0, passed_through = 0, too_deep = 0;
    double deepest = 0.0;
    for (move m; fread(&m, sizeof m, 1, stdin) == 1; moves++) {
        gait_vec3 from = v3_sub(m.from, model->origin), to = v3_sub(m.to, model->origin);
        double depth = bench_judge_depth(judge, to), middle = BENCH_HEIGHT / 2;
        deepest = gait_max(deepest, depth);
        if (depth > BENCH_SKIN) report(&m, "ended deeper than its skin", &too_deep);
        if (bench_judge_crosses(judge, v3_along(from, GAIT_UP, middle),
                                v3_along(to, GAIT_UP, middle))) {
            report(&m, "passed through a face", &passed_through);
        }
    }
    bench_figure("gait", "moves", (double)moves);
    bench_figure("gait", "passed_through", (double)passed_through);
    bench_figure("gait", "too_deep", (double)too_deep);
    bench_figure("gait", "deepest_mm", deepest * 1e3);
    bench_judge_free(judge);
    bench_town_free(town);
    gait_model_destroy(model);
    return moves > 0 && passed_through + too_deep == 0;
}
