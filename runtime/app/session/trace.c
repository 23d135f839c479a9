#include "app/session/trace.h"

#include "base/system/output.h"
#include "game/game.h"
#include <errno.h>
#include <inttypes.h>
#include <string.h>

static bool fail(gait_trace *trace, gait_error *error)
{
    gait_error_set(error, GAIT_ERROR_FILE, "%s: cannot write the trace: %s", trace->path,
                   strerror(errno));
    gait_trace_close(trace);
    return false;
}

bool gait_trace_open(gait_trace *trace, const char *path, gait_error *error)
{
    *trace = (gait_trace){gait_output_open(GAIT_OUTPUT_TRACE, path, error), path};
    if (!trace->file) return false;
    fputs("tick,x,y,z,vx,vy,vz,grounded,yaw,pitch\n", trace->file);
    return fflush(trace->file) == 0 || fail(trace, error);
}

bool gait_trace_write(gait_trace *trace, gait_game *game, gait_error *error)
{
    uint64_t tick = gait_game_ticks(game);
    const gait_sample *sample = trace->file ? gait_game_sample(game, tick) : NULL;
    if (!sample) return true;

    const gait_view *view = gait_game_view(game);
    gait_vec3 p = sample->position, v = sample->velocity;
    fprintf(trace->file, "%" PRIu64 ",%.6f,%.6f,%.6f,%.6f,%.6f,%.6f,%d,%.4f,%.4f\n", tick, p.x, p.y,
            p.z, v.x, v.y, v.z, sample->grounded, view->yaw, view->pitch);
    return fflush(trace->file) == 0 || fail(trace, error);
}

void gait_trace_close(gait_trace *trace)
{
    if (trace->file) fclose(trace->file);
    trace->file = NULL;
}
