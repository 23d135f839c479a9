/* Watching one attempt for a test's outcome. */
#ifndef GAIT_SEARCH_KEPT_JUDGING_GOAL_H
#define GAIT_SEARCH_KEPT_JUDGING_GOAL_H

#include "search/kept/outcome.h"

typedef struct {
    const gait_outcome *outcome;
    gait_collider_id collider; /* that the outcome means; all zero until one has been found */
    bool has_left;             /* it has been off that, or for a place, in the air */
    gait_vec3 stood, took_off; /* where it last did */
    double distance, nearest;  /* now, and the least so far, in metres */
} gait_goal;

/* Looks for what the outcome means, in the scene as it is at the start. */
gait_goal gait_goal_start(const gait_outcome *outcome, const gait_scene *scene,
                          const gait_walker *player);

/* Call it once or more in each tick. */
bool gait_goal_is_met(gait_goal *goal, const gait_scene *scene, const gait_walker *player);

/* True if the outcome is about a collider, and the level has had none such. */
bool gait_goal_is_missing(const gait_goal *goal);

#endif
