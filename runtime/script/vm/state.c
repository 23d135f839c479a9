#include "script/vm/state.h"

#include "script/vm/state_fields.h"
#include <stdio.h>

lua_State *gait_script_lua(const gait_script *script)
{
    return script->main;
}

const gait_source_provider *gait_script_sources(lua_State *L)
{
    return &gait_script_of(L)->sources;
}

gait_random *gait_script_random(lua_State *L)
{
    return &gait_script_of(L)->random;
}

void gait_script_set_print(gait_script *script, void (*print)(void *owner, const char *line))
{
    script->print = print;
}

void gait_script_print(lua_State *L, const char *line)
{
    const gait_script *script = gait_script_of(L);
    if (script->print) {
        script->print(script->head.owner, line);
    } else {
        fprintf(stderr, "%s\n", line);
    }
}
