/* A frame is: shadows, opaque surfaces, the sky, translucent surfaces, the finish onto the
 * caller's framebuffer, and then tiles, blob shadows, labels and lines. */
#include "render/renderer.h"

#include "base/math/vec3.h"
#include "base/system/file.h"
#include "render/gpu/dialect.h"
#include "render/gpu/row_texture.h"
#include "render/gpu/targets.h"
#include "render/overlay/overlay.h"
#include "render/overlay/tiles.h"
#include "render/passes/shadows.h"
#include <stdlib.h>
#include <string.h>

/* The grid repeats after this many metres, or any whole fraction of it. */
static const double GRID_PERIOD = 100.0;

/* In radians. A small window gets the detail of one with pixels of this size, or a surface could
 * stray so far from its shadow map as to shade itself. */
static const double LARGEST_PIXEL = 0.002;

/* How many triangles a pass can draw before it pays to reduce them, and how many may be simplified
 * in one frame, at about a microsecond each. */
enum {
    AFFORDABLE_ON_GPU = 1000000,
    AFFORDABLE_IN_SOFTWARE = 16000,
    SIMPLIFIED_ON_GPU = GAIT_CHUNK_TRIANGLES,
    SIMPLIFIED_IN_SOFTWARE = 8 * GAIT_CHUNK_TRIANGLES,
};

/* The block in frame.glsl. */
typedef struct {
    vec4 sun_axes[3], cascade_centers[GAIT_MAX_CASCADES];
    vec4 right, up, forward; /* the first two reach the picture's edge from one metre ahead */
    vec4 grid_origin;
    vec4 sizes;                     /* of the targets, and of the picture */
    float near, indoors, unused[2]; /* a driver may round the block up to a whole vec4 */
} frame_uniforms;

struct gait_renderer {
    gait_quality_settings settings;
    bool software;
    gait_shaders shaders;
    gait_gpu_meshes meshes;
    gait_draw_items items;
    gait_pass pass;
    gait_shadows shadows;
    gait_targets targets;
    gait_overlay overlay;
    gait_tile_table tiles;
    gait_row_texture palette;
    GLuint frame_buffer, no_vertices;
};

static bool runs_in_software(void)
{
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software Renderer",
                                        "Basic Render"};
    const char *renderer = gait_gl_renderer_name();
    for (size_t i = 0; renderer && i < GAIT_COUNT(names); i++) {
        if (strstr(renderer, names[i])) return true;
    }
    return false;
}

static bool find_shaders(gait_path *folder, const char *given, gait_error *error)
{
    if (!given && !gait_data_folder(folder, error)) return false;
    if (given ? gait_path_format(folder, "%s", given)
              : gait_path_join(folder, folder->text, "shaders")) {
        return true;
    }
    return gait_fail(error, GAIT_ERROR_LIMIT, "the path of the shader folder is too long");
}

static bool start(gait_renderer *renderer, const gait_renderer_desc *desc, gait_error *error)
{
    renderer->software = runs_in_software();
    renderer->pass = (gait_pass){.items = &renderer->items, .shaders = &renderer->shaders};
    renderer->pass.chosen.affordable =
        renderer->software ? AFFORDABLE_IN_SOFTWARE : AFFORDABLE_ON_GPU;
    gait_samplers_make(renderer->pass.samplers, renderer->software);
    glGenVertexArrays(1, &renderer->no_vertices);
    glGenBuffers(1, &renderer->frame_buffer);
    if (!gait_gpu_meshes_start(&renderer->meshes) ||
        !gait_overlay_start(&renderer->overlay, desc->font)) {
        return gait_fail_memory(error);
    }
    return find_shaders(&renderer->shaders.folder, desc->shader_folder, error) &&
           gait_renderer_set_quality(renderer, desc->quality, error);
}

