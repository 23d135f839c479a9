/* Puts copies of a glTF's primitives into drafts. */
#ifndef GAIT_IMPORT_GLTF_PLACER_H
#define GAIT_IMPORT_GLTF_PLACER_H

#include "import/gltf/scene/skins.h"

/* Set `tree`, and zero the rest. */
typedef struct {
    const gait_gltf_tree *tree;
    const gait_gltf_primitive *primitive;
    GAIT_ARRAY(uint32_t) vertices; /* the primitive's own numbers of those that are placed */
    GAIT_ARRAY(uint32_t) corners;  /* three to a triangle, counting within `vertices` */
    GAIT_ARRAY(uint32_t) marks;    /* all zero between calls */
    size_t triangles_placed;
} gait_gltf_placer;

void gait_gltf_placer_free(gait_gltf_placer *placer);

/* Checks the primitive's indices, and fills `vertices` and `corners`. */
bool gait_gltf_placer_choose(gait_gltf_placer *placer, const gait_gltf_primitive *primitive);

/* Where the chosen primitive is at rest if the skin moves it: the lowest of its joints decides.
 * False if no joint in the scene moves it. */
bool gait_gltf_placer_bind_pose(const gait_gltf_placer *placer, const gait_gltf_skin *skin,
                                gait_affine *out);

typedef struct {
    gait_affine transform;
    bool mirrored_later; /* by a figure's nodes */
    bool invisible;
    size_t joint_count; /* for a draft that has weights */
} gait_gltf_placement;

/* Adds the chosen primitive. False if the load has been cancelled. */
bool gait_gltf_placer_add(gait_gltf_placer *placer, const gait_gltf_placement *where,
                          gait_draft *draft);

/* An empty draft with room for all that these primitives have. */
gait_draft gait_gltf_start_draft(const gait_gltf_primitive *primitives, size_t count);

#endif
