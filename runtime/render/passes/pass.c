#include "render/passes/pass.h"

#include "render/gpu/dialect.h"
#include <stdlib.h>

enum { MAX_RANGES = 256 };

#define ORDER_BY(a, b) \
    if ((a) != (b)) return (a) < (b) ? -1 : 1

/* Zero if one call could draw both. */
static int compare_state(const gait_chosen_item *left, const gait_chosen_item *right)
{
    const gait_draw_item *a = left->item, *b = right->item;
    ORDER_BY(b->mesh->serial, a->mesh->serial); /* boxes last: the floor is usually one */
    ORDER_BY(a->chunk->image, b->chunk->image);
    ORDER_BY(gait_sampler_index(a->chunk->sampling), gait_sampler_index(b->chunk->sampling));
    ORDER_BY(a->chunk->alpha_cutoff, b->chunk->alpha_cutoff);
    ORDER_BY(a->chunk->closed, b->chunk->closed);
    ORDER_BY(a->chunk->single_sided, b->chunk->single_sided);
    ORDER_BY(a->around_camera, b->around_camera);
    ORDER_BY(a->posed, b->posed);
    ORDER_BY(a->chunk->blended, b->chunk->blended);
    ORDER_BY(left->is_culled, right->is_culled);
    return 0;
}

static int compare_opaque(const void *left, const void *right)
{
    const gait_chosen_item *a = left, *b = right;
    int state = compare_state(a, b);
    if (state != 0) return state;
    if (gait_draw_item_is_instanced(a->item)) {
        ORDER_BY(a->first_index, b->first_index);
    } else {
        ORDER_BY(a->item->placement, b->item->placement);
    }
    ORDER_BY(a->order, b->order);
    ORDER_BY(a->item, b->item);
    return 0;
}

static int compare_translucent(const void *left, const void *right)
{
    const gait_draw_item *a = ((const gait_chosen_item *)left)->item,
                         *b = ((const gait_chosen_item *)right)->item;
    ORDER_BY(b->around_camera, a->around_camera);
    ORDER_BY(b->distance, a->distance);
    ORDER_BY(a, b);
    return 0;
}

/* What is set in OpenGL, so that it is not set again. */
typedef struct {
    bool shadow, translucent;
    float *to_clip;
    GLuint program;
    GLint cutoff_location;
} draw_state;

/* A figure that is made translucent as a whole. */
static bool is_ghost(const gait_draw_item *item)
{
    return item->posed && item->roles == GAIT_ITEM_TRANSLUCENT && !item->chunk->blended;
}

/* What is partly opaque is drawn twice. Its opaque pixels go first, so that they hide what is
 * behind them whatever the order of its triangles. */
static float cutoff_of(const draw_state *state, const gait_chunk *chunk)
{
    if (!chunk->blended || state->translucent) return chunk->alpha_cutoff;
    return state->shadow ? 0.5f : 0.98f;
}

static void set_state(const gait_pass *pass, draw_state *state, const gait_chosen_item *chosen)
{
    const gait_draw_item *item = chosen->item;
    const gait_chunk *chunk = item->chunk;
    float cutoff = cutoff_of(state, chunk);
    gait_paint paint = chunk->image < 0 ? GAIT_PAINT_PLAIN
                       : cutoff > 0.0f  ? GAIT_PAINT_CUTOUT
                       : state->shadow  ? GAIT_PAINT_PLAIN
                                        : GAIT_PAINT_TEXTURED;
    gait_program first = state->shadow ? GAIT_PROGRAM_SHADOW : GAIT_PROGRAM_SURFACE;
    GLuint program = pass->shaders->programs[gait_program_variant(first, paint, item->posed)];
    if (program != state->program) {
        state->program = program;
        state->cutoff_location = glGetUniformLocation(program, "alpha_cutoff");
        glUseProgram(program);
        glUniformMatrix4fv(glGetUniformLocation(program, "to_clip"), 1, GL_FALSE, state->to_clip);
        glUniform1i(glGetUniformLocation(program, "translucent"), state->translucent);
    }
    if (paint == GAIT_PAINT_CUTOUT) glUniform1f(state->cutoff_location, cutoff);
    if (paint != GAIT_PAINT_PLAIN) {
        gait_bind_texture(GAIT_UNIT_IMAGE, GL_TEXTURE_2D, item->mesh->textures[chunk->image]);
        glBindSampler(GAIT_UNIT_IMAGE, pass->samplers[gait_sampler_index(chunk->sampling)]);
    }
    if (chunk->closed || chunk->single_sided) {
        glEnable(GL_CULL_FACE);
        glCullFace(chunk->closed && item->around_camera ? GL_FRONT : GL_BACK);
    } else {
        glDisable(GL_CULL_FACE);
    }
    glBindVertexArray(item->mesh->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER,
                 chosen->is_culled ? pass->culled_index_buffer : item->mesh->index_buffer);
}

