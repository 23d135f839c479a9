/* Solving one contact: its points together, then friction, then resistance to rolling. */
#include "dynamics/solver/constraint.h"

enum { POINTS = GAIT_CONSTRAINT_POINTS };

/* Points on a plane have only three ways to move, so the matrix of four has no inverse. This share
 * added to its diagonal gives it one. It slows a solve a little, and changes no final answer. */
static const double DAMPING = 1e-5;

/* For functions whose loops go away where the count of points is a constant. */
#define UNROLLED static inline __attribute__((always_inline))

static inline gait_vec3 transformed(const gait_vec3 rows[3], gait_vec3 v)
{
    return v3(v3_dot(rows[0], v), v3_dot(rows[1], v), v3_dot(rows[2], v));
}

static inline gait_velocity difference(const gait_velocity *first, gait_vec3 first_arm,
                                       const gait_velocity *second, gait_vec3 second_arm)
{
    return (gait_velocity){
        v3_sub(gait_velocity_at(*first, first_arm), gait_velocity_at(*second, second_arm)),
        v3_sub(first->angular, second->angular)};
}

static gait_vec3 arm_of(const gait_constraint *constraint, int side)
{
    const gait_solver_body *body = constraint->bodies[side];
    return body ? v3_sub(constraint->center, body->position) : GAIT_ZERO;
}

static const gait_velocity *velocity_of(const gait_constraint *constraint, int side)
{
    return constraint->bodies[side] ? &constraint->bodies[side]->velocity : &constraint->surface;
}

gait_velocity gait_constraint_velocity(const gait_constraint *constraint)
{
    return difference(velocity_of(constraint, 0), arm_of(constraint, 0), velocity_of(constraint, 1),
                      arm_of(constraint, 1));
}

static inline gait_velocity relative_velocity(const gait_block *block)
{
    return difference(block->velocities[0], block->arms[0], block->velocities[1], block->arms[1]);
}

static inline void kick(gait_solver_body *body, gait_vec3 arm, gait_vec3 linear, gait_vec3 angular)
{
    gait_vec3 spin = transformed(body->inverse_inertia, v3_add(angular, v3_cross(arm, linear)));
    body->velocity.linear = v3_along(body->velocity.linear, linear, body->inverse_mass);
    body->velocity.angular = v3_add(body->velocity.angular, spin);
}

/* Impulses at the centre, on the first side, and their opposites on the second. */
static inline void apply(const gait_block *block, gait_vec3 linear, gait_vec3 angular)
{
    if (block->moved[0]) kick(block->moved[0], block->arms[0], linear, angular);
    if (block->moved[1]) {
        kick(block->moved[1], block->arms[1], v3_negate(linear), v3_negate(angular));
    }
}

static inline void apply_normal(const gait_block *block, int count, const double impulses[POINTS])
{
    double sum = 0.0;
    gait_vec3 moment = GAIT_ZERO;
    for (int i = 0; i < count; i++) {
        sum += impulses[i];
        moment = v3_along(moment, block->levers[i], impulses[i]);
    }
    apply(block, v3_scale(block->constraint->normal, sum), moment);
}

static inline void apply_friction(const gait_block *block, gait_vec3 impulse)
{
    gait_vec3 normal = block->constraint->normal;
    double twist = v3_dot(impulse, normal);
    apply(block, v3_along(impulse, normal, -twist),
          v3_scale(normal, twist * block->constraint->radius));
}

void gait_block_apply_impulses(const gait_block *block)
{
    apply_normal(block, block->constraint->count, block->impulses.normal);
    apply_friction(block, block->impulses.friction);
    if (block->constraint->rolling_arm > 0.0) apply(block, GAIT_ZERO, block->impulses.rolling);
}

/* ---- Preparing ---- */

