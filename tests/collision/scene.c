#include "scene.h"

#include "base/error.h"
#include "collision/shapes/box.h"
#include "collision/world/edit.h"
#include <stdlib.h>

/* Each random number is drawn in a statement of its own: compilers order arguments differently. */

int rounds(int quick)
{
    return getenv("GAIT_LONG_TESTS") ? 100 * quick : quick;
}

bool one_in(gait_random *random, unsigned odds)
{
    return gait_random_bits(random) % odds == 0;
}

static double on_grid(double value)
{
    return floor(value * 2.0 + 0.5) / 2.0;
}

double any_size(gait_random *random, double most)
{
    double size = gait_random_between(random, 0.0, most);
    return one_in(random, 2) ? on_grid(size) : size;
}

static gait_vec3 any_offset(gait_random *random, double spread, bool gridded)
{
    double x = gait_random_between(random, -spread, spread);
    double y = gait_random_between(random, -spread, spread);
    double z = gait_random_between(random, -spread, spread);
    return gridded ? v3(on_grid(x), on_grid(y), on_grid(z)) : v3(x, y, z);
}

gait_vec3 any_point(gait_random *random, gait_vec3 center, double spread)
{
    bool gridded = one_in(random, 2);
    return v3_add(center, any_offset(random, spread, gridded));
}

gait_vec3 any_direction(gait_random *random)
{
    gait_vec3 direction = v3_normalized(any_point(random, GAIT_ZERO, 0.5));
    return v3_equal(direction, GAIT_ZERO) ? GAIT_DOWN : direction;
}

gait_quat any_rotation(gait_random *random)
{
    if (one_in(random, 3)) return GAIT_NO_ROTATION;
    gait_vec3 axis = any_direction(random);
    return gait_quat_about(axis, 90.0 * any_size(random, 4.0));
}

void any_triangle(gait_random *random, gait_vec3 center, double size, gait_vec3 corners[3])
{
    bool gridded = one_in(random, 2);
    for (int i = 0; i < 3; i++) corners[i] = v3_add(center, any_offset(random, size, gridded));
    if (!one_in(random, 10)) return;
    double thickness = one_in(random, 2) ? 0.0 : 1e-4;
    gait_vec3 on_edge = v3_lerp(corners[0], corners[1], any_size(random, 1.0));
    corners[2] = v3_along(on_edge, any_direction(random), thickness);
}

gait_capsule any_capsule(gait_random *random, gait_vec3 center, double spread)
{
    gait_vec3 a = any_point(random, center, spread);
    gait_vec3 b = one_in(random, 3) ? a : any_point(random, a, 1.0);
    return (gait_capsule){a, b, one_in(random, 4) ? 0.0 : any_size(random, 1.0)};
}

gait_sweep any_sweep(gait_random *random, gait_vec3 center, double spread)
{
    gait_capsule capsule = any_capsule(random, center, spread);
    return (gait_sweep){capsule, any_direction(random)};
}

static gait_vec3 any_extents(gait_random *random)
{
    return v3_abs(any_point(random, GAIT_ZERO, 1.5));
}

gait_box any_box(gait_random *random, gait_vec3 center, double spread)
{
    gait_box box = {.center = any_point(random, center, spread)};
    box.half_extents = any_extents(random);
    box.rotation = any_rotation(random);
    return box;
}

gait_mesh *mesh_of(const gait_vec3 *corners, size_t triangle_count, bool convex)
{
    gait_mesh_desc desc = {.double_vertices = (const double *)corners,
                           .vertex_count = 3 * triangle_count,
                           .convex = convex};
    gait_mesh *mesh = gait_mesh_create(&desc, NULL);
    assert_non_null(mesh);
    return mesh;
}

gait_mesh *box_mesh(gait_vec3 half_extents, bool convex)
{
    gait_vec3 corners[GAIT_BOX_TRIANGLES][3];
    for (uint32_t i = 0; i < GAIT_BOX_TRIANGLES; i++)
        gait_box_triangle(half_extents, i, corners[i]);
    return mesh_of(corners[0], GAIT_BOX_TRIANGLES, convex);
}

