/* Snapshots that hold only what differs from another. */
#ifndef GAIT_SIM_DIFFERENCE_H
#define GAIT_SIM_DIFFERENCE_H

#include "sim/sim.h"

/* Collects all garbage, and gives back what memory it can. No later tick is changed by it. */
void gait_sim_compact(gait_sim *sim);

/* Replaces the contents of `difference`. It first collects recent garbage, which would be most of
 * it. It holds no models, so nothing may free them meanwhile. False if there is no memory. */
bool gait_sim_save_difference(gait_sim *sim, const gait_sim_snapshot *base, gait_text *difference);

/* The same, but larger and several times as quick: it collects nothing, and compares coarsely. */
bool gait_sim_save_quick_difference(const gait_sim *sim, const gait_sim_snapshot *base,
                                    gait_text *difference);

void gait_sim_restore_difference(gait_sim *sim, const gait_sim_snapshot *base,
                                 const char *difference, size_t size);

#endif
