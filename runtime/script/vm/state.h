/* What any code can ask of the Lua state that it is running in. */
#ifndef GAIT_SCRIPT_VM_STATE_H
#define GAIT_SCRIPT_VM_STATE_H

#include "base/math/random.h"
#include "script/internals/inline_api.h"
#include "script/vm/source.h"

typedef enum {
    GAIT_SCRIPT_TRUSTED,    /* `gait run`: Lua's whole library, and no caps */
    GAIT_SCRIPT_SIMULATION, /* sandboxed, capped and deterministic */
    GAIT_SCRIPT_VIEW,       /* the same, with other random numbers; for frame code */
} gait_script_kind;

typedef struct gait_script gait_script;

/* Values kept in the registry. Those from GAIT_SLOT_LABELS on are tables with weak keys. */
typedef enum {
    GAIT_SLOT_VEC3,       /* its metatable, which is wanted too often to look up by type */
    GAIT_SLOT_QUAT,       /* the same */
    GAIT_SLOT_UP,         /* vec3.up */
    GAIT_SLOT_WORLD,      /* the handle of the one world that a sandboxed state can see */
    GAIT_SLOT_NAMES,      /* C function -> what messages call it */
    GAIT_SLOT_TYPES,      /* type name -> gait_lua_type, and gait_lua_type -> true */
    GAIT_SLOT_BARRIER,    /* the metatable by which a cache of keys hears of new ones */
    GAIT_SLOT_PROBES,     /* a global that a loading file found missing -> what to say of it */
    GAIT_SLOT_LABELS,     /* object -> the number that tostring shows in place of an address */
    GAIT_SLOT_TRAVERSALS, /* table -> its keys, while `next` goes through it */
    GAIT_SLOT_KEY_CACHES, /* large table -> what is known of the order of its keys */
    GAIT_SLOT_LIBRARIES,  /* a script's copy of a table of the library -> the original */
    GAIT_SLOT_COUNT
} gait_slot;

/* In GAIT_SLOT_LIBRARIES, a table of the library leads in turn to its number of entries and its
 * name, which the globals lack. A table that is hidden from hashes leads to true. */
enum { GAIT_LIBRARY_SIZE = 1, GAIT_LIBRARY_NAME };

/* The start of a gait_script, which nearly every binding reads. Use the functions below. */
typedef struct {
    gait_script_kind kind;
    void *owner;
    uint64_t serial; /* of the last object made */
    uint64_t label;  /* the highest in GAIT_SLOT_LABELS so far */
    struct gait_member_cache *members;
    int slots[GAIT_SLOT_COUNT];
} gait_script_head;

/* The main thread. */
lua_State *gait_script_lua(const gait_script *script);

/* These take any thread of the state, and cost next to nothing. */
static inline gait_script *gait_script_of(lua_State *L)
{
    return *(gait_script **)lua_getextraspace(L);
}

static inline gait_script_head *gait_script_head_of(lua_State *L)
{
    return (gait_script_head *)gait_script_of(L);
}

static inline void *gait_script_owner(lua_State *L)
{
    return gait_script_head_of(L)->owner;
}

static inline gait_script_kind gait_script_kind_of(lua_State *L)
{
    return gait_script_head_of(L)->kind;
}

/* Numbers a new object. Objects are put in order by age, never by address. */
static inline uint64_t gait_next_serial(lua_State *L)
{
    return ++gait_script_head_of(L)->serial;
}

static inline void gait_push_slot(lua_State *L, gait_slot slot)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, gait_script_head_of(L)->slots[slot]);
}

/* Pops a value into the slot. */
static inline void gait_set_slot(lua_State *L, gait_slot slot)
{
    lua_rawseti(L, LUA_REGISTRYINDEX, gait_script_head_of(L)->slots[slot]);
}

const gait_source_provider *gait_script_sources(lua_State *L);

/* Where math.random draws from. */
gait_random *gait_script_random(lua_State *L);

/* Sends the state's `print` here and not to standard error. `line` is printable, with no line feed
 * at its end. */
void gait_script_set_print(gait_script *script, void (*print)(void *owner, const char *line));

void gait_script_print(lua_State *L, const char *line);

#endif