gait_mesh *any_soup(gait_random *random, gait_vec3 center, double spread, size_t triangle_count)
{
    gait_vec3 *corners = calloc(3 * triangle_count + 1, sizeof *corners);
    assert_non_null(corners);
    for (size_t i = 0; i < triangle_count; i++) {
        gait_vec3 middle = any_point(random, center, spread);
        double size = one_in(random, 100) ? 50.0 * spread : 1.5;
        any_triangle(random, middle, size, &corners[3 * i]);
    }
    gait_mesh *mesh = mesh_of(corners, triangle_count, false);
    free(corners);
    return mesh;
}

gait_collider_id add_collider(gait_world *world, gait_collider_desc desc)
{
    gait_collider_id id = {0};
    assert_true(gait_world_add(world, &desc, &id, NULL));
    return id;
}

bool try_add_character(gait_world *world, gait_capsule capsule, gait_collider_id *id,
                       gait_error *error)
{
    /* A world needs no more of a character than its base. */
    gait_character_base *base = gait_allocate(&world->allocator, sizeof *base);
    if (!base) return gait_fail_memory(error);
    base->size = sizeof *base;
    if (gait_world_add_character(world, base, capsule, &(gait_collider_traits){0}, id, error))
        return true;
    gait_character_base_free(base, &world->allocator);
    return false;
}

gait_collider_id add_character(gait_world *world, gait_capsule capsule)
{
    gait_collider_id id = {0};
    assert_true(try_add_character(world, capsule, &id, NULL));
    return id;
}

static gait_shape any_shape(const scene *s, gait_random *random)
{
    if (one_in(random, 3)) {
        return (gait_shape){GAIT_SHAPE_MESH, .mesh = one_in(random, 2) ? s->soup : s->solid};
    }
    if (one_in(random, 2)) return (gait_shape){GAIT_SHAPE_BOX, .half_extents = any_extents(random)};
    gait_capsule capsule = any_capsule(random, GAIT_ZERO, 1.0);
    return (gait_shape){one_in(random, 2) ? GAIT_SHAPE_SPHERE : GAIT_SHAPE_CAPSULE,
                        .radius = capsule.radius, .a = capsule.a, .b = capsule.b};
}

gait_collider_id scene_add(scene *s, gait_random *random)
{
    if (one_in(random, 4)) {
        gait_capsule capsule = any_capsule(random, s->center, s->spread);
        if (one_in(random, 30)) capsule.radius = 3.0;
        gait_collider_id id = add_character(s->world, capsule);
        gait_world_set_ghost(s->world, id, one_in(random, 10));
        return id;
    }
    gait_collider_desc desc = {.shape = any_shape(s, random)};
    desc.position = any_point(random, s->center, s->spread);
    desc.rotation = any_rotation(random);
    desc.traits.layer = (unsigned)(gait_random_bits(random) % GAIT_LAYER_COUNT);
    desc.traits.trigger = one_in(random, 10);
    desc.traits.decoration = one_in(random, 20);
    return add_collider(s->world, desc);
}

scene scene_make(uint64_t seed, gait_vec3 center, double spread, int count, bool portable)
{
    gait_random random = {seed};
    gait_vec3 corners[20][3];
    for (int i = 0; i < 20; i++)
        any_triangle(&random, any_point(&random, GAIT_ZERO, 1), 1, corners[i]);
    scene s = {gait_world_create(&(gait_world_desc){.portable = portable}, NULL),
               mesh_of(corners[0], 20, false), box_mesh(v3(1.0, 0.5, 2.0), true), center, spread};
    assert_non_null(s.world);
    for (int i = 0; i < count; i++) scene_add(&s, &random);
    return s;
}

void scene_free(scene *s)
{
    gait_world_destroy(s->world);
    gait_mesh_destroy(s->soup);
    gait_mesh_destroy(s->solid);
}

void assert_vec3_near(gait_vec3 got, gait_vec3 wanted, double tolerance)
{
    assert_near(got.x, wanted.x, tolerance);
    assert_near(got.y, wanted.y, tolerance);
    assert_near(got.z, wanted.z, tolerance);
}
