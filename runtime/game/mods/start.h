/* A mod's start.txt, which says what to play when the mod's folder is given to `gait play`.
 * After its first line it has one word of that command on each line:
 *
 *     gait start 1
 *     styles/leap.lua
 *     --level
 *     levels/yard.glb
 *
 * It may come from a stranger, so it has no option that writes, and names no file outside the mod.
 * Nor may the models that it names.
 */
#ifndef GAIT_GAME_MODS_START_H
#define GAIT_GAME_MODS_START_H

#include "base/memory/pool.h"
#include "base/text/path.h"
#include "base/text/text.h"
#include "game/desc.h"

#define GAIT_START_FILE "start.txt"

/* The folder in Gait's data where `gait pack` puts the mod that the program starts in. */
#define GAIT_PACKED_MOD "mod"

/* All zero is empty. */
typedef struct {
    gait_pool pool;
    GAIT_ARRAY(gait_param_setting) params;
} gait_start;

/* True if the folder has such a file. One that begins otherwise is the user's own. */
bool gait_has_start(const char *folder);

/* Fills what `desc` leaves open, with strings that live until `start` is freed. A style of
 * ":PRESET" asks for the file's style with that preset. */
bool gait_start_read(gait_start *start, const char *folder, gait_game_desc *desc,
                     gait_error *error);
void gait_start_free(gait_start *start);

/* The paths in `desc` are from the mod's folder. False if a word cannot stand on a line. */
bool gait_start_write(const gait_game_desc *desc, gait_text *text, gait_error *error);

/* False unless this program was packed with a mod. */
bool gait_packed_mod(gait_path *folder);

#endif
