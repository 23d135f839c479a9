/* Splitting a mesh into its connected components. */
#ifndef GAIT_MODEL_GEOMETRY_COMPONENTS_H
#define GAIT_MODEL_GEOMETRY_COMPONENTS_H

#include "model/build/draft.h"

typedef struct {
    uint32_t component, triangle;
} gait_component_member;

/* One for each triangle, with those of a component in a row. Triangles are of one component if they
 * share an edge, by its positions, with no third: so two closed shapes that meet along an edge stay
 * two. The caller frees the list. NULL if there is no memory. */
gait_component_member *gait_draft_components(const gait_draft *draft);

#endif
