/* What the bindings of worlds, colliders and characters share among themselves. */
#ifndef GAIT_SIM_LUA_WORLD_ARGS_H
#define GAIT_SIM_LUA_WORLD_ARGS_H

#include "sim/handles/handles.h"

extern const gait_lua_type gait_lua_label_type;

/* ---- Arguments ---- */

/* A vec3, or a size that is not negative, within GAIT_MAX_REACH. */
gait_vec3 gait_api_check_position(lua_State *L, int index, const char *name);
gait_vec3 gait_api_check_extents(lua_State *L, int index, const char *name);
double gait_api_check_length(lua_State *L, int index, const char *name);

/* A field of the options at index 2 that may be left out. */
gait_vec3 gait_api_option_position(lua_State *L, const char *name);
double gait_api_option_range(lua_State *L, const char *name, double low, double high,
                             double fallback);

/* A live collider of `world`. */
gait_collider_id gait_api_check_member(lua_State *L, int index, const char *name,
                                       const gait_lua_world *world);

/* The object of a method, and of a field's setter. Each passes the guard. */
gait_lua_collider *gait_api_collider_to_change(lua_State *L, const char *method);
gait_lua_collider *gait_api_collider_to_set(lua_State *L);

/* Zeroed memory that lasts while the pushed value stays on the stack. */
void *gait_api_push_scratch(lua_State *L, size_t size);

/* ---- Filters ---- */

/* Its `filter.ignore` may point into itself, or into a value left on the stack. */
typedef struct {
    gait_filter filter;
    bool has_layers;
    uint64_t layers, except;
    gait_quat rotation;
    gait_collider_id few[8];
} gait_lua_filter;

typedef enum {
    GAIT_FILTER_FOR_QUERY,
    GAIT_FILTER_FOR_BOX_QUERY, /* takes `rotation` too */
    GAIT_FILTER_TO_KEEP,       /* makes the layers that it names */
} gait_filter_use;

/* Accepts nil. */
void gait_api_check_filter(lua_State *L, int index, const gait_lua_world *world,
                           gait_filter_use use, gait_lua_filter *filter);

/* False if there is no memory. */
bool gait_api_keep_filter(gait_scene *scene, gait_collider_id id, const gait_lua_filter *filter);

/* ---- What a collider keeps in its home state: `data` and callbacks ---- */

/* Pushes one of those, or nil, and returns its type. */
int gait_api_push_extra(lua_State *L, const gait_lua_world *world, gait_collider_id id,
                        const char *name);

/* Pushes the table of all colliders' extras, or the weak one of their handles, by id. */
void gait_api_push_all_extras(lua_State *L, const gait_scene *scene);
void gait_api_push_all_handles(lua_State *L, const gait_scene *scene);

/* Check, and then take, `data` and the callbacks from the options at index 2. */
void gait_api_check_extras(lua_State *L, const gait_lua_world *world);
void gait_api_take_extras(lua_State *L, const gait_lua_world *world, gait_collider_id id);

/* Pushes `name`, `layer` or `data` of the destroyed collider at index 1. */
void gait_api_push_remains(lua_State *L, const char *field);

/* Lets go of what destroyed colliders left, if no event can still name them. */
void gait_api_tidy(lua_State *L, gait_lua_world *world);

/* `name`, `layer`, `color`, `visible`, `solid` and `trigger`, from the options at index 2. */
void gait_api_read_prop(lua_State *L, gait_entity_desc *desc);

/* ---- Members ---- */

void gait_api_push_contact(lua_State *L, const gait_scene *scene, const gait_contact *contact);

int gait_api_world_box(lua_State *L);
int gait_api_world_sphere(lua_State *L);
int gait_api_world_capsule(lua_State *L);
int gait_api_world_mesh(lua_State *L);
int gait_api_world_hull(lua_State *L);
int gait_api_world_ramp(lua_State *L);
int gait_api_world_stairs(lua_State *L);
int gait_api_world_cylinder(lua_State *L);
int gait_api_world_character(lua_State *L);
int gait_api_world_label(lua_State *L);

int gait_api_world_raycast(lua_State *L);
int gait_api_world_linecast(lua_State *L);
int gait_api_world_sphere_cast(lua_State *L);
int gait_api_world_capsule_cast(lua_State *L);
int gait_api_world_overlap_sphere(lua_State *L);
int gait_api_world_overlap_box(lua_State *L);
int gait_api_world_overlap_capsule(lua_State *L);
int gait_api_world_check_sphere(lua_State *L);
int gait_api_world_check_box(lua_State *L);
int gait_api_world_check_capsule(lua_State *L);
int gait_api_character_probe_down(lua_State *L);

int gait_api_get_filter(lua_State *L);
int gait_api_set_filter(lua_State *L);
int gait_api_get_data(lua_State *L);
int gait_api_set_data(lua_State *L);
int gait_api_get_callback(lua_State *L);
int gait_api_set_callback(lua_State *L);

int gait_api_get_position(lua_State *L);
int gait_api_set_position(lua_State *L);
int gait_api_get_rotation(lua_State *L);
int gait_api_set_rotation(lua_State *L);
int gait_api_get_velocity(lua_State *L);
int gait_api_set_velocity(lua_State *L);
int gait_api_get_angular_velocity(lua_State *L);
int gait_api_set_angular_velocity(lua_State *L);
int gait_api_get_sleeping(lua_State *L);
int gait_api_collider_teleport(lua_State *L);
int gait_api_collider_move_to(lua_State *L);
int gait_api_collider_impulse(lua_State *L);
int gait_api_collider_force(lua_State *L);
int gait_api_collider_torque(lua_State *L);

/* ---- The numbers that tune a collider: `friction`, `bounce`, `mass` and the like ---- */

int gait_api_get_tuning(lua_State *L);
int gait_api_set_tuning(lua_State *L);

/* Check, and then take, those among the options at index 2. */
void gait_api_check_tuning(lua_State *L, bool is_body);
void gait_api_take_tuning(lua_State *L, gait_scene *scene, gait_collider_id id);

/* ---- Hooks of the types ---- */

uint64_t gait_api_collider_identity(const void *object);
void gait_api_push_collider_copy(lua_State *to, const void *object);
void gait_api_push_collider_by_identity(lua_State *L, uint64_t identity);

/* The world of a sandboxed state, which has only one. */
gait_lua_world *gait_api_only_world(lua_State *L);

/* Makes the tables that handles are kept in. */
void gait_api_open_handles(lua_State *L);

#endif
