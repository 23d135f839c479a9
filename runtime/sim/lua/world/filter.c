#include "sim/lua/world/filter.h"

#include "sim/lua/world/args.h"
#include "sim/scene/names.h"
#include <string.h>

enum { MAX_LISTED = 10000 };

typedef struct {
    lua_State *L;
    const gait_lua_world *world;
    gait_filter_use use;
    gait_lua_filter *filter;
} filter_reader;

/* Frame code may pass a table from `player.state`, which it has only in a read-only wrapping. */
static void unwrap(lua_State *L, int index, const gait_lua_world *world)
{
    if (!world->owning_state) return;
    gait_push_contents(L, index);
    lua_replace(L, index);
}

/* Refuses { ground = true } and the like, which would quietly be an empty list. */
static size_t check_list(const filter_reader *in, const char *name, const char *expected)
{
    lua_State *L = in->L;
    int index = lua_gettop(L);
    if (!lua_istable(L, index)) gait_lua_type_error(L, index, name, expected);
    unwrap(L, index, in->world);
    size_t count = (size_t)lua_rawlen(L, index);
    if (count == 0) {
        lua_pushnil(L);
        if (lua_next(L, index)) gait_lua_error(L, "`%s` must be %s, with no keys", name, expected);
    }
    if (count > MAX_LISTED) gait_lua_error(L, "`%s` lists more than %d", name, MAX_LISTED);
    if (count > 8) gait_script_charge(L, 50 * count);
    return count;
}

/* Of the name on top of the stack. */
static uint64_t layer_bit(const filter_reader *in, const char *field, uint64_t so_far)
{
    const char *name = gait_lua_check_string(in->L, lua_gettop(in->L), field);
    int layer = gait_scene_find_layer(in->world->scene, name);
    if (layer >= 0) return GAIT_LAYER(layer);
    if (in->use != GAIT_FILTER_TO_KEEP) return 0;

    gait_error error;
    uint64_t keep = so_far | in->filter->layers | in->filter->except;
    layer = gait_scene_make_layer(in->world->scene, name, keep, &error);
    if (layer < 0) gait_lua_error(in->L, "%s", error.message);
    return GAIT_LAYER(layer);
}

static uint64_t read_layers(const filter_reader *in, const char *field)
{
    lua_State *L = in->L;
    if (lua_type(L, -1) == LUA_TSTRING) return layer_bit(in, field, 0);
    int list = lua_gettop(L);
    size_t count = check_list(in, field, "a list of layer names");
    uint64_t mask = 0;
    for (size_t i = 1; i <= count; i++) {
        lua_rawgeti(L, list, (lua_Integer)i);
        mask |= layer_bit(in, field, mask);
        lua_pop(L, 1);
    }
    return mask;
}

/* Scratch memory for a long list is left below the key and the value on top of the stack. */
static void read_ignored(const filter_reader *in)
{
    lua_State *L = in->L;
    gait_collider_id *ids = in->filter->few;
    size_t count = 1;
    if (lua_type(L, -1) == LUA_TUSERDATA) {
        ids[0] = gait_lua_check_member(L, lua_gettop(L), "ignore", in->world);
    } else {
        count = check_list(in, "ignore", "a collider or a list of them");
        if (count > GAIT_COUNT(in->filter->few)) {
            ids = gait_lua_push_scratch(L, count * sizeof *ids);
            lua_insert(L, -3);
        }
        for (size_t i = 0; i < count; i++) {
            lua_rawgeti(L, -1, (lua_Integer)i + 1);
            ids[i] = gait_lua_check_member(L, lua_gettop(L), "ignore", in->world);
            lua_pop(L, 1);
        }
    }
    in->filter->filter.ignore = ids;
    in->filter->filter.ignore_count = count;
}

static bool is_for_box(gait_filter_use use)
{
    return use == GAIT_FILTER_FOR_BOX_QUERY || use == GAIT_FILTER_FOR_BOX_CAST;
}

/* Takes the key and value on top of the stack. False if there is no such field. */
static bool read_field(const filter_reader *in)
{
    lua_State *L = in->L;
    gait_lua_filter *filter = in->filter;
    const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "";
    if (strcmp(key, "ignore") == 0) {
        read_ignored(in);
    } else if (strcmp(key, "layers") == 0) {
        filter->layers = read_layers(in, "layers");
        filter->has_layers = true;
    } else if (strcmp(key, "except") == 0) {
        filter->except = read_layers(in, "except");
    } else if (strcmp(key, "triggers") == 0) {
        filter->filter.triggers = gait_lua_check_boolean(L, lua_gettop(L), "triggers");
    } else if (is_for_box(in->use) && strcmp(key, "rotation") == 0) {
        filter->rotation = gait_lua_check_rotation(L, lua_gettop(L), "rotation");
    } else if (in->use == GAIT_FILTER_FOR_BOX_CAST && strcmp(key, "skin") == 0) {
        filter->skin = gait_lua_check_length(L, lua_gettop(L), "skin");
    } else {
        return false;
    }
    return true;
}

