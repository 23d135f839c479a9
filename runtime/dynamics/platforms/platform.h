/* Moving platforms, and the characters on them or in their way. */
#ifndef GAIT_DYNAMICS_PLATFORMS_PLATFORM_H
#define GAIT_DYNAMICS_PLATFORMS_PLATFORM_H

#include "dynamics/entities.h"

/* Starts a step: sets each platform's velocity from its target, and wakes the bodies in its way. */
void gait_platforms_aim(gait_dynamics *dynamics, double dt);

/* Takes the platforms from one share of the step to a later one, which takes `dt`. Riders of
 * platforms and of bodies go along, and those in a platform's way are pushed. False if there was no
 * memory, in which case some characters were left behind. */
bool gait_platforms_move(gait_dynamics *dynamics, double from, double to, double dt);

/* The greatest speed of any of its points. */
double gait_platform_speed(const gait_dynamics *dynamics, const gait_platform *platform);

/* The velocity that keeps something at `point` in its place on the platform for the next `dt`. It
 * follows the chord of a turn; along the tangent, a crate would spiral off a turntable. */
gait_velocity gait_platform_velocity_near(const gait_dynamics *dynamics,
                                          const gait_platform *platform, gait_vec3 point,
                                          double dt);

#endif
