/* A model's collision geometry as compressed bytes: all that a simulation can see of it, and a
 * plain colour for each material. Recordings hold these, and docs/engine/recording-format.md gives
 * the layout.
 */
#ifndef GAIT_GAME_RELOAD_MODELS_PACKED_H
#define GAIT_GAME_RELOAD_MODELS_PACKED_H

#include "base/text/text.h"
#include "model/model.h"

/* Adds it to `packed`. False if there is no memory. */
bool gait_model_pack(const gait_model *model, gait_text *packed);

/* Safe on any bytes. `path` is what it is called. */
gait_model *gait_model_unpack(const char *packed, size_t size, const char *path, gait_error *error);

#endif