static void weigh_points(gait_block *block)
{
    const gait_constraint *constraint = block->constraint;
    for (int i = 0; i < constraint->count; i++) {
        block->pushes[i] = 0.0;
        block->spins[i] = GAIT_ZERO;
    }
    for (int side = 0; side < 2; side++) {
        const gait_solver_body *body = block->moved[side];
        if (!body) continue;
        gait_vec3 to_center = v3_cross(block->arms[side], constraint->normal);
        for (int i = 0; i < constraint->count; i++) {
            gait_vec3 spin =
                transformed(body->inverse_inertia, v3_add(to_center, block->levers[i]));
            block->pushes[i] += body->inverse_mass + v3_dot(spin, to_center);
            block->spins[i] = v3_add(block->spins[i], spin);
        }
    }
    block->factored = 0;
}

/* No eigenvalue of a matrix is greater than this. */
static double widest_row(const gait_vec3 rows[3])
{
    double widest = 0.0;
    for (int i = 0; i < 3; i++) {
        widest = gait_max(widest, fabs(rows[i].x) + fabs(rows[i].y) + fabs(rows[i].z));
    }
    return widest;
}

static void weigh_friction(gait_block *block)
{
    gait_vec3 normal = block->constraint->normal;
    const gait_vec3 axes[3] = {{1.0, 0.0, 0.0}, {0.0, 1.0, 0.0}, {0.0, 0.0, 1.0}};
    gait_vec3 response[3] = {GAIT_ZERO, GAIT_ZERO, GAIT_ZERO};
    double rolling = 0.0;
    for (int side = 0; side < 2; side++) {
        const gait_solver_body *body = block->moved[side];
        if (!body) continue;
        gait_vec3 moments[3];
        for (int i = 0; i < 3; i++) {
            double twist = v3_dot(axes[i], normal);
            gait_vec3 push = v3_along(axes[i], normal, -twist);
            moments[i] = v3_along(v3_cross(block->arms[side], push), normal,
                                  twist * block->constraint->radius);
            response[i] = v3_along(response[i], push, body->inverse_mass);
        }
        for (int i = 0; i < 3; i++) {
            gait_vec3 spin = transformed(body->inverse_inertia, moments[i]);
            response[i] = v3_add(response[i], transformed(moments, spin));
        }
        rolling += widest_row(body->inverse_inertia);
    }
    double widest = widest_row(response);
    block->sliding_mass = 1.0 / widest;
    block->rolling_mass = 1.0 / rolling;

    /* A contact at one point cannot twist, and its matrix has no inverse either. */
    for (int i = 0; i < 3; i++) response[i] = v3_along(response[i], axes[i], DAMPING * widest);
    double scale = 1.0 / v3_dot(response[0], v3_cross(response[1], response[2]));
    for (int i = 0; i < 3; i++) {
        block->sticking_mass[i] =
            v3_scale(v3_cross(response[(i + 1) % 3], response[(i + 2) % 3]), scale);
    }
}

void gait_block_prepare(gait_block *block, gait_constraint *constraint)
{
    block->constraint = constraint;
    block->impulses = constraint->impulses;
    for (int side = 0; side < 2; side++) {
        block->moved[side] = constraint->bodies[side];
        block->velocities[side] = velocity_of(constraint, side);
        block->arms[side] = arm_of(constraint, side);
    }
    for (int i = 0; i < constraint->count; i++) {
        block->levers[i] = v3_cross(constraint->offsets[i], constraint->normal);
    }
    weigh_points(block);
    block->sliding_mass = 0.0;
}

void gait_block_freeze(gait_block *block, int side)
{
    if (!block->moved[side]) return;
    block->moved[side] = NULL;
    weigh_points(block);
    block->sliding_mass = 0.0;
}

/* ---- The points ---- */

/* The speed that one point gains from a unit impulse at another. */
static inline double response_of(const gait_block *block, int point, int pushed)
{
    return block->pushes[pushed] + v3_dot(block->spins[pushed], block->levers[point]);
}

static inline double *factor_row(gait_block *block, int row)
{
    return block->factors + row * (row + 1) / 2;
}

/* Splits the matrix of responses into L D L', and keeps the inverse of D on the diagonal. A point
 * that is not `bearing` gets zeros. */
