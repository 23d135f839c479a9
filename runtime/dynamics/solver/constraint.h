/* One contact as the solver sees it: up to eight points that share a normal. Solving it changes the
 * velocities of its two sides so that it holds, whatever that does to other contacts. */
#ifndef GAIT_DYNAMICS_SOLVER_CONSTRAINT_H
#define GAIT_DYNAMICS_SOLVER_CONSTRAINT_H

#include "dynamics/pose.h"

enum { GAIT_CONSTRAINT_POINTS = 8 };

typedef struct gait_solver_body {
    gait_velocity velocity; /* in and out */
    double inverse_mass;
    gait_vec3 inverse_inertia[3]; /* rows, in the world's frame */
    gait_vec3 position;
    struct gait_solver_body *next; /* in its island */

    /* The solver's own. */
    gait_velocity before, trend;
    bool supported;
} gait_solver_body;

/* What the second side does to the first. */
typedef struct {
    double normal[GAIT_CONSTRAINT_POINTS];
    /* Its part along the normal stands for the twist about the normal, divided by the contact's
     * radius. One limit then covers sliding and spinning, and is the same in every direction. */
    gait_vec3 friction;
    gait_vec3 rolling; /* angular */
} gait_impulses;

typedef struct gait_constraint {
    gait_solver_body *bodies[2]; /* the second is NULL for something immovable */
    gait_vec3 normal;            /* toward the first */
    gait_vec3 center;            /* where friction acts */
    double radius;               /* how far from that the load bears, on average */
    int count;
    gait_vec3 offsets[GAIT_CONSTRAINT_POINTS];   /* from the centre */
    double least_speeds[GAIT_CONSTRAINT_POINTS]; /* of parting; negative lets the sides close */
    gait_velocity surface;                       /* of something immovable, at the centre */
    double friction;
    double rolling_arm;           /* the torque that resists rolling, for each unit of load */
    gait_impulses impulses;       /* in: a first guess; out: the answer */
    struct gait_constraint *next; /* in its island */
} gait_constraint;

/* A constraint, with all that can be worked out once for the rounds of a solve. */
typedef struct {
    gait_constraint *constraint;
    gait_solver_body *moved[2];         /* NULL for a side that impulses leave alone */
    const gait_velocity *velocities[2]; /* each about the start of its arm */
    gait_vec3 arms[2];                  /* to the centre */
    gait_vec3 levers[GAIT_CONSTRAINT_POINTS];
    /* What a unit impulse at each point adds to the speed of parting at the centre, and to the
     * spin. */
    double pushes[GAIT_CONSTRAINT_POINTS];
    gait_vec3 spins[GAIT_CONSTRAINT_POINTS];
    /* A triangle of factors, row after row, for the points whose bits are in `factored`. */
    double factors[GAIT_CONSTRAINT_POINTS * (GAIT_CONSTRAINT_POINTS + 1) / 2];
    unsigned factored;
    /* These three are worked out when it first bears a load. Until then `sliding_mass` is 0. */
    gait_vec3 sticking_mass[3]; /* rows: from a slip to the impulse that stops it */
    double sliding_mass, rolling_mass;
    gait_impulses impulses;      /* applied so far */
    gait_impulses before, trend; /* the solver's own */
} gait_block;

/* How much solving has changed. */
typedef struct {
    double energy;        /* summed, in rough proportion to that of the corrections */
    double speed_squared; /* of the greatest correction */
} gait_progress;

static inline double gait_impulses_load(const gait_impulses *impulses)
{
    double load = 0.0;
    for (int i = 0; i < GAIT_CONSTRAINT_POINTS; i++) load += impulses->normal[i];
    return load;
}

/* base + more * share */
static inline gait_impulses gait_impulses_along(const gait_impulses *base,
                                                const gait_impulses *more, double share)
{
    gait_impulses sum;
    for (int i = 0; i < GAIT_CONSTRAINT_POINTS; i++) {
        sum.normal[i] = base->normal[i] + more->normal[i] * share;
    }
    sum.friction = v3_along(base->friction, more->friction, share);
    sum.rolling = v3_along(base->rolling, more->rolling, share);
    return sum;
}

static inline gait_impulses gait_impulses_scaled(const gait_impulses *impulses, double by)
{
    return gait_impulses_along(&(gait_impulses){0}, impulses, by);
}

/* Of the first side at the centre, as seen from the second. */
gait_velocity gait_constraint_velocity(const gait_constraint *constraint);

/* Takes the constraint's impulses as its own, and does not apply them. */
void gait_block_prepare(gait_block *block, gait_constraint *constraint);

/* Makes one side immovable from now on. The other must be a body. */
void gait_block_freeze(gait_block *block, int side);

void gait_block_apply_impulses(const gait_block *block);

/* The most speed that any point lacks, or 0. */
double gait_block_shortfall(const gait_block *block);

/* The sum of each impulse times the speed by which its aim is passed: positive if they overdo. */
double gait_block_excess(const gait_block *block);

void gait_block_solve(gait_block *block, gait_progress *progress);

/* Leaves its friction as it is. */
void gait_block_solve_points(gait_block *block, gait_progress *progress);

#endif
