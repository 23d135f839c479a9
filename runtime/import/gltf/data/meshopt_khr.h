/* What KHR_meshopt_compression adds to the EXT extension, and `gltfpack -cz` writes. meshoptimizer
 * has all of it only from 0.25, which is newer than that of Debian 12 and 13. */
#ifndef GAIT_IMPORT_GLTF_DATA_MESHOPT_KHR_H
#define GAIT_IMPORT_GLTF_DATA_MESHOPT_KHR_H

#include <gait/base.h>

/* The first byte of such attributes. */
enum { GAIT_MESHOPT_VERSION_1 = 0xa1 };

/* `stride` is a multiple of 4, up to 256. False if the data is damaged. */
bool gait_meshopt_decode_version_1(uint8_t *out, size_t count, size_t stride, const uint8_t *bytes,
                                   size_t size);

/* From YCoCg and opacity to RGBA, with a `stride` of 4 or 8. */
void gait_meshopt_undo_color_filter(void *items, size_t count, size_t stride);

#endif
