/* Changes that run scripts between ticks, made all or nothing. They do not nest. */
#ifndef GAIT_HOST_EDIT_H
#define GAIT_HOST_EDIT_H

#include "host/state.h"

typedef struct {
    gait_sources_mark files;
    uint64_t events_made;
} gait_host_edit;

bool gait_host_begin_edit(gait_host *host, gait_host_edit *edit, gait_error *error);

/* Undoes the edit unless `done` is true. Returns `done`. */
bool gait_host_end_edit(gait_host *host, const gait_host_edit *edit, bool done);

/* Frees the meshes that nothing uses, once there may be enough to be worth the search. */
void gait_host_collect(gait_host *host);

#endif
