#include "sim/scene/store.h"
#include "base/math/vec3.h"
#include "base/memory/memory.h"
#include "import/load.h"
#include "import/saves.h"
#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 512 };

struct gait_store {
    gait_asset *buckets[BUCKETS]; /* by hash */
    size_t bytes, shape_bytes;
    gait_saves saves;
    gait_query_log queries;
};

struct gait_hold {
    size_t count;
    gait_asset *assets[];
};

/* The first asset if `asset` is NULL, and NULL after the last. */
static gait_asset *next_asset(const gait_store *store, const gait_asset *asset)
{
    if (asset && asset->next) return asset->next;
    for (size_t i = asset ? asset->model->hash % BUCKETS + 1 : 0; i < BUCKETS; i++) {
        if (store->buckets[i]) return store->buckets[i];
    }
    return NULL;
}

gait_store *gait_store_create(void)
{
    return calloc(1, sizeof(gait_store));
}

static const char *path_of(const gait_model *model)
{
    return model->file_count > 0 ? model->files[0].path : "";
}

static void free_asset(gait_store *store, gait_asset *asset)
{
    store->bytes -= asset->bytes;
    if (asset->model->file_count == 0) store->shape_bytes -= asset->bytes;
    for (uint32_t i = 0; i < asset->model->part_count; i++) gait_mesh_destroy(asset->meshes[i]);
    gait_model_destroy(asset->model);
    free((void *)asset->meshes);
    free(asset);
}

void gait_store_destroy(gait_store *store)
{
    if (!store) return;
    for (size_t i = 0; i < BUCKETS; i++) {
        for (gait_asset *asset = store->buckets[i], *next; asset; asset = next) {
            next = asset->next;
            free_asset(store, asset);
        }
    }
    gait_saves_free(&store->saves);
    free(store);
}

static bool has_room(const gait_store *store, const gait_model *model, gait_error *error)
{
    bool is_shape = model->file_count == 0;
    uint64_t limit = is_shape ? GAIT_STORE_MAX_SHAPE_BYTES : GAIT_STORE_MAX_BYTES;
    if ((uint64_t)(is_shape ? store->shape_bytes : store->bytes) + model->bytes <= limit)
        return true;
    return gait_fail(error, GAIT_ERROR_LIMIT, "the world's %s would take more than %d GB",
                     is_shape ? "meshes" : "models", (int)(limit >> 30));
}

static void add_bytes(gait_store *store, gait_asset *asset, size_t bytes)
{
    asset->bytes += bytes;
    store->bytes += bytes;
    if (asset->model->file_count == 0) store->shape_bytes += bytes;
}

static gait_asset *find_twin(const gait_store *store, const gait_model *model)
{
    for (gait_asset *asset = store->buckets[model->hash % BUCKETS]; asset; asset = asset->next) {
        const gait_model *known = asset->model;
        if (known->hash == model->hash && known->file_count == model->file_count &&
            strcmp(path_of(known), path_of(model)) == 0) {
            return asset;
        }
    }
    return NULL;
}

static gait_asset *add_asset(gait_store *store, gait_model *model, gait_error *error)
{
    gait_asset *asset = calloc(1, sizeof *asset);
    gait_mesh **meshes = (gait_mesh **)calloc(model->part_count + 1, sizeof(gait_mesh *));
    if (!asset || !meshes) {
        free(asset);
        free((void *)meshes);
        gait_fail_memory(error);
        return NULL;
    }
    gait_asset **bucket = &store->buckets[model->hash % BUCKETS];
    *asset = (gait_asset){.model = model, .meshes = meshes, .next = *bucket};
    *bucket = asset;
    add_bytes(store, asset, model->bytes);
    return asset;
}

gait_asset *gait_store_adopt(gait_store *store, gait_model *model, gait_error *error)
{
    gait_asset *asset = find_twin(store, model);
    if (asset) {
        /* Saved again with the same contents: it must not count as stale for ever. */
        for (uint32_t i = 0; i < model->file_count; i++) {
            asset->model->files[i].stamp = model->files[i].stamp;
        }
    } else if (has_room(store, model, error)) {
        asset = add_asset(store, model, error);
        if (asset) return asset;
    }
    gait_model_destroy(model);
    return asset;
}

