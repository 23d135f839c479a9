/* Prediction: save, run ahead, and when the server disagrees restore and run again. */
#ifndef GAIT_HOST_SAVING_H
#define GAIT_HOST_SAVING_H

#include <gait/host/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Everything that a tick depends on: the players, the colliders and their poses, the parameters,
 * and the scripts' tables, locals and coroutines. Cameras, and events not yet taken, are no part of
 * it. It belongs to the host that saved it, and is no file format. */
typedef struct gait_host_state gait_host_state;

/* Makes `*state` if it is NULL, and otherwise saves over it, which is quicker. */
bool gait_host_save(gait_host *host, gait_host_state **state, gait_error *error);

/* A state can be restored any number of times. False if it is another host's. */
bool gait_host_restore(gait_host *host, const gait_host_state *state);

void gait_host_state_free(gait_host_state *state); /* accepts NULL */

/* A hash of the whole host. It is equal for equal states, in any process: compare a client's with
 * the server's. */
uint64_t gait_host_hash(gait_host *host);

#ifdef __cplusplus
}
#endif

#endif
