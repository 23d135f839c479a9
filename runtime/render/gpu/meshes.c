#include "render/gpu/meshes.h"

#include "render/geometry/lod.h"
#include "render/geometry/primitives.h"
#include "render/gpu/texture.h"
#include <stdlib.h>

enum { FRAMES_KEPT = 64 };

static const uint32_t BALL_SEGMENTS[GAIT_BALL_DETAILS] = {8, 16, 32, 64, 160};

static void fill(GLenum target, GLuint buffer, const void *bytes, size_t size)
{
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, bytes, GL_STATIC_DRAW);
}

static void point_at(GLuint attribute, GLint size, GLenum type, size_t stride, size_t offset)
{
    glEnableVertexAttribArray(attribute);
    if (type == GL_UNSIGNED_INT) {
        glVertexAttribIPointer(attribute, size, type, (GLsizei)stride, gait_buffer_offset(offset));
    } else {
        /* Signed bytes go as they are: normalized by OpenGL 3.3's rule, 0 becomes 1/255. */
        glVertexAttribPointer(attribute, size, type, type == GL_UNSIGNED_BYTE, (GLsizei)stride,
                              gait_buffer_offset(offset));
    }
}

static void upload(gait_gpu_meshes *meshes, gait_gpu_mesh *mesh)
{
    gait_mesh_data *from = &mesh->layout;
    mesh->serial = meshes->serial++;
    glGenVertexArrays(1, &mesh->vertex_array);
    glBindVertexArray(mesh->vertex_array);
    glGenBuffers(1, &mesh->index_buffer);
    glGenBuffers(1, &mesh->vertex_buffer);
    mesh->index_room = from->indices.count;
    fill(GL_ELEMENT_ARRAY_BUFFER, mesh->index_buffer, from->indices.items,
         from->indices.count * sizeof(uint32_t));

    size_t stride = sizeof(gait_draw_vertex);
    fill(GL_ARRAY_BUFFER, mesh->vertex_buffer, from->vertices.items, from->vertices.count * stride);
    point_at(GAIT_ATTRIBUTE_POSITION, 3, GL_FLOAT, stride, offsetof(gait_draw_vertex, position));
    point_at(GAIT_ATTRIBUTE_NORMAL, 4, GL_BYTE, stride, offsetof(gait_draw_vertex, normal));
    point_at(GAIT_ATTRIBUTE_COLOR, 4, GL_UNSIGNED_BYTE, stride, offsetof(gait_draw_vertex, color));
    point_at(GAIT_ATTRIBUTE_UV, 2, GL_FLOAT, stride, offsetof(gait_draw_vertex, uv));

    if (from->weights.count > 0) {
        stride = sizeof(gait_draw_weights);
        glGenBuffers(1, &mesh->weight_buffer);
        fill(GL_ARRAY_BUFFER, mesh->weight_buffer, from->weights.items,
             from->weights.count * stride);
        point_at(GAIT_ATTRIBUTE_JOINTS, 4, GL_UNSIGNED_INT, stride, 0);
        point_at(GAIT_ATTRIBUTE_WEIGHTS, 4, GL_FLOAT, stride, offsetof(gait_draw_weights, weights));
        point_at(GAIT_ATTRIBUTE_OFFSET_ROW, 1, GL_UNSIGNED_INT, stride,
                 offsetof(gait_draw_weights, offset_row));
        gait_array_free(NULL, &from->indices);
        gait_array_free(NULL, &from->vertices);
        gait_array_free(NULL, &from->weights);
    }
    for (GLuint i = 0; i < 4; i++) {
        glEnableVertexAttribArray(GAIT_ATTRIBUTE_PLACEMENT + i);
        glVertexAttribDivisor(GAIT_ATTRIBUTE_PLACEMENT + i, 1);
    }
}

static void release(gait_gpu_mesh *mesh)
{
    glDeleteVertexArrays(1, &mesh->vertex_array);
    glDeleteBuffers(3, (GLuint[]){mesh->index_buffer, mesh->vertex_buffer, mesh->weight_buffer});
    if (mesh->textures) glDeleteTextures((GLsizei)mesh->texture_count, mesh->textures);
    free(mesh->textures);
    gait_mesh_data_free(&mesh->layout);
}