gait_renderer *gait_renderer_create(const gait_renderer_desc *desc, gait_error *error)
{
    if (!gait_gl_load(desc->loader)) {
        gait_error_set(error, GAIT_ERROR_SYSTEM, "the graphics driver does not offer OpenGL 3.3");
        return NULL;
    }
    gait_renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer ? start(renderer, desc, error) : gait_fail_memory(error)) return renderer;
    gait_renderer_destroy(renderer);
    return NULL;
}

void gait_renderer_destroy(gait_renderer *renderer)
{
    if (!renderer) return;
    gait_overlay_free(&renderer->overlay);
    gait_tile_table_free(&renderer->tiles);
    gait_targets_free(&renderer->targets);
    gait_shadows_free(&renderer->shadows);
    gait_pass_free(&renderer->pass);
    gait_draw_items_free(&renderer->items);
    gait_gpu_meshes_free(&renderer->meshes);
    gait_shaders_free(&renderer->shaders);
    gait_row_texture_free(&renderer->palette);
    glDeleteBuffers(1, &renderer->frame_buffer);
    glDeleteVertexArrays(1, &renderer->no_vertices);
    free(renderer);
}

bool gait_renderer_set_quality(gait_renderer *renderer, gait_quality quality, gait_error *error)
{
    if (quality == GAIT_QUALITY_AUTO) {
        quality = renderer->software ? GAIT_QUALITY_LOW : GAIT_QUALITY_HIGH;
    }
    gait_quality_settings settings = gait_settings_for(quality);
    if (!gait_shaders_build(&renderer->shaders, &settings, error)) return false;
    renderer->settings = settings;
    gait_targets_free(&renderer->targets);
    gait_shadows_free(&renderer->shadows);
    return true;
}

gait_shader_reload gait_renderer_reload_shaders(gait_renderer *renderer, gait_error *error)
{
    if (!gait_shaders_are_stale(&renderer->shaders)) return GAIT_SHADERS_UNCHANGED;
    uint64_t caster = renderer->shaders.hashes[GAIT_PROGRAM_SHADOW];
    if (!gait_shaders_build(&renderer->shaders, &renderer->settings, error)) {
        return GAIT_SHADERS_BROKEN;
    }
    if (renderer->shaders.hashes[GAIT_PROGRAM_SHADOW] != caster) {
        gait_shadows_free(&renderer->shadows); /* the kept ones came from the old shaders */
    }
    return GAIT_SHADERS_RELOADED;
}

gait_render_counts gait_renderer_counts(const gait_renderer *renderer)
{
    return renderer->pass.counts;
}

static void send_frame(gait_renderer *renderer, const frame_uniforms *frame)
{
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->frame_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *frame, frame, GL_STREAM_DRAW);
}

static void describe_view(frame_uniforms *frame, const gait_render_view *view,
                          const gait_targets *targets)
{
    gait_vec3 at = view->position;
    *frame = (frame_uniforms){.sizes = {(float)targets->width, (float)targets->height,
                                        (float)view->width, (float)view->height},
                              .near = (float)view->near};
    gait_to_floats(v3_scale(view->right, view->tan_x), frame->right);
    gait_to_floats(v3_scale(view->up, view->tan_y), frame->up);
    gait_vec3 middle =
        v3_along(v3_along(view->forward, view->right, -view->skew_x), view->up, -view->skew_y);
    gait_to_floats(middle, frame->forward);
    for (int i = 0; i < 3; i++) gait_to_floats(view->sun_axes[i], frame->sun_axes[i]);
    gait_to_floats(v3(fmod(at.x, GRID_PERIOD), fmod(at.y, GRID_PERIOD), fmod(at.z, GRID_PERIOD)),
                   frame->grid_origin);
}

