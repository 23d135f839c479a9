/* The 256 colours that the pixels in a Quake WAD count among. The format does not store them. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_PALETTE_H
#define GAIT_IMPORT_BRUSH_TEXTURES_PALETTE_H

#include <stdint.h>

extern const uint8_t gait_quake_palette[768]; /* red, green, blue */

#endif
