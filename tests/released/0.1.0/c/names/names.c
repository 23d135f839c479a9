/* Every name in the released headers. Written by tests/released/freeze. */
#include <gait/gait.h>
#include <gait/host.h>
#include <stdio.h>

/* A field keeps its type. It keeps its order too, since initialisers may leave the names out. */
#define FIELD(owner, type, name) _Static_assert(_Generic(((owner *)0)->name, type: 1), #name)
#define HAS(owner, name) _Static_assert(sizeof(((owner *)0)->name) > 0, #name)
#define ORDER(owner, a, b) _Static_assert(offsetof(owner, a) < offsetof(owner, b), #b)

FIELD(gait_vec3, double, x);
FIELD(gait_vec3, double, y);
ORDER(gait_vec3, x, y);
FIELD(gait_vec3, double, z);
ORDER(gait_vec3, y, z);
FIELD(gait_quat, double, x);
FIELD(gait_quat, double, y);
ORDER(gait_quat, x, y);
FIELD(gait_quat, double, z);
ORDER(gait_quat, y, z);
FIELD(gait_quat, double, w);
ORDER(gait_quat, z, w);
FIELD(gait_error, gait_status, status);
HAS(gait_error, message);
ORDER(gait_error, status, message);
HAS(gait_allocator, reallocate);
FIELD(gait_allocator, void*, user);
ORDER(gait_allocator, reallocate, user);
FIELD(gait_character_desc, gait_vec3, position);
FIELD(gait_character_desc, gait_vec3, up);
ORDER(gait_character_desc, position, up);
FIELD(gait_character_desc, double, radius);
ORDER(gait_character_desc, up, radius);
FIELD(gait_character_desc, double, height);
ORDER(gait_character_desc, radius, height);
FIELD(gait_character_desc, double, step);
ORDER(gait_character_desc, height, step);
FIELD(gait_character_desc, double, slope);
ORDER(gait_character_desc, step, slope);
FIELD(gait_character_desc, double, skin);
ORDER(gait_character_desc, slope, skin);
FIELD(gait_character_desc, bool, solid);
ORDER(gait_character_desc, skin, solid);
FIELD(gait_character_desc, unsigned, layer);
ORDER(gait_character_desc, solid, layer);
FIELD(gait_character_desc, uint64_t, user);
ORDER(gait_character_desc, layer, user);
FIELD(gait_character_desc, gait_filter, filter);
ORDER(gait_character_desc, user, filter);
FIELD(gait_move_result, bool, below);
FIELD(gait_move_result, bool, sides);
ORDER(gait_move_result, below, sides);
FIELD(gait_move_result, bool, above);
ORDER(gait_move_result, sides, above);
FIELD(gait_character_state, gait_vec3, position);
FIELD(gait_character_state, gait_vec3, up);
ORDER(gait_character_state, position, up);
FIELD(gait_character_state, gait_quat, basis);
ORDER(gait_character_state, up, basis);
FIELD(gait_character_state, gait_vec3, travel);
ORDER(gait_character_state, basis, travel);
FIELD(gait_character_state, gait_vec3, ground_normal);
ORDER(gait_character_state, travel, ground_normal);
FIELD(gait_character_state, gait_collider_id, ground);
ORDER(gait_character_state, ground_normal, ground);
FIELD(gait_character_state, double, radius);
ORDER(gait_character_state, ground, radius);
FIELD(gait_character_state, double, height);
ORDER(gait_character_state, radius, height);
FIELD(gait_character_state, double, step);
ORDER(gait_character_state, height, step);
FIELD(gait_character_state, double, slope);
ORDER(gait_character_state, step, slope);
FIELD(gait_character_state, double, skin);
ORDER(gait_character_state, slope, skin);
FIELD(gait_character_state, bool, grounded);
ORDER(gait_character_state, skin, grounded);
FIELD(gait_character_state, bool, solid);
ORDER(gait_character_state, grounded, solid);
FIELD(gait_character_state, bool, crushed);
ORDER(gait_character_state, solid, crushed);
FIELD(gait_contact, gait_vec3, point);
FIELD(gait_contact, gait_vec3, normal);
ORDER(gait_contact, point, normal);
FIELD(gait_contact, gait_vec3, direction);
ORDER(gait_contact, normal, direction);
FIELD(gait_contact, double, distance);
ORDER(gait_contact, direction, distance);
FIELD(gait_contact, gait_collider_id, collider);
ORDER(gait_contact, distance, collider);
FIELD(gait_contact, bool, below);
ORDER(gait_contact, collider, below);
FIELD(gait_host_mesh, const float*, vertices);
FIELD(gait_host_mesh, size_t, vertex_count);
ORDER(gait_host_mesh, vertices, vertex_count);
FIELD(gait_host_mesh, const uint32_t*, indices);
ORDER(gait_host_mesh, vertex_count, indices);
FIELD(gait_host_mesh, size_t, triangle_count);
ORDER(gait_host_mesh, indices, triangle_count);
FIELD(gait_host_mesh, const char*, name);
ORDER(gait_host_mesh, triangle_count, name);
FIELD(gait_host_mesh, const char*, layer);
ORDER(gait_host_mesh, name, layer);
FIELD(gait_host_mesh, bool, moves);
ORDER(gait_host_mesh, layer, moves);
FIELD(gait_host_param, const char*, name);
FIELD(gait_host_param, const char*, value);
ORDER(gait_host_param, name, value);
FIELD(gait_host_desc, const char*, style);
FIELD(gait_host_desc, const char*, scripts_folder);
ORDER(gait_host_desc, style, scripts_folder);
FIELD(gait_host_desc, double, rate);
ORDER(gait_host_desc, scripts_folder, rate);
FIELD(gait_host_desc, gait_vec3, spawn);
ORDER(gait_host_desc, rate, spawn);
FIELD(gait_host_desc, const gait_host_mesh*, meshes);
ORDER(gait_host_desc, spawn, meshes);
FIELD(gait_host_desc, size_t, mesh_count);
ORDER(gait_host_desc, meshes, mesh_count);
FIELD(gait_host_desc, const gait_host_param*, params);
ORDER(gait_host_desc, mesh_count, params);
FIELD(gait_host_desc, size_t, param_count);
ORDER(gait_host_desc, params, param_count);
FIELD(gait_host_input, double, move_x);
FIELD(gait_host_input, double, move_y);
ORDER(gait_host_input, move_x, move_y);
FIELD(gait_host_input, double, yaw);
ORDER(gait_host_input, move_y, yaw);
FIELD(gait_host_input, double, pitch);
ORDER(gait_host_input, yaw, pitch);
FIELD(gait_host_input, uint64_t, actions);
ORDER(gait_host_input, pitch, actions);
FIELD(gait_host_player, gait_vec3, position);
FIELD(gait_host_player, gait_vec3, velocity);
ORDER(gait_host_player, position, velocity);
FIELD(gait_host_player, gait_vec3, up);
ORDER(gait_host_player, velocity, up);
FIELD(gait_host_player, double, yaw);
ORDER(gait_host_player, up, yaw);
FIELD(gait_host_player, double, view_yaw);
ORDER(gait_host_player, yaw, view_yaw);
FIELD(gait_host_player, double, radius);
ORDER(gait_host_player, view_yaw, radius);
FIELD(gait_host_player, double, height);
ORDER(gait_host_player, radius, height);
FIELD(gait_host_player, double, eye);
ORDER(gait_host_player, height, eye);
FIELD(gait_host_player, bool, grounded);
ORDER(gait_host_player, eye, grounded);
FIELD(gait_host_player, gait_collider_id, collider);
ORDER(gait_host_player, grounded, collider);
FIELD(gait_host_player, uint64_t, ticks);
ORDER(gait_host_player, collider, ticks);
FIELD(gait_filter, uint64_t, skip_layers);
FIELD(gait_filter, const gait_collider_id*, ignore);
ORDER(gait_filter, skip_layers, ignore);
FIELD(gait_filter, size_t, ignore_count);
ORDER(gait_filter, ignore, ignore_count);
FIELD(gait_filter, bool, triggers);
ORDER(gait_filter, ignore_count, triggers);
FIELD(gait_filter, bool, ghosts);
ORDER(gait_filter, triggers, ghosts);
HAS(gait_filter, accept);
ORDER(gait_filter, ghosts, accept);
FIELD(gait_filter, void*, user);
ORDER(gait_filter, accept, user);
FIELD(gait_hit, gait_vec3, point);
FIELD(gait_hit, gait_vec3, normal);
ORDER(gait_hit, point, normal);
FIELD(gait_hit, double, distance);
ORDER(gait_hit, normal, distance);
FIELD(gait_hit, gait_collider_id, collider);
ORDER(gait_hit, distance, collider);
FIELD(gait_hit, uint32_t, triangle);
ORDER(gait_hit, collider, triangle);
FIELD(gait_sphere, gait_vec3, center);
FIELD(gait_sphere, double, radius);
ORDER(gait_sphere, center, radius);
FIELD(gait_capsule, gait_vec3, a);
FIELD(gait_capsule, gait_vec3, b);
ORDER(gait_capsule, a, b);
FIELD(gait_capsule, double, radius);
ORDER(gait_capsule, b, radius);
FIELD(gait_box, gait_vec3, center);
FIELD(gait_box, gait_vec3, half_extents);
ORDER(gait_box, center, half_extents);
FIELD(gait_box, gait_quat, rotation);
ORDER(gait_box, half_extents, rotation);
FIELD(gait_mesh_desc, const float*, vertices);
FIELD(gait_mesh_desc, const double*, double_vertices);
ORDER(gait_mesh_desc, vertices, double_vertices);
FIELD(gait_mesh_desc, size_t, vertex_count);
ORDER(gait_mesh_desc, double_vertices, vertex_count);
FIELD(gait_mesh_desc, const uint32_t*, indices);
ORDER(gait_mesh_desc, vertex_count, indices);
FIELD(gait_mesh_desc, size_t, triangle_count);
ORDER(gait_mesh_desc, indices, triangle_count);
FIELD(gait_mesh_desc, bool, convex);
ORDER(gait_mesh_desc, triangle_count, convex);
FIELD(gait_mesh_desc, gait_allocator, allocator);
ORDER(gait_mesh_desc, convex, allocator);
FIELD(gait_bounds, gait_vec3, min);
FIELD(gait_bounds, gait_vec3, max);
ORDER(gait_bounds, min, max);
FIELD(gait_mesh_info, size_t, triangle_count);
FIELD(gait_mesh_info, size_t, bytes);
ORDER(gait_mesh_info, triangle_count, bytes);
FIELD(gait_mesh_info, gait_bounds, bounds);
ORDER(gait_mesh_info, bytes, bounds);
FIELD(gait_mesh_info, bool, convex);
ORDER(gait_mesh_info, bounds, convex);
FIELD(gait_world_desc, gait_allocator, allocator);
FIELD(gait_world_desc, bool, portable);
ORDER(gait_world_desc, allocator, portable);
FIELD(gait_collider_id, uint32_t, slot);
FIELD(gait_collider_id, uint32_t, generation);
ORDER(gait_collider_id, slot, generation);
FIELD(gait_shape, gait_shape_kind, kind);
FIELD(gait_shape, gait_vec3, half_extents);
ORDER(gait_shape, kind, half_extents);
FIELD(gait_shape, double, radius);
ORDER(gait_shape, half_extents, radius);
FIELD(gait_shape, gait_vec3, a);
ORDER(gait_shape, radius, a);
FIELD(gait_shape, gait_vec3, b);
ORDER(gait_shape, a, b);
FIELD(gait_shape, const gait_mesh*, mesh);
ORDER(gait_shape, b, mesh);
FIELD(gait_collider_traits, unsigned, layer);
FIELD(gait_collider_traits, bool, trigger);
ORDER(gait_collider_traits, layer, trigger);
FIELD(gait_collider_traits, bool, decoration);
ORDER(gait_collider_traits, trigger, decoration);
FIELD(gait_collider_traits, gait_collider_id, owner);
ORDER(gait_collider_traits, decoration, owner);
FIELD(gait_collider_traits, uint64_t, user);
ORDER(gait_collider_traits, owner, user);
FIELD(gait_collider_traits, const struct gait_filter*, blocks);
ORDER(gait_collider_traits, user, blocks);
FIELD(gait_collider_desc, gait_shape, shape);
FIELD(gait_collider_desc, gait_vec3, position);
ORDER(gait_collider_desc, shape, position);
FIELD(gait_collider_desc, gait_quat, rotation);
ORDER(gait_collider_desc, position, rotation);
FIELD(gait_collider_desc, gait_collider_traits, traits);
ORDER(gait_collider_desc, rotation, traits);
extern gait_status a_gait_status;
extern gait_shape_kind a_gait_shape_kind;

