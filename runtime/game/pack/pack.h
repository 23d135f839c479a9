/* Joins a mod to the program that plays it, as one file for someone who has no Gait. */
#ifndef GAIT_GAME_PACK_PACK_H
#define GAIT_GAME_PACK_PACK_H

#include "game/pack/mod.h"
#include "game/pack/runtime.h"

/* `runtime` is as the path in pack/runtime.h. */
bool gait_pack_for_web(const gait_mod *mod, const char *runtime, const char *out,
                       gait_error *error);

/* A zip or a tarball, as the ending of `out` says; with neither, the system's usual one. */
bool gait_pack_for_system(const gait_mod *mod, const gait_system_package *system,
                          const char *runtime, const char *out, gait_error *error);

#endif
