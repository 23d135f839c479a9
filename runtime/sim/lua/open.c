#include "sim/lua/open.h"

#include "sim/lua/actor/animator.h"
#include "sim/lua/actor/input.h"
#include "sim/lua/actor/player.h"
#include "sim/lua/actor/world.h"
#include "sim/lua/collider/character.h"
#include "sim/lua/collider/collider.h"
#include "sim/lua/output.h"
#include "sim/lua/task.h"
#include "sim/lua/world/label.h"
#include "sim/lua/world/world.h"
#include "sim/params/lua_curve.h"
#include "sim/params/table.h"

const gait_handle_types gait_sim_handle_types = {
    .world = &gait_lua_sim_world_type,
    .collider = &gait_lua_collider_type,
    .character = &gait_lua_character_type,
    .actor = &gait_lua_player_type,
    .input = &gait_lua_input_type,
};

const gait_handle_types gait_standalone_handle_types = {
    .world = &gait_lua_world_type,
    .collider = &gait_lua_collider_type,
    .character = &gait_lua_character_type,
};

/* gait.params{ "Heading", { name, value, ... }, ... } -> params, or gait.params(list, into) */
static int l_params(lua_State *L)
{
    lua_settop(L, 2);
    if (lua_isnil(L, 2)) {
        gait_params_make(L, 1);
    } else {
        gait_params_extend(L, 2, 1);
    }
    return 1;
}

void gait_lua_open_sim(lua_State *L)
{
    static const gait_lua_type *const TYPES[] = {&gait_lua_world_type,    &gait_lua_sim_world_type,
                                                 &gait_lua_collider_type, &gait_lua_character_type,
                                                 &gait_lua_player_type,   &gait_lua_label_type,
                                                 &gait_lua_input_type,    &gait_lua_animator_type};
    gait_lua_open_handles(L);
    for (size_t i = 0; i < GAIT_COUNT(TYPES); i++) gait_lua_register(L, TYPES[i]);
    gait_lua_set_functions(L, "gait", (const luaL_Reg[]){{"params", l_params}, {NULL, NULL}});
    gait_lua_open_curve(L);
    gait_lua_open_tasks(L);
    gait_lua_open_output(L);
}
