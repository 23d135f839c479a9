/* Makes a figure of a glTF's nodes: a rig, and parts in the space of their nodes. */
#ifndef GAIT_IMPORT_GLTF_FIGURE_H
#define GAIT_IMPORT_GLTF_FIGURE_H

#include "import/gltf/placer.h"

bool gait_gltf_make_figure(gait_gltf_placer *placer);

#endif
