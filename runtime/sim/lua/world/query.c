#include "sim/lua/world/query.h"

#include "sim/handles/hit.h"
#include "sim/lua/world/args.h"
#include "sim/lua/world/filter.h"

/* What a query costs the watchdog, and each thing that it lists. */
enum { QUERY_STEPS = 500, FOUND_STEPS = 200 };

/* NULL unless the query is to be drawn. */
static gait_logged_query *log_query(const gait_lua_world *world)
{
    gait_query_log *log = world->scene->queries;
    if (!log || !log->enabled || world->owning_state || log->count == GAIT_MAX_LOGGED_QUERIES)
        return NULL;
    return &log->queries[log->count++];
}

/* Logs a cast, and leaves its shape to be filled in. NULL unless it is to be drawn. */
static gait_logged_query *log_cast(const gait_lua_world *world, gait_vec3 direction, bool found,
                                   const gait_hit *hit)
{
    gait_logged_query *logged = log_query(world);
    if (!logged) return NULL;
    *logged = (gait_logged_query){
        .travel = v3_scale(direction, hit->distance), .is_cast = true, .found = found, .hit = *hit};
    return logged;
}

static int push_result(lua_State *L, const gait_lua_world *world, bool found, const gait_hit *hit)
{
    if (found) {
        gait_lua_push_hit(L, world->scene, hit);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

bool gait_lua_cast(lua_State *L, const gait_lua_world *world, gait_capsule shape,
                   gait_vec3 direction, double distance, const gait_filter *filter, gait_hit *hit)
{
    gait_script_charge(L, QUERY_STEPS);

    const gait_world *solids = world->scene->world;
    *hit = (gait_hit){.distance = distance};
    bool found;
    if (!v3_equal(shape.a, shape.b)) {
        found = gait_world_capsule_cast(solids, shape, direction, distance, filter, hit);
    } else if (shape.radius > 0.0) {
        gait_sphere sphere = {shape.a, shape.radius};
        found = gait_world_sphere_cast(solids, sphere, direction, distance, filter, hit);
    } else {
        found = gait_world_raycast(solids, shape.a, direction, distance, filter, hit);
    }

    gait_logged_query *logged = log_cast(world, direction, found, hit);
    if (logged) logged->capsule = shape;
    return found;
}

bool gait_lua_box_touches(lua_State *L, const gait_lua_world *world, gait_box box,
                          const gait_filter *filter)
{
    gait_script_charge(L, QUERY_STEPS);
    bool found = gait_world_check_box(world->scene->world, box, filter);
    gait_logged_query *logged = log_query(world);
    if (logged) *logged = (gait_logged_query){.is_box = true, .box = box, .found = found};
    return found;
}

/* The filter is at `index`. */
static int cast(lua_State *L, int index, const gait_lua_world *world, gait_capsule shape,
                gait_vec3 direction, double distance)
{
    gait_lua_filter filter;
    gait_lua_check_filter(L, index, world, GAIT_FILTER_FOR_QUERY, &filter);
    gait_hit hit;
    bool found = gait_lua_cast(L, world, shape, direction, distance, &filter.filter, &hit);
    return push_result(L, world, found, &hit);
}

/* (direction, distance [, filter]) start at `index`. */
static int cast_along(lua_State *L, int index, const gait_lua_world *world, gait_capsule shape)
{
    gait_vec3 direction = gait_lua_check_direction(L, index, "direction");
    double distance = gait_lua_check_size(L, index + 1, "distance");
    return cast(L, index + 2, world, shape, direction, distance);
}

static gait_capsule check_sphere(lua_State *L)
{
    gait_vec3 center = gait_lua_check_position(L, 2, "center");
    return (gait_capsule){center, center, gait_lua_check_length(L, 3, "radius")};
}

static gait_capsule check_capsule(lua_State *L)
{
    gait_vec3 a = gait_lua_check_position(L, 2, "a"), b = gait_lua_check_position(L, 3, "b");
    return (gait_capsule){a, b, gait_lua_check_length(L, 4, "radius")};
}

/* world:raycast(origin, direction, distance [, filter]) -> hit | nil */
static int l_raycast(lua_State *L)
{
    const gait_lua_world *world = gait_lua_check_world(L, 1, "self");
    gait_vec3 origin = gait_lua_check_position(L, 2, "origin");
    return cast_along(L, 3, world, (gait_capsule){origin, origin, 0.0});
}

/* world:linecast(from, to [, filter]) -> hit | nil */
static int l_linecast(lua_State *L)
{
    const gait_lua_world *world = gait_lua_check_world(L, 1, "self");
    gait_vec3 from = gait_lua_check_position(L, 2, "from");
    gait_vec3 line = v3_sub(gait_lua_check_position(L, 3, "to"), from);
    /* A line of no length has no direction, and so hits nothing. */
    return cast(L, 4, world, (gait_capsule){from, from, 0.0}, v3_normalized(line), v3_length(line));
}

/* world:sphere_cast(center, radius, direction, distance [, filter]) -> hit | nil */
static int l_sphere_cast(lua_State *L)
{
    const gait_lua_world *world = gait_lua_check_world(L, 1, "self");
    return cast_along(L, 4, world, check_sphere(L));
}

/* world:capsule_cast(a, b, radius, direction, distance [, filter]) -> hit | nil */
static int l_capsule_cast(lua_State *L)
{
    const gait_lua_world *world = gait_lua_check_world(L, 1, "self");
    return cast_along(L, 5, world, check_capsule(L));
}

/* world:box_cast(center, half_extents, direction, distance [, filter]) -> hit | nil */
static int l_box_cast(lua_State *L)
{
    const gait_lua_world *world = gait_lua_check_world(L, 1, "self");
    gait_box box;
    box.center = gait_lua_check_position(L, 2, "center");
    box.half_extents = gait_lua_check_extents(L, 3, "half_extents");
    gait_vec3 direction = gait_lua_check_direction(L, 4, "direction");
    double distance = gait_lua_check_size(L, 5, "distance");
    gait_lua_filter filter;
    gait_lua_check_filter(L, 6, world, GAIT_FILTER_FOR_BOX_CAST, &filter);
    box.rotation = filter.rotation;
    gait_script_charge(L, QUERY_STEPS);

    gait_hit hit = {.distance = distance};
    bool found = gait_world_box_cast(world->scene->world, box, direction, distance, filter.skin,
                                     &filter.filter, &hit);
    gait_logged_query *logged = log_cast(world, direction, found, &hit);
    if (logged) {
        logged->is_box = true;
        logged->box = box;
    }
    return push_result(L, world, found, &hit);
}

typedef enum { SPHERE, CAPSULE, BOX } query_volume_kind;

typedef struct {
    const gait_lua_world *world;
    query_volume_kind kind;
    gait_capsule capsule;
    gait_box box;
    gait_lua_filter filter;
} query_volume;

static void check_volume(lua_State *L, query_volume_kind kind, query_volume *shape)
{
    shape->world = gait_lua_check_world(L, 1, "self");
    shape->kind = kind;
    if (kind == BOX) {
        shape->box.center = gait_lua_check_position(L, 2, "center");
        shape->box.half_extents = gait_lua_check_extents(L, 3, "half_extents");
        gait_lua_check_filter(L, 4, shape->world, GAIT_FILTER_FOR_BOX_QUERY, &shape->filter);
        shape->box.rotation = shape->filter.rotation;
    } else {
        shape->capsule = kind == SPHERE ? check_sphere(L) : check_capsule(L);
        gait_lua_check_filter(L, kind == SPHERE ? 4 : 5, shape->world, GAIT_FILTER_FOR_QUERY,
                              &shape->filter);
    }
    gait_script_charge(L, QUERY_STEPS);
}

static void log_volume(const query_volume *shape, bool found)
{
    gait_logged_query *logged = log_query(shape->world);
    if (!logged) return;
    *logged = (gait_logged_query){.is_box = shape->kind == BOX, .found = found};
    if (logged->is_box) {
        logged->box = shape->box;
    } else {
        logged->capsule = shape->capsule;
    }
}

static size_t find_within(const query_volume *shape, gait_collider_id *found, size_t capacity)
{
    const gait_world *solids = shape->world->scene->world;
    const gait_filter *filter = &shape->filter.filter;
    if (shape->kind == BOX)
        return gait_world_overlap_box(solids, shape->box, filter, found, capacity);
    if (shape->kind == CAPSULE) {
        return gait_world_overlap_capsule(solids, shape->capsule, filter, found, capacity);
    }
    gait_sphere sphere = {shape->capsule.a, shape->capsule.radius};
    return gait_world_overlap_sphere(solids, sphere, filter, found, capacity);
}

static bool any_within(const query_volume *shape)
{
    const gait_world *solids = shape->world->scene->world;
    const gait_filter *filter = &shape->filter.filter;
    if (shape->kind == BOX) return gait_world_check_box(solids, shape->box, filter);
    if (shape->kind == CAPSULE) return gait_world_check_capsule(solids, shape->capsule, filter);
    gait_sphere sphere = {shape->capsule.a, shape->capsule.radius};
    return gait_world_check_sphere(solids, sphere, filter);
}

/* world:overlap_sphere(center, radius [, filter]) -> colliders, and its kin */
static int overlap(lua_State *L, query_volume_kind kind)
{
    query_volume shape;
    check_volume(L, kind, &shape);
    gait_collider_id few[64], *found = few;
    size_t count = find_within(&shape, few, GAIT_COUNT(few));
    if (count > GAIT_COUNT(few)) {
        gait_script_charge(L, FOUND_STEPS * count);
        found = gait_lua_push_scratch(L, count * sizeof *found);
        find_within(&shape, found, count);
    }
    log_volume(&shape, count > 0);

    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        gait_lua_push_collider(L, shape.world->scene, found[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

/* world:check_sphere(center, radius [, filter]) -> boolean, and its kin */
static int check(lua_State *L, query_volume_kind kind)
{
    query_volume shape;
    check_volume(L, kind, &shape);
    bool found = any_within(&shape);
    log_volume(&shape, found);
    lua_pushboolean(L, found);
    return 1;
}

static int l_overlap_sphere(lua_State *L)
{
    return overlap(L, SPHERE);
}

static int l_overlap_box(lua_State *L)
{
    return overlap(L, BOX);
}

static int l_overlap_capsule(lua_State *L)
{
    return overlap(L, CAPSULE);
}

static int l_check_sphere(lua_State *L)
{
    return check(L, SPHERE);
}

static int l_check_box(lua_State *L)
{
    return check(L, BOX);
}

static int l_check_capsule(lua_State *L)
{
    return check(L, CAPSULE);
}

static const luaL_Reg METHODS[] = {
    {"raycast", l_raycast},
    {"linecast", l_linecast},
    {"sphere_cast", l_sphere_cast},
    {"capsule_cast", l_capsule_cast},
    {"box_cast", l_box_cast},
    {"overlap_sphere", l_overlap_sphere},
    {"overlap_box", l_overlap_box},
    {"overlap_capsule", l_overlap_capsule},
    {"check_sphere", l_check_sphere},
    {"check_box", l_check_box},
    {"check_capsule", l_check_capsule},
    {NULL, NULL},
};

const gait_lua_members gait_lua_query_members = {NULL, METHODS};
