#include "import/gltf/placer.h"

#include "import/common/colors.h"

enum { TRIANGLES_PER_REPORT = 1 << 16 };

void gait_gltf_placer_free(gait_gltf_placer *placer)
{
    gait_array_free(NULL, &placer->vertices);
    gait_array_free(NULL, &placer->corners);
    gait_array_free(NULL, &placer->marks);
}

/* Which of the primitive's indices is a triangle's corner. */
static size_t index_number(gait_gltf_mode mode, size_t triangle, size_t corner)
{
    if (mode == GAIT_GLTF_TRIANGLES) return 3 * triangle + corner;
    if (mode == GAIT_GLTF_FAN) return corner == 0 ? 0 : triangle + corner;
    return triangle + (triangle % 2 == 1 && corner < 2 ? 1 - corner : corner);
}

static bool read_corners(gait_gltf *gltf, const gait_gltf_primitive *primitive, uint32_t *corners)
{
    const gait_gltf_array *indices = &primitive->indices;
    for (size_t i = 0; i < primitive->triangle_count; i++) {
        for (size_t k = 0; k < 3; k++, corners++) {
            size_t number = index_number(primitive->mode, i, k);
            *corners = indices->bytes ? gait_gltf_array_index(indices, number) : (uint32_t)number;
            if (*corners < primitive->positions.count) continue;
            return gait_gltf_refuse(
                gltf, "%s: index number %zu is %u, out of range for %zu vertices", primitive->place,
                number, (unsigned)*corners, primitive->positions.count);
        }
    }
    return true;
}

/* Many primitives may share one large array of vertices, and each then takes only its own. */
static bool keep_those_used(gait_gltf_placer *placer, size_t vertex_count)
{
    size_t old = placer->marks.count;
    if (old < vertex_count) {
        if (!gait_array_reserve(NULL, &placer->marks, vertex_count)) return false;
        memset(placer->marks.items + old, 0, (vertex_count - old) * sizeof *placer->marks.items);
        placer->marks.count = vertex_count;
    }
    uint32_t *marks = placer->marks.items, *corners = placer->corners.items;
    for (size_t i = 0; i < placer->corners.count; i++) {
        if (marks[corners[i]] == 0) {
            placer->vertices.items[placer->vertices.count++] = corners[i];
            marks[corners[i]] = (uint32_t)placer->vertices.count;
        }
        corners[i] = marks[corners[i]] - 1;
    }
    for (size_t i = 0; i < placer->vertices.count; i++) marks[placer->vertices.items[i]] = 0;
    return true;
}

bool gait_gltf_placer_choose(gait_gltf_placer *placer, const gait_gltf_primitive *primitive)
{
    if (placer->primitive == primitive) return true;
    gait_gltf *gltf = placer->tree->gltf;
    size_t corners = 3 * primitive->triangle_count, vertices = primitive->positions.count;
    if (!gait_array_reserve(NULL, &placer->corners, corners) ||
        !gait_array_reserve(NULL, &placer->vertices, vertices < corners ? vertices : corners)) {
        return gait_refuse_memory(gltf->importer);
    }
    placer->primitive = primitive;
    placer->corners.count = corners;
    placer->vertices.count = 0;
    if (!read_corners(gltf, primitive, placer->corners.items)) return false;
    if (vertices > corners)
        return keep_those_used(placer, vertices) || gait_refuse_memory(gltf->importer);
    for (uint32_t i = 0; i < vertices; i++) placer->vertices.items[placer->vertices.count++] = i;
    return true;
}

bool gait_gltf_placer_bind_pose(const gait_gltf_placer *placer, const gait_gltf_skin *skin,
                                gait_affine *out)
{
    size_t lowest = skin->joint_count;
    for (size_t i = 0; i < placer->vertices.count && lowest > 0; i++) {
        gait_vertex vertex;
        if (!gait_gltf_read_weights(placer->primitive, skin->joint_count, placer->vertices.items[i],
                                    &vertex))
            continue;
        for (int k = 0; k < 4; k++) {
            if (vertex.weights[k] > 0.0f && vertex.joints[k] < lowest) lowest = vertex.joints[k];
        }
    }
    return gait_gltf_joint_transform(placer->tree, skin, lowest, out);
}