double constants[] = {
    GAIT_OK,
    GAIT_ERROR_ARGUMENT,
    GAIT_ERROR_MEMORY,
    GAIT_ERROR_LIMIT,
    GAIT_ERROR_FILE,
    GAIT_ERROR_SCRIPT,
    GAIT_ERROR_SYSTEM,
    GAIT_MAX_CONTACTS,
    GAIT_MAX_PATH,
    GAIT_HOST_JUMP,
    GAIT_HOST_RUN,
    GAIT_HOST_CROUCH,
    GAIT_HOST_FIRE,
    GAIT_HOST_DASH,
    GAIT_LAYER(1),
    GAIT_MAX_COORDINATE,
    GAIT_MAX_COLLIDERS,
    GAIT_MAX_TRIANGLES,
    GAIT_LAYER_COUNT,
    GAIT_SHAPE_BOX,
    GAIT_SHAPE_SPHERE,
    GAIT_SHAPE_CAPSULE,
    GAIT_SHAPE_MESH,
};

void (*functions[])(void) = {
    (void (*)(void))gait_version,
    (void (*)(void))gait_character_defaults,
    (void (*)(void))gait_character_create,
    (void (*)(void))gait_character_destroy,
    (void (*)(void))gait_character_collider,
    (void (*)(void))gait_character_of,
    (void (*)(void))gait_character_move,
    (void (*)(void))gait_character_snap_down,
    (void (*)(void))gait_character_clip,
    (void (*)(void))gait_character_translate,
    (void (*)(void))gait_character_teleport,
    (void (*)(void))gait_character_get,
    (void (*)(void))gait_character_take_travel,
    (void (*)(void))gait_character_contacts,
    (void (*)(void))gait_character_path,
    (void (*)(void))gait_character_set_height,
    (void (*)(void))gait_character_set_up,
    (void (*)(void))gait_character_set_step,
    (void (*)(void))gait_character_set_slope,
    (void (*)(void))gait_character_resize,
    (void (*)(void))gait_character_set_solid,
    (void (*)(void))gait_character_set_filter,
    (void (*)(void))gait_character_filter,
    (void (*)(void))gait_character_carry,
    (void (*)(void))gait_character_make_room,
    (void (*)(void))gait_host_create,
    (void (*)(void))gait_host_destroy,
    (void (*)(void))gait_host_rate,
    (void (*)(void))gait_host_add_mesh,
    (void (*)(void))gait_host_move_mesh,
    (void (*)(void))gait_host_remove_mesh,
    (void (*)(void))gait_host_world,
    (void (*)(void))gait_host_action,
    (void (*)(void))gait_host_tick,
    (void (*)(void))gait_host_get,
    (void (*)(void))gait_host_teleport,
    (void (*)(void))gait_host_launch,
    (void (*)(void))gait_host_set_param,
    (void (*)(void))gait_host_save,
    (void (*)(void))gait_host_restore,
    (void (*)(void))gait_host_state_free,
    (void (*)(void))gait_host_hash,
    (void (*)(void))gait_world_raycast,
    (void (*)(void))gait_world_linecast,
    (void (*)(void))gait_world_sphere_cast,
    (void (*)(void))gait_world_capsule_cast,
    (void (*)(void))gait_world_overlap_sphere,
    (void (*)(void))gait_world_overlap_capsule,
    (void (*)(void))gait_world_overlap_box,
    (void (*)(void))gait_world_check_sphere,
    (void (*)(void))gait_world_check_capsule,
    (void (*)(void))gait_world_check_box,
    (void (*)(void))gait_mesh_create,
    (void (*)(void))gait_mesh_destroy,
    (void (*)(void))gait_mesh_describe,
    (void (*)(void))gait_mesh_corners,
    (void (*)(void))gait_world_create,
    (void (*)(void))gait_world_destroy,
    (void (*)(void))gait_world_code_path,
    (void (*)(void))gait_collider_equal,
    (void (*)(void))gait_world_add,
    (void (*)(void))gait_world_remove,
    (void (*)(void))gait_world_has,
    (void (*)(void))gait_world_get,
    (void (*)(void))gait_world_bounds,
    (void (*)(void))gait_world_set_pose,
    (void (*)(void))gait_world_set_traits,
    (void (*)(void))gait_world_count,
    (void (*)(void))gait_world_next,
    (void (*)(void))gait_world_layers,
};

