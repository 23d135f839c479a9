#include "sim/scripts/style_model.h"

#include "script/binding/args.h"
#include "script/binding/options.h"
#include "sim/scripts/definition.h"
#include <math.h>
#include <string.h>

enum { MAX_CLIP_FILES = 500 };

static char *copy_top(lua_State *L, const gait_allocator *allocator)
{
    char *copy = gait_string_copy(allocator, lua_tostring(L, -1));
    if (!copy) luaL_error(L, "out of memory");
    return copy;
}

static void push_clip_names(lua_State *L, int list)
{
    gait_lua_check_table(L, list, "clips");
    size_t count = (size_t)lua_rawlen(L, list), keys = 0;
    for (lua_pushnil(L); lua_next(L, list); lua_pop(L, 1)) keys++;
    if (keys != count || count > MAX_CLIP_FILES) {
        luaL_error(L, "`clips` must be a list of at most %d files", MAX_CLIP_FILES);
    }
    lua_pushliteral(L, "");
    for (size_t i = 1; i <= count; i++) {
        lua_rawgeti(L, list, (lua_Integer)i);
        if (strchr(gait_lua_check_string(L, lua_gettop(L), "clips"), '\n')) {
            luaL_error(L, "a name in `clips` has a line break in it");
        }
        lua_pushliteral(L, "\n");
        lua_concat(L, 3);
    }
}

void gait_style_model_read(lua_State *L, const gait_allocator *allocator, gait_style_model *model)
{
    static const char *const FIELDS[] = {"file", "clips", "yaw", NULL};
    gait_style_model_free(allocator, model);
    int table = lua_gettop(L) + 1;
    if (lua_getfield(L, 1, "model") != LUA_TTABLE) {
        gait_definition_string(L, "model", allocator, &model->file);
    } else {
        if (lua_getfield(L, table, "file") != LUA_TSTRING) {
            luaL_error(L, "`model` must name its file, as in { file = \"hero.fbx\", clips = { "
                          "\"Walking.fbx\" } }");
        }
        gait_lua_check_string(L, lua_gettop(L), "file");
        model->file = copy_top(L, allocator);
        gait_lua_check_options(L, table, "model", FIELDS, NULL);
        model->yaw = gait_lua_option_number(L, table, "yaw", (double)NAN);
        if (lua_getfield(L, table, "clips") != LUA_TNIL) {
            push_clip_names(L, lua_gettop(L));
            model->clips = copy_top(L, allocator);
        }
    }
    lua_settop(L, table - 1);
}

void gait_style_model_free(const gait_allocator *allocator, gait_style_model *model)
{
    gait_string_free(allocator, model->file);
    gait_string_free(allocator, model->clips);
    *model = (gait_style_model){.yaw = (double)NAN};
}
