#include "script/script.h"

#include "base/math/hash.h"
#include "base/memory/memory.h"
#include "script/internals/internals.h"
#include "script/sandbox/library.h"
#include "script/vm/allocator.h"
#include "script/vm/state_fields.h"
#include "script/vm/tables.h"
#include <lualib.h>

typedef struct {
    gait_script script;
    gait_member_cache members;
} script_block;

static void make_slots(lua_State *L)
{
    gait_script *script = gait_script_of(L);
    for (int slot = 0; slot < GAIT_SLOT_COUNT; slot++) {
        if (slot >= GAIT_SLOT_LABELS) {
            gait_push_weak_table(L, "k");
        } else {
            lua_newtable(L);
        }
        script->head.slots[slot] = luaL_ref(L, LUA_REGISTRYINDEX);
    }
}

static int list_members(lua_State *L)
{
    gait_lua_push_members(L);
    return 1;
}

static int open_state(lua_State *L)
{
    gait_check_layout(L);
    const gait_script_desc *desc = lua_touserdata(L, 1);
    if (desc->kind != GAIT_SCRIPT_TRUSTED) gait_reserve_weak_tables(L);
    make_slots(L);
    if (desc->kind == GAIT_SCRIPT_TRUSTED) {
        luaL_openlibs(L);
        /* For tests, which hold the bindings to their definitions. */
        lua_pushcfunction(L, list_members);
        lua_setfield(L, LUA_REGISTRYINDEX, "gait.members");
    } else {
        gait_watchdog_open(L);
        gait_open_sandbox(L);
    }
    gait_open_vec3(L);
    gait_open_quat(L);
    if (desc->open) desc->open(L);
    return 0;
}

static bool start_lua(gait_script *script, const gait_script_desc *desc, gait_error *error)
{
    lua_State *L = lua_newstate(gait_script_allocator(desc->kind), script);
    if (!L) return gait_fail_memory(error);
    script->main = script->running = L;
    *(gait_script **)lua_getextraspace(L) = script;

    lua_gc(L, LUA_GCSTOP);
    lua_pushcfunction(L, open_state);
    lua_pushlightuserdata(L, (void *)desc);
    int status = lua_pcall(L, 1, 0, 0);
    if (status == LUA_ERRMEM) return gait_fail_memory(error);
    if (status != LUA_OK) return gait_fail(error, GAIT_ERROR_SCRIPT, "%s", lua_tostring(L, -1));
    lua_gc(L, LUA_GCRESTART);
    /* Nearly all that a tick makes is garbage by the next. */
    if (desc->kind != GAIT_SCRIPT_TRUSTED) lua_gc(L, LUA_GCGEN, 0, 0);
    return true;
}

gait_script *gait_script_create(const gait_script_desc *desc, gait_error *error)
{
    bool trusted = desc->kind == GAIT_SCRIPT_TRUSTED, owns_arena = !trusted && !desc->arena;
    gait_arena *arena = trusted ? NULL : desc->arena;
    if (owns_arena) {
        arena = gait_arena_create(GAIT_ARENA_CAPACITY, error);
        if (!arena) return NULL;
    }
    script_block *block = gait_allocate(arena ? gait_arena_allocator(arena) : NULL, sizeof *block);
    if (!block) {
        if (owns_arena) gait_arena_destroy(arena);
        gait_fail_memory(error);
        return NULL;
    }
    gait_script *script = &block->script;
    *script = (gait_script){
        .head = {.kind = desc->kind, .owner = desc->owner, .members = &block->members},
        .arena = arena,
        .owns_arena = owns_arena,
        .random = {gait_hash_integer(desc->seed, desc->kind == GAIT_SCRIPT_VIEW)},
        .sources = desc->sources,
        .watchdog = {.clock = desc->clock, .allowance = desc->allowance},
    };
    if (start_lua(script, desc, error)) return script;
    gait_script_destroy(script);
    return NULL;
}

void gait_script_destroy(gait_script *script)
{
    if (!script) return;
    if (script->main) lua_close(script->main);
    if (script->owns_arena) {
        gait_arena_destroy(script->arena);
    } else {
        gait_free(script->arena ? gait_arena_allocator(script->arena) : NULL, script,
                  sizeof(script_block));
    }
}

uint64_t gait_script_hash(const gait_script *script, uint64_t hash)
{
    return gait_hash_integer(gait_hash_integer(hash, script->random.state), script->head.label);
}