gait_draft gait_gltf_start_draft(const gait_gltf_primitive *primitives, size_t count)
{
    gait_draft draft = {0};
    for (size_t i = 0; i < count; i++) {
        draft.has_normals |= primitives[i].normals.bytes != NULL;
        draft.has_colors |= primitives[i].colors.bytes != NULL;
        draft.has_uvs |= primitives[i].uvs.bytes != NULL;
    }
    return draft;
}

static gait_vec3 vector_at(const gait_gltf_array *array, size_t index)
{
    float numbers[3] = {0};
    gait_gltf_array_floats(array, index, numbers, 3);
    return v3_from_floats(numbers);
}

static void read_paint(const gait_gltf_primitive *primitive, size_t index, gait_vertex *out)
{
    float uv[2] = {0, 0}, color[4] = {1, 1, 1, 1};
    gait_gltf_array_floats(&primitive->uvs, index, uv, 2);
    for (int k = 0; k < 2; k++) {
        const float *row = primitive->paint.uv_matrix[k];
        out->uv[k] = row[0] * uv[0] + row[1] * uv[1] + row[2];
    }
    gait_gltf_array_floats(&primitive->colors, index, color, 4);
    for (int k = 0; k < 3; k++)
        out->color[k] = (uint8_t)lrintf(gait_srgb_from_linear(color[k]) * 255);
    bool is_faint = primitive->paint.has_vertex_opacity && color[3] < 1.0f;
    out->color[3] = is_faint ? (uint8_t)lrintf(fmaxf(color[3], 0.0f) * 255) : 255;
}

static void add_vertices(const gait_gltf_placer *placer, const gait_gltf_placement *where,
                         gait_draft *draft)
{
    const gait_gltf_primitive *primitive = placer->primitive;
    gait_affine turn = gait_affine_for_normals(&where->transform);
    for (size_t i = 0; i < placer->vertices.count; i++) {
        size_t index = placer->vertices.items[i];
        gait_vertex vertex = {.position = gait_affine_point(
                                  &where->transform, vector_at(&primitive->positions, index))};
        if (primitive->normals.bytes) {
            gait_vec3 normal =
                v3_normalized(gait_affine_direction(&turn, vector_at(&primitive->normals, index)));
            memcpy(vertex.normal, (float[]){(float)normal.x, (float)normal.y, (float)normal.z},
                   sizeof vertex.normal);
        }
        if (draft->has_uvs || draft->has_colors) read_paint(primitive, index, &vertex);
        if (draft->has_weights)
            gait_gltf_read_weights(primitive, where->joint_count, index, &vertex);
        gait_draft_add_vertex(draft, &vertex);
    }
}

bool gait_gltf_placer_add(gait_gltf_placer *placer, const gait_gltf_placement *where,
                          gait_draft *draft)
{
    gait_importer *importer = placer->tree->gltf->importer;
    uint32_t base = (uint32_t)draft->points.count;
    add_vertices(placer, where, draft);
    if (draft->failed) return gait_refuse_memory(importer);

    int32_t material = where->invisible ? GAIT_MATERIAL_HIDDEN : placer->primitive->paint.material;
    size_t first = gait_affine_mirrors(&where->transform) != where->mirrored_later ? 2 : 0;
    for (size_t i = 0; i < placer->corners.count; i += 3) {
        const uint32_t *own = &placer->corners.items[i];
        const uint32_t corners[3] = {base + own[first], base + own[1], base + own[2 - first]};
        gait_draft_add_triangle(draft, corners, material);
        if (++placer->triangles_placed % TRIANGLES_PER_REPORT != 0) continue;
        double share = (double)placer->triangles_placed / (double)placer->tree->triangle_count;
        if (!gait_importer_progress(importer, 0.6 + 0.4 * share)) return false;
    }
    return true;
}
