/* A mod made ready to send: its files, and a start.txt that says what to play first. */
#ifndef GAIT_GAME_PACK_MOD_H
#define GAIT_GAME_PACK_MOD_H

#include "base/text/text.h"
#include "game/desc.h"
#include "game/pack/contents.h"

/* All zero is empty. */
typedef struct {
    gait_path name;
    gait_mod_contents contents;
    gait_text start;
} gait_mod;

/* `named` is a folder, a file, or a name in `gait list`. What `desc` gives is played in place of
 * the mod's own choice. Fails unless that loads. Free the mod either way. */
bool gait_mod_gather(gait_mod *mod, const char *named, gait_game_desc desc, gait_error *error);

void gait_mod_free(gait_mod *mod);

#endif
