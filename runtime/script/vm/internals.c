#include "script/vm/internals.h"

#include "script/vm/fields.h"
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
    lua_pop(L, 2);
    return has_text && has_field;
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

typedef struct {
    const uint32_t *instruction;
    uint32_t earlier; /* instructions of its kind */
} instruction_search;

/* One of the blocks that lua_dump writes is the function's code, where it lies. */
static int count_earlier(lua_State *L, const void *block, size_t size, void *user)
{
    (void)L;
    instruction_search *search = user;
    if ((uintptr_t)search->instruction - (uintptr_t)block >= size) return 0;
    for (const uint32_t *at = block; at < search->instruction; at++) {
        search->earlier += ((*at ^ *search->instruction) & OPCODE_MASK) == 0;
    }
    return 1;
}

gait_frame_position gait_frame_position_in(lua_State *L, const lua_Debug *frame)
{
    instruction_search search = {call_of(frame)->next_instruction - 1, 0};
    lua_dump(L, count_earlier, &search, true);
    uint32_t opcode = *search.instruction & OPCODE_MASK;
    return (gait_frame_position){.position = (uint64_t)opcode << 32 | search.earlier,
                                 .is_call = opcode == OP_CALL || opcode == OP_TAILCALL ||
                                            opcode == OP_TFORCALL};
}

const void *gait_upvalue_address(lua_State *L, int function, int upvalue)
{
    return ((const gait_vm_upvalue *)lua_upvalueid(L, function, upvalue))->value;
}

const void *gait_local_address(const lua_Debug *frame, int local)
{
    return call_of(frame)->function + local;
}

const void *gait_table_fields(lua_State *L, int table, size_t *size)
{
    const gait_vm_table *inside = lua_topointer(L, table);
    *size = sizeof(gait_vm_node) << inside->log_of_node_count;
    return inside->nodes;
}
