/* Players' cameras, each made when it is first asked for. */
#ifndef GAIT_HOST_CAMERAS_H
#define GAIT_HOST_CAMERAS_H

#include "host/state.h"

/* The player's camera, with the script loaded that its style asks for. NULL on failure. */
gait_host_camera *gait_host_ready_camera(gait_host *host, const gait_actor *actor,
                                         gait_error *error);

/* Loads again those that come from `script`, and lets frame code that had failed run again. */
bool gait_host_reload_cameras(gait_host *host, const char *script, gait_error *error);

/* Views turn with their players in a tick, unless it is replayed. `only` is a player, or 0. */
void gait_host_cameras_before_tick(gait_host *host);
void gait_host_cameras_after_tick(gait_host *host, uint32_t only, bool replayed);

/* After an edit or a restore: drops those whose players have gone. With `turn`, turns those whose
 * players were turned. */
void gait_host_cameras_catch_up(gait_host *host, bool turn);

void gait_host_cameras_free(gait_host *host);

#endif
