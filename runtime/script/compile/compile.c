#include "script/compile/compile.h"

#include "base/math/hash.h"
#include "base/text/encoding.h"
#include "script/compile/lexer.h"
#include "script/compile/meter.h"
#include "script/compile/power.h"
#include "script/vm/message.h"
#include "script/vm/watchdog.h"
#include <string.h>

/* Pushes the function, or Lua's message. */
static int load_text(lua_State *L, const gait_text *text, const char *chunk_name)
{
    return luaL_loadbufferx(L, text->bytes, text->size, chunk_name, "t");
}

static bool is_named_as_another_kind(const char *path)
{
    return strchr(gait_path_name(path), '.') && !gait_ends_with(path, ".lua");
}

static const char *syntax_hint(const char *path, const char *cause)
{
    if (is_named_as_another_kind(path)) {
        return ": it was read as Lua, not being a kind of model that Gait reads; try .glb, .gltf, "
               ".obj, .map or .vmf";
    }
    /* Lua shows such a character as a number, and an editor may not show it at all. */
    if (strstr(cause, "near '<\\")) {
        return ": an accent, curly quote or non-breaking space can only be in a string or a "
               "comment";
    }
    return "";
}

/* With the whole path, which Lua may have cut short. */
static void raise_syntax_error(lua_State *L, const char *path)
{
    gait_path shown;
    int line = 1;
    const char *cause = lua_tostring(L, -1);
    gait_script_split_error(cause, &shown, &line, &cause);
    lua_pushfstring(L, "%s:%d: %s%s", path, line, cause, syntax_hint(path, cause));
    lua_error(L);
}

static int load_metered(lua_State *L, const gait_text *text, const char *chunk_name,
                        gait_meter_fault *fault)
{
    gait_text metered = {0};
    *fault = gait_meter(text->bytes, text->size, &metered);
    if (metered.failed) *fault = (gait_meter_fault){"out of memory", 1};
    int status = fault->cause ? LUA_ERRSYNTAX : load_text(L, &metered, chunk_name);
    gait_text_free(&metered);
    if (status == LUA_OK) return status;

    /* A mistake is best described in the author's own text. */
    if (load_text(L, text, chunk_name) == LUA_OK) {
        lua_pop(L, 1);
    } else {
        fault->cause = NULL;
    }
    return status;
}

/* The same, with our own `^`. */
static int load_sandboxed(lua_State *L, const gait_text *text, const char *chunk_name,
                          gait_meter_fault *fault)
{
    if (!memchr(text->bytes, '^', text->size)) return load_metered(L, text, chunk_name, fault);
    int status = load_text(L, text, chunk_name);
    if (status != LUA_OK) return status;
    lua_pop(L, 1);

    gait_text rewritten = {0};
    gait_rewrite_powers(text->bytes, text->size, &rewritten);
    if (rewritten.failed) *fault = (gait_meter_fault){"out of memory", 1};
    status = rewritten.failed ? LUA_ERRMEM : load_metered(L, &rewritten, chunk_name, fault);
    gait_text_free(&rewritten);
    return status;
}

/* Replaces the metered chunk on top of the stack with the function that it makes. */
static void instantiate(lua_State *L, uint64_t tokens, int globals, int script)
{
    /* Every function made from this source shares the closure, which is how it names its script,
     * and how its code gets into hashes. */
    lua_pushvalue(L, script);
    lua_pushinteger(L, (lua_Integer)tokens);
    lua_pushcclosure(L, gait_watchdog_refill, 2);
    lua_pushvalue(L, globals);
    lua_pushcfunction(L, gait_power);
    lua_call(L, 3, 1);
    gait_watchdog_attach(L);
}

bool gait_compile_string(lua_State *L, int string, const char *chunk_name, int globals, int script)
{
    gait_text text = {0};
    text.bytes = (char *)lua_tolstring(L, string, &text.size);
    gait_meter_fault fault = {0};
    /* First as it is, so that bytecode and mistakes are refused in Lua's own words. */
    if (load_text(L, &text, chunk_name) != LUA_OK) return false;
    lua_pop(L, 1);
    if (load_sandboxed(L, &text, chunk_name, &fault) != LUA_OK) {
        if (fault.cause) lua_pushstring(L, fault.cause);
        return false;
    }
    instantiate(L, gait_hash_tokens(text.bytes, text.size), globals, script);
    return true;
}

/* The registry key of { path = { chunk, the hash of its bytes, that of its tokens } }. */
static const char SHARED_CODE;
enum { SHARED_CHUNK = 1, SHARED_BYTES, SHARED_TOKENS };

void gait_script_share_code(lua_State *L)
{
    lua_newtable(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &SHARED_CODE);
}

