#include "sim/lua/world/label.h"

#include "sim/lua/world/args.h"
#include "sim/scene/labels.h"

typedef struct {
    gait_lua_world *world;
    uint64_t id;
} label_handle;

/* Kept beside the handles of colliders, whose keys are never negative. */
static void push_label(lua_State *L, const gait_scene *scene, uint64_t id)
{
    lua_Integer key = (lua_Integer)(id | UINT64_C(1) << 63);
    gait_lua_push_all_handles(L, scene);
    if (lua_rawgeti(L, -1, key) == LUA_TNIL) {
        lua_pop(L, 1);
        label_handle *handle = gait_lua_new(L, &gait_lua_label_type, sizeof *handle);
        *handle = (label_handle){gait_lua_push_world(L, scene), id};
        lua_setiuservalue(L, -2, 1);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, key);
    }
    lua_replace(L, -2);
}

static const label_handle *check_handle(lua_State *L)
{
    return gait_lua_check(L, 1, "self", &gait_lua_label_type);
}

static gait_label *find(const label_handle *handle)
{
    return handle->world->scene ? gait_scene_label(handle->world->scene, handle->id) : NULL;
}

static gait_label *check_self(lua_State *L)
{
    gait_label *label = find(check_handle(L));
    if (!label) gait_lua_error(L, "this label has been destroyed");
    return label;
}

static gait_label *to_set(lua_State *L)
{
    gait_label *label = check_self(L);
    gait_lua_guard_field(L, check_handle(L)->world);
    return label;
}

/* A number is welcome too, as it is to `..`. */
static const char *check_text(lua_State *L, int index)
{
    if (lua_type(L, index) == LUA_TNUMBER) lua_tostring(L, index);
    return gait_lua_check_string(L, index, "text");
}

/* world:label{ position, text, size = 0.3, color, visible } */
static int l_label(lua_State *L)
{
    static const char *const OPTIONS[] = {"position", "text", "size", "color", "visible", NULL};
    const gait_lua_world *world = gait_lua_check_world(L, 1, "self");
    gait_lua_guard(L, world, "label");
    gait_lua_check_table(L, 2, "fields");
    gait_lua_check_options(L, 2, "fields", OPTIONS, NULL);

    gait_label label = {.visible = gait_lua_option_boolean(L, 2, "visible", true)};
    label.position = gait_lua_check_position(L, gait_lua_push_option(L, 2, "position"), "position");
    label.text = (char *)check_text(L, gait_lua_push_option(L, 2, "text"));
    label.size = gait_lua_option_range(L, 2, "size", 0.0, GAIT_MAX_REACH, 0.3);
    gait_lua_color_store(gait_lua_option_color(L, 2, "color", (gait_lua_color){1, 1, 1, 1}),
                         label.color);

    gait_error error;
    const gait_label *added = gait_scene_add_label(world->scene, &label, &error);
    if (!added) gait_lua_error(L, "%s", error.message);
    push_label(L, world->scene, added->id);
    return 1;
}

/* label:destroy() */
static int destroy(lua_State *L)
{
    gait_label *label = check_self(L);
    const gait_lua_world *world = check_handle(L)->world;
    gait_lua_guard(L, world, "destroy");
    gait_script_charge(L, 4 * world->scene->labels.count);
    gait_scene_remove_label(world->scene, label);
    return 0;
}

static int get_alive(lua_State *L)
{
    lua_pushboolean(L, find(check_handle(L)) != NULL);
    return 1;
}

static int get_text(lua_State *L)
{
    lua_pushstring(L, check_self(L)->text);
    return 1;
}

static int set_text(lua_State *L)
{
    gait_label *label = to_set(L);
    gait_error error;
    if (!gait_scene_set_label_text(check_handle(L)->world->scene, label, check_text(L, 3),
                                   &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    return 0;
}

static int get_position(lua_State *L)
{
    gait_lua_push_vec3(L, check_self(L)->position);
    return 1;
}

static int set_position(lua_State *L)
{
    gait_label *label = to_set(L);
    label->position = gait_lua_check_position(L, 3, "position");
    return 0;
}

static int get_size(lua_State *L)
{
    lua_pushnumber(L, check_self(L)->size);
    return 1;
}

static int set_size(lua_State *L)
{
    gait_label *label = to_set(L);
    label->size = gait_lua_check_length(L, 3, "size");
    return 0;
}

static int get_color(lua_State *L)
{
    gait_lua_push_color(L, check_self(L)->color);
    return 1;
}

static int set_color(lua_State *L)
{
    gait_label *label = to_set(L);
    gait_lua_color_store(gait_lua_check_color(L, 3, "color"), label->color);
    return 0;
}

static int get_visible(lua_State *L)
{
    lua_pushboolean(L, check_self(L)->visible);
    return 1;
}

static int set_visible(lua_State *L)
{
    gait_label *label = to_set(L);
    label->visible = gait_lua_check_boolean(L, 3, "visible");
    return 0;
}

static uint64_t identity(const void *object)
{
    return ((const label_handle *)object)->id;
}

static void push_copy(lua_State *to, const void *object)
{
    const label_handle *handle = object;
    push_label(to, handle->world->scene, handle->id);
}

static void push_identity(lua_State *L, uint64_t id)
{
    push_label(L, gait_lua_only_world(L)->scene, id);
}

static const gait_lua_field FIELDS[] = {
    {"alive", get_alive, NULL},
    {"text", get_text, set_text},
    {"position", get_position, set_position},
    {"size", get_size, set_size},
    {"color", get_color, set_color},
    {"visible", get_visible, set_visible},
    {NULL, NULL, NULL},
};

static const luaL_Reg METHODS[] = {{"destroy", destroy}, {NULL, NULL}};

const gait_lua_type gait_lua_label_type = {
    .name = "label",
    .class_name = "gait.Label",
    .fields = FIELDS,
    .methods = METHODS,
    .user_values = 1,
    .identity = identity,
    .push_copy = push_copy,
    .push_identity = push_identity,
};

const gait_lua_members gait_lua_label_members = {
    .methods = (const luaL_Reg[]){{"label", l_label}, {NULL, NULL}}};
