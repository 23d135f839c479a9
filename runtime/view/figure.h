/* What is needed to draw a player or an actor. */
#ifndef GAIT_VIEW_FIGURE_H
#define GAIT_VIEW_FIGURE_H

#include "sim/actors/actor.h"
#include "sim/scripts/watches.h"

/* What a character wears. */
typedef struct {
    const char *model;  /* as its style names it, or NULL */
    const char *clips;  /* the names of more files, each ending in a line feed; or NULL */
    const char *script; /* from whose folder those are named */
    double yaw;         /* NaN to go by the model's walk */
} gait_outfit;

typedef struct {
    const gait_character *character;
    gait_vec3 position; /* the feet; position, yaw and basis are blended */
    double yaw;
    gait_quat basis;
    gait_vec3 velocity;
    double radius, height;
    double standing_height; /* as its style gives it */
    bool grounded;
    gait_outfit outfit;
} gait_figure;

/* The actor's character must not have been destroyed. */
gait_figure gait_figure_of(const gait_actors *actors, const gait_actor *actor, double blend);

/* Fills at most `capacity` with its animator's values, in order of first use; returns how many. */
size_t gait_figure_animator(const gait_actor *actor, gait_reading *readings, size_t capacity);

#endif