static void factor(gait_block *block, unsigned bearing)
{
    for (int i = 0; i < block->constraint->count; i++) {
        double *row = factor_row(block, i);
        if (!(bearing >> i & 1)) {
            for (int j = 0; j <= i; j++) row[j] = 0.0;
            continue;
        }
        double pivot = response_of(block, i, i) * (1.0 + DAMPING), scaled[POINTS];
        for (int j = 0; j < i; j++) {
            const double *earlier = factor_row(block, j);
            scaled[j] = response_of(block, i, j);
            for (int k = 0; k < j; k++) scaled[j] -= scaled[k] * earlier[k];
            row[j] = scaled[j] * earlier[j];
            pivot -= scaled[j] * row[j];
        }
        row[i] = 1.0 / pivot;
    }
    block->factored = bearing;
}

/* The impulses at the factored points that make up their `shortfalls` of speed. */
UNROLLED void substitute(gait_block *block, int count, const double shortfalls[POINTS],
                         double impulses[POINTS])
{
    for (int i = 0; i < count; i++) {
        impulses[i] = shortfalls[i];
        for (int j = 0; j < i; j++) impulses[i] -= factor_row(block, i)[j] * impulses[j];
    }
    for (int i = count - 1; i >= 0; i--) {
        impulses[i] *= factor_row(block, i)[i];
        for (int j = count - 1; j > i; j--) impulses[i] -= factor_row(block, j)[i] * impulses[j];
    }
}

UNROLLED void add_impulse(const gait_block *block, int count, int point, double impulse,
                          double totals[POINTS], double shortfalls[POINTS])
{
    totals[point] += impulse;
    for (int i = 0; i < count; i++) shortfalls[i] -= response_of(block, i, point) * impulse;
}

/* Moves `totals` toward what makes up the shortfalls at the `bearing` points. If one of them would
 * have to pull, stops where it lets go, and returns its bit. */
UNROLLED unsigned share_load(gait_block *block, int count, unsigned bearing, double totals[POINTS],
                             double shortfalls[POINTS])
{
    if (bearing != block->factored) factor(block, bearing);
    double steps[POINTS], share = 1.0;
    substitute(block, count, shortfalls, steps);
    int lifted = -1;
    for (int i = 0; i < count; i++) {
        if (totals[i] + steps[i] * share >= 0.0) continue;
        share = totals[i] / -steps[i];
        lifted = i;
    }
    if (lifted < 0) {
        for (int i = 0; i < count; i++) totals[i] += steps[i];
        return 0;
    }
    for (int i = 0; i < count && share > 0.0; i++) {
        double step = i == lifted ? -totals[i] : gait_max(steps[i] * share, -totals[i]);
        add_impulse(block, count, i, step, totals, shortfalls);
    }
    return 1u << lifted;
}

static inline double excess_speed(const gait_block *block, gait_velocity velocity, int point)
{
    const gait_constraint *constraint = block->constraint;
    return v3_dot(velocity.linear, constraint->normal) +
           v3_dot(velocity.angular, block->levers[point]) - constraint->least_speeds[point];
}

static inline void note_progress(gait_progress *progress, double impulse_squared, double response)
{
    double energy = impulse_squared * response;
    progress->energy += energy;
    progress->speed_squared = gait_max(progress->speed_squared, energy * response);
}

/* Taken one at a time, the points would rock a box that ought to sit still. */
UNROLLED void solve_points(gait_block *block, int count, gait_progress *progress)
{
    gait_velocity velocity = relative_velocity(block);
    double totals[POINTS], shortfalls[POINTS];
    for (int i = 0; i < count; i++) {
        totals[i] = block->impulses.normal[i];
        shortfalls[i] = -excess_speed(block, velocity, i);
    }
    /* The solver's leap ahead may have left one pulling. */
    for (int i = 0; i < count; i++) {
        if (totals[i] < 0.0) add_impulse(block, count, i, -totals[i], totals, shortfalls);
    }
    unsigned bearing = 0;
    for (int i = 0; i < count; i++)
        bearing |= (unsigned)(totals[i] > 0.0 || shortfalls[i] > 0.0) << i;
    for (int tries = 0; tries < count && bearing; tries++) {
        unsigned lifted = share_load(block, count, bearing, totals, shortfalls);
        if (!lifted) break;
        bearing &= ~lifted;
    }

    double changes[POINTS], size = 0.0;
    for (int i = 0; i < count; i++) {
        changes[i] = totals[i] - block->impulses.normal[i];
        block->impulses.normal[i] = totals[i];
        size += changes[i] * changes[i];
    }
    if (size == 0.0) return;
    apply_normal(block, count, changes);
    note_progress(progress, size, response_of(block, 0, 0));
}

