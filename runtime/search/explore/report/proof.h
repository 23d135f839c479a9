/* Makes a route that a person can follow out of the one that a search stumbled on.
 *
 * It replays the route, noting where the player stood. Then it drives there again: straight to the
 * furthest of those waypoints that it can walk to, and over each obstacle with the simplest policy
 * that works. Where none does, it keeps the search's own inputs up to there. */
#ifndef GAIT_SEARCH_EXPLORE_REPORT_PROOF_H
#define GAIT_SEARCH_EXPLORE_REPORT_PROOF_H

#include "search/explore/archive/findings.h"

typedef struct gait_proof gait_proof;

/* Borrows the trial and the terrain. NULL if there is no memory. */
gait_proof *gait_proof_create(gait_trial *trial, const gait_terrain *terrain);
void gait_proof_destroy(gait_proof *proof); /* accepts NULL */

/* The evidence for a cell is that of a trap. `effort` is the most ticks to spend on tidying. */
void gait_proof_begin(gait_proof *proof, const gait_evidence *evidence,
                      const gait_handling *handling, uint64_t effort);

/* Works until it is done, and returns true, or until it has counted `ticks` down to 0. */
bool gait_proof_work(gait_proof *proof, uint64_t *ticks);

/* Once it is done: the inputs from the spawn, or NULL if memory ran out. `position` gets the
 * finding's, as this route has it. */
const gait_route *gait_proof_route(const gait_proof *proof, gait_vec3 *position);

#endif
