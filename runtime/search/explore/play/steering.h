/* How to make a player go a certain way, which is found by trying, since a style may read its input
 * as it likes. */
#ifndef GAIT_SEARCH_EXPLORE_PLAY_STEERING_H
#define GAIT_SEARCH_EXPLORE_PLAY_STEERING_H

#include "search/explore/play/tracker.h"

typedef enum {
    GAIT_STEER_BY_VIEW,    /* look that way, and push forward */
    GAIT_STEER_BY_STICK,   /* keep the view still, and push that way */
    GAIT_STEER_BY_TURNING, /* push sideways to turn, as a tank or a car does */
    GAIT_STEERINGS
} gait_steering;

/* How a style responds to input. */
typedef struct {
    gait_steering steering;
    double top_speeds[2]; /* the speeds that it reached, without and with `run` */
    gait_actions actions; /* all that the style has */
    gait_actions asked;   /* those that it was seen to ask about, and its own */
} gait_handling;

/* Tries each way of steering from the spawn, and keeps the one that moves the player best. */
void gait_handling_find(gait_handling *handling, gait_tracker *tracker);

/* Headings are yaws in the player's own frame, in degrees. */
double gait_heading_of(const gait_tracker *tracker, gait_vec3 direction);
gait_vec3 gait_heading_direction(const gait_tracker *tracker, double heading);

/* The axes and yaw that push toward `heading`. By view, `keys` says which are held, in eighths of a
 * turn to the left of forward. */
gait_input gait_steer(const gait_tracker *tracker, gait_steering steering, double heading,
                      int keys);

#endif
