#include "town.h"

#include "base/memory/array.h"
#include "base/system/file.h"
#include "harness.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

static gait_text read_part(const char *prefix, const char *ending)
{
    gait_path path;
    gait_path_format(&path, "%s%s", prefix, ending);
    gait_text text;
    gait_error error;
    if (!gait_file_read(path.text, SIZE_MAX, &text, &error)) bench_abandon(error.message);
    return text;
}

/* Not our OBJ reader: every engine must get the very floats that the file spells. */
static void read_mesh(bench_town *town, char *text)
{
    GAIT_ARRAY(float) vertices = {0};
    GAIT_ARRAY(uint32_t) indices = {0};
    for (char *next = text; *next == 'v' || *next == 'f'; next++) {
        bool is_vertex = *next++ == 'v';
        for (int i = 0; i < 3; i++) {
            bool kept =
                is_vertex ? gait_array_push(NULL, &vertices, strtof(next, &next))
                          : gait_array_push(NULL, &indices, (uint32_t)strtoul(next, &next, 10) - 1);
            if (!kept) bench_abandon("out of memory");
        }
    }
    if (vertices.count == 0 || indices.count == 0) bench_abandon("the town is empty");
    town->vertices = vertices.items;
    town->vertex_count = vertices.count / 3;
    town->indices = indices.items;
    town->triangle_count = indices.count / 3;
    town->half_side = fabs((double)vertices.items[0]); /* the terrain's corner comes first */
}

bench_town *bench_town_load(const char *prefix)
{
    bench_town *town = bench_allocate(1, sizeof *town);
    gait_text mesh = read_part(prefix, ".obj"), spawns = read_part(prefix, ".spawns");
    read_mesh(town, mesh.bytes);
    char *next = spawns.bytes;
    for (bench_spawn *spawn = town->spawns; spawn < town->spawns + SPAWN_COUNT; spawn++) {
        spawn->feet.x = strtod(next, &next);
        spawn->feet.y = strtod(next, &next);
        spawn->feet.z = strtod(next, &next);
        spawn->heading = strtod(next, &next);
    }
    gait_text_free(&mesh);
    gait_text_free(&spawns);
    return town;
}

void bench_town_free(bench_town *town)
{
    free(town->vertices);
    free(town->indices);
    free(town);
}
