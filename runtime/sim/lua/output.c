#include "sim/lua/output.h"

#include "sim/scripts/context.h"
#include "sim/scripts/watches.h"

static const gait_lua_color USUAL_COLOR = {1.0f, 0.85f, 0.2f, 1.0f};

/* A crowd of actors would drown out the player, and should not pay for it. */
static bool is_muted(lua_State *L)
{
    return gait_script_kind_of(L) == GAIT_SCRIPT_SIMULATION &&
           gait_owner_is_scripted(gait_context_of(L)->scene->owner);
}

static const gait_output *output_of(lua_State *L)
{
    static const gait_output NONE;
    const gait_context *context = gait_context_of(L);
    return context ? &context->output : &NONE;
}

/* gait.watch(name, value) */
static int l_watch(lua_State *L)
{
    gait_lua_check_string(L, 1, "name");
    if (gait_context_of(L) && !is_muted(L)) gait_watch_set(L);
    return 0;
}

/* gait.log(text) */
static int l_log(lua_State *L)
{
    if (lua_isnoneornil(L, 1)) gait_lua_type_error(L, 1, "text", "a string");
    const char *text = gait_lua_push_text(L, 1, NULL);
    gait_script_charge(L, 500);
    const gait_output *output = output_of(L);
    if (output->line && !is_muted(L)) output->line(output->user, GAIT_LINE_LOG, text);
    return 0;
}

/* gait.sound(name [, { position, volume, pitch }]) */
static int l_sound(lua_State *L)
{
    static const char *const FIELDS[] = {"position", "volume", "pitch", NULL};
    if (is_muted(L)) return 0;
    lua_settop(L, 2);
    gait_sound_request request = {.name = gait_lua_check_string(L, 1, "name")};
    if (lua_rawlen(L, 1) > GAIT_SCENE_MAX_TEXT) gait_lua_error(L, "`name` is too long");
    gait_lua_check_options(L, 2, "options", FIELDS, NULL);
    request.placed = gait_lua_option(L, 2, "position");
    if (request.placed) request.position = gait_lua_check_vec3(L, 3, "position");
    request.volume = gait_lua_option_size(L, 2, "volume", 1.0);
    request.pitch =
        gait_lua_option(L, 2, "pitch") ? gait_lua_check_positive(L, lua_gettop(L), "pitch") : 1.0;
    gait_script_charge(L, 20000);
    const gait_output *output = output_of(L);
    if (output->sound) output->sound(output->user, gait_script_running(L), &request);
    return 0;
}

/* Reads the arguments but for the colour, and returns where that is. */
static int read_gizmo(lua_State *L, gait_gizmo *gizmo)
{
    static const char *const FIRST[] = {"from", "origin", "center", "center", "a", "position"};
    gizmo->a = gait_lua_check_vec3(L, 1, FIRST[gizmo->kind]);
    switch (gizmo->kind) {
    case GAIT_GIZMO_LINE: gizmo->b = gait_lua_check_vec3(L, 2, "to"); break;
    case GAIT_GIZMO_RAY: gizmo->b = v3_add(gizmo->a, gait_lua_check_vec3(L, 2, "vector")); break;
    case GAIT_GIZMO_SPHERE: gizmo->radius = gait_lua_check_size(L, 2, "radius"); break;
    case GAIT_GIZMO_BOX:
        gizmo->b = gait_lua_check_vec3(L, 2, "half_extents");
        if (gizmo->b.x < 0.0 || gizmo->b.y < 0.0 || gizmo->b.z < 0.0) {
            gait_lua_error(L, "`half_extents` must not be negative");
        }
        break;
    case GAIT_GIZMO_CAPSULE:
        gizmo->b = gait_lua_check_vec3(L, 2, "b");
        gizmo->radius = gait_lua_check_size(L, 3, "radius");
        return 4;
    case GAIT_GIZMO_TEXT:
        if (lua_isnil(L, 2)) gait_lua_type_error(L, 2, "text", "a string");
        gait_copy_cut(gizmo->text, sizeof gizmo->text, gait_lua_push_text(L, 2, NULL));
        break;
    }
    return 3;
}

static int draw(lua_State *L, gait_gizmo_kind kind, bool always)
{
    if (!always && is_muted(L)) return 0;
    lua_settop(L, 4);
    gait_gizmo gizmo = {.kind = kind, .always = always};
    gait_lua_color color = gait_lua_opt_color(L, read_gizmo(L, &gizmo), "color", USUAL_COLOR);
    gait_lua_color_store(color, gizmo.color);
    const gait_output *output = output_of(L);
    if (output->gizmo) output->gizmo(output->user, &gizmo);
    return 0;
}

/* Messages name a binding by its C function, so each needs its own. */
#define GIZMO(name, kind)                  \
    static int l_draw_##name(lua_State *L) \
    {                                      \
        return draw(L, kind, false);       \
    }                                      \
    static int l_show_##name(lua_State *L) \
    {                                      \
        return draw(L, kind, true);        \
    }

GIZMO(line, GAIT_GIZMO_LINE)
GIZMO(ray, GAIT_GIZMO_RAY)
GIZMO(sphere, GAIT_GIZMO_SPHERE)
GIZMO(box, GAIT_GIZMO_BOX)
GIZMO(capsule, GAIT_GIZMO_CAPSULE)
GIZMO(text, GAIT_GIZMO_TEXT)

/* gait.draw.enabled() -> boolean */
static int l_draw_enabled(lua_State *L)
{
    lua_pushboolean(L, !is_muted(L));
    return 1;
}

void gait_lua_open_output(lua_State *L)
{
    static const luaL_Reg FUNCTIONS[] = {
        {"watch", l_watch}, {"log", l_log}, {"sound", l_sound}, {NULL, NULL}};
    static const luaL_Reg DRAW[] = {{"line", l_draw_line},       {"ray", l_draw_ray},
                                    {"sphere", l_draw_sphere},   {"box", l_draw_box},
                                    {"capsule", l_draw_capsule}, {"text", l_draw_text},
                                    {"enabled", l_draw_enabled}, {NULL, NULL}};
    static const luaL_Reg SHOW[] = {
        {"line", l_show_line}, {"ray", l_show_ray},         {"sphere", l_show_sphere},
        {"box", l_show_box},   {"capsule", l_show_capsule}, {"text", l_show_text},
        {NULL, NULL}};
    gait_lua_set_functions(L, "gait", FUNCTIONS);
    gait_lua_set_functions(L, "gait.draw", DRAW);
    gait_lua_set_functions(L, "gait.show", SHOW);
}
