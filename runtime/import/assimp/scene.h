/* An assimp scene on its way to being a model, with its tree of nodes as a list. Nothing in the
 * scene is trusted. */
#ifndef GAIT_IMPORT_ASSIMP_SCENE_H
#define GAIT_IMPORT_ASSIMP_SCENE_H

#include "import/assimp/affine.h"
#include "import/assimp/import.h"
#include "import/common/objects.h"
#include "import/fbx/skeleton.h"
#include <jansson.h>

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
    gait_importer *importer;
    const struct aiScene *source;
    const json_t *gltf; /* or NULL; assimp was given its nodes named by their indices */
    bool uses_draco;
    const gait_fbx_document *fbx;       /* or NULL */
    gait_names lod_groups;              /* of an FBX: nodes whose children are levels of detail */
    GAIT_ARRAY(gait_assimp_node) nodes; /* parents first */
    gait_assimp_material *materials;

    /* For figures. */
    gait_fbx_skeleton skeleton;        /* of an FBX */
    gait_names node_names;             /* as assimp has them */
    GAIT_ARRAY(uint32_t) node_of_name; /* among the rig's */
    GAIT_ARRAY(gait_skin) skins;
} gait_assimp_scene;

/* Lists and checks the nodes of `source`. Free the scene even if this fails. */
bool gait_assimp_scene_start(gait_assimp_scene *scene);

/* Also releases `source`. */
void gait_assimp_scene_free(gait_assimp_scene *scene);

gait_orientation gait_assimp_orientation(const gait_assimp_scene *scene);

/* From the file's axes and units to the model's. */
gait_affine gait_assimp_axes(const gait_assimp_scene *scene);

/* The suffix is the node's own, or else its mesh's, or else its parent's, which must be set. */
gait_object_name gait_assimp_name_of(const gait_assimp_scene *scene, const gait_assimp_node *node);

/* The rig's node that assimp calls `name`, or -1. */
int32_t gait_assimp_rig_node(const gait_assimp_scene *scene, const struct aiString *name);

#endif
