/* The nodes of a glTF's chosen scene, as a list with all that they place. */
#ifndef GAIT_IMPORT_GLTF_SCENE_TREE_H
#define GAIT_IMPORT_GLTF_SCENE_TREE_H

#include "import/common/nodes.h"
#include "import/gltf/scene/meshes.h"
#include "import/gltf/scene/transforms.h"

typedef struct {
    const json_t *json;
    uint32_t index; /* in the document */
    int32_t parent; /* in the list, or -1 */
    gait_file_node facts;
    gait_suffix suffix;
    bool invisible;             /* by KHR_node_visibility */
    const gait_gltf_mesh *mesh; /* NULL if it has no triangles, or is left out */
    gait_gltf_instances instances;
} gait_gltf_node;

typedef struct {
    gait_gltf *gltf;
    gait_gltf_accessors *accessors;
    GAIT_ARRAY(gait_gltf_node) nodes; /* the roots, then their children, and so on */
    uint32_t *listed; /* for each node of the document, its place in the list plus 1; else 0 */
    size_t triangle_count;
} gait_gltf_tree;

/* Fills an empty tree. Free it either way. */
bool gait_gltf_tree_read(gait_gltf_accessors *accessors, gait_gltf_tree *out);
void gait_gltf_tree_free(gait_gltf_tree *tree);

/* The listed node that a number in the JSON names, or NULL. */
const gait_gltf_node *gait_gltf_tree_find(const gait_gltf_tree *tree, const json_t *number);

gait_object_name gait_gltf_node_name(const gait_gltf_tree *tree, const gait_gltf_node *node);

#endif
