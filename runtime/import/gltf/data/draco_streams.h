/* A glTF's Draco streams, all decoded at once in a process of their own. Some damage keeps Draco
 * busy for minutes, and lies too deep in a stream to be found beforehand. */
#ifndef GAIT_IMPORT_GLTF_DATA_DRACO_STREAMS_H
#define GAIT_IMPORT_GLTF_DATA_DRACO_STREAMS_H

#include "base/system/child.h"
#include "import/gltf/data/array.h"
#include "import/gltf/data/buffers.h"

typedef struct {
    uint32_t id;
    gait_gltf_array values; /* absent if they are damaged, or of a type that glTF lacks */
} gait_draco_attribute;

typedef struct {
    const char *place; /* of a primitive that uses it; NULL if none does */
    gait_gltf_view view;
    size_t promised_corners; /* by the accessors */

    gait_gltf_array corners;
    gait_draco_attribute *attributes;
    size_t attribute_count;
} gait_draco_stream;

/* Fills the corners and attributes of each stream that has a place, in scratch memory. Where no
 * process can be had, it decodes them in this one. */
bool gait_draco_streams_decode(gait_gltf *gltf, gait_draco_stream *streams, size_t count);

/* What that runs in the child. */
gait_child_job gait_draco_decode_in_child;

#endif
