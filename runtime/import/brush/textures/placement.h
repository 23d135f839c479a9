/* How a texture lies on a face, from each of the three ways in which editors write that. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_PLACEMENT_H
#define GAIT_IMPORT_BRUSH_TEXTURES_PLACEMENT_H

#include "import/common/importer.h"

/* Takes a point in our axes and units to a place in the texture. */
typedef struct {
    float rows[2][4]; /* for u and for v: a direction, and a shift */
    bool in_repeats;  /* otherwise in pixels */
} gait_texture_placement;

/* Quake's: projected along the axis that is nearest the normal. The numbers are two shifts, an
 * angle and two scales. Normals here are in our axes. */
gait_texture_placement gait_placement_standard(gait_file_axes axes, gait_vec3 normal,
                                               const double numbers[5]);

/* Valve's: for each of u and v, a direction, a shift and a scale. */
gait_texture_placement gait_placement_by_axes(gait_file_axes axes, const double u[5],
                                              const double v[5]);

/* Radiant's brush primitives: two rows of three, over axes in the face's own plane. */
gait_texture_placement gait_placement_by_matrix(gait_file_axes axes, gait_vec3 normal,
                                                const double matrix[6]);

/* In x and y, in repeats of `image`. */
gait_vec3 gait_placement_uv(const gait_texture_placement *placement, const gait_image *image,
                            gait_vec3 point);

#endif
