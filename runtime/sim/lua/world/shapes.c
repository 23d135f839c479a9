#include "sim/lua/world/shapes.h"

#include "base/math/exact_math.h"
#include "dynamics/bodies/body.h"
#include "model/geometry/shapes.h"
#include "sim/lua/collider/body.h"
#include "sim/lua/collider/data.h"
#include "sim/lua/world/args.h"
#include "sim/lua/world/filter.h"
#include "sim/lua/world/shape_lists.h"
#include "sim/scene/names.h"
#include "sim/scripts/errors.h"

enum { SHAPE_STEPS = 3000, TRIANGLE_STEPS = 200, HULL_POINT_STEPS = 500 };

// clang-format off
static const char *const COMMON_FIELDS[] = {
    "rotation", "name", "layer", "color", "visible", "solid", "trigger", "kinematic", "data",
    "filter", "friction", "bounce",
    "mass", "velocity", "angular_velocity", "drag", "rolling_friction", "gravity_scale",
    "on_collision_enter", "on_collision_stay", "on_collision_exit",
    "on_trigger_enter", "on_trigger_stay", "on_trigger_exit", NULL};
// clang-format on

typedef struct {
    gait_lua_world *world;
    gait_entity_desc entity;
    gait_velocity velocity;
    gait_lua_filter filter;
} shape_plan;

static void read_motion(lua_State *L, shape_plan *plan)
{
    gait_entity_desc *entity = &plan->entity;
    entity->mass = gait_lua_option_range(L, 2, "mass", GAIT_MIN_MASS, GAIT_MAX_MASS, 0.0);
    bool is_body = entity->mass > 0.0,
         kinematic = gait_lua_option_boolean(L, 2, "kinematic", false);
    if (is_body && (kinematic || entity->trigger)) {
        gait_lua_error(L, "`mass` makes a rigid body, which cannot also have `%s`",
                       kinematic ? "kinematic" : "trigger");
    }
    entity->motion = is_body ? GAIT_BODY : kinematic ? GAIT_PLATFORM : GAIT_FIXED;
    gait_lua_check_physics(L, is_body);

    static const char *const SPEEDS[] = {"velocity", "angular_velocity"};
    for (size_t i = 0; i < GAIT_COUNT(SPEEDS) && !is_body; i++) {
        if (gait_lua_option(L, 2, SPEEDS[i])) {
            gait_lua_error(L, "`%s` is for a rigid body: give it a `mass` too", SPEEDS[i]);
        }
    }
    gait_vec3 spin = gait_lua_option_vec3(L, 2, "angular_velocity", GAIT_ZERO);
    plan->velocity = (gait_velocity){gait_lua_option_vec3(L, 2, "velocity", GAIT_ZERO),
                                     v3_scale(spin, gait_radians(1.0))};
}

/* Reads all that shapes have in common. `fields` are this shape's own. */
static void begin(lua_State *L, const char *method, const char *const *fields, shape_plan *plan)
{
    plan->world = gait_lua_check_world(L, 1, "self");
    gait_lua_guard(L, plan->world, method);
    gait_lua_check_table(L, 2, "fields");
    gait_lua_check_options(L, 2, "fields", fields, COMMON_FIELDS);
    gait_script_charge(L, SHAPE_STEPS);

    plan->entity = gait_entity_defaults();
    gait_lua_read_properties(L, &plan->entity);
    plan->entity.pose.position = gait_lua_option_position(L, "center");
    plan->entity.pose.rotation = gait_lua_option_rotation(L, 2, "rotation", GAIT_NO_ROTATION);
    read_motion(L, plan);
    if (plan->entity.motion != GAIT_FIXED && !gait_lua_is_standalone(plan->world))
        gait_note_moving_collider(L);
    gait_lua_check_extras(L, plan->world);
    gait_lua_check_filter(L, gait_lua_push_option(L, 2, "filter"), plan->world, GAIT_FILTER_TO_KEEP,
                          &plan->filter);
}

