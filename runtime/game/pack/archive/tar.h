/* Tarballs, compressed with gzip, of plain files alone. */
#ifndef GAIT_GAME_PACK_ARCHIVE_TAR_H
#define GAIT_GAME_PACK_ARCHIVE_TAR_H

#include "game/pack/archive/archive.h"

/* Reads the ustar format, which Gait's own packages have. */
bool gait_tar_read(const char *path, gait_archive *archive, gait_error *error);

/* Every file gets one date and no owner, so that nothing is told of who packed it. */
bool gait_tar_write(const gait_archive *archive, gait_text *bytes, gait_error *error);

#endif
