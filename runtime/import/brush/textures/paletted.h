/* The pictures of Quake, Half-Life and Quake II: WAD archives and .wal files. Messages are the
 * cause alone, and pixels are from malloc. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_PALETTED_H
#define GAIT_IMPORT_BRUSH_TEXTURES_PALETTED_H

#include "base/text/text.h"
#include "model/model.h"

enum { GAIT_PALETTE_BYTES = 768, GAIT_WAD_NAME_BYTES = 16 };

typedef struct {
    const gait_text *file;
    size_t directory, count;
    bool has_palettes;      /* each picture has its own, as in Half-Life's WAD3 */
    const uint8_t *palette; /* the archive's own, or NULL */
} gait_wad;

/* True if the file starts as a WAD2 or a WAD3 does. Doom's WADs are another format. */
bool gait_is_wad(const gait_text *file);

/* Checks the directory. `file` must outlive `wad`. */
bool gait_wad_open(gait_wad *wad, const gait_text *file, gait_error *error);

/* False if that entry is no wall texture. */
bool gait_wad_name(const gait_wad *wad, size_t index, char name[GAIT_WAD_NAME_BYTES + 1]);

/* `palette` is for a WAD that has none. Refuses a picture of more than `room` bytes. If the name
 * starts with '{', the palette's last colour is clear. */
bool gait_wad_decode(const gait_wad *wad, size_t index, const uint8_t *palette, size_t room,
                     gait_image *image, gait_error *error);

bool gait_wal_decode(const gait_text *file, const uint8_t *palette, size_t room, gait_image *image,
                     gait_error *error);

#endif
