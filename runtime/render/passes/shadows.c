#include "render/passes/shadows.h"

#include "base/math/hash.h"
#include "render/gpu/dialect.h"
#include "render/gpu/texture.h"
#include <string.h>

typedef struct {
    gait_vec3 axes[3]; /* across, across, and away from the sun */
    double center[3];  /* along the axes, from the camera */
    double half;       /* metres */
    int left, size;    /* texels */
    uint64_t key;
    mat4 to_clip;
    gait_frustum frustum;
} shadow_map;

static void make_map(GLuint *texture, GLuint *framebuffer, const gait_quality_settings *settings)
{
    *texture = gait_texture_blank(GL_DEPTH_COMPONENT16, settings->shadow_size * settings->cascades,
                                  settings->shadow_size, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
    glBindTexture(GL_TEXTURE_2D, 0);
    glGenFramebuffers(1, framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, *framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, *texture, 0);
    glDrawBuffers(1, &(GLenum){GL_NONE});
    glReadBuffer(GL_NONE);
}

static void place_square(shadow_map *map, const gait_render_view *view)
{
    for (int i = 0; i < 3; i++) {
        map->axes[i] = v3_scale(view->sun_axes[i], i == 2 ? -1.0 : 1.0);
        map->key = gait_hash_vec3(map->key, map->axes[i]);
    }
    glm_mat4_identity(map->to_clip);

    /* A step is a whole number of texels, so shadows' edges stay put when the map moves. */
    double step = 2.0 * map->half / GAIT_CASCADE_STEPS;
    for (int i = 0; i < 3; i++) {
        double camera = v3_dot(view->position, map->axes[i]), steps = round(camera / step);
        map->key = gait_hash_double(map->key, steps + 0.0);
        map->center[i] = steps * step - camera;

        vec4 row;
        gait_to_floats(v3_scale(map->axes[i], 1.0 / map->half), row);
        row[3] = (float)(-map->center[i] / map->half);
        for (int k = 0; k < 4; k++) map->to_clip[k][i] = row[k];

        /* There is no plane on the sun's side: a caster may be any distance that way. */
        for (int side = -1; side <= (i < 2 ? 1 : -1); side += 2) {
            float *plane = map->frustum.planes[map->frustum.plane_count++];
            glm_vec4_scale(row, (float)side, plane);
            plane[3] += 1.0f;
        }
    }
}

static void cover_chosen(const shadow_map *map, const gait_pass *pass, int dirty[4])
{
    double low[2] = {1.0, 1.0}, high[2] = {-1.0, -1.0};
    for (size_t i = 0; i < pass->chosen.count; i++) {
        const gait_draw_item *item = pass->chosen.items[i];
        for (int k = 0; k < 2; k++) {
            double at = v3_dot(v3_from_floats(item->center), map->axes[k]) - map->center[k];
            low[k] = gait_min(low[k], (at - (double)item->radius) / map->half);
            high[k] = gait_max(high[k], (at + (double)item->radius) / map->half);
        }
    }
    for (int k = 0; k < 2; k++) {
        dirty[k] = (int)gait_clamp((low[k] + 1.0) / 2.0 * map->size - 1.0, 0.0, map->size);
        dirty[k + 2] = (int)gait_clamp((high[k] + 1.0) / 2.0 * map->size + 2.0, 0.0, map->size);
    }
}

static void draw_cascade(gait_shadows *shadows, gait_cascade *cascade, shadow_map *map,
                         gait_pass *pass)
{
    float half_texel = (float)(map->half / map->size);
    int *dirty = cascade->dirty;
    glViewport(map->left, 0, map->size, map->size);
    glScissor(map->left, 0, map->size, map->size);
    if (cascade->key != map->key) {
        *cascade = (gait_cascade){map->key, {0, 0, map->size, map->size}};
        glBindFramebuffer(GL_FRAMEBUFFER, shadows->kept_framebuffer);
        glEnable(GL_SCISSOR_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);
        glDisable(GL_SCISSOR_TEST);
        gait_pass_choose(pass, GAIT_ITEM_STILL_CASTER, &map->frustum, half_texel, 0.0f);
        gait_pass_draw(pass, GAIT_ITEM_STILL_CASTER, map->to_clip);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, shadows->live_framebuffer);
    if (dirty[0] < dirty[2] && dirty[1] < dirty[3]) {
        int left = map->left + dirty[0], right = map->left + dirty[2];
        glBindFramebuffer(GL_READ_FRAMEBUFFER, shadows->kept_framebuffer);
        glBlitFramebuffer(left, dirty[1], right, dirty[3], left, dirty[1], right, dirty[3],
                          GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }
    gait_pass_choose(pass, GAIT_ITEM_MOVING_CASTER, &map->frustum, half_texel, 0.0f);
    cover_chosen(map, pass, dirty);
    gait_pass_draw(pass, GAIT_ITEM_MOVING_CASTER, map->to_clip);
}

void gait_shadows_draw(gait_shadows *shadows, const gait_quality_settings *settings,
                       const gait_render_view *view, gait_pass *pass,
                       vec4 centers[GAIT_MAX_CASCADES])
{
    if (!shadows->live) {
        make_map(&shadows->kept, &shadows->kept_framebuffer, settings);
        make_map(&shadows->live, &shadows->live_framebuffer, settings);
    }
    gait_bind_texture(GAIT_UNIT_SHADOWS, GL_TEXTURE_2D, 0);
    gait_gl_clamp_depth(true); /* flattens what is nearer the sun onto the map's near plane */
    for (int i = 0; i < settings->cascades; i++) {
        shadow_map map = {.half = settings->shadow_width[i] / 2.0,
                          .left = i * settings->shadow_size,
                          .size = settings->shadow_size,
                          .key = pass->items->still_hash};
        place_square(&map, view);
        gait_to_floats(v3(map.center[0], map.center[1], -map.center[2]), centers[i]);
        draw_cascade(shadows, &shadows->cascades[i], &map, pass);
    }
    gait_gl_clamp_depth(false);
    gait_bind_texture(GAIT_UNIT_SHADOWS, GL_TEXTURE_2D, shadows->live);
}

void gait_shadows_free(gait_shadows *shadows)
{
    glDeleteFramebuffers(1, &shadows->kept_framebuffer);
    glDeleteFramebuffers(1, &shadows->live_framebuffer);
    glDeleteTextures(1, &shadows->kept);
    glDeleteTextures(1, &shadows->live);
    memset(shadows, 0, sizeof *shadows);
}
