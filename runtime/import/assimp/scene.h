/* An assimp scene on its way to being a model, with its tree of nodes as a list. Nothing in the
 * scene is trusted. */
#ifndef GAIT_IMPORT_ASSIMP_SCENE_H
#define GAIT_IMPORT_ASSIMP_SCENE_H

#include "import/assimp/import.h"
#include "import/common/nodes.h"
#include "import/fbx/skeleton.h"

typedef struct {
    const struct aiNode *source;
    int32_t parent;
    gait_file_node facts;
    gait_suffix suffix;
} gait_assimp_node;

/* How one of assimp's materials is drawn. */
typedef struct {
    bool known;
    int32_t material;
    unsigned uv_set;
} gait_assimp_material;

typedef struct {
    gait_importer *importer;
    const struct aiScene *source;
    const gait_fbx_document *fbx;       /* or NULL */
    gait_names lod_groups;              /* of an FBX: nodes whose children are levels of detail */
    GAIT_ARRAY(gait_assimp_node) nodes; /* breadth first */
    gait_assimp_material *materials;

    /* For figures. */
    gait_fbx_skeleton skeleton;        /* of an FBX */
    gait_names node_names;             /* as assimp has them */
    GAIT_ARRAY(uint32_t) node_of_name; /* among the rig's */
    GAIT_ARRAY(gait_skin) skins;
} gait_assimp_scene;

static inline gait_vec3 gait_widen(float x, float y, float z)
{
    return v3((double)x, (double)y, (double)z);
}

/* Lists and checks the nodes of `source`. Free the scene even if this fails. */
bool gait_assimp_scene_start(gait_assimp_scene *scene);

/* Also releases `source`. */
void gait_assimp_scene_free(gait_assimp_scene *scene);

/* Also sets the node's suffix. Its parent's must be set. */
gait_object_name gait_assimp_name_node(const gait_assimp_scene *scene, gait_assimp_node *node);

/* The rig's node that assimp calls `name`, or -1. */
int32_t gait_assimp_rig_node(const gait_assimp_scene *scene, const struct aiString *name);

#endif
