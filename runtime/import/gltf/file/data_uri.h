/* Bytes that are written into the JSON, as "data:TYPE;base64,...". */
#ifndef GAIT_IMPORT_GLTF_FILE_DATA_URI_H
#define GAIT_IMPORT_GLTF_FILE_DATA_URI_H

#include "base/text/scan.h"
#include "base/text/text.h"

static inline bool gait_is_data_uri(const char *uri)
{
    return gait_starts_with(uri, "data:");
}

/* Fills an empty `out`. False if the URI is not valid base64; a lack of memory shows in `out`. */
bool gait_data_uri_decode(const char *uri, gait_text *out);

#endif
