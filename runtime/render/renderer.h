/* Renders a draw list with OpenGL 3.3 or WebGL2. Every call needs the context that the renderer was
 * made in to be current. */
#ifndef GAIT_RENDER_RENDERER_H
#define GAIT_RENDER_RENDERER_H

#include "render/draw/draw_list.h"
#include "render/draw/quality.h"
#include "render/passes/counts.h"

typedef struct gait_renderer gait_renderer;

/* glfwGetProcAddress, or gait_offscreen_function. */
typedef void (*gait_gl_function)(void);
typedef gait_gl_function (*gait_gl_loader)(const char *name);

typedef struct {
    gait_gl_loader loader;
    gait_quality quality;
    const char *shader_folder; /* NULL: shaders/ in the data folder */
    const char *font; /* NULL: one of the system's. A plain one stands in if it is missing */
} gait_renderer_desc;

/* Loads OpenGL's functions too, so <glad/gl.h> can be used afterwards. NULL on failure. */
gait_renderer *gait_renderer_create(const gait_renderer_desc *desc, gait_error *error);
void gait_renderer_destroy(gait_renderer *renderer); /* accepts NULL */

bool gait_renderer_set_quality(gait_renderer *renderer, gait_quality quality, gait_error *error);

/* Fills `width` by `height` pixels of the bound draw framebuffer, which needs no depth and no
 * samples of its own. It is left bound, with that viewport, for a HUD to be drawn on top. */
void gait_renderer_draw(gait_renderer *renderer, const gait_draw_list *draw_list, int width,
                        int height);

typedef enum {
    GAIT_SHADERS_UNCHANGED,
    GAIT_SHADERS_RELOADED,
    GAIT_SHADERS_BROKEN, /* said once a save, as "file:line: cause"; the old ones stay */
} gait_shader_reload;

/* Looks for saved shaders. Cheap enough to call every 50 ms. */
gait_shader_reload gait_renderer_reload_shaders(gait_renderer *renderer, gait_error *error);

/* Of the last frame. */
gait_render_counts gait_renderer_counts(const gait_renderer *renderer);

#endif