gait_asset *gait_store_find(const gait_store *store, uint64_t hash)
{
    gait_asset *asset = store->buckets[hash % BUCKETS];
    while (asset && asset->model->hash != hash) asset = asset->next;
    return asset;
}

gait_asset *gait_store_load(gait_store *store, const char *path, const gait_model_options *options,
                            gait_error *error)
{
    double scale = options && options->scale != 0.0 ? options->scale : 1.0;
    gait_up_axis up = options ? options->up : GAIT_UP_USUAL;
    gait_asset *asset;
    for (asset = next_asset(store, NULL); asset; asset = next_asset(store, asset)) {
        if (asset->scale == scale && asset->up == up && strcmp(path_of(asset->model), path) == 0 &&
            !gait_model_is_stale(asset->model)) {
            return asset;
        }
    }

    gait_model *model = gait_saves_load(&store->saves, path, options, error);
    if (!model) return NULL;
    asset = gait_store_adopt(store, model, error);
    if (asset) {
        asset->scale = scale;
        asset->up = up;
    }
    return asset;
}

static gait_mesh *build_mesh(const gait_model *model, const gait_part *part, gait_error *error)
{
    gait_mesh_desc desc = {.vertex_count = part->vertex_count,
                           .indices = part->indices,
                           .triangle_count = part->triangle_count,
                           .convex = part->convex};
    if (v3_equal(model->origin, GAIT_ZERO)) {
        desc.vertices = part->positions;
        return gait_mesh_create(&desc, error);
    }

    size_t count = 3 * (size_t)part->vertex_count;
    double *placed = malloc(count * sizeof *placed);
    if (!placed) {
        gait_fail_memory(error);
        return NULL;
    }
    const double origin[3] = {model->origin.x, model->origin.y, model->origin.z};
    for (size_t i = 0; i < count; i++) placed[i] = origin[i % 3] + (double)part->positions[i];
    desc.double_vertices = placed;
    gait_mesh *mesh = gait_mesh_create(&desc, error);
    free(placed);
    return mesh;
}

const gait_mesh *gait_store_mesh(gait_store *store, gait_asset *asset, uint32_t part,
                                 gait_error *error)
{
    if (!asset->meshes[part]) {
        asset->meshes[part] = build_mesh(asset->model, &asset->model->parts[part], error);
        if (!asset->meshes[part]) return NULL;
        add_bytes(store, asset, gait_mesh_describe(asset->meshes[part]).bytes);
    }
    return asset->meshes[part];
}

size_t gait_store_bytes(const gait_store *store)
{
    return store->bytes;
}

gait_query_log *gait_store_queries(gait_store *store)
{
    return &store->queries;
}

gait_hold *gait_store_hold_marked(gait_store *store)
{
    size_t count = 0;
    gait_asset *asset;
    for (asset = next_asset(store, NULL); asset; asset = next_asset(store, asset))
        count += asset->marked;
    gait_hold *hold = calloc(1, sizeof *hold + count * sizeof(gait_asset *));
    for (asset = next_asset(store, NULL); asset; asset = next_asset(store, asset)) {
        if (hold && asset->marked) {
            hold->assets[hold->count++] = asset;
            asset->holds++;
        }
        asset->marked = false;
    }
    return hold;
}

void gait_store_free_unmarked(gait_store *store)
{
    for (size_t i = 0; i < BUCKETS; i++) {
        for (gait_asset **link = &store->buckets[i]; *link;) {
            gait_asset *asset = *link;
            if (asset->marked || asset->holds > 0) {
                asset->marked = false;
                link = &asset->next;
            } else {
                *link = asset->next;
                free_asset(store, asset);
            }
        }
    }
}

void gait_hold_release(gait_hold *hold)
{
    for (size_t i = 0; hold && i < hold->count; i++) hold->assets[i]->holds--;
    free(hold);
}
