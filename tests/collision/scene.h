/* Seeded shapes and worlds for the property tests. Half of what is made lies on a coarse grid, so
 * that ties, parallels and exact touches are common. */
#ifndef GAIT_TESTS_COLLISION_SCENE_H
#define GAIT_TESTS_COLLISION_SCENE_H

#include "base/math/random.h"
#include "collision/world/collider.h"
#include "support/testing.h"

/* `quick`, or a hundred times that with GAIT_LONG_TESTS set. */
int rounds(int quick);

bool one_in(gait_random *random, unsigned odds);
double any_size(gait_random *random, double most);
gait_vec3 any_point(gait_random *random, gait_vec3 center, double spread);
gait_vec3 any_direction(gait_random *random);
gait_quat any_rotation(gait_random *random);
void any_triangle(gait_random *random, gait_vec3 center, double size, gait_vec3 corners[3]);

/* A point, a segment, a sphere or a capsule. */
gait_capsule any_capsule(gait_random *random, gait_vec3 center, double spread);
gait_sweep any_sweep(gait_random *random, gait_vec3 center, double spread);
gait_box any_box(gait_random *random, gait_vec3 center, double spread);

gait_mesh *mesh_of(const gait_vec3 *corners, size_t triangle_count, bool convex);
gait_mesh *box_mesh(gait_vec3 half_extents, bool convex);
gait_mesh *any_soup(gait_random *random, gait_vec3 center, double spread, size_t triangle_count);

/* A world of every kind of collider, characters too. */
typedef struct {
    gait_world *world;
    gait_mesh *soup, *solid;
    gait_vec3 center;
    double spread;
} scene;

scene scene_make(uint64_t seed, gait_vec3 center, double spread, int count, bool portable);
gait_collider_id scene_add(scene *s, gait_random *random);
void scene_free(scene *s);

gait_collider_id add_collider(gait_world *world, gait_collider_desc desc);
gait_collider_id add_character(gait_world *world, gait_capsule capsule);
bool try_add_character(gait_world *world, gait_capsule capsule, gait_collider_id *id,
                       gait_error *error);

void assert_vec3_near(gait_vec3 got, gait_vec3 wanted, double tolerance);

#endif
