#include "dynamics/bodies/body.h"
#include "base/error.h"
#include "base/math/exact_math.h"

/* A body that goes faster than this over what it lies on slips out from under its rider, or a
 * kicked crate would fling whoever stood on it. */
static const double FASTEST_RIDE = 2.0;

/* No moment is less than this share of the largest. A needle would spin up without bound. */
static const double SLIMMEST = 0.02;

/* Moments of inertia for a mass of 1, about `axes`. */
typedef struct {
    gait_vec3 moments;
    gait_quat axes; /* in the world's frame */
} principal_inertia;

static void measure(const gait_collider *collider, double *inner, double *outer)
{
    if (collider->kind == GAIT_SHAPE_BOX) {
        gait_vec3 half = collider->half_extents;
        *inner = gait_min(half.x, gait_min(half.y, half.z));
        *outer = v3_length(half);
    } else {
        *inner = collider->capsule.radius;
        *outer = *inner + v3_length(collider->capsule.b);
    }
}

bool gait_body_check(const gait_collider *collider, double mass, gait_error *error)
{
    if (collider->kind == GAIT_SHAPE_MESH) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT,
                         "only a box, a sphere or a capsule can have a `mass`");
    }
    if (!(mass >= GAIT_MIN_MASS && mass <= GAIT_MAX_MASS)) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "`mass` must be from %g to %g, not %g",
                         GAIT_MIN_MASS, GAIT_MAX_MASS, mass);
    }
    double inner, outer;
    measure(collider, &inner, &outer);
    if (inner < GAIT_MIN_BODY_SIZE || outer > GAIT_MAX_BODY_SIZE) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "`%s` must make a body from %g to %g m across",
                         collider->kind == GAIT_SHAPE_BOX ? "size" : "radius",
                         2.0 * GAIT_MIN_BODY_SIZE, 2.0 * GAIT_MAX_BODY_SIZE);
    }
    return true;
}

gait_body gait_body_new(const gait_collider *collider, double mass)
{
    gait_body body = {.id = collider->id,
                      .stirred = true,
                      .previous = {collider->position, collider->rotation},
                      .mass = mass,
                      .rolling_friction = 0.05,
                      .gravity_scale = 1.0};
    measure(collider, &body.inner_radius, &body.outer_radius);
    return body;
}

/* About Y, along which it lies, and across. */
static gait_vec3 capsule_moments(double radius, double length)
{
    double in_ends = 4.0 * radius / (4.0 * radius + 3.0 * length), in_middle = 1.0 - in_ends;
    double r2 = radius * radius;
    double along = (0.5 * in_middle + 0.4 * in_ends) * r2;
    double across = in_middle * (r2 / 4.0 + length * length / 12.0) +
                    in_ends * (0.4 * r2 + length * (length / 4.0 + 0.375 * radius));
    return v3(across, along, across);
}

static principal_inertia inertia_of(const gait_collider *collider)
{
    principal_inertia inertia = {.axes = collider->rotation};
    if (collider->kind == GAIT_SHAPE_BOX) {
        gait_vec3 h = collider->half_extents, h2 = v3(h.x * h.x, h.y * h.y, h.z * h.z);
        inertia.moments = v3_scale(v3(h2.y + h2.z, h2.x + h2.z, h2.x + h2.y), 1.0 / 3.0);
    } else {
        gait_vec3 axis = v3_sub(collider->capsule.b, collider->capsule.a);
        double length = v3_length(axis);
        inertia.moments = capsule_moments(collider->capsule.radius, length);
        if (length > 1e-9) {
            gait_quat lie = gait_quat_between(GAIT_UP, v3_normalized(axis));
            inertia.axes = gait_quat_multiply(inertia.axes, lie);
        }
    }
    gait_vec3 m = inertia.moments;
    double least = SLIMMEST * gait_max(m.x, gait_max(m.y, m.z));
    inertia.moments = v3_max(m, v3(least, least, least));
    return inertia;
}

static gait_vec3 no_longer_than(gait_vec3 v, double limit)
{
    double length = v3_length(v);
    if (length <= limit) return v;
    return isfinite(length) ? v3_scale(v, limit / length) : GAIT_ZERO;
}

gait_velocity gait_body_limit(gait_velocity velocity)
{
    return (gait_velocity){no_longer_than(velocity.linear, GAIT_MAX_BODY_SPEED),
                           no_longer_than(velocity.angular, GAIT_MAX_BODY_SPIN)};
}

void gait_body_kick(gait_body *body, const gait_collider *collider, gait_vec3 linear,
                    gait_vec3 angular)
{
    gait_velocity velocity = body->velocity;
    velocity.linear = v3_along(velocity.linear, linear, 1.0 / body->mass);
    if (!v3_equal(angular, GAIT_ZERO)) {
        principal_inertia inertia = inertia_of(collider);
        gait_vec3 local = gait_quat_rotate(gait_quat_inverse(inertia.axes), angular);
        gait_vec3 m = v3_scale(inertia.moments, body->mass);
        gait_vec3 change = v3(local.x / m.x, local.y / m.y, local.z / m.z);
        velocity.angular = v3_add(velocity.angular, gait_quat_rotate(inertia.axes, change));
    }
    body->velocity = gait_body_limit(velocity);
}

gait_solver_body gait_body_for_solver(const gait_body *body, const gait_collider *collider)
{
    gait_solver_body made = {body->velocity, 1.0 / body->mass, .position = collider->position};
    principal_inertia inertia = inertia_of(collider);
    const gait_vec3 axes[3] = {{1.0, 0.0, 0.0}, {0.0, 1.0, 0.0}, {0.0, 0.0, 1.0}};
    const double moments[3] = {inertia.moments.x, inertia.moments.y, inertia.moments.z};
    gait_vec3 *rows = made.inverse_inertia;
    for (int i = 0; i < 3; i++) {
        gait_vec3 axis = gait_quat_rotate(inertia.axes, axes[i]);
        gait_vec3 spin = v3_scale(axis, made.inverse_mass / moments[i]);
        rows[0] = v3_along(rows[0], spin, axis.x);
        rows[1] = v3_along(rows[1], spin, axis.y);
        rows[2] = v3_along(rows[2], spin, axis.z);
    }
    return made;
}

gait_vec3 gait_body_rider_velocity(const gait_body *body)
{
    bool slips = v3_distance(body->velocity.linear, body->deck_velocity) > FASTEST_RIDE;
    return slips ? body->deck_velocity : body->velocity.linear;
}