static void check_fields(lua_State *L, int index, gait_filter_use use)
{
    static const char *const FIELDS[] = {"layers", "except", "ignore", "triggers", NULL};
    static const char *const OF_BOXES[] = {"rotation", NULL};
    static const char *const OF_BOX_CASTS[] = {"rotation", "skin", NULL};
    const char *const *more = use == GAIT_FILTER_FOR_BOX_CAST ? OF_BOX_CASTS : OF_BOXES;
    gait_lua_check_options(L, index, "filter", FIELDS, is_for_box(use) ? more : NULL);
}

/* New layers are numbered as they are met, so the order must be the same on every run. */
static void read_in_order(const filter_reader *in, int index)
{
    static const char *const FIELDS[] = {"layers", "except", "ignore", "triggers"};
    check_fields(in->L, index, in->use);
    for (size_t i = 0; i < GAIT_COUNT(FIELDS); i++) {
        lua_pushstring(in->L, FIELDS[i]);
        if (gait_lua_option(in->L, index, FIELDS[i])) {
            read_field(in);
            lua_pop(in->L, 1);
        }
        lua_pop(in->L, 1);
    }
}

void gait_lua_check_filter(lua_State *L, int index, const gait_lua_world *world,
                           gait_filter_use use, gait_lua_filter *filter)
{
    filter->filter = (gait_filter){.ghosts = true};
    filter->has_layers = false;
    filter->layers = filter->except = 0;
    filter->rotation = GAIT_NO_ROTATION;
    filter->skin = 0.0;
    int type = lua_type(L, index);
    if (type == LUA_TNONE || type == LUA_TNIL) return;
    if (type != LUA_TTABLE) gait_lua_type_error(L, index, "filter", "a table");

    filter_reader in = {L, world, use, filter};
    if (use == GAIT_FILTER_TO_KEEP) {
        read_in_order(&in, index);
    } else {
        unwrap(L, index, world);
        size_t cursor = 0;
        for (lua_pushnil(L); gait_lua_next(L, index, &cursor); lua_pop(L, 1)) {
            if (!read_field(&in)) check_fields(L, index, use);
        }
    }
    filter->filter.skip_layers = filter->except | (filter->has_layers ? ~filter->layers : 0);
}

bool gait_lua_keep_filter(gait_scene *scene, gait_collider_id id, const gait_lua_filter *filter)
{
    size_t count = filter->filter.ignore_count;
    gait_kept_filter *kept = NULL;
    if (count > 0 || filter->has_layers || filter->except) {
        kept = gait_dynamics_new_filter(&scene->dynamics, count);
        if (!kept) return false;
        kept->has_layers = filter->has_layers;
        kept->layers = filter->layers;
        kept->except = filter->except;
        for (size_t i = 0; i < count; i++) kept->ignore[i] = filter->filter.ignore[i];
    }
    return gait_dynamics_set_filter(&scene->dynamics, id, kept);
}

static void set_layer_list(lua_State *L, const gait_scene *scene, const char *field, uint64_t mask)
{
    lua_newtable(L);
    lua_Integer count = 0;
    for (unsigned layer = 0; layer < scene->layer_count; layer++) {
        if (!(mask & GAIT_LAYER(layer))) continue;
        lua_pushstring(L, scene->layers[layer]);
        lua_rawseti(L, -2, ++count);
    }
    lua_setfield(L, -2, field);
}

/* collider.filter -> a new table */
static int get_filter(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_check_collider(L, 1, "self");
    const gait_scene *scene = self->world->scene;
    const gait_kept_filter *kept = gait_entity_of(&scene->dynamics, self->id)->filter;
    lua_newtable(L);
    if (!kept) return 1;
    if (kept->has_layers) set_layer_list(L, scene, "layers", kept->layers);
    if (kept->except) set_layer_list(L, scene, "except", kept->except);
    if (kept->filter.ignore_count == 0) return 1;

    lua_newtable(L);
    lua_Integer count = 0;
    for (size_t i = 0; i < kept->filter.ignore_count; i++) {
        if (!gait_world_find(scene->world, kept->ignore[i])) continue;
        gait_lua_push_collider(L, scene, kept->ignore[i]);
        lua_rawseti(L, -2, ++count);
    }
    lua_setfield(L, -2, "ignore");
    return 1;
}

static int set_filter(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_collider_to_set(L);
    gait_lua_filter filter;
    gait_lua_check_filter(L, 3, self->world, GAIT_FILTER_TO_KEEP, &filter);
    if (!gait_lua_keep_filter(self->world->scene, self->id, &filter)) {
        gait_lua_error(L, "out of memory");
    }
    return 0;
}

static const gait_lua_field FIELDS[] = {
    {"filter", get_filter, set_filter},
    {NULL, NULL, NULL},
};

const gait_lua_members gait_lua_filter_members = {FIELDS, NULL};
