/* Gait, through its public C library: the calls that the game's bindings make. */
#include <gait/gait.h>

#include "base/math/vec3.h"
#include "base/memory/array.h"
#include "dynamics/dynamics.h"
#include "engine.h"
#include "harness.h"
#include "script/arena/arena.h"
#include <stdlib.h>

typedef struct {
    gait_mesh *mesh;
    gait_world *world;
    GAIT_ARRAY(gait_character *) walkers;
} town_world;

static gait_vec3 widen(const float *v)
{
    return v3((double)v[0], (double)v[1], (double)v[2]);
}

static void *build(const bench_town *town)
{
    town_world *made = bench_allocate(1, sizeof *made);
    gait_error error;
    gait_mesh_desc mesh = {.vertices = town->vertices,
                           .vertex_count = town->vertex_count,
                           .indices = town->indices,
                           .triangle_count = town->triangle_count};
    made->mesh = gait_mesh_create(&mesh, &error);
    made->world = made->mesh ? gait_world_create(NULL, &error) : NULL;
    gait_collider_desc collider = {.shape = {GAIT_SHAPE_MESH, .mesh = made->mesh}};
    if (!made->world || !gait_world_add(made->world, &collider, NULL, &error))
        bench_abandon(error.message);
    return made;
}

static void destroy(void *opaque)
{
    town_world *town = opaque;
    gait_world_destroy(town->world);
    gait_mesh_destroy(town->mesh);
    gait_array_free(NULL, &town->walkers);
    free(town);
}

static size_t bytes(void *opaque)
{
    return gait_mesh_describe(((town_world *)opaque)->mesh).bytes;
}

static void add_character(town_world *town, gait_character_shape shape, gait_vec3 feet,
                          bool blocks_others)
{
    gait_character_desc desc = {.position = feet,
                                .up = GAIT_UP,
                                .radius = BENCH_RADIUS,
                                .height = BENCH_HEIGHT,
                                .step = BENCH_STEP,
                                .slope = BENCH_SLOPE,
                                .skin = BENCH_SKIN,
                                .solid = blocks_others,
                                .shape = shape};
    gait_error error;
    gait_character *character = gait_character_create(town->world, &desc, &error);
    if (!character) bench_abandon(error.message);
    if (!gait_array_push(NULL, &town->walkers, character)) bench_abandon("out of memory");
}

static void add_walker(void *opaque, gait_vec3 feet, bool blocks_others)
{
    add_character(opaque, GAIT_CHARACTER_CAPSULE, feet, blocks_others);
}

static void add_box_walker(void *opaque, gait_vec3 feet, bool blocks_others)
{
    add_character(opaque, GAIT_CHARACTER_BOX, feet, blocks_others);
}

static void move(void *opaque, size_t index, bench_walker *walker)
{
    gait_character *character = ((town_world *)opaque)->walkers.items[index];
    const gait_character_state *state = gait_character_get(character);
    gait_character_move(character, v3_scale(walker->velocity, BENCH_DT));
    if (walker->grounded && !state->grounded && walker->velocity.y <= 0.0)
        gait_character_snap_down(character, BENCH_STEP);
    walker->feet = state->position;
    walker->grounded = state->grounded;
}

static double ray(void *opaque, const bench_query *query)
{
    gait_hit hit;
    bool found = gait_world_raycast(((town_world *)opaque)->world, widen(query->from),
                                    widen(query->direction), BENCH_RAY_LENGTH, NULL, &hit);
    return found ? hit.distance : -1.0;
}

static double sweep(void *opaque, const bench_query *query)
{
    gait_vec3 feet = widen(query->from);
    gait_capsule capsule = {v3_along(feet, GAIT_UP, BENCH_RADIUS),
                            v3_along(feet, GAIT_UP, BENCH_HEIGHT - BENCH_RADIUS), BENCH_RADIUS};
    gait_hit hit;
    bool found = gait_world_capsule_cast(((town_world *)opaque)->world, capsule,
                                         widen(query->direction), BENCH_SWEEP_LENGTH, NULL, &hit);
    return found ? hit.distance : -1.0;
}

static double overlap(void *opaque, const bench_query *query)
{
    gait_sphere sphere = {widen(query->from), BENCH_OVERLAP_RADIUS};
    return gait_world_check_sphere(((town_world *)opaque)->world, sphere, NULL) ? 0.0 : -1.0;
}

static gait_collider_id add_box(gait_dynamics *dynamics, gait_pose pose, gait_vec3 half_extents,
                                double mass, double friction)
{
    gait_collider_desc desc = {{GAIT_SHAPE_BOX, .half_extents = half_extents},
                               .position = pose.position,
                               .rotation = pose.rotation};
    gait_collider_id id;
    gait_error error;
    if (!gait_world_add(dynamics->world, &desc, &id, &error) ||
        !gait_dynamics_add(dynamics, id, mass > 0.0 ? GAIT_BODY : GAIT_FIXED, mass, &error)) {
        bench_abandon(error.message);
    }
    gait_entity_of(dynamics, id)->friction = friction;
    return id;
}

/* The public library has no bodies, so this is the layer that a game steps, in an arena. */
static void drop_crates(bench_crates *crates)
{
    gait_error error;
    gait_arena *arena = gait_arena_create(GAIT_ARENA_CAPACITY, &error);
    if (!arena) bench_abandon(error.message);
    gait_world *world =
        gait_world_create(&(gait_world_desc){.allocator = *gait_arena_allocator(arena)}, &error);
    if (!world) bench_abandon(error.message);
    gait_dynamics dynamics;
    gait_dynamics_init(&dynamics, world);

    add_box(&dynamics, (gait_pose){v3(0.0, -0.5, 0.0), GAIT_NO_ROTATION}, v3(50.0, 0.5, 50.0), 0.0,
            crates->friction);
    gait_collider_id *ids = bench_allocate(crates->count, sizeof *ids);
    double half = crates->side / 2.0;
    for (size_t i = 0; i < crates->count; i++) {
        ids[i] = add_box(&dynamics, (gait_pose){crates->centers[i], crates->rotations[i]},
                         v3(half, half, half), crates->mass, crates->friction);
    }

    double start = crates->clock();
    for (int step = 0; step < crates->steps; step++) {
        if (!gait_dynamics_step(&dynamics, BENCH_DT, &error)) bench_abandon(error.message);
    }
    crates->seconds = crates->clock() - start;

    for (size_t i = 0; i < crates->count; i++) {
        crates->centers[i] = gait_dynamics_pose(&dynamics, ids[i]).position;
    }
    free(ids);
    gait_arena_destroy(arena);
}

const bench_engine BENCH_GAIT = {"gait", build, destroy, bytes,   add_walker,
                                 move,   ray,   sweep,   overlap, drop_crates};

const bench_engine BENCH_GAIT_BOX = {"gait_box", build, destroy, .add_walker = add_box_walker,
                                     .move = move};
