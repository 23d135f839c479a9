// Jolt: one static MeshShape, queries without locks, and CharacterVirtual with ExtendedUpdate and
// enhanced internal edge removal; and a PhysicsSystem of boxes.
#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include "engine.h"
#include <cstdio>
#include <cstdlib>
#include <vector>

using namespace JPH;

namespace
{

const float RADIUS = float(BENCH_RADIUS), HALF_HEIGHT = float(BENCH_HEIGHT / 2),
            STEP = float(BENCH_STEP);

struct World {
    BroadPhaseLayerInterfaceTable layers{1, 1};
    ObjectVsBroadPhaseLayerFilter any_broad_layer;
    ObjectLayerPairFilter any_pair;
    TempAllocatorImpl scratch{1 << 20};
    PhysicsSystem system;
    RefConst<Shape> town;
    RefConst<Shape> capsule = new CapsuleShape(HALF_HEIGHT - RADIUS, RADIUS);
    RefConst<Shape> sphere = new SphereShape(float(BENCH_OVERLAP_RADIUS));
    std::vector<Ref<CharacterVirtual>> walkers;
};

World &world_of(void *world)
{
    return *static_cast<World *>(world);
}

Vec3 to_jolt(const float *v)
{
    return {v[0], v[1], v[2]};
}

Vec3 to_jolt(gait_vec3 v)
{
    return {float(v.x), float(v.y), float(v.z)};
}

void start_jolt()
{
    if (Factory::sInstance) return;
    RegisterDefaultAllocator();
    Factory::sInstance = new Factory();
    RegisterTypes();
}

RefConst<Shape> make_mesh(const bench_town *town)
{
    VertexList vertices(town->vertex_count);
    memcpy(static_cast<void *>(vertices.data()), town->vertices,
           town->vertex_count * sizeof(Float3));
    IndexedTriangleList triangles(town->triangle_count);
    for (size_t i = 0; i < town->triangle_count; i++) {
        const uint32_t *corners = town->indices + 3 * i;
        triangles[i] = IndexedTriangle(corners[0], corners[1], corners[2]);
    }
    return MeshShapeSettings(std::move(vertices), std::move(triangles)).Create().Get();
}

void *build(const bench_town *town)
{
    start_jolt();
    auto *world = new World;
    world->layers.MapObjectToBroadPhaseLayer(0, BroadPhaseLayer(0));
    world->system.Init(16, 0, 16, 16, world->layers, world->any_broad_layer, world->any_pair);
    world->town = make_mesh(town);
    BodyCreationSettings body(world->town, RVec3::sZero(), Quat::sIdentity(), EMotionType::Static,
                              0);
    world->system.GetBodyInterface().CreateAndAddBody(body, EActivation::DontActivate);
    world->system.OptimizeBroadPhase();
    return world;
}

void destroy(void *world)
{
    delete &world_of(world);
}

size_t bytes(void *world)
{
    return world_of(world).town->GetStats().mSizeBytes;
}

void add_walker(void *opaque, gait_vec3 feet, bool)
{
    World &world = world_of(opaque);
    CharacterVirtualSettings settings;
    settings.mShape = world.capsule;
    settings.mShapeOffset = Vec3(0, HALF_HEIGHT, 0);
    settings.mMaxSlopeAngle = DegreesToRadians(float(BENCH_SLOPE));
    settings.mCharacterPadding = float(BENCH_SKIN);
    settings.mSupportingVolume = Plane(Vec3::sAxisY(), -RADIUS);
    settings.mEnhancedInternalEdgeRemoval = true;
    Vec3 position = to_jolt(feet) - Vec3(0, settings.mCharacterPadding, 0);
    world.walkers.emplace_back(
        new CharacterVirtual(&settings, position, Quat::sIdentity(), &world.system));
}

void move(void *opaque, size_t index, bench_walker *walker)
{
    World &world = world_of(opaque);
    CharacterVirtual &character = *world.walkers[index];
    CharacterVirtual::ExtendedUpdateSettings settings;
    settings.mStickToFloorStepDown = Vec3(0, -STEP, 0);
    settings.mWalkStairsStepUp = Vec3(0, STEP, 0);
    character.SetLinearVelocity(to_jolt(walker->velocity));
    character.ExtendedUpdate(float(BENCH_DT), Vec3(0, -19.8f, 0), settings, {}, {}, {}, {},
                             world.scratch);

    RVec3 at = character.GetPosition();
    walker->feet = {double(at.GetX()), double(at.GetY()) + BENCH_SKIN, double(at.GetZ())};
    walker->grounded = character.GetGroundState() == CharacterBase::EGroundState::OnGround;
}

double ray(void *world, const bench_query *query)
{
    RRayCast cast(to_jolt(query->from), to_jolt(query->direction) * float(BENCH_RAY_LENGTH));
    RayCastResult hit;
    bool found = world_of(world).system.GetNarrowPhaseQueryNoLock().CastRay(cast, hit);
    return found ? double(hit.mFraction) * BENCH_RAY_LENGTH : -1;
}

double sweep(void *opaque, const bench_query *query)
{
    World &world = world_of(opaque);
    Vec3 center = to_jolt(query->from) + Vec3(0, HALF_HEIGHT, 0);
    RShapeCast cast(world.capsule, Vec3::sOne(), RMat44::sTranslation(center),
                    to_jolt(query->direction) * float(BENCH_SWEEP_LENGTH));
    ShapeCastSettings settings;
    settings.mBackFaceModeTriangles = EBackFaceMode::CollideWithBackFaces;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    ClosestHitCollisionCollector<CastShapeCollector> nearest;
    world.system.GetNarrowPhaseQueryNoLock().CastShape(cast, settings, center, nearest);
    return nearest.HadHit() ? double(nearest.mHit.mFraction) * BENCH_SWEEP_LENGTH : -1;
}

double overlap(void *opaque, const bench_query *query)
{
    World &world = world_of(opaque);
    Vec3 center = to_jolt(query->from);
    CollideShapeSettings settings;
    settings.mBackFaceMode = EBackFaceMode::CollideWithBackFaces;
    AnyHitCollisionCollector<CollideShapeCollector> any;
    world.system.GetNarrowPhaseQueryNoLock().CollideShape(
        world.sphere, Vec3::sOne(), RMat44::sTranslation(center), settings, center, any);
    return any.HadHit() ? 0 : -1;
}

enum : ObjectLayer { FIXED, MOVING };

BodyID add_box(PhysicsSystem &system, const Shape *shape, Vec3 center, Quat rotation, double mass,
               double friction)
{
    bool moves = mass > 0;
    BodyCreationSettings body(shape, center, rotation,
                              moves ? EMotionType::Dynamic : EMotionType::Static,
                              moves ? MOVING : FIXED);
    body.mFriction = float(friction);
    body.mOverrideMassProperties = EOverrideMassProperties::CalculateInertia;
    body.mMassPropertiesOverride.mMass = float(mass);
    return system.GetBodyInterface().CreateAndAddBody(body, EActivation::Activate);
}

// The default PhysicsSettings, one collision step, and jobs that run on the calling thread.
void drop_crates(bench_crates *crates)
{
    start_jolt();
    BroadPhaseLayerInterfaceTable layers(2, 2);
    layers.MapObjectToBroadPhaseLayer(FIXED, BroadPhaseLayer(0));
    layers.MapObjectToBroadPhaseLayer(MOVING, BroadPhaseLayer(1));
    ObjectVsBroadPhaseLayerFilter any_broad_layer;
    ObjectLayerPairFilter any_pair;
    TempAllocatorImpl scratch(32 << 20);
    JobSystemSingleThreaded jobs(cMaxPhysicsJobs);
    PhysicsSystem system;
    auto count = uint(crates->count);
    system.Init(count + 1, 0, 32 * count, 16 * count, layers, any_broad_layer, any_pair);

    RefConst<Shape> floor = new BoxShape(Vec3(50, 0.5f, 50));
    RefConst<Shape> crate = new BoxShape(Vec3::sReplicate(float(crates->side / 2)));
    add_box(system, floor, Vec3(0, -0.5f, 0), Quat::sIdentity(), 0, crates->friction);
    std::vector<BodyID> ids(count);
    for (uint i = 0; i < count; i++) {
        const gait_quat &q = crates->rotations[i];
        Quat rotation = Quat(float(q.x), float(q.y), float(q.z), float(q.w)).Normalized();
        ids[i] = add_box(system, crate, to_jolt(crates->centers[i]), rotation, crates->mass,
                         crates->friction);
    }
    system.OptimizeBroadPhase();

    double start = crates->clock();
    for (int step = 0; step < crates->steps; step++) {
        if (system.Update(float(BENCH_DT), 1, &scratch, &jobs) != EPhysicsUpdateError::None) {
            fputs("bench: Jolt ran out of room for contacts\n", stderr);
            exit(1);
        }
    }
    crates->seconds = crates->clock() - start;

    for (uint i = 0; i < count; i++) {
        RVec3 at = system.GetBodyInterface().GetPosition(ids[i]);
        crates->centers[i] = {double(at.GetX()), double(at.GetY()), double(at.GetZ())};
    }
}

} // namespace

const bench_engine BENCH_JOLT = {"jolt", build, destroy, bytes,   add_walker,
                                 move,   ray,   sweep,   overlap, drop_crates};