static void fill_picture(const gait_renderer *renderer, gait_program program)
{
    glUseProgram(renderer->shaders.programs[program]);
    glBindVertexArray(renderer->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void draw_surfaces(gait_renderer *renderer, gait_render_view *view, gait_draw_item_role role)
{
    const gait_targets *targets = &renderer->targets;
    double pixel = 2.0 * view->tan_y / targets->height;
    gait_choice_desc desc = {role, &view->frustum, .least_radius.radians = (float)(pixel / 2.0),
                             .tolerance.radians = (float)(renderer->settings.lod_error *
                                                          gait_min(pixel, LARGEST_PIXEL))};
    if (role == GAIT_ITEM_OPAQUE && renderer->software && renderer->settings.samples == 1) {
        desc.view = view;
        desc.width = targets->width;
        desc.height = targets->height;
    }
    gait_pass_draw(&renderer->pass, &desc, view->to_clip);
}

static void draw_world(gait_renderer *renderer, gait_render_view *view)
{
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->targets.framebuffer);
    glViewport(0, 0, renderer->targets.width, renderer->targets.height);
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_surfaces(renderer, view, GAIT_ITEM_OPAQUE);
    glDepthMask(GL_FALSE);
    fill_picture(renderer, GAIT_PROGRAM_SKY);

    /* Pushed back, so that water's sides do not flicker through the walls of its pool. */
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.0f, 4.0f);
    glEnable(GL_BLEND);
    draw_surfaces(renderer, view, GAIT_ITEM_TRANSLUCENT);
    glDisable(GL_BLEND);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDepthMask(GL_TRUE);
}

static void finish(gait_renderer *renderer, const gait_render_view *view, GLuint framebuffer)
{
    const gait_targets *targets = &renderer->targets;
    glDisable(GL_DEPTH_TEST);
    gait_targets_resolve(targets);
    gait_bind_texture(GAIT_UNIT_COLOR, GL_TEXTURE_2D, targets->color);
    gait_bind_texture(GAIT_UNIT_DEPTH, GL_TEXTURE_2D, targets->depth);
    if (renderer->settings.occlusion) {
        glBindFramebuffer(GL_FRAMEBUFFER, targets->occlusion_framebuffer);
        glViewport(0, 0, (targets->width + 1) / 2, (targets->height + 1) / 2);
        fill_picture(renderer, GAIT_PROGRAM_OCCLUSION);
        gait_bind_texture(GAIT_UNIT_OCCLUSION, GL_TEXTURE_2D, targets->occlusion);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, view->width, view->height);
    fill_picture(renderer, GAIT_PROGRAM_FINISH);
}

void gait_renderer_draw(gait_renderer *renderer, const gait_draw_list *draw_list, int width,
                        int height)
{
    if (width < 1 || height < 1) return; /* a minimised window */
    GLint framebuffer;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);

    gait_render_view view;
    frame_uniforms frame;
    gait_render_view_set(&view, draw_list, width, height);
    gait_targets_fit(&renderer->targets, &renderer->settings, width, height);
    gait_draw_items_gather(&renderer->items, draw_list, &view, &renderer->meshes);
    describe_view(&frame, &view, &renderer->targets);
    frame.indoors = (float)draw_list->indoors;
    renderer->pass.counts = (gait_render_counts){0};
    renderer->pass.chosen.simplifying_budget =
        renderer->software ? SIMPLIFIED_IN_SOFTWARE : SIMPLIFIED_ON_GPU;
    gait_row_texture_fill(&renderer->palette, GAIT_UNIT_JOINTS, renderer->items.palette.items,
                          renderer->items.palette.count / 4);
    send_frame(renderer, &frame); /* casters need the block too, though not what they add to it */
    gait_shadows_draw(&renderer->shadows, &renderer->settings, &view, &renderer->pass,
                      frame.cascade_centers);
    send_frame(renderer, &frame);
    draw_world(renderer, &view);
    finish(renderer, &view, (GLuint)framebuffer);

    glEnable(GL_BLEND);
    if (gait_tile_table_bind(&renderer->tiles, &draw_list->tiles, &view, &renderer->shaders))
        fill_picture(renderer, GAIT_PROGRAM_TILES);
    gait_overlay_draw(&renderer->overlay, draw_list, &view, &renderer->shaders);
    glDisable(GL_BLEND);
    glBindVertexArray(0);
    glActiveTexture(GL_TEXTURE0);
    gait_gpu_meshes_end_frame(&renderer->meshes);
}