static void point_at_placement(size_t index)
{
    for (GLuint i = 0; i < 4; i++) {
        size_t offset = index * sizeof(gait_draw_instance) + i * sizeof(vec4);
        glVertexAttribPointer(GAIT_ATTRIBUTE_PLACEMENT + i, 4, GL_FLOAT, GL_FALSE,
                              sizeof(gait_draw_instance), gait_buffer_offset(offset));
    }
}

/* The same triangles in many places. Returns how many of the items it drew. */
static size_t draw_instances(const gait_chosen_item *items, size_t available)
{
    size_t count = 1;
    while (count < available && items[count].first_index == items->first_index &&
           compare_state(&items[count], items) == 0) {
        count++;
    }
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)items->index_count, GL_UNSIGNED_INT,
                            gait_buffer_offset(items->first_index * sizeof(uint32_t)),
                            (GLsizei)count);
    return count;
}

/* Many chunks in one place. Returns how many of the items it drew. */
static size_t draw_ranges(const gait_chosen_item *items, size_t available)
{
    GLsizei sizes[MAX_RANGES];
    const void *starts[MAX_RANGES];
    size_t count = 0;
    for (; count < available && count < MAX_RANGES; count++) {
        const gait_chosen_item *next = &items[count];
        if (next->item->placement != items->item->placement || compare_state(next, items) != 0)
            break;
        sizes[count] = (GLsizei)next->index_count;
        starts[count] = gait_buffer_offset(next->first_index * sizeof(uint32_t));
    }
    gait_gl_draw_ranges(sizes, starts, (GLsizei)count);
    return count;
}

static size_t draw_run(const gait_chosen_item *items, size_t available)
{
    return gait_draw_item_is_instanced(items->item) ? draw_instances(items, available)
                                                    : draw_ranges(items, available);
}

/* Without this a ghost's face would show through the back of its head. */
static void draw_depth_only(const gait_chosen_item *items, size_t available)
{
    glDepthMask(GL_TRUE);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_run(items, available);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_FALSE);
}

static void stream(GLenum target, GLuint *buffer, const void *bytes, size_t size)
{
    if (size == 0) return;
    if (!*buffer) glGenBuffers(1, buffer);
    glBindBuffer(target, *buffer);
    glBufferData(target, (GLsizeiptr)size, bytes, GL_STREAM_DRAW);
}

void gait_pass_draw(gait_pass *pass, const gait_choice_desc *desc, mat4 to_clip)
{
    gait_choose(&pass->chosen, pass->items, desc);
    gait_draw_item_role role = desc->role;
    gait_chosen_item *chosen = pass->chosen.items.items;
    size_t count = pass->chosen.items.count;
    if (count == 0 || !gait_array_reserve(NULL, &pass->placements, count)) return;
    qsort(chosen, count, sizeof *chosen,
          role == GAIT_ITEM_TRANSLUCENT ? compare_translucent : compare_opaque);
    for (size_t i = 0; i < count; i++) {
        pass->placements.items[i] = pass->items->placements.items[chosen[i].item->placement];
        pass->counts.triangles += chosen[i].index_count / 3;
    }
    stream(GL_ARRAY_BUFFER, &pass->placement_buffer, pass->placements.items,
           count * sizeof(gait_draw_instance));
    glBindVertexArray(chosen->item->mesh->vertex_array); /* an index buffer is bound to one */
    stream(GL_ELEMENT_ARRAY_BUFFER, &pass->culled_index_buffer, pass->chosen.culler.indices.items,
           pass->chosen.culler.indices.count * sizeof(uint32_t));

    draw_state state = {.shadow = role >= GAIT_ITEM_STILL_CASTER,
                        .translucent = role == GAIT_ITEM_TRANSLUCENT,
                        .to_clip = to_clip[0]};
    for (size_t i = 0; i < count; pass->counts.draw_calls++) {
        set_state(pass, &state, &chosen[i]);
        point_at_placement(i);
        if (is_ghost(chosen[i].item)) draw_depth_only(chosen + i, count - i);
        i += draw_run(chosen + i, count - i);
    }
    glDisable(GL_CULL_FACE);
    glBindSampler(GAIT_UNIT_IMAGE, 0);
}

void gait_pass_free(gait_pass *pass)
{
    glDeleteBuffers(1, &pass->placement_buffer);
    glDeleteBuffers(1, &pass->culled_index_buffer);
    glDeleteSamplers(GAIT_SAMPLERS, pass->samplers);
    gait_choice_free(&pass->chosen);
    gait_array_free(NULL, &pass->placements);
}
