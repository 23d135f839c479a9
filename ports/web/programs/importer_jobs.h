/* The work that the game's module leaves to the importer's. Both are built with this list. */
#ifndef GAIT_PORTS_WEB_IMPORTER_JOBS_H
#define GAIT_PORTS_WEB_IMPORTER_JOBS_H

#include "base/system/web/child.h"
#include "import/gltf/data/draco_streams.h"
#include "import/load.h"

__attribute__((constructor)) static void know_importer_jobs(void)
{
    static gait_child_job *const JOBS[] = {gait_model_load_in_child, gait_draco_decode_in_child};
    gait_child_know_jobs(JOBS, GAIT_COUNT(JOBS));
}

#endif
