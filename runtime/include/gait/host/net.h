/* One player's state as bytes, by which a server corrects its clients. Start at gait/host.h.
 *
 *     server:  size = gait_host_write_player(host, player, bytes, sizeof bytes, &error);
 *     client:  gait_host_read_player(host, me, bytes, size, &error);
 *              for (each input after tick gait_host_ticks(host))
 *                  gait_host_step_player(host, me, &input, &error);
 *
 * The two hosts may be in different processes, on different systems. They need the same rate, the
 * same world and the same style for that player. Their ids, paths and other players may differ. */
#ifndef GAIT_HOST_NET_H
#define GAIT_HOST_NET_H

#include <gait/host/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Writes the tick, the character, its input and parameters, player.state, and the pose of any
 * platform that it stands on or holds. Returns how many bytes that is, and writes them only if they
 * fit in `capacity`: a few hundred is usual, and a megabyte is the limit.
 *
 * Returns 0 on failure: for a stand-in, while a task of the style runs, or if the state holds a
 * coroutine or a function that was made during play. `gait check` finds those ahead of time. */
uint32_t gait_host_write_player(gait_host *host, uint32_t player, void *bytes, uint32_t capacity,
                                gait_error *error);

/* Gives `player` the state that was written, and sets the clock to the writer's tick. No script
 * runs.
 *
 * Any bytes are safe. It fails, and changes nothing, if they are damaged, or come from another
 * style, rate or version of the format, or if this world lacks what the player stands on or holds.
 */
bool gait_host_read_player(gait_host *host, uint32_t player, const void *bytes, uint32_t size,
                           gait_error *error);

/* Gives the tick at which the bytes were written, so that a late packet can be dropped unread. */
bool gait_host_written_tick(const void *bytes, uint32_t size, uint64_t *tick, gait_error *error);

/* A hash of the bytes that gait_host_write_player would write, and so equal for players in equal
 * states on any two hosts. Compare a prediction's with the server's to see whether it needs
 * correcting. 0 if it cannot be written. */
uint64_t gait_host_player_hash(gait_host *host, uint32_t player);

#ifdef __cplusplus
}
#endif

#endif
