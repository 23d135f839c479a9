/* The GLSL programs, built from a folder. A saved file rebuilds those that it feeds. */
#ifndef GAIT_RENDER_GPU_SHADERS_H
#define GAIT_RENDER_GPU_SHADERS_H

#include "base/system/system.h"
#include "render/draw/quality.h"
#include <glad/gl.h>

/* How a surface gets its colour. */
typedef enum { GAIT_PAINT_PLAIN, GAIT_PAINT_TEXTURED, GAIT_PAINT_CUTOUT, GAIT_PAINTS } gait_paint;

/* The first two are each followed by their variants: see gait_program_variant. */
typedef enum {
    GAIT_PROGRAM_SURFACE,
    GAIT_PROGRAM_SHADOW = GAIT_PROGRAM_SURFACE + 2 * GAIT_PAINTS,
    GAIT_PROGRAM_SKY = GAIT_PROGRAM_SHADOW + 2 * GAIT_PAINTS,
    GAIT_PROGRAM_OCCLUSION,
    GAIT_PROGRAM_FINISH,
    GAIT_PROGRAM_TILES,
    GAIT_PROGRAM_BLOB_SHADOW,
    GAIT_PROGRAM_LINE,
    GAIT_PROGRAM_LABEL,
    GAIT_PROGRAMS
} gait_program;

/* Each sampler in the GLSL has a texture unit of its own. */
typedef enum {
    GAIT_UNIT_IMAGE,
    GAIT_UNIT_SHADOWS,
    GAIT_UNIT_JOINTS,
    GAIT_UNIT_COLOR,
    GAIT_UNIT_DEPTH,
    GAIT_UNIT_OCCLUSION,
    GAIT_UNIT_GLYPHS,
    GAIT_UNIT_TILES,
    GAIT_UNITS
} gait_texture_unit;

enum { GAIT_SHADER_FILES = 16, GAIT_ROW_TEXTURE_WIDTH = 2048, GAIT_TILE_PROBES = 64 };

typedef struct {
    gait_path folder;
    gait_file_stamp stamps[GAIT_SHADER_FILES];
    GLuint programs[GAIT_PROGRAMS];
    uint64_t hashes[GAIT_PROGRAMS]; /* of the text that each was built from */
} gait_shaders;

/* Replaces every program whose text has changed, or none. */
bool gait_shaders_build(gait_shaders *shaders, const gait_quality_settings *settings,
                        gait_error *error);
void gait_shaders_free(gait_shaders *shaders);

/* True if a file has been touched since the last build, whether or not that succeeded. */
bool gait_shaders_are_stale(const gait_shaders *shaders);

static inline int gait_program_variant(gait_program first, gait_paint paint, bool posed)
{
    return (int)first + (int)paint + (posed ? GAIT_PAINTS : 0);
}

static inline void gait_bind_texture(gait_texture_unit unit, GLenum target, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
}

#endif
