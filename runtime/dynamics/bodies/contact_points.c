#include "dynamics/bodies/contact_points.h"

#include "dynamics/platforms/platform.h"
#include "dynamics/walker.h"

/* The cosine of the angle within which two points can share a constraint. */
static const double SAME_NORMAL = 0.99999;

enum { CONTACT_WORK = 600 };

static double rolling_arm(const gait_active *active)
{
    if (!active || active->collider->kind == GAIT_SHAPE_BOX) return 0.0;
    return active->body->rolling_friction * active->body->inner_radius;
}

/* A point that is further off than the nearest bears little or none of the load. */
static void set_points(gait_body_contact *contact, const gait_manifold_point *points, int count)
{
    gait_constraint *constraint = &contact->constraint;
    constraint->count = count;
    constraint->normal = points[0].normal;
    contact->least_gap = points[0].gap;
    for (int i = 1; i < count; i++)
        contact->least_gap = gait_min(contact->least_gap, points[i].gap);

    double weights[GAIT_CONSTRAINT_POINTS], total = 0.0;
    gait_vec3 sum = GAIT_ZERO;
    for (int i = 0; i < count; i++) {
        double lift = (points[i].gap - contact->least_gap) / (2.0 * GAIT_SLOP);
        weights[i] = 1.0 / (1.0 + lift * lift);
        total += weights[i];
        contact->gaps[i] = points[i].gap;
        constraint->offsets[i] = v3_along(v3_sub(points[i].position, points[0].position),
                                          points[i].normal, points[i].gap);
        sum = v3_along(sum, constraint->offsets[i], weights[i]);
    }
    gait_vec3 middle = v3_scale(sum, 1.0 / total);
    constraint->center = v3_add(points[0].position, middle);
    for (int i = 0; i < count; i++) {
        constraint->offsets[i] = v3_sub(constraint->offsets[i], middle);
        constraint->radius += v3_length(constraint->offsets[i]) * weights[i];
    }
    constraint->radius /= total;
}

static void set_surface(const gait_active_set *set, gait_body_contact *contact)
{
    const gait_dynamics *dynamics = set->dynamics;
    const gait_collider *self = gait_contact_side(contact, 0)->collider;
    gait_velocity *surface = &contact->constraint.surface;
    const gait_walker *walker = gait_walker_of(dynamics, contact->other);
    if (walker) {
        contact->from_rider = gait_collider_equal(walker->state->ground, self->id);
        surface->linear = gait_walker_ground_velocity(dynamics, walker);
    }
    const gait_platform *platform = gait_platform_of(dynamics, contact->other);
    if (platform && platform->moving) {
        *surface = gait_platform_velocity_near(dynamics, platform, self->position, set->dt);
        surface->linear =
            gait_velocity_at(*surface, v3_sub(contact->constraint.center, self->position));
    }
}

/* Brings the points that share the first one's normal to the front, and returns how many do. */
static size_t gather_parallel(gait_manifold_point *points, size_t count)
{
    size_t parallel = 1;
    for (size_t i = 1; i < count; i++) {
        if (v3_dot(points[i].normal, points[0].normal) < SAME_NORMAL) continue;
        gait_manifold_point held = points[parallel];
        points[parallel++] = points[i];
        points[i] = held;
    }
    return parallel;
}

_Static_assert((int)GAIT_CONSTRAINT_POINTS == (int)GAIT_MANIFOLD_ROOM,
               "a manifold fits a constraint");

void gait_contacts_add(gait_active_set *set, gait_active *first, const gait_collider *other,
                       gait_manifold_point *points, size_t count)
{
    gait_dynamics *dynamics = set->dynamics;
    const gait_entity *own = gait_entity_of(dynamics, first->body->id);
    const gait_entity *theirs = gait_entity_of(dynamics, other->id);
    gait_body *body = gait_body_of(dynamics, other->id);
    gait_active *second = body ? gait_activate(set, body) : NULL;
    first->unsettled = true;
    for (size_t taken; count > 0; points += taken, count -= taken) {
        if (!gait_dynamics_spend(dynamics, CONTACT_WORK)) return;
        if (!gait_array_reserve(&set->world->allocator, &set->contacts, set->contacts.count + 1)) {
            set->out_of_memory = true;
            return;
        }
        gait_body_contact *contact = &set->contacts.items[set->contacts.count++];
        *contact = (gait_body_contact){
            .constraint = {{&first->state, second ? &second->state : NULL},
                           .friction = sqrt(own->friction * theirs->friction),
                           .rolling_arm = gait_max(rolling_arm(first), rolling_arm(second))},
            .other = other->id,
            .bounce = gait_max(own->bounce, theirs->bounce)};
        taken = gather_parallel(points, count);
        set_points(contact, points, (int)taken);
        set_surface(set, contact);
    }
}