static lua_Integer hash_of(const gait_source *source)
{
    return (lua_Integer)gait_hash_bytes(GAIT_HASH_START, source->bytes, source->size);
}

/* Pushes the chunk that this very text gave before, or else nothing. */
static bool push_shared(lua_State *L, const gait_source *source, uint64_t *tokens)
{
    int top = lua_gettop(L), entry = top + 2;
    bool found = lua_rawgetp(L, LUA_REGISTRYINDEX, &SHARED_CODE) == LUA_TTABLE &&
                 lua_getfield(L, -1, source->path) == LUA_TTABLE &&
                 lua_rawgeti(L, entry, SHARED_BYTES) && lua_tointeger(L, -1) == hash_of(source);
    if (found) {
        lua_rawgeti(L, entry, SHARED_TOKENS);
        *tokens = (uint64_t)lua_tointeger(L, -1);
        lua_rawgeti(L, entry, SHARED_CHUNK);
        lua_replace(L, top + 1);
    }
    lua_settop(L, top + found);
    return found;
}

/* The chunk is on top, and stays there. */
static void keep_shared(lua_State *L, const gait_source *source, uint64_t tokens)
{
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &SHARED_CODE) == LUA_TTABLE) {
        lua_createtable(L, SHARED_TOKENS, 0);
        lua_pushvalue(L, -3);
        lua_rawseti(L, -2, SHARED_CHUNK);
        lua_pushinteger(L, hash_of(source));
        lua_rawseti(L, -2, SHARED_BYTES);
        lua_pushinteger(L, (lua_Integer)tokens);
        lua_rawseti(L, -2, SHARED_TOKENS);
        lua_setfield(L, -2, source->path);
    }
    lua_pop(L, 1);
}

void gait_compile_into(lua_State *L, const gait_source *source, int globals, int script)
{
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    uint64_t tokens = 0;
    if (push_shared(L, source, &tokens)) {
        instantiate(L, tokens, globals, script);
        return;
    }
    const char *chunk_name = lua_pushfstring(L, "@%s", source->path), *path = chunk_name + 1;
    int result = lua_gettop(L);
    bool is_metered = gait_script_kind_of(L) != GAIT_SCRIPT_TRUSTED;

    gait_text text = {0};
    gait_text_decode(source->bytes, source->size, &text);
    gait_meter_fault fault = {0};
    int status = LUA_ERRSYNTAX;
    if (text.failed) {
        fault = (gait_meter_fault){"out of memory", 1};
    } else if (text.bytes[0] == LUA_SIGNATURE[0]) {
        fault = (gait_meter_fault){"this is compiled bytecode, and only source text is run", 1};
    } else {
        /* A first line of #!/usr/bin/env is skipped. */
        if (text.bytes[0] == '#') memset(text.bytes, ' ', strcspn(text.bytes, "\r\n"));
        status = is_metered ? load_sandboxed(L, &text, chunk_name, &fault)
                            : load_text(L, &text, chunk_name);
    }
    if (is_metered && status == LUA_OK) tokens = gait_hash_tokens(text.bytes, text.size);
    gait_error zero;
    bool blames_zero = status == LUA_ERRSYNTAX && !is_named_as_another_kind(path) &&
                       !gait_text_check_zeros(path, 1, text.bytes, text.size, &zero);
    gait_text_free(&text);
    if (fault.cause) {
        lua_pushfstring(L, "%s:%d: %s", path, fault.line, fault.cause);
        lua_error(L);
    }
    if (blames_zero) {
        lua_pushstring(L, zero.message);
        lua_error(L);
    }
    if (status != LUA_OK) raise_syntax_error(L, path);

    if (is_metered) {
        keep_shared(L, source, tokens);
        instantiate(L, tokens, globals, script);
    }
    lua_replace(L, result);
    lua_settop(L, result);
}

void gait_script_compile(lua_State *L, const gait_source *source)
{
    luaL_checkstack(L, 2, NULL);
    lua_pushglobaltable(L);
    lua_pushnil(L);
    int globals = lua_gettop(L) - 1;
    gait_compile_into(L, source, globals, globals + 1);
    lua_replace(L, globals);
    lua_settop(L, globals);
}

static bool push_about_source(lua_State *L, int function, int upvalue)
{
    if (gait_script_kind_of(L) == GAIT_SCRIPT_TRUSTED || lua_iscfunction(L, function) ||
        !lua_getupvalue(L, function, GAIT_METER_REFILL)) {
        return false;
    }
    lua_getupvalue(L, -1, upvalue);
    lua_remove(L, -2);
    return true;
}

bool gait_push_script_of(lua_State *L, int function)
{
    return push_about_source(L, function, 1);
}
