/* What a node becomes in a level, in any format that has a tree of them. */
#ifndef GAIT_IMPORT_COMMON_NODES_H
#define GAIT_IMPORT_COMMON_NODES_H

#include "import/common/affine.h"
#include "import/common/objects.h"

enum { GAIT_MODEL_MAX_NODES = 1000000 };

typedef struct {
    const char *name, *mesh_name; /* either may be "" */
    bool has_mesh, has_children;
    gait_affine to_model;
} gait_file_node;

/* From the file's axes and units to the model's. */
gait_affine gait_axes_transform(const gait_importer *importer);

/* The suffix is the node's own, or else its mesh's, or else its parent's, which is `above`. */
gait_object_name gait_file_node_name(const gait_file_node *node, gait_suffix above);

/* Adds the node of a level as an entity, and returns its index; or -1 if it is only geometry or
 * only a parent. The keys are in the model's memory. */
int32_t gait_file_node_add_entity(gait_importer *importer, const gait_file_node *node,
                                  const gait_object_name *name, gait_model_entity_key *keys,
                                  uint32_t key_count);

/* Adds the node of a level as its suffix says. `draft` has its meshes, and is always freed. */
bool gait_file_node_add_object(gait_importer *importer, const gait_file_node *node,
                               const gait_object_name *name, int32_t entity, gait_draft *draft);

#endif
