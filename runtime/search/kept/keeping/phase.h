/* A level's platforms go round and round, so a jump that was made an hour in can be kept with the
 * first time that they were in the same place. */
#ifndef GAIT_SEARCH_KEPT_KEEPING_PHASE_H
#define GAIT_SEARCH_KEPT_KEEPING_PHASE_H

#include "search/kept/judging/fixture.h"
#include "search/kept/keeping/played.h"

/* The level's time, from `earliest` on, at which a platform of the fixture is most like `wanted`.
 * False if none comes near. */
bool gait_find_phase(gait_fixture *fixture, const gait_nearby_platform *wanted, double earliest,
                     double *time);

#endif
