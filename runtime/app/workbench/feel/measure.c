#include "app/workbench/feel/measure.h"

#include "base/system/file.h"
#include "script/files/locate.h"
#include "sim/lua/open.h"

bool gait_tuned_style_read(gait_tuned_style *style, gait_game *game)
{
    *style = (gait_tuned_style){0};
    gait_path_format(&style->path, "%s", gait_game_script(game, GAIT_ROLE_STYLE).path);
    size_t count;
    const gait_param *params = gait_game_params(game, GAIT_ROLE_STYLE, &count);
    for (size_t i = 0; i < count; i++) {
        if (!params[i].differs) continue;
        gait_tuned_param param = {.kind = params[i].kind, .value = params[i].value};
        snprintf(param.name, sizeof param.name, "%s", params[i].name);
        if (!gait_array_push(NULL, &style->params, param)) return false;
    }
    return true;
}

void gait_tuned_style_free(gait_tuned_style *style)
{
    gait_array_free(NULL, &style->params);
}

/* Only our own folder: the state is trusted, so nothing beside a user's style may be loaded. */
static void set_module_path(lua_State *L, void *data_folder)
{
    lua_getglobal(L, "package");
    lua_pushfstring(L, "%s/scripts/?.lua", (const char *)data_folder);
    lua_setfield(L, -2, "path");
}

gait_script *gait_measure_open(gait_error *error)
{
    gait_path data;
    if (!gait_data_folder(&data, error)) return NULL;
    gait_script *script =
        gait_script_create(&(gait_script_desc){.kind = GAIT_SCRIPT_TRUSTED,
                                               .sources.library_name = gait_source_library_name,
                                               .open = gait_api_open},
                           error);
    if (script && gait_script_protect(gait_script_lua(script), set_module_path, data.text, error))
        return script;
    gait_script_destroy(script);
    return NULL;
}

void gait_measure_push_module(lua_State *L, const char *name)
{
    lua_getglobal(L, "require");
    lua_pushfstring(L, "tools.measure.%s", name);
    lua_call(L, 1, 1);
}

static void push_value(lua_State *L, const gait_tuned_param *param)
{
    if (param->kind == GAIT_PARAM_NUMBER) {
        lua_pushnumber(L, param->value.number);
    } else if (param->kind == GAIT_PARAM_BOOLEAN) {
        lua_pushboolean(L, param->value.number != 0.0);
    } else {
        lua_pushstring(L, param->value.text);
    }
}

void gait_measure_push_feel(lua_State *L, const char *function, const gait_tuned_style *style)
{
    gait_measure_push_module(L, "feel");
    lua_getfield(L, -1, function);
    lua_remove(L, -2);
    lua_pushstring(L, style->path.text);
    lua_newtable(L);
    for (size_t i = 0; i < style->params.count; i++) {
        push_value(L, &style->params.items[i]);
        lua_setfield(L, -2, style->params.items[i].name);
    }
    lua_call(L, 2, 1);
}