/* Declaring one again is an error if its type has changed. */
const char *gait_version(void);
gait_character_desc gait_character_defaults(void);
gait_character *gait_character_create(gait_world *world, const gait_character_desc *desc, gait_error *error);
void gait_character_destroy(gait_character *character);
gait_collider_id gait_character_collider(const gait_character *character);
gait_character *gait_character_of(const gait_world *world, gait_collider_id collider);
gait_move_result gait_character_move(gait_character *character, gait_vec3 displacement);
bool gait_character_snap_down(gait_character *character, double distance);
gait_vec3 gait_character_clip(const gait_character *character, gait_vec3 velocity);
void gait_character_translate(gait_character *character, gait_vec3 displacement);
void gait_character_teleport(gait_character *character, gait_vec3 position);
const gait_character_state *gait_character_get(const gait_character *character);
gait_vec3 gait_character_take_travel(gait_character *character);
size_t gait_character_contacts(const gait_character *character, gait_contact contacts[GAIT_MAX_CONTACTS]);
size_t gait_character_path(const gait_character *character, gait_vec3 points[GAIT_MAX_PATH]);
bool gait_character_set_height(gait_character *character, double height);
bool gait_character_set_up(gait_character *character, gait_vec3 up);
bool gait_character_set_step(gait_character *character, double step);
bool gait_character_set_slope(gait_character *character, double degrees);
bool gait_character_resize(gait_character *character, double radius, double height, double skin, gait_error *error);
void gait_character_set_solid(gait_character *character, bool solid);
bool gait_character_set_filter(gait_character *character, const gait_filter *filter, gait_error *error);
const gait_filter *gait_character_filter(const gait_character *character);
gait_vec3 gait_character_carry(gait_character *character, gait_vec3 displacement, gait_collider_id platform);
bool gait_character_make_room(gait_character *character);
gait_host *gait_host_create(const gait_host_desc *desc, gait_error *error);
void gait_host_destroy(gait_host *host);
double gait_host_rate(const gait_host *host);
bool gait_host_add_mesh(gait_host *host, const gait_host_mesh *mesh, gait_collider_id *id, gait_error *error);
bool gait_host_move_mesh(gait_host *host, gait_collider_id id, gait_vec3 position, gait_quat rotation, gait_error *error);
bool gait_host_remove_mesh(gait_host *host, gait_collider_id id);
const gait_world *gait_host_world(const gait_host *host);
uint64_t gait_host_action(const gait_host *host, const char *name);
bool gait_host_tick(gait_host *host, const gait_host_input *input, gait_error *error);
gait_host_player gait_host_get(const gait_host *host);
bool gait_host_teleport(gait_host *host, gait_vec3 position, gait_error *error);
bool gait_host_launch(gait_host *host, gait_vec3 velocity, gait_error *error);
bool gait_host_set_param(gait_host *host, gait_host_param param, gait_error *error);
bool gait_host_save(gait_host *host, gait_host_state **state, gait_error *error);
bool gait_host_restore(gait_host *host, const gait_host_state *state);
void gait_host_state_free(gait_host_state *state);
uint64_t gait_host_hash(gait_host *host);
bool gait_world_raycast(const gait_world *world, gait_vec3 origin, gait_vec3 direction, double distance, const gait_filter *filter, gait_hit *hit);
bool gait_world_linecast(const gait_world *world, gait_vec3 from, gait_vec3 to, const gait_filter *filter, gait_hit *hit);
bool gait_world_sphere_cast(const gait_world *world, gait_sphere sphere, gait_vec3 direction, double distance, const gait_filter *filter, gait_hit *hit);
bool gait_world_capsule_cast(const gait_world *world, gait_capsule capsule, gait_vec3 direction, double distance, const gait_filter *filter, gait_hit *hit);
size_t gait_world_overlap_sphere(const gait_world *world, gait_sphere sphere, const gait_filter *filter, gait_collider_id *found, size_t capacity);
size_t gait_world_overlap_capsule(const gait_world *world, gait_capsule capsule, const gait_filter *filter, gait_collider_id *found, size_t capacity);
size_t gait_world_overlap_box(const gait_world *world, gait_box box, const gait_filter *filter, gait_collider_id *found, size_t capacity);
bool gait_world_check_sphere(const gait_world *world, gait_sphere sphere, const gait_filter *filter);
bool gait_world_check_capsule(const gait_world *world, gait_capsule capsule, const gait_filter *filter);
bool gait_world_check_box(const gait_world *world, gait_box box, const gait_filter *filter);
gait_mesh *gait_mesh_create(const gait_mesh_desc *desc, gait_error *error);
void gait_mesh_destroy(gait_mesh *mesh);
gait_mesh_info gait_mesh_describe(const gait_mesh *mesh);
void gait_mesh_corners(const gait_mesh *mesh, gait_vec3 *corners);
gait_world *gait_world_create(const gait_world_desc *desc, gait_error *error);
void gait_world_destroy(gait_world *world);
const char *gait_world_code_path(const gait_world *world);
bool gait_world_add(gait_world *world, const gait_collider_desc *desc, gait_collider_id *id, gait_error *error);
bool gait_world_remove(gait_world *world, gait_collider_id id);
bool gait_world_has(const gait_world *world, gait_collider_id id);
bool gait_world_get(const gait_world *world, gait_collider_id id, gait_collider_desc *desc);
bool gait_world_bounds(const gait_world *world, gait_collider_id id, gait_bounds *bounds);
bool gait_world_set_pose(gait_world *world, gait_collider_id id, gait_vec3 position, gait_quat rotation, gait_error *error);
bool gait_world_set_traits(gait_world *world, gait_collider_id id, const gait_collider_traits *traits, gait_error *error);
size_t gait_world_count(const gait_world *world);
bool gait_world_next(const gait_world *world, gait_collider_id *id);
uint64_t gait_world_layers(const gait_world *world);

int main(void)
{
    return printf("%zu functions, %zu constants\n", sizeof functions / sizeof *functions,
                  sizeof constants / sizeof *constants) < 0;
}
