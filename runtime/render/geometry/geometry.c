#include "render/geometry/geometry.h"

#include "base/math/vec3.h"
#include "render/animation/palette.h"
#include <cglm/cglm.h>
#include <stdlib.h>
#include <string.h>

enum { PIECE_TRIANGLES = 512, LEAST_SIMPLIFIED_TRIANGLES = 128, MAX_DEPTH = 48 };

/* The cosine of 3 degrees, within which a normal counts as its triangle's own. */
static const double SAME_NORMAL = 0.9986;

typedef struct {
    float center[3]; /* three times its centroid */
    uint32_t triangle;
} placed_triangle;

typedef struct {
    gait_mesh_data *out;
    const gait_model *model;
    const gait_part *part;
    gait_material material;
    bool has_normals;
    uint32_t first_joint, first_offset_row;
    uint32_t *copies; /* for each of the part's vertices, its latest copy's index plus 1 */
    placed_triangle *triangles, *spare;
} chunk_builder;

static gait_draw_vertex vertex_of(const chunk_builder *b, size_t index)
{
    const gait_part *part = b->part;
    gait_draw_vertex vertex = {.glow = (int8_t)(glm_clamp_zo(b->material.glow) * 127.0f)};
    memcpy(vertex.position, &part->positions[index * 3], sizeof vertex.position);
    if (part->uvs && b->material.image >= 0)
        memcpy(vertex.uv, &part->uvs[index * 2], sizeof vertex.uv);
    for (size_t k = 0; b->has_normals && k < 3; k++) {
        vertex.normal[k] = (int8_t)(glm_clamp(part->normals[index * 3 + k], -1.0f, 1.0f) * 127.0f);
    }
    for (size_t k = 0; k < 4; k++) {
        float own = part->colors ? (float)part->colors[index * 4 + k] : 255.0f;
        vertex.color[k] = (uint8_t)lrintf(own * glm_clamp_zo(b->material.color[k]));
    }
    return vertex;
}

static gait_draw_weights weights_of(const chunk_builder *b, size_t index)
{
    const gait_part *part = b->part;
    gait_draw_weights out = {{part->node < 0 ? 0 : (uint32_t)part->node}, {1.0f}, 0};
    if (part->target_count > 0) out.offset_row = b->first_offset_row + 2 * (uint32_t)index;
    for (size_t k = 0; part->skin >= 0 && k < 4; k++) {
        out.joints[k] = b->first_joint + part->joints[index * 4 + k];
        out.weights[k] = part->weights[index * 4 + k];
    }
    return out;
}

static bool add_chunk(chunk_builder *b, const placed_triangle *triangles, size_t count)
{
    gait_mesh_data *out = b->out;
    bool figure = b->model->rig.node_count > 0;
    size_t first_vertex = out->vertices.count, first_index = out->indices.count;
    if (!gait_array_reserve(NULL, &out->indices, first_index + count * 3) ||
        !gait_array_reserve(NULL, &out->vertices, first_vertex + count * 3) ||
        (figure && !gait_array_reserve(NULL, &out->weights, first_vertex + count * 3))) {
        return false;
    }
    vec3 low = {FLT_MAX, FLT_MAX, FLT_MAX}, high = {-FLT_MAX, -FLT_MAX, -FLT_MAX};
    for (size_t i = 0; i < count * 3; i++) {
        size_t index = b->part->indices[(size_t)triangles[i / 3].triangle * 3 + i % 3];
        if (b->copies[index] <= first_vertex) {
            gait_draw_vertex vertex = vertex_of(b, index);
            glm_vec3_minv(low, vertex.position, low);
            glm_vec3_maxv(high, vertex.position, high);
            if (figure) out->weights.items[out->weights.count++] = weights_of(b, index);
            out->vertices.items[out->vertices.count++] = vertex;
            b->copies[index] = (uint32_t)out->vertices.count;
        }
        out->indices.items[out->indices.count++] = b->copies[index] - 1;
    }
    gait_chunk chunk = {.lods[0] = {(uint32_t)first_index, (uint32_t)count * 3, 0.0f},
                        .lod_count = 1,
                        .awaits_lods = !figure && count >= LEAST_SIMPLIFIED_TRIANGLES,
                        .first_vertex = (uint32_t)first_vertex,
                        .vertex_count = (uint32_t)(out->vertices.count - first_vertex),
                        .image = b->part->uvs ? b->material.image : -1,
                        .sampling = b->material.sampling,
                        .alpha_cutoff = b->material.alpha_cutoff,
                        .blended = b->material.blended,
                        .closed = b->part->convex && !figure,
                        .single_sided = b->material.single_sided};
    chunk.partly_opaque = chunk.blended && chunk.image >= 0 && b->material.color[3] >= 1.0f;
    glm_vec3_center(low, high, chunk.center);
    glm_vec3_sub(high, chunk.center, chunk.half);
    return gait_array_push(NULL, &out->chunks, chunk);
}

