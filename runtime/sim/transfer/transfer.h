/* One player as bytes, for another simulation: in another process, on any system. It must have the
 * same level, rate and style, but its ids, paths and other players may all differ.
 * docs/engine/player-format.md has the layout. */
#ifndef GAIT_SIM_TRANSFER_TRANSFER_H
#define GAIT_SIM_TRANSFER_TRANSFER_H

#include "sim/sim.h"

enum { GAIT_TRANSFER_VERSION = 1, GAIT_TRANSFER_MOST_BYTES = 1 << 20 };

/* Replaces what `bytes` held. It changes nothing that a tick or a hash can see, and players in
 * equal states give equal bytes. It fails for a task, or for state that only code could rebuild. */
bool gait_sim_write_player(const gait_sim *sim, uint32_t player, gait_text *bytes,
                           gait_error *error);

/* Makes `player` what the writer's was, and sets the clock to the writer's. Any bytes are safe. On
 * failure nothing changes. */
bool gait_sim_read_player(gait_sim *sim, uint32_t player, const void *bytes, size_t size,
                          gait_error *error);

/* The tick after which they were written. It checks that they are whole, and reads no further. */
bool gait_transfer_tick(const void *bytes, size_t size, uint64_t *tick, gait_error *error);

/* Mends the checksum of bytes that have been changed, so that tests reach what lies behind it. */
void gait_transfer_seal(void *bytes, size_t size);

#endif
