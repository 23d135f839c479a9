/* From an OBJ or a GLB to a character standing in it, beside assimp's read and Jolt's build. Each
 * figure is taken in a process of its own, so that its peak of memory is its own too. */
#include "import/load.h"
#include "base/system/child.h"
#include "base/system/system.h"
#include "base/system/usage.h"
#include "base/text/path.h"
#include "harness.h"
#include "sim/scene/entities.h"
#include "sim/scene/parts.h"
#include "sim/spawn/search.h"
#include <assimp/cimport.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    double seconds, megabytes; /* no seconds: it failed */
} cost;

typedef struct {
    const char *name;
    double (*run)(const char *prefix, const bench_engine *engine); /* returns its seconds, or 0 */
    const bench_engine *engine;
    const char *prefix;
} task;

static gait_path file_of(const char *prefix, const char *ending)
{
    gait_path path;
    gait_path_format(&path, "%s.%s", prefix, ending);
    return path;
}

/* The processes end at once, so nothing here is freed. */
static double walk_in(gait_path file)
{
    double start = bench_clock();
    gait_store *store = gait_store_create(NULL);
    gait_scene *scene = store ? gait_scene_create(NULL, store, NULL) : NULL;
    gait_model *model = scene ? gait_model_load(file.text, NULL, NULL) : NULL;
    gait_asset *asset = model ? gait_store_adopt(store, model, NULL) : NULL;
    if (!asset) return 0.0;

    gait_collider_id *ids = bench_allocate(asset->model->part_count, sizeof *ids), id;
    gait_character_desc desc = gait_character_defaults();
    bool placed = gait_scene_add_parts(scene, asset, (gait_pose){GAIT_ZERO, GAIT_NO_ROTATION}, NULL,
                                       ids, NULL) &&
                  gait_spawn_find(scene, &desc, &desc.position) &&
                  gait_scene_add_character(scene, &desc, NULL, &id, NULL);
    free(ids);
    bool stands =
        placed &&
        gait_character_move(gait_character_of(scene->world, id), v3(0.1, -0.3, 0.0)).below;
    return stands ? bench_clock() - start : 0.0;
}

static double walk_in_obj(const char *prefix, const bench_engine *unused)
{
    (void)unused;
    return walk_in(file_of(prefix, "obj"));
}

static double walk_in_glb(const char *prefix, const bench_engine *unused)
{
    (void)unused;
    return walk_in(file_of(prefix, "glb"));
}

/* With none of assimp's further steps, which is its quickest. */
static double read_with_assimp(const char *prefix, const bench_engine *unused)
{
    (void)unused;
    double start = bench_clock();
    return aiImportFile(file_of(prefix, "obj").text, 0) ? bench_clock() - start : 0.0;
}

static double build_in_peer(const char *prefix, const bench_engine *engine)
{
    bench_town *town = bench_town_load(prefix);
    double start = bench_clock();
    return engine->build(town) ? bench_clock() - start : 0.0;
}

/* The benchmark runs only where a child is forked, so the task's pointers hold. */
static void run_task(gait_child *child, const void *request, size_t size)
{
    (void)size;
    const task *t = request;
    cost spent = {.seconds = t->run(t->prefix, t->engine)};
    spent.megabytes = gait_process_usage().peak_bytes / (1 << 20);
    gait_child_write(child, &spent, sizeof spent);
}

static void keep_best(task t, cost *best)
{
    cost spent = {0};
    gait_child *child = gait_child_start(run_task, &t, sizeof t, 600, (uint64_t)64 << 30);
    if (!child || !gait_child_read(child, &spent, sizeof spent) || spent.seconds == 0.0) {
        fprintf(stderr, "bench: %s could not load %s\n", t.name, t.prefix);
        bench_abandon("a load failed");
    }
    gait_child_end(child);
    if (best->seconds == 0.0 || spent.seconds < best->seconds) *best = spent;
}

bool bench_load(const bench_options *options)
{
    const bench_engine *jolt = NULL;
    for (size_t i = 0; i < options->engine_count; i++) {
        if (strcmp(options->engines[i]->name, "jolt") == 0) jolt = options->engines[i];
    }
    const char *prefix = options->town_prefix;
    cost gait = {0}, glb = {0}, read = {0}, build = {0};
    for (int round = 0; round < options->rounds; round++) {
        keep_best((task){"Gait", walk_in_obj, NULL, prefix}, &gait);
        keep_best((task){"Gait, as a GLB,", walk_in_glb, NULL, prefix}, &glb);
        keep_best((task){"assimp", read_with_assimp, NULL, prefix}, &read);
        if (jolt) keep_best((task){"Jolt", build_in_peer, jolt, prefix}, &build);
    }
    bench_figure("gait", "load_ms", gait.seconds * 1e3);
    bench_figure("gait", "peak_mb", gait.megabytes);
    bench_figure("gait", "glb_load_ms", glb.seconds * 1e3);
    bench_figure("gait", "glb_peak_mb", glb.megabytes);
    bench_figure("assimp", "read_ms", read.seconds * 1e3);
    bench_figure("assimp", "peak_mb", read.megabytes);
    if (!jolt) return true;
    bench_figure("jolt", "build_ms", build.seconds * 1e3);
    bench_figure("gait", "share_of_peers", gait.seconds / (read.seconds + build.seconds));
    return true;
}