/* Moves the triangles on one side of the longest axis's middle to the front, and counts them. It
 * keeps their order, because neighbours in a file share vertices. */
static size_t divide(chunk_builder *b, placed_triangle *triangles, size_t count)
{
    vec3 low = {FLT_MAX, FLT_MAX, FLT_MAX}, high = {-FLT_MAX, -FLT_MAX, -FLT_MAX};
    for (size_t i = 0; i < count; i++) {
        glm_vec3_minv(low, triangles[i].center, low);
        glm_vec3_maxv(high, triangles[i].center, high);
    }
    int axis = 0;
    for (int k = 1; k < 3; k++) {
        if (high[k] - low[k] > high[axis] - low[axis]) axis = k;
    }
    float middle = (low[axis] + high[axis]) / 2.0f;
    size_t front = 0, back = 0;
    for (size_t i = 0; i < count; i++) {
        if (triangles[i].center[axis] < middle) {
            triangles[front++] = triangles[i];
        } else {
            b->spare[back++] = triangles[i];
        }
    }
    memcpy(triangles + front, b->spare, back * sizeof *triangles);
    return front;
}

/* Fills in the chunk at `index`, whose pieces are all that follow it. */
static void join_pieces(gait_mesh_data *out, size_t index)
{
    gait_chunk *whole = &out->chunks.items[index];
    *whole = whole[1];
    whole->lods[0].index_count = (uint32_t)out->indices.count - whole->lods[0].first_index;
    whole->vertex_count = (uint32_t)out->vertices.count - whole->first_vertex;
    whole->piece_count = (uint32_t)(out->chunks.count - index - 1);
    whole->awaits_lods = true;
    for (int k = 0; k < 3; k++) {
        float low = FLT_MAX, high = -FLT_MAX;
        for (const gait_chunk *piece = whole + 1; piece <= whole + whole->piece_count; piece++) {
            low = glm_min(low, piece->center[k] - piece->half[k]);
            high = glm_max(high, piece->center[k] + piece->half[k]);
        }
        whole->center[k] = (low + high) / 2.0f;
        whole->half[k] = high - whole->center[k];
    }
}

/* Halves the triangles until they fit in chunks of `most`. A chunk that is over half full is cut up
 * again, into its pieces. */
static bool add_chunks(chunk_builder *b, placed_triangle *triangles, size_t count, size_t most,
                       int depth)
{
    if (b->model->rig.node_count > 0 || (count <= most && count <= GAIT_CHUNK_TRIANGLES / 2))
        return add_chunk(b, triangles, count);
    if (count <= most) {
        size_t whole = b->out->chunks.count;
        bool added = gait_array_push(NULL, &b->out->chunks, (gait_chunk){0}) &&
                     add_chunks(b, triangles, count, PIECE_TRIANGLES, depth);
        if (added) join_pieces(b->out, whole);
        return added;
    }
    size_t front = depth < MAX_DEPTH ? divide(b, triangles, count) : 0;
    if (front == 0 || front == count) front = count / 2;
    return add_chunks(b, triangles, front, most, depth + 1) &&
           add_chunks(b, triangles + front, count - front, most, depth + 1);
}

