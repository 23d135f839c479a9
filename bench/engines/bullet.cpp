// Bullet: a btBvhTriangleMeshShape with a quantised tree, and btKinematicCharacterController.
#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>

#include "engine.h"
#include <memory>
#include <vector>

namespace
{

const float RADIUS = float(BENCH_RADIUS), HALF_HEIGHT = float(BENCH_HEIGHT / 2);

btVector3 to_bullet(const float *v)
{
    return {v[0], v[1], v[2]};
}

btTransform at(const btVector3 &position)
{
    return btTransform(btQuaternion::getIdentity(), position);
}

// The workload owns the vertical speed, which the controller otherwise keeps to itself.
struct Controller : btKinematicCharacterController {
    Controller(btPairCachingGhostObject *ghost, btConvexShape *shape)
        : btKinematicCharacterController(ghost, shape, float(BENCH_STEP), btVector3(0, 1, 0))
    {
        m_gravity = 0;
        m_addedMargin = float(BENCH_SKIN);
        btKinematicCharacterController::setMaxSlope(btRadians(float(BENCH_SLOPE)));
        setMaxPenetrationDepth(float(BENCH_SKIN));
    }

    void walk(btCollisionWorld *world, gait_vec3 velocity)
    {
        m_verticalVelocity = float(velocity.y);
        setWalkDirection(btVector3(float(velocity.x * BENCH_DT), 0, float(velocity.z * BENCH_DT)));
        updateAction(world, float(BENCH_DT));
    }
};

struct Walker {
    btPairCachingGhostObject ghost;
    Controller controller;

    explicit Walker(btConvexShape *shape) : controller(&ghost, shape)
    {
    }
};

struct World {
    btTriangleIndexVertexArray triangles;
    btBvhTriangleMeshShape mesh{&triangles, true};
    btCapsuleShape capsule{RADIUS, 2 * (HALF_HEIGHT - RADIUS)};
    btSphereShape sphere{float(BENCH_OVERLAP_RADIUS)};
    btCollisionObject town, probe;
    std::vector<std::unique_ptr<Walker>> walkers;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btGhostPairCallback ghost_pairs;
    btDbvtBroadphase broadphase;
    btCollisionWorld collision{&dispatcher, &broadphase, &configuration};

    explicit World(const bench_town *from)
        : triangles(int(from->triangle_count), reinterpret_cast<int *>(from->indices),
                    3 * sizeof(int), int(from->vertex_count), from->vertices, 3 * sizeof(float))
    {
        broadphase.getOverlappingPairCache()->setInternalGhostPairCallback(&ghost_pairs);
        collision.getDispatchInfo().m_allowedCcdPenetration = 0.0001f;
        town.setCollisionShape(&mesh);
        probe.setCollisionShape(&sphere);
        collision.addCollisionObject(&town, btBroadphaseProxy::StaticFilter);
    }
};

World &world_of(void *world)
{
    return *static_cast<World *>(world);
}

void *build(const bench_town *town)
{
    return new World(town);
}

void destroy(void *world)
{
    delete &world_of(world);
}

void add_walker(void *opaque, gait_vec3 feet, bool)
{
    World &world = world_of(opaque);
    btPairCachingGhostObject &ghost = world.walkers.emplace_back(new Walker(&world.capsule))->ghost;
    ghost.setCollisionShape(&world.capsule);
    ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
    ghost.setWorldTransform(
        at(btVector3(float(feet.x), float(feet.y) + HALF_HEIGHT, float(feet.z))));
    world.collision.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter,
                                       btBroadphaseProxy::StaticFilter);
}

void move(void *opaque, size_t index, bench_walker *walker)
{
    World &world = world_of(opaque);
    Walker &moved = *world.walkers[index];
    moved.controller.walk(&world.collision, walker->velocity);
    const btVector3 &center = moved.ghost.getWorldTransform().getOrigin();
    walker->feet = {double(center.x()), double(center.y() - HALF_HEIGHT), double(center.z())};
    walker->grounded = moved.controller.onGround();
}

double ray(void *world, const bench_query *query)
{
    btVector3 from = to_bullet(query->from),
              to = from + to_bullet(query->direction) * float(BENCH_RAY_LENGTH);
    btCollisionWorld::ClosestRayResultCallback hit(from, to);
    world_of(world).collision.rayTest(from, to, hit);
    return hit.hasHit() ? double(hit.m_closestHitFraction) * BENCH_RAY_LENGTH : -1;
}

double sweep(void *opaque, const bench_query *query)
{
    World &world = world_of(opaque);
    btVector3 from = to_bullet(query->from) + btVector3(0, HALF_HEIGHT, 0);
    btVector3 to = from + to_bullet(query->direction) * float(BENCH_SWEEP_LENGTH);
    btCollisionWorld::ClosestConvexResultCallback hit(from, to);
    world.collision.convexSweepTest(&world.capsule, at(from), at(to), hit);
    return hit.hasHit() ? double(hit.m_closestHitFraction) * BENCH_SWEEP_LENGTH : -1;
}

struct AnyContact : btCollisionWorld::ContactResultCallback {
    bool touching = false;

    btScalar addSingleResult(btManifoldPoint &point, const btCollisionObjectWrapper *, int, int,
                             const btCollisionObjectWrapper *, int, int) override
    {
        touching = touching || point.getDistance() <= 0;
        return 0;
    }
};

double overlap(void *opaque, const bench_query *query)
{
    World &world = world_of(opaque);
    AnyContact any;
    world.probe.setWorldTransform(at(to_bullet(query->from)));
    world.collision.contactTest(&world.probe, any);
    return any.touching ? 0 : -1;
}

} // namespace

const bench_engine BENCH_BULLET = {"bullet", build, destroy, nullptr, add_walker,
                                   move,     ray,   sweep,   overlap, nullptr};
