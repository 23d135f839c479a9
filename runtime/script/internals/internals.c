#include "script/internals/internals.h"

#include "script/internals/fields.h"
#include <string.h>

static const char UNKNOWN_LUA[] = "Gait cannot run on this build of Lua";

/* From lopcodes.h. */
enum { OPCODE_MASK = 0x7f, OP_CALL = 68, OP_TAILCALL = 69, OP_TFORCALL = 76 };

/* Makes each kind of value with Lua's own functions, and reads it back through layout.h. */
static bool has_known_layout(lua_State *L)
{
    const gait_vm_thread *thread = gait_vm_thread_of(L);
    if (lua_gettop(L) != (lua_gettop)(L) || thread->shared->allocate != lua_getallocf(L, NULL) ||
        lua_topointer(L, LUA_REGISTRYINDEX) != (lua_topointer)(L, LUA_REGISTRYINDEX) ||
        (thread->shared->paid_bytes + thread->shared->debt) >> 10 != lua_gc(L, LUA_GCCOUNT)) {
        return false;
    }
    for (int user_values = 0; user_values < 3; user_values++, lua_pop(L, 1)) {
        const void *bytes = lua_newuserdatauv(L, 1, user_values);
        const gait_vm_userdata *newest = gait_vm_at(L, -1)->bits.pointer;
        if (lua_touserdata(L, -1) != bytes || thread->shared->objects != newest ||
            newest->marked != (thread->shared->white & GAIT_VM_WHITES)) {
            return false;
        }
    }
    lua_createtable(L, 0, 4);
    const char *text = lua_pushliteral(L, "key");
    bool has_text = lua_tostring(L, -1) == text;
    gait_lua_name name = lua_topointer(L, -1);
    (lua_pushnumber)(L, 0.5);
    lua_rawset(L, -3);
    bool has_field = gait_lua_raw_field(L, -1, name) == LUA_TNUMBER && lua_tonumber(L, -1) == 0.5;
    if (luaL_loadstring(L, "return 'key'") != LUA_OK) lua_error(L);
    bool has_constant = gait_first_string_constant(L) == text;
    lua_pop(L, 3);
    return has_text && has_field && has_constant;
}

void gait_check_layout(lua_State *L)
{
    if (!has_known_layout(L)) luaL_error(L, "%s", UNKNOWN_LUA);
}

/* The names of the metamethods are listed in the block that starts with the main thread. */
void gait_rename_weak_mode(lua_State *L, const char *name)
{
    enum { FARTHEST_NAME = 128 };
    lua_pushliteral(L, "__gc");
    lua_pushliteral(L, "__mode");
    lua_pushstring(L, name);
    const void *neighbours[] = {lua_topointer(L, -3), lua_topointer(L, -2)};
    const void **words = (const void **)L;
    int at = 0;
    while (at < FARTHEST_NAME && memcmp(&words[at], neighbours, sizeof neighbours) != 0) at++;
    if (at == FARTHEST_NAME) luaL_error(L, "%s", UNKNOWN_LUA);
    words[at + 1] = lua_topointer(L, -1);
    luaL_ref(L, LUA_REGISTRYINDEX);
    lua_pop(L, 2);
}

static const gait_vm_call *call_of(const lua_Debug *frame)
{
    return (const gait_vm_call *)frame->i_ci;
}

bool gait_frame_to_caller(lua_Debug *frame)
{
    gait_vm_call *caller = call_of(frame)->previous;
    if (!caller->previous) return false; /* the thread's base, which is no call */
    frame->i_ci = (void *)caller;
    return true;
}

static const gait_vm_prototype *prototype_on_top(lua_State *L)
{
    return ((const gait_vm_lua_closure *)gait_vm_at(L, -1)->bits.pointer)->prototype;
}

gait_frame_position gait_frame_position_in(lua_State *L, const lua_Debug *frame)
{
    const uint32_t *running = call_of(frame)->next_instruction - 1;
    uint32_t opcode = *running & OPCODE_MASK, earlier = 0;
    for (const uint32_t *at = prototype_on_top(L)->code; at < running; at++)
        earlier += (*at & OPCODE_MASK) == opcode;
    return (gait_frame_position){.position = (uint64_t)opcode << 32 | earlier,
                                 .is_call = opcode == OP_CALL || opcode == OP_TAILCALL ||
                                            opcode == OP_TFORCALL};
}

const char *gait_first_string_constant(lua_State *L)
{
    const gait_vm_prototype *prototype = prototype_on_top(L);
    for (int i = 0; i < prototype->constant_count; i++) {
        const gait_vm_value *constant = &prototype->constants[i];
        if (constant->tag == GAIT_VM_SHORT_STRING)
            return ((const gait_vm_string *)constant->bits.pointer)->text;
    }
    return NULL;
}

gait_vm_value *gait_upvalue_address(lua_State *L, int function, int upvalue)
{
    return ((const gait_vm_upvalue *)lua_upvalueid(L, function, upvalue))->value;
}

const gait_vm_value *gait_local_address(const lua_Debug *frame, int local)
{
    return call_of(frame)->function + local;
}