static bool add_surface(chunk_builder *b, const gait_submesh *surface)
{
    const gait_material plain = {.color = {1.0f, 1.0f, 1.0f, 1.0f}, .image = -1};
    b->material = surface->material < 0 ? plain : b->model->materials[surface->material];
    for (uint32_t i = 0; i < surface->triangle_count; i++) {
        placed_triangle placed = {.triangle = surface->first_triangle + i};
        for (size_t corner = 0; corner < 3; corner++) {
            size_t index = b->part->indices[(size_t)placed.triangle * 3 + corner];
            glm_vec3_add(placed.center, &b->part->positions[index * 3], placed.center);
        }
        b->triangles[i] = placed;
    }
    return surface->triangle_count == 0 ||
           add_chunks(b, b->triangles, surface->triangle_count, GAIT_CHUNK_TRIANGLES, 0);
}

static gait_vec3 normal_at(const gait_part *part, size_t corner)
{
    return v3_from_floats(&part->normals[3 * (size_t)part->indices[corner]]);
}

/* Such normals add nothing, since the shader finds a face's own. But they split every vertex, and
 * split vertices cannot be simplified. */
static bool has_only_face_normals(const gait_part *part)
{
    for (size_t first = 0; first < 3 * (size_t)part->triangle_count; first += 3) {
        gait_vec3 a = gait_part_corner(part, first);
        gait_vec3 face = v3_cross(v3_sub(gait_part_corner(part, first + 1), a),
                                  v3_sub(gait_part_corner(part, first + 2), a));
        double least = SAME_NORMAL * v3_length(face);
        gait_vec3 normal = normal_at(part, first);
        if (fabs(v3_dot(normal, face)) < least || !v3_equal(normal, normal_at(part, first + 1)) ||
            !v3_equal(normal, normal_at(part, first + 2))) {
            return false;
        }
    }
    return true;
}

static bool add_part(gait_mesh_data *geometry, const gait_model *model, const gait_part *part,
                     uint32_t first_offset_row)
{
    chunk_builder b = {.out = geometry,
                       .model = model,
                       .part = part,
                       .first_offset_row = first_offset_row,
                       .copies = calloc(part->vertex_count, sizeof(uint32_t)),
                       .triangles = malloc(part->triangle_count * sizeof(placed_triangle)),
                       .spare = malloc(part->triangle_count * sizeof(placed_triangle))};
    b.has_normals = part->normals && (model->rig.node_count > 0 || !has_only_face_normals(part));
    if (part->skin >= 0)
        b.first_joint = gait_palette_first_joint(&model->rig, (uint32_t)part->skin);
    bool added = b.copies && b.triangles && b.spare;
    for (uint32_t i = 0; added && i < part->surface_count; i++) {
        added = add_surface(&b, &part->surfaces[i]);
    }
    free(b.copies);
    free(b.triangles);
    free(b.spare);
    return added;
}

bool gait_mesh_data_of_model(gait_mesh_data *geometry, const gait_model *model)
{
    if (!gait_array_push(NULL, &geometry->part_starts, 0)) return false;
    uint32_t offset_row = gait_palette_first_offset_row(&model->rig);
    for (uint32_t i = 0; i < model->part_count; i++) {
        if (!add_part(geometry, model, &model->parts[i], offset_row) ||
            !gait_array_push(NULL, &geometry->part_starts, (uint32_t)geometry->chunks.count)) {
            return false;
        }
        offset_row += gait_palette_offset_rows(&model->parts[i]);
    }
    return true;
}

void gait_mesh_data_free(gait_mesh_data *geometry)
{
    gait_array_free(NULL, &geometry->vertices);
    gait_array_free(NULL, &geometry->weights);
    gait_array_free(NULL, &geometry->indices);
    gait_array_free(NULL, &geometry->chunks);
    gait_array_free(NULL, &geometry->part_starts);
}
