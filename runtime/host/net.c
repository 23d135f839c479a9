/* gait/host/net.h. */
#include "base/math/hash.h"
#include "host/cameras.h"
#include "sim/transfer/transfer.h"
#include <gait/host/net.h>

static bool write_player(gait_host *host, uint32_t player, gait_error *error)
{
    const gait_actor *actor = gait_host_styled_actor(host, player, error);
    return actor && gait_sim_write_player(host->sim, actor->number, &host->written, error);
}

uint32_t gait_host_write_player(gait_host *host, uint32_t player, void *bytes, uint32_t capacity,
                                gait_error *error)
{
    if (!write_player(host, player, error)) return 0;
    if (bytes && host->written.size <= capacity)
        memcpy(bytes, host->written.bytes, host->written.size);
    return (uint32_t)host->written.size;
}

bool gait_host_read_player(gait_host *host, uint32_t player, const void *bytes, uint32_t size,
                           gait_error *error)
{
    const gait_actor *actor = gait_host_styled_actor(host, player, error);
    if (!actor || !gait_sim_read_player(host->sim, actor->number, bytes, size, error)) return false;
    gait_host_cameras_catch_up(host, false);
    return true;
}

bool gait_host_written_tick(const void *bytes, uint32_t size, uint64_t *tick, gait_error *error)
{
    return gait_host_check_given("tick", tick, error) &&
           gait_transfer_tick(bytes, size, tick, error);
}

uint64_t gait_host_player_hash(gait_host *host, uint32_t player)
{
    if (!write_player(host, player, NULL)) return 0;
    return gait_hash_bytes(GAIT_HASH_START, host->written.bytes, host->written.size);
}
