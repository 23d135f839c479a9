/* A small picture with no display, a draw list to render on it, and ways to ask what came out. */
#ifndef GAIT_TESTS_RENDER_CANVAS_H
#define GAIT_TESTS_RENDER_CANVAS_H

#include "base/math/quat.h"
#include "platform/window/offscreen.h"
#include "render/draw/wire_shapes.h"
#include "render/gpu/picture.h"
#include "render/renderer.h"
#include "support/scratch.h"
#include "support/testing.h"
#include <glad/gl.h>

enum { WIDTH = 256, HEIGHT = 192 };

#define RED ((gait_srgba){0.9f, 0.1f, 0.1f, 1.0f})
#define GREY ((gait_srgba){0.7f, 0.7f, 0.7f, 1.0f})

typedef struct {
    int r, g, b;
} rgb;

static gait_renderer *renderer;
static gait_draw_list draw_list;
static gait_picture picture;
static gait_offscreen *offscreen;

static inline void use_renderer(const char *shader_folder, const char *font)
{
    gait_error error;
    gait_renderer_destroy(renderer);
    renderer = gait_renderer_create(
        &(gait_renderer_desc){gait_offscreen_function, GAIT_QUALITY_LOW, shader_folder, font},
        &error);
    if (!renderer) fail_msg("%s", error.message);
}

static inline void copy_shader(void *user, const char *name)
{
    (void)user;
    gait_path path;
    gait_path_join(&path, "shaders", name);
    scratch_copy(path.text, name);
}

/* Into the scratch folder, where a test may change them. */
static inline void copy_shaders(void)
{
    assert_true(gait_folder_list("shaders", copy_shader, NULL, NULL));
}

static inline int open_canvas(void **state)
{
    (void)state;
    gait_error error;
    offscreen = gait_offscreen_create(WIDTH, HEIGHT, &error);
    if (!offscreen) fail_msg("%s", error.message);
    use_renderer("shaders", NULL);
    return 0;
}

static inline int close_canvas(void **state)
{
    (void)state;
    gait_picture_free(&picture);
    gait_draw_list_free(&draw_list);
    gait_renderer_destroy(renderer);
    gait_offscreen_destroy(offscreen);
    scratch_remove();
    return 0;
}

static inline void look_from(gait_vec3 position, double pitch, double yaw)
{
    gait_draw_list_clear(&draw_list);
    draw_list.camera.position = position;
    draw_list.camera.rotation = gait_quat_euler(pitch, yaw, 0.0);
}

static inline void add_box(gait_vec3 center, gait_vec3 half, gait_srgba color, gait_finish finish)
{
    gait_draw_list_add(&draw_list, &(gait_instance){.finish = finish,
                                                    .position = center,
                                                    .rotation = GAIT_NO_ROTATION,
                                                    .size = half,
                                                    .color = color});
}

static inline void add_model(const struct gait_model *model)
{
    assert_non_null(model);
    gait_draw_list_add(&draw_list, &(gait_instance){.shape = GAIT_DRAW_MODEL,
                                                    .finish = GAIT_FINISH_GRID,
                                                    .rotation = GAIT_NO_ROTATION,
                                                    .size = {1, 1, 1},
                                                    .color = {1, 1, 1, 1},
                                                    .model = model,
                                                    .part = GAIT_ALL_PARTS});
}

/* Fills `picture`, and fails on any OpenGL error. */
static inline void draw(void)
{
    gait_renderer_draw(renderer, &draw_list, WIDTH, HEIGHT);
    gait_picture_free(&picture);
    assert_true(gait_picture_read(&picture, WIDTH, HEIGHT, NULL));
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static inline rgb pixel(int x, int y)
{
    assert_in_range(x, 0, WIDTH - 1);
    assert_in_range(y, 0, HEIGHT - 1);
    const uint8_t *at = &picture.rgb[(y * WIDTH + x) * 3];
    return (rgb){at[0], at[1], at[2]};
}

static inline rgb pixel_at(gait_vec3 point)
{
    double x, y;
    assert_true(gait_draw_list_project(&draw_list.camera, point, WIDTH, HEIGHT, &x, &y));
    return pixel((int)x, (int)y);
}

static inline int brightness(rgb color)
{
    return (color.r + color.g + color.b) / 3;
}

static inline bool is_red(rgb color)
{
    return color.r > color.g + 70 && color.r > color.b + 70;
}

static inline bool is_sky(rgb color)
{
    return color.b > 200 && color.b > color.r + 20;
}

static inline int count_pixels(bool (*counts)(rgb))
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) count += counts(pixel(i % WIDTH, i / WIDTH));
    return count;
}

#endif
