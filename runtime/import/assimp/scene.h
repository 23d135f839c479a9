/* Turning an assimp scene into a model. Nothing in the scene is trusted. */
#ifndef GAIT_IMPORT_ASSIMP_SCENE_H
#define GAIT_IMPORT_ASSIMP_SCENE_H

#include "import/assimp/import.h"
#include "import/common/objects.h"
#include <jansson.h>

/* Where the axes go, and then the origin. */
typedef struct {
    gait_vec3 x, y, z, origin;
} gait_affine;

typedef struct {
    const struct aiNode *source;
    const json_t *json; /* of a glTF's node; else NULL */
    const char *name;
    int32_t parent;
    gait_affine to_model;
    gait_suffix suffix;
} gait_assimp_node;

/* How one of assimp's materials is drawn. */
typedef struct {
    bool known;
    int32_t material;
    unsigned uv_set;
    float uv_matrix[2][3]; /* from (u, v, 1), with v from the top */
    bool has_vertex_opacity;
} gait_assimp_material;

typedef struct {
    gait_builder *builder;
    const struct aiScene *source;
    const json_t *gltf; /* or NULL; assimp was given its nodes named by their indices */
    GAIT_ARRAY(gait_assimp_node) nodes; /* parents first */
    gait_assimp_material *materials;

    /* For figures. */
    gait_names node_names;             /* as assimp has them */
    GAIT_ARRAY(uint32_t) node_of_name; /* among the rig's */
    GAIT_ARRAY(gait_skin) skins;
} gait_assimp_scene;

/* Imports the set's file `name`, and fills the builder from it. */
bool gait_assimp_read(gait_builder *builder, gait_file_set *files, const char *name,
                      const json_t *gltf);

/* From the file's axes and units to the model's. */
gait_affine gait_assimp_axes(const gait_builder *builder);

/* Where something lies that has the transform `m` within `parent`. */
gait_affine gait_affine_inside(const gait_affine *parent, const struct aiMatrix4x4 *m);

/* The suffix is the node's own, or else its mesh's, or else its parent's, which must be set. */
gait_object_name gait_assimp_name_of(const gait_assimp_scene *scene, const gait_assimp_node *node);

const gait_assimp_material *gait_assimp_material_of(gait_assimp_scene *scene,
                                                    const struct aiMesh *mesh);

/* From 0 to 1 as the file has it, to sRGB. */
float gait_assimp_color(const gait_assimp_scene *scene, float value);

/* Starts a draft that can hold these of the scene's meshes. */
gait_draft gait_assimp_start_draft(gait_assimp_scene *scene, const unsigned *meshes,
                                   unsigned count);

/* Adds a mesh's triangles. Its joints and weights are left at zero. */
bool gait_assimp_add_mesh(gait_assimp_scene *scene, gait_draft *draft, const struct aiMesh *mesh,
                          const gait_affine *transform, const char *name);

/* Each fills the builder from the scene's nodes. */
bool gait_assimp_to_level(gait_assimp_scene *scene);
bool gait_assimp_to_figure(gait_assimp_scene *scene);

/* Adds the clips of a figure whose nodes have been made. */
bool gait_assimp_add_clips(gait_assimp_scene *scene);

/* The rig's node that assimp calls `name`, or -1. */
int32_t gait_assimp_rig_node(const gait_assimp_scene *scene, const struct aiString *name);

static inline gait_vec3 gait_affine_direction(const gait_affine *m, gait_vec3 v)
{
    return v3_along(v3_along(v3_scale(m->x, v.x), m->y, v.y), m->z, v.z);
}

static inline gait_vec3 gait_affine_point(const gait_affine *m, gait_vec3 v)
{
    return v3_add(gait_affine_direction(m, v), m->origin);
}

static inline gait_vec3 gait_widen(float x, float y, float z)
{
    return v3((double)x, (double)y, (double)z);
}

#endif
