/* Decompresses a buffer view of EXT_meshopt_compression or KHR_meshopt_compression. */
#ifndef GAIT_IMPORT_GLTF_DATA_MESHOPT_H
#define GAIT_IMPORT_GLTF_DATA_MESHOPT_H

#include <gait/base.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
    size_t count, stride;      /* of the items that it holds */
    const char *mode, *filter; /* as the JSON names them; "" for no filter */
} gait_meshopt_stream;

/* False if its description breaks the extension's rules, or promises more than its bytes could
 * hold. */
bool gait_meshopt_is_possible(const gait_meshopt_stream *stream);

/* For one that is possible. Fills count * stride bytes; false if the data is damaged. */
bool gait_meshopt_decode(const gait_meshopt_stream *stream, uint8_t *out);

#endif
