/* Telling two simulations apart. */
#ifndef GAIT_SIM_HASH_H
#define GAIT_SIM_HASH_H

#include "sim/sim.h"

/* Covers all that a later tick can depend on, code and parameters included, so simulations with
 * equal hashes go on alike. It is the same in every process, on every system. */
uint64_t gait_sim_hash(const gait_sim *sim);

#endif
