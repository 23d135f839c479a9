#include "render/passes/shadows.h"

#include "base/math/hash.h"
#include "render/gpu/dialect.h"
#include "render/gpu/texture.h"
#include <string.h>

typedef struct {
    gait_vec3 axes[3]; /* across, across, and away from the sun */
    double center[3];  /* along the axes, from the camera */
    double steps[3];   /* the same from the world's origin, in the steps that the map moves by */
    double half;       /* metres */
    int left, size;    /* texels */
    uint64_t key;
    mat4 to_clip;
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
    glm_mat4_identity(map->to_clip);
    for (int i = 0; i < 3; i++) {
        map->axes[i] = v3_scale(view->sun_axes[i], i == 2 ? -1.0 : 1.0);
        map->key = gait_hash_vec3(map->key, map->axes[i]);

        /* A step across is a whole number of texels, so shadows' edges stay put. A step in depth
         * changes every texel, so the map is deep and seldom takes one. */
        double half = i < 2 ? map->half : map->half * GAIT_CASCADE_DEPTH;
        double step = i < 2 ? 2.0 * half / GAIT_CASCADE_STEPS : half;
        double camera = v3_dot(view->position, map->axes[i]);
        map->steps[i] = round(camera / step) + 0.0;
        map->center[i] = map->steps[i] * step - camera;

        vec4 row;
        gait_to_floats(v3_scale(map->axes[i], 1.0 / half), row);
        row[3] = (float)(-map->center[i] / half);
        for (int k = 0; k < 4; k++) map->to_clip[k][i] = row[k];
    }
    map->key = gait_hash_double(map->key, map->steps[2]);
}

/* There is no plane on the sun's side: a caster may be any distance that way. */
static gait_frustum frustum_over(const shadow_map *map, gait_texel_box box)
{
    gait_frustum frustum = {.plane_count = 5};
    for (int i = 0; i < frustum.plane_count; i++) {
        int axis = i / 2;
        bool is_low = i % 2 == 1;
        float side = is_low ? 1.0f : -1.0f, edge = 1.0f;
        if (axis < 2)
            edge = 2.0f * (float)(is_low ? box.low : box.high)[axis] / (float)map->size - 1.0f;
        for (int k = 0; k < 4; k++) frustum.planes[i][k] = side * map->to_clip[k][axis];
        frustum.planes[i][3] -= side * edge;
    }
    return frustum;
}

static gait_texel_box whole_of(const shadow_map *map)
{
    return (gait_texel_box){{0, 0}, {map->size, map->size}};
}

static bool is_empty(gait_texel_box box)
{
    return box.low[0] >= box.high[0] || box.low[1] >= box.high[1];
}

static gait_texel_box texels_under_chosen(const shadow_map *map, const gait_pass *pass)
{
    gait_texel_box box;
    for (int k = 0; k < 2; k++) {
        double low = 1.0, high = -1.0;
        for (size_t i = 0; i < pass->chosen.items.count; i++) {
            const gait_draw_item *item = pass->chosen.items.items[i].item;
            double at = v3_dot(v3_from_floats(item->center), map->axes[k]) - map->center[k];
            low = gait_min(low, (at - (double)item->radius) / map->half);
            high = gait_max(high, (at + (double)item->radius) / map->half);
        }
        box.low[k] = (int)gait_clamp((low + 1.0) / 2.0 * map->size - 1.0, 0.0, map->size);
        box.high[k] = (int)gait_clamp((high + 1.0) / 2.0 * map->size + 2.0, 0.0, map->size);
    }
    return box;
}

/* Fills `box` of one texture from the other, from `shift` texels further along. It leaves the one
 * that it fills bound. */
static void copy(const shadow_map *map, GLuint from, GLuint to, gait_texel_box box,
                 const int shift[2])
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    if (is_empty(box)) return;
    int left = map->left + box.low[0], right = map->left + box.high[0];
    glBlitFramebuffer(left + shift[0], box.low[1] + shift[1], right + shift[0],
                      box.high[1] + shift[1], left, box.low[1], right, box.high[1],
                      GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

static void draw_casters(shadow_map *map, gait_pass *pass, gait_draw_item_role role,
                         gait_texel_box box)
{
    gait_frustum frustum = frustum_over(map, box);
    gait_pass_length half_texel = {.metres = (float)(map->half / map->size)};
    gait_choice_desc desc = {role, &frustum, .least_radius = half_texel, .tolerance = half_texel};
    gait_pass_draw(pass, &desc, map->to_clip);
}

static void draw_afresh(shadow_map *map, gait_pass *pass, gait_texel_box box)
{
    if (is_empty(box)) return;
    glScissor(map->left + box.low[0], box.low[1], box.high[0] - box.low[0],
              box.high[1] - box.low[1]);
    glEnable(GL_SCISSOR_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_casters(map, pass, GAIT_ITEM_STILL_CASTER, box);
    glDisable(GL_SCISSOR_TEST);
}

/* Slides what can be kept into place, and draws the strips that have come into the map. That leaves
 * the same in both textures. */
static void redraw_still(const gait_shadows *shadows, const gait_cascade *cascade, shadow_map *map,
                         gait_pass *pass)
{
    int shift[2];
    gait_texel_box kept, rows = whole_of(map), columns = rows;
    for (int k = 0; k < 2; k++) {
        double steps = cascade->key == map->key ? map->steps[k] - cascade->steps[k] : HUGE_VAL;
        shift[k] = (int)(gait_clamp(steps / GAIT_CASCADE_STEPS, -1.0, 1.0) * map->size);
        kept.low[k] = shift[k] < 0 ? -shift[k] : 0;
        kept.high[k] = shift[k] < 0 ? map->size : map->size - shift[k];
    }
    if (shift[1] < 0) rows.high[1] = kept.low[1];
    if (shift[1] >= 0) rows.low[1] = kept.high[1];
    if (shift[0] < 0) columns.high[0] = kept.low[0];
    if (shift[0] >= 0) columns.low[0] = kept.high[0];
    columns.low[1] = kept.low[1];
    columns.high[1] = kept.high[1];

    copy(map, shadows->kept_framebuffer, shadows->live_framebuffer, kept, shift);
    draw_afresh(map, pass, rows);
    draw_afresh(map, pass, columns);
    copy(map, shadows->live_framebuffer, shadows->kept_framebuffer, whole_of(map), (int[2]){0});
}

static void draw_cascade(const gait_shadows *shadows, gait_cascade *cascade, shadow_map *map,
                         gait_pass *pass)
{
    glViewport(map->left, 0, map->size, map->size);
    if (cascade->key != map->key || cascade->steps[0] != map->steps[0] ||
        cascade->steps[1] != map->steps[1]) {
        redraw_still(shadows, cascade, map, pass);
        *cascade = (gait_cascade){.key = map->key, .steps = {map->steps[0], map->steps[1]}};
    }
    copy(map, shadows->kept_framebuffer, shadows->live_framebuffer, cascade->dirty, (int[2]){0});
    draw_casters(map, pass, GAIT_ITEM_MOVING_CASTER, whole_of(map));
    cascade->dirty = texels_under_chosen(map, pass);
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
