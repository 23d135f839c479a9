#include "render/overlay/overlay.h"

#include "base/math/quat.h"
#include "render/gpu/meshes.h"
#include "render/overlay/labels.h"

bool gait_overlay_start(gait_overlay *overlay, const char *font)
{
    glGenVertexArrays(1, &overlay->vertex_array);
    glGenBuffers(1, &overlay->buffer);
    glBindVertexArray(overlay->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, overlay->buffer);
    const size_t offsets[] = {offsetof(gait_overlay_vertex, x), offsetof(gait_overlay_vertex, u),
                              offsetof(gait_overlay_vertex, color)};
    for (GLuint i = 0; i < GAIT_COUNT(offsets); i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, i == 1 ? 3 : 4, GL_FLOAT, GL_FALSE, sizeof(gait_overlay_vertex),
                              gait_buffer_offset(offsets[i]));
    }
    overlay->font = gait_font_create(font);
    return overlay->font != NULL;
}

void gait_overlay_free(gait_overlay *overlay)
{
    gait_font_destroy(overlay->font);
    glDeleteVertexArrays(1, &overlay->vertex_array);
    glDeleteBuffers(1, &overlay->buffer);
    gait_array_free(NULL, &overlay->vertices);
}

/* Cuts the line down to where dot(normal, point) >= least. False if nothing is left. */
static bool clip(gait_vec3 ends[2], gait_vec3 normal, double least)
{
    double a = v3_dot(ends[0], normal) - least, b = v3_dot(ends[1], normal) - least;
    if (a >= 0.0 && b >= 0.0) return true;
    if (!(a >= 0.0 || b >= 0.0)) return false;
    ends[a < 0.0 ? 0 : 1] = v3_lerp(ends[0], ends[1], a / (a - b));
    return true;
}

static bool clip_to_view(gait_vec3 ends[2], const gait_render_view *view)
{
    double wide = view->tan_x * 1.05, high = view->tan_y * 1.05;
    return clip(ends, v3(0.0, 0.0, 1.0), view->near) && clip(ends, v3(1.0, 0.0, wide), 0.0) &&
           clip(ends, v3(-1.0, 0.0, wide), 0.0) && clip(ends, v3(0.0, 1.0, high), 0.0) &&
           clip(ends, v3(0.0, -1.0, high), 0.0);
}

static void add_line(gait_overlay *overlay, const gait_draw_line *line,
                     const gait_render_view *view)
{
    gait_vec3 ends[] = {gait_to_view_space(view, line->from), gait_to_view_space(view, line->to)};
    if (!clip_to_view(ends, view)) return;
    double focal = gait_render_view_focal(view);
    gait_vec3 pixels[2];
    for (int i = 0; i < 2; i++)
        pixels[i] = v3_scale(v3(ends[i].x, ends[i].y, 0.0), focal / ends[i].z);
    gait_vec3 along = v3_normalized(v3_sub(pixels[1], pixels[0]));
    if (!v3_is_finite(along) || v3_equal(along, GAIT_ZERO)) return;

    double half = gait_max((double)line->width * view->height / 720.0, 1.0) / 2.0;
    gait_overlay_vertex corners[4];
    for (int i = 0; i < 4; i++) {
        int end = i / 2;
        double out = (i == 1 || i == 2 ? 1.0 : -1.0) * (half + 0.5);
        corners[i] = (gait_overlay_vertex){
            .x = (float)(pixels[end].x - along.y * out),
            .y = (float)(pixels[end].y + along.x * out),
            /* Brought forward, so that one that lies on a surface is not lost in it. */
            .nearness = (float)(1.02 / gait_max(ends[end].z - 0.02, 1e-3)),
            .hidden = line->xray ? 0.3f : 0.0f,
            .u = (float)out,
            .v = (float)half,
            .color = line->color};
    }
    gait_quads_add(&overlay->vertices, corners);
}

static void add_blob_shadow(gait_overlay *overlay, const gait_blob_shadow *blob,
                            const gait_render_view *view)
{
    double camera_height = v3_dot(v3_sub(view->position, blob->center), blob->normal);
    if (!(camera_height > 0.0)) return;
    gait_quat tilt = gait_quat_between(GAIT_UP, blob->normal);
    gait_overlay_vertex corners[4];
    for (int i = 0; i < 4; i++) {
        gait_vec3 corner = v3(i == 1 || i == 2 ? 1.0 : -1.0, 0.0, i < 2 ? 1.0 : -1.0);
        gait_vec3 point = v3_along(blob->center, gait_quat_rotate(tilt, corner), blob->radius);
        gait_vec3 seen = gait_to_view_space(view, point);
        if (!(seen.z > view->near)) return;
        double pixels = gait_render_view_focal(view) / seen.z;
        corners[i] = (gait_overlay_vertex){.x = (float)(seen.x * pixels),
                                           .y = (float)(seen.y * pixels),
                                           .nearness = (float)(1.0 / seen.z),
                                           .u = (float)corner.x,
                                           .v = (float)corner.z,
                                           .detail = (float)camera_height,
                                           .color.a = blob->strength};
    }
    gait_quads_add(&overlay->vertices, corners);
}

static void draw_between(GLuint program, size_t first, size_t end)
{
    glUseProgram(program);
    glDrawArrays(GL_TRIANGLES, (GLint)first, (GLsizei)(end - first));
}

void gait_overlay_draw(gait_overlay *overlay, const gait_draw_list *draw_list,
                       const gait_render_view *view, const gait_shaders *shaders)
{
    overlay->vertices.count = 0;
    gait_font_begin_frame(overlay->font);
    gait_labels_lay_out(&overlay->vertices, overlay->font, draw_list, view);
    size_t first_blob = overlay->vertices.count;
    for (size_t i = 0; i < draw_list->blob_shadows.count; i++)
        add_blob_shadow(overlay, &draw_list->blob_shadows.items[i], view);
    size_t first_line = overlay->vertices.count;
    for (size_t i = 0; i < draw_list->lines.count; i++)
        add_line(overlay, &draw_list->lines.items[i], view);
    size_t count = overlay->vertices.count;
    if (count == 0) return;

    glBindVertexArray(overlay->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, overlay->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof(gait_overlay_vertex)),
                 overlay->vertices.items, GL_STREAM_DRAW);
    draw_between(shaders->programs[GAIT_PROGRAM_BLOB_SHADOW], first_blob, first_line);
    draw_between(shaders->programs[GAIT_PROGRAM_LABEL], 0, first_blob);
    /* Last, because a word can be read through a line, but a sign would hide a trail. */
    draw_between(shaders->programs[GAIT_PROGRAM_LINE], first_line, count);
}
