/* The solver is ODE's. Its bodies and joints are made for one call and then thrown away, because
 * anything that it remembered would be missing from a snapshot. */
#include "dynamics/solver/solver.h"
#include "base/system/system.h"
#include <ode/ode.h>
#include <stdatomic.h>
#include <stdlib.h>

/* The velocities do not depend on it: there are no forces, and no depths to correct. */
static const dReal STEP = (dReal)(1.0 / 64.0);

/* ODE's random numbers and its default job queue are global, so one thread goes at a time. */
static atomic_flag in_use = ATOMIC_FLAG_INIT;
static dWorldID world;
static dJointGroupID joints;

static bool open_world(void)
{
    if (!world && !dInitODE2(0)) return false;
    /* Each thread must ask for itself. Asking again costs nothing. */
    if (!dAllocateODEDataForThread(dAllocateFlagBasicData)) return false;
    if (world) return true;
    world = dWorldCreate();
    joints = dJointGroupCreate(0);
    dWorldSetCFM(world, 0);
    dWorldSetQuickStepW(world, (dReal)1.25);
    return true;
}

static void copy_vector(dVector3 to, gait_vec3 v)
{
    to[0] = (dReal)v.x;
    to[1] = (dReal)v.y;
    to[2] = (dReal)v.z;
}

static gait_vec3 vector_of(const dReal *v)
{
    return v3(v[0], v[1], v[2]);
}

static dBodyID make_body(const gait_solver_body *body)
{
    dBodyID made = dBodyCreate(world);
    gait_vec3 moments = v3_scale(body->inertia.moments, body->mass);
    dMass mass;
    dMassSetParameters(&mass, body->mass, 0, 0, 0, moments.x, moments.y, moments.z, 0, 0, 0);
    dBodySetMass(made, &mass);
    dBodySetGyroscopicMode(made, 0);

    gait_quat q = body->inertia.axes;
    gait_vec3 p = body->position, v = body->velocity.linear, w = body->velocity.angular;
    dBodySetQuaternion(made, (dQuaternion){q.w, q.x, q.y, q.z});
    dBodySetPosition(made, p.x, p.y, p.z);
    dBodySetLinearVel(made, v.x, v.y, v.z);
    dBodySetAngularVel(made, w.x, w.y, w.z);
    return made;
}

static gait_vec3 velocity_at(const gait_solver_body *body, gait_vec3 point)
{
    return gait_velocity_at(body->velocity, v3_sub(point, body->position));
}

gait_vec3 gait_relative_velocity(const gait_solver_body *bodies, const gait_constraint *contact)
{
    gait_vec3 other = contact->second == GAIT_IMMOVABLE
                          ? contact->surface_velocity
                          : velocity_at(&bodies[contact->second], contact->point);
    return v3_sub(velocity_at(&bodies[contact->first], contact->point), other);
}

/* Friction is limited along each of two axes, not in a circle. With one of them along the motion,
 * sliding and rolling are the same in every direction. */
static gait_vec3 friction_axis(const gait_solver_body *bodies, const gait_constraint *contact)
{
    gait_vec3 normal = contact->normal;
    const gait_vec3 choices[] = {
        v3_on_plane(gait_relative_velocity(bodies, contact), normal),
        v3_cross(bodies[contact->first].velocity.angular, normal),
        v3_cross(normal, GAIT_UP),
    };
    for (size_t i = 0; i < GAIT_COUNT(choices); i++) {
        if (v3_length_squared(choices[i]) > 1e-6) return v3_normalized(choices[i]);
    }
    return v3_normalized(v3_cross(normal, GAIT_RIGHT));
}

static dJointID make_joint(const gait_solver_body *bodies, const gait_constraint *contact)
{
    gait_vec3 axis = friction_axis(bodies, contact), surface = contact->surface_velocity;
    dContact made = {.surface = {
                         .mode = dContactApprox1 | dContactFDir1 | dContactMotion1 |
                                 dContactMotion2 | dContactMotionN,
                         .mu = contact->friction,
                         .rho = contact->rolling_arm,
                         .motion1 = v3_dot(surface, axis),
                         .motion2 = v3_dot(surface, v3_cross(contact->normal, axis)),
                         .motionN = v3_dot(surface, contact->normal) + contact->least_speed,
                     }};
    if (contact->rolling_arm > 0.0) made.surface.mode |= dContactRolling;
    copy_vector(made.geom.pos, contact->point);
    copy_vector(made.geom.normal, contact->normal);
    copy_vector(made.fdir1, axis);
    return dJointCreateContact(world, joints, &made);
}

static bool run(const gait_solver_task *task, dBodyID *made)
{
    for (size_t i = 0; i < task->contact_count; i++) {
        const gait_constraint *contact = &task->contacts[i];
        const uint32_t ends[2] = {contact->first, contact->second};
        dBodyID pair[2] = {NULL, NULL};
        for (int end = 0; end < 2 && ends[end] != GAIT_IMMOVABLE; end++) {
            if (!made[ends[end]]) made[ends[end]] = make_body(&task->bodies[ends[end]]);
            pair[end] = made[ends[end]];
        }
        dJointAttach(make_joint(task->bodies, contact), pair[0], pair[1]);
    }

    dRandSetSeed(task->seed);
    dWorldSetQuickStepNumIterations(world, task->iterations);
    bool solved = dWorldQuickStep(world, STEP) != 0;

    dJointGroupEmpty(joints);
    for (size_t i = 0; i < task->body_count; i++) {
        if (!made[i]) continue;
        gait_velocity velocity = {vector_of(dBodyGetLinearVel(made[i])),
                                  vector_of(dBodyGetAngularVel(made[i]))};
        if (solved) task->bodies[i].velocity = gait_body_limit(velocity);
        dBodyDestroy(made[i]);
    }
    return solved;
}

bool gait_solve(const gait_solver_task *task)
{
    if (task->contact_count == 0) return true;
    dBodyID *made = (dBodyID *)calloc(task->body_count, sizeof(dBodyID));
    if (!made) return false;
    while (atomic_flag_test_and_set(&in_use)) gait_sleep(0.00005);
    bool solved = open_world() && run(task, made);
    atomic_flag_clear(&in_use);
    free((void *)made);
    return solved;
}