bool gait_gpu_meshes_start(gait_gpu_meshes *meshes)
{
    if (!gait_mesh_data_of_box(&meshes->box.layout)) return false;
    upload(meshes, &meshes->box);
    for (int i = GAIT_BALL_DETAILS - 1; i >= 0; i--) {
        if (!gait_mesh_data_of_ball(&meshes->balls[i].layout, BALL_SEGMENTS[i])) return false;
        upload(meshes, &meshes->balls[i]);
    }
    return true;
}

static void load(gait_gpu_meshes *meshes, gait_gpu_mesh *mesh, const gait_model *model)
{
    mesh->textures = calloc(model->image_count + 1, sizeof(GLuint));
    if (!mesh->textures || !gait_mesh_data_of_model(&mesh->layout, model)) {
        gait_mesh_data_free(&mesh->layout); /* it stays, empty, so as not to be tried every frame */
        return;
    }
    upload(meshes, mesh);
    mesh->texture_count = model->image_count;
    for (uint32_t i = 0; i < model->image_count; i++) {
        mesh->textures[i] = gait_texture_of_image(&model->images[i]);
    }
}

gait_gpu_mesh *gait_gpu_mesh_of(gait_gpu_meshes *meshes, const gait_model *model)
{
    gait_gpu_mesh **bucket = &meshes->buckets[model->hash % GAIT_MESH_BUCKETS], *mesh = *bucket;
    while (mesh && mesh->hash != model->hash) mesh = mesh->next;
    if (!mesh) {
        mesh = calloc(1, sizeof *mesh);
        if (!mesh) return NULL;
        mesh->hash = model->hash;
        mesh->next = *bucket;
        *bucket = mesh;
        load(meshes, mesh, model);
    }
    mesh->last_frame = meshes->frame;
    return mesh;
}

void gait_gpu_mesh_simplify(gait_gpu_mesh *mesh, gait_chunk *chunk)
{
    size_t first = mesh->layout.indices.count;
    gait_chunk_simplify(&mesh->layout, chunk);
    size_t count = mesh->layout.indices.count;
    if (count == first) return;
    glBindVertexArray(mesh->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->index_buffer);
    if (count > mesh->index_room) {
        mesh->index_room = count + count / 2;
        fill(GL_ELEMENT_ARRAY_BUFFER, mesh->index_buffer, NULL,
             mesh->index_room * sizeof(uint32_t));
        first = 0;
    }
    glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, (GLintptr)(first * sizeof(uint32_t)),
                    (GLsizeiptr)((count - first) * sizeof(uint32_t)),
                    &mesh->layout.indices.items[first]);
}

gait_gpu_mesh *gait_gpu_ball(gait_gpu_meshes *meshes, double radius)
{
    /* A polygon of n sides falls short of its circle by about 5 r / n^2. */
    int detail = 0;
    while (detail < GAIT_BALL_DETAILS - 1 &&
           5.0 * radius > 0.6 * BALL_SEGMENTS[detail] * BALL_SEGMENTS[detail]) {
        detail++;
    }
    return &meshes->balls[detail];
}

static void drop_unused_since(gait_gpu_meshes *meshes, uint64_t frame)
{
    for (size_t i = 0; i < GAIT_MESH_BUCKETS; i++) {
        for (gait_gpu_mesh **link = &meshes->buckets[i]; *link;) {
            gait_gpu_mesh *mesh = *link;
            if (mesh->last_frame >= frame) {
                link = &mesh->next;
                continue;
            }
            *link = mesh->next;
            release(mesh);
            free(mesh);
        }
    }
}

void gait_gpu_meshes_end_frame(gait_gpu_meshes *meshes)
{
    if (++meshes->frame % FRAMES_KEPT == 0) drop_unused_since(meshes, meshes->frame - FRAMES_KEPT);
}

void gait_gpu_meshes_free(gait_gpu_meshes *meshes)
{
    drop_unused_since(meshes, UINT64_MAX);
    release(&meshes->box);
    for (int i = 0; i < GAIT_BALL_DETAILS; i++) release(&meshes->balls[i]);
}
