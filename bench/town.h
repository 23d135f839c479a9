/* A generated town, as make_world.py writes it. */
#ifndef BENCH_TOWN_H
#define BENCH_TOWN_H

#include <gait/base.h>

enum { SPAWN_COUNT = 1000 };

typedef struct {
    gait_vec3 feet;
    double heading; /* degrees */
} bench_spawn;

typedef struct {
    float *vertices; /* x, y, z */
    uint32_t *indices;
    size_t vertex_count, triangle_count;
    double half_side; /* of the terrain */
    bench_spawn spawns[SPAWN_COUNT];
} bench_town;

/* Reads PREFIX.obj and PREFIX.spawns, or ends the program. */
bench_town *bench_town_load(const char *prefix);
void bench_town_free(bench_town *town);

#endif
