#ifndef GAIT_GAME_PACK_ARCHIVE_ZIP_H
#define GAIT_GAME_PACK_ARCHIVE_ZIP_H

#include "game/pack/archive/archive.h"

bool gait_zip_read(const char *path, gait_archive *archive, gait_error *error);

/* Every file gets one date and no owner, so that nothing is told of who packed it. */
bool gait_zip_write(const gait_archive *archive, gait_text *bytes, gait_error *error);

#endif