static int finish(lua_State *L, const shape_plan *plan)
{
    gait_scene *scene = plan->world->scene;
    gait_collider_id id;
    gait_error error;
    uint64_t named = plan->filter.layers | plan->filter.except;
    if ((plan->entity.layer &&
         gait_scene_make_layer(scene, plan->entity.layer, named, &error) < 0) ||
        !gait_scene_add(scene, &plan->entity, &id, &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    if (!gait_lua_keep_filter(scene, id, &plan->filter)) {
        gait_scene_remove(scene, id);
        gait_lua_error(L, "out of memory");
    }
    gait_body *body = gait_body_of(&scene->dynamics, id);
    if (body) body->velocity = gait_body_limit(plan->velocity);
    gait_lua_take_physics(L, scene, id);
    gait_lua_take_extras(L, plan->world, id);
    gait_lua_push_collider(L, scene, id);
    return 1;
}

/* `model` is NULL if making it has filled `error`. */
static int finish_model(lua_State *L, shape_plan *plan, gait_model *model, gait_error *error)
{
    gait_asset *asset = model ? gait_store_adopt(plan->world->scene->store, model, error) : NULL;
    if (!asset) gait_lua_error(L, "%s", error->message);
    gait_script_charge_bounded(L, TRIANGLE_STEPS * asset->model->triangle_count);
    plan->entity.appearance.asset = asset;
    finish(L, plan);
    /* Or Lua would see no reason to collect a forgotten world, however big. */
    if (gait_lua_is_standalone(plan->world))
        lua_gc(L, LUA_GCSTEP, (int)(gait_geometry_bytes(asset->geometry) >> 10) + 1);
    return 1;
}

static gait_vec3 check_size(lua_State *L)
{
    return gait_lua_check_extents(L, gait_lua_push_option(L, 2, "size"), "size");
}

static double check_length(lua_State *L, const char *name)
{
    return gait_lua_check_length(L, gait_lua_push_option(L, 2, name), name);
}

/* world:box{ center, size } */
static int l_box(lua_State *L)
{
    shape_plan plan;
    begin(L, "box", (const char *const[]){"center", "size", NULL}, &plan);
    plan.entity.shape = (gait_shape){GAIT_SHAPE_BOX, .half_extents = v3_scale(check_size(L), 0.5)};
    return finish(L, &plan);
}

/* world:sphere{ center, radius } */
static int l_sphere(lua_State *L)
{
    shape_plan plan;
    begin(L, "sphere", (const char *const[]){"center", "radius", NULL}, &plan);
    plan.entity.shape = (gait_shape){GAIT_SHAPE_SPHERE, .radius = check_length(L, "radius")};
    return finish(L, &plan);
}

/* world:capsule{ a, b, radius } */
static int l_capsule(lua_State *L)
{
    shape_plan plan;
    begin(L, "capsule", (const char *const[]){"a", "b", "radius", NULL}, &plan);
    gait_vec3 a = gait_lua_check_position(L, gait_lua_push_option(L, 2, "a"), "a");
    gait_vec3 b = gait_lua_check_position(L, gait_lua_push_option(L, 2, "b"), "b");
    gait_vec3 half = v3_scale(v3_sub(b, a), 0.5);
    plan.entity.pose.position = v3_add(a, half);
    plan.entity.shape = (gait_shape){GAIT_SHAPE_CAPSULE, .radius = check_length(L, "radius"),
                                     .a = v3_negate(half), .b = half};
    return finish(L, &plan);
}

/* world:ramp{ center, size } */
static int l_ramp(lua_State *L)
{
    shape_plan plan;
    gait_error error;
    begin(L, "ramp", (const char *const[]){"center", "size", NULL}, &plan);
    return finish_model(L, &plan, gait_shape_ramp(check_size(L), &error), &error);
}

static int check_count(lua_State *L, const char *name, int least)
{
    return (int)gait_lua_check_integer(L, lua_gettop(L), name, least, GAIT_SHAPE_MAX_PIECES);
}

/* world:stairs{ center, size, steps } */
static int l_stairs(lua_State *L)
{
    shape_plan plan;
    gait_error error;
    begin(L, "stairs", (const char *const[]){"center", "size", "steps", NULL}, &plan);
    gait_vec3 size = check_size(L);
    gait_lua_push_option(L, 2, "steps");
    int steps = check_count(L, "steps", 1);
    return finish_model(L, &plan, gait_shape_stairs(size, steps, &error), &error);
}

/* world:cylinder{ center, radius, height, sides = 24 } */
static int l_cylinder(lua_State *L)
{
    shape_plan plan;
    gait_error error;
    begin(L, "cylinder", (const char *const[]){"center", "radius", "height", "sides", NULL}, &plan);
    double radius = check_length(L, "radius"), height = check_length(L, "height");
    int sides = gait_lua_option(L, 2, "sides") ? check_count(L, "sides", 3) : 24;
    return finish_model(L, &plan, gait_shape_cylinder(radius, height, sides, &error), &error);
}

/* world:mesh{ vertices, triangles } */
static int l_mesh(lua_State *L)
{
    shape_plan plan;
    begin(L, "mesh", (const char *const[]){"vertices", "triangles", "center", NULL}, &plan);
    size_t count;
    const gait_vec3 *vertices =
        gait_lua_option_points(L, "vertices", GAIT_MODEL_MAX_TRIANGLES, &count);
    size_t corners = count;
    const uint32_t *indices = NULL;
    if (gait_lua_option(L, 2, "triangles")) {
        indices = gait_lua_option_indices(L, count, &corners);
    } else {
        gait_lua_check_threes(L, "vertices", count,
                              "points for each triangle when there is no `triangles`");
    }
    gait_error error;
    gait_model *model = gait_shape_mesh(vertices, count, indices, corners / 3, &error);
    return finish_model(L, &plan, model, &error);
}

/* world:hull{ points } */
static int l_hull(lua_State *L)
{
    shape_plan plan;
    begin(L, "hull", (const char *const[]){"points", "center", NULL}, &plan);
    size_t count;
    const gait_vec3 *points = gait_lua_option_points(L, "points", GAIT_HULL_MAX_POINTS, &count);
    gait_script_charge_bounded(L, HULL_POINT_STEPS * count);
    gait_error error;
    return finish_model(L, &plan, gait_shape_hull(points, count, &error), &error);
}

static const luaL_Reg METHODS[] = {
    {"box", l_box},       {"sphere", l_sphere},     {"capsule", l_capsule},
    {"mesh", l_mesh},     {"hull", l_hull},         {"ramp", l_ramp},
    {"stairs", l_stairs}, {"cylinder", l_cylinder}, {NULL, NULL},
};

const gait_lua_members gait_lua_shape_members = {NULL, METHODS};
