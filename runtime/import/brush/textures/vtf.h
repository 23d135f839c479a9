/* Source's pictures. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_VTF_H
#define GAIT_IMPORT_BRUSH_TEXTURES_VTF_H

#include "base/text/text.h"
#include "model/model.h"

/* Decodes the first frame at its full size, into pixels from malloc. Refuses one of more than
 * `room` bytes. The message is the cause alone. */
bool gait_vtf_decode(const gait_text *file, size_t room, gait_image *image, gait_error *error);

#endif