void gait_block_solve_points(gait_block *block, gait_progress *progress)
{
    switch (block->constraint->count) {
    case 1: solve_points(block, 1, progress); break;
    case 2: solve_points(block, 2, progress); break;
    case 3: solve_points(block, 3, progress); break;
    case 4: solve_points(block, 4, progress); break;
    default: solve_points(block, block->constraint->count, progress);
    }
}

/* ---- Friction ---- */

static inline gait_vec3 slip_of(const gait_constraint *constraint, gait_velocity velocity)
{
    double twist = v3_dot(velocity.angular, constraint->normal) * constraint->radius;
    return v3_along(velocity.linear, constraint->normal,
                    twist - v3_dot(velocity.linear, constraint->normal));
}

static inline gait_vec3 limited(gait_vec3 v, double limit)
{
    double squared = v3_length_squared(v);
    return squared > limit * limit ? v3_scale(v, limit / sqrt(squared)) : v;
}

static inline void solve_friction(gait_block *block, double limit, gait_progress *progress)
{
    gait_vec3 old = block->impulses.friction;
    if (limit == 0.0 && v3_equal(old, GAIT_ZERO)) return;
    if (block->sliding_mass == 0.0) weigh_friction(block);
    gait_vec3 slip = slip_of(block->constraint, relative_velocity(block));
    gait_vec3 total = v3_sub(old, transformed(block->sticking_mass, slip));
    if (!(v3_length_squared(total) <= limit * limit)) {
        /* With one mass for all directions, it ends up straight against the slip. */
        total = limited(v3_along(old, slip, -block->sliding_mass), limit);
    }
    gait_vec3 change = v3_sub(total, old);
    block->impulses.friction = total;
    apply_friction(block, change);
    note_progress(progress, v3_length_squared(change), 1.0 / block->sliding_mass);
}

static inline void solve_rolling(gait_block *block, double limit, gait_progress *progress)
{
    if (block->sliding_mass == 0.0) weigh_friction(block);
    gait_vec3 old = block->impulses.rolling;
    gait_vec3 spin = v3_sub(block->velocities[0]->angular, block->velocities[1]->angular);
    block->impulses.rolling = limited(v3_along(old, spin, -block->rolling_mass), limit);
    gait_vec3 change = v3_sub(block->impulses.rolling, old);
    apply(block, GAIT_ZERO, change);

    /* As though it were a push at the end of the arm. */
    double reach = gait_max(v3_length_squared(block->arms[0]), 1e-12);
    note_progress(progress, v3_length_squared(change) / reach, reach / block->rolling_mass);
}

void gait_block_solve(gait_block *block, gait_progress *progress)
{
    const gait_constraint *constraint = block->constraint;
    gait_block_solve_points(block, progress);
    double load = gait_impulses_load(&block->impulses);
    if (constraint->rolling_arm > 0.0)
        solve_rolling(block, constraint->rolling_arm * load, progress);
    solve_friction(block, constraint->friction * load, progress);
}

double gait_block_shortfall(const gait_block *block)
{
    gait_velocity velocity = relative_velocity(block);
    double most = 0.0;
    for (int i = 0; i < block->constraint->count; i++) {
        most = gait_max(most, -excess_speed(block, velocity, i));
    }
    return most;
}

double gait_block_excess(const gait_block *block)
{
    const gait_impulses *impulses = &block->impulses;
    gait_velocity velocity = relative_velocity(block);
    double excess = v3_dot(impulses->friction, slip_of(block->constraint, velocity)) +
                    v3_dot(impulses->rolling, velocity.angular);
    for (int i = 0; i < block->constraint->count; i++) {
        excess += impulses->normal[i] * excess_speed(block, velocity, i);
    }
    return excess;
}
