#include "sim/scene/geometry.h"

#include "base/error.h"
#include "base/math/vec3.h"
#include "model/geometry_hash.h"
#include <stdatomic.h>
#include <stdlib.h>

struct gait_geometry {
    atomic_size_t users;
    gait_model *model;
    uint64_t hash;
    size_t bytes;
    gait_mesh *meshes[]; /* by part */
};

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

gait_geometry *gait_geometry_create(gait_model *model, gait_error *error)
{
    gait_geometry *geometry = calloc(1, sizeof *geometry + model->part_count * sizeof(gait_mesh *));
    if (!geometry) {
        gait_model_destroy(model);
        gait_fail_memory(error);
        return NULL;
    }
    atomic_init(&geometry->users, 1);
    geometry->model = model;
    geometry->bytes = model->bytes;
    geometry->hash = model->file_count > 0 ? gait_model_geometry_hash(model) : model->hash;
    for (uint32_t i = 0; i < model->part_count; i++) {
        geometry->meshes[i] = build_mesh(model, &model->parts[i], error);
        if (!geometry->meshes[i]) {
            gait_geometry_release(geometry);
            return NULL;
        }
        geometry->bytes += gait_mesh_describe(geometry->meshes[i]).bytes;
    }
    return geometry;
}

gait_geometry *gait_geometry_share(gait_geometry *geometry)
{
    atomic_fetch_add(&geometry->users, 1);
    return geometry;
}

void gait_geometry_release(gait_geometry *geometry)
{
    if (atomic_fetch_sub(&geometry->users, 1) > 1) return;
    for (uint32_t i = 0; i < geometry->model->part_count; i++)
        gait_mesh_destroy(geometry->meshes[i]);
    gait_model_destroy(geometry->model);
    free(geometry);
}

const gait_model *gait_geometry_model(const gait_geometry *geometry)
{
    return geometry->model;
}

const gait_mesh *gait_geometry_mesh(const gait_geometry *geometry, uint32_t part)
{
    return geometry->meshes[part];
}

uint64_t gait_geometry_hash(const gait_geometry *geometry)
{
    return geometry->hash;
}

size_t gait_geometry_bytes(const gait_geometry *geometry)
{
    return geometry->bytes;
}
