/* The importer's module, which has assimp and Draco. A Worker runs one job in it, and is ended. */
#include "base/system/web/host.h"
#include "importer_jobs.h"

GAIT_HOST_EXPORT(bool, gait_serve, (size_t job, const void *request, size_t size))
{
    gait_child_run(job, request, size);
    return true;
}
