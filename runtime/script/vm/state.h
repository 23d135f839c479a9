/* What the files of this layer share about a state. */
#ifndef GAIT_SCRIPT_VM_STATE_H
#define GAIT_SCRIPT_VM_STATE_H

#include "base/math/random.h"
#include "script/binding/args.h"
#include "script/binding/read_only.h"

#define GAIT_MEMORY_LIMIT ((size_t)64 << 20)
#define GAIT_OUT_OF_MEMORY "out of memory: scripts may hold 64 MB"
#define GAIT_STRING_LIMIT ((size_t)1 << 20)

/* Tables kept in the registry. From GAIT_SLOT_LABELS on, their keys are weak. */
typedef enum {
    GAIT_SLOT_VEC3,       /* its metatable, which is wanted too often to look up by type */
    GAIT_SLOT_UP,         /* vec3.up */
    GAIT_SLOT_NAMES,      /* C function -> what messages call it */
    GAIT_SLOT_TYPES,      /* type name -> gait_lua_type, and gait_lua_type -> true */
    GAIT_SLOT_LABELS,     /* object -> the number that tostring shows in place of an address */
    GAIT_SLOT_TRAVERSALS, /* table -> its keys, while `next` goes through it */
    GAIT_SLOT_LIBRARIES,  /* the tables of each script's copy of the library, as keys */
    GAIT_SLOT_COUNT
} gait_slot;

typedef struct {
    lua_State *meter; /* holds a function whose first upvalue is the steps that Lua code has left */
    int64_t steps;    /* left besides those */
    int64_t slice, unclocked_steps;
    size_t refused_size;
    double (*clock)(void);
    double seconds, started;
    int slices;
    int depth;
    bool memory_is_high;
    bool tripped; /* a limit was passed: `cause` is reported, whatever the script does about it */
    gait_error cause;
} gait_watchdog;

/* A field or method looked up lately. Its name is a string that the type's members keep alive. */
typedef struct {
    const void *name;
    const gait_lua_type *type;
    lua_CFunction method, get;
} gait_known_member;

enum { GAIT_KNOWN_MEMBER_BITS = 8 };

struct gait_script {
    gait_script_head head;
    lua_State *main, *running;
    gait_arena *arena; /* NULL if trusted */
    bool owns_arena;
    size_t memory;
    uint64_t serial; /* of the last object made */
    lua_Integer labels;
    int slots[GAIT_SLOT_COUNT];
    int loading; /* how many files are being run for the first time */
    gait_random random;
    gait_source_provider sources;
    void (*print)(void *owner, const char *line);
    gait_watchdog watchdog;
    gait_known_member known_members[1 << GAIT_KNOWN_MEMBER_BITS];
};

static inline void gait_push_slot(lua_State *L, gait_slot slot)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, gait_script_of(L)->slots[slot]);
}

/* allocator.c */

lua_Alloc gait_script_allocator(gait_script_kind kind);

/* When a table, closure or coroutine was made, for ordering without addresses. */
uint64_t gait_serial_of(lua_State *L, int index);

/* watchdog.c */

void gait_watchdog_open(lua_State *L);

/* What metered code calls when its steps run out. */
int gait_watchdog_refill(lua_State *L);

/* Has metered code call that at its next loop or function. Safe inside the allocator. */
void gait_watchdog_interrupt(gait_script *script);

/* Looks at the clock much more often until the budget ends. With a huge string, one step can be a
 * long comparison. Safe inside the allocator. */
void gait_watchdog_suspect(gait_script *script);

/* Ends the budget, blaming the line that `L` is running. Does not raise. */
void gait_watchdog_trip(lua_State *L, const char *cause);

/* call.c */

/* For the runtime's own work on a state: a protected call that no cap applies to. */
bool gait_script_call_freely(lua_State *L, int arguments, int results, gait_error *error);

/* message.c */

/* Makes `message` into a printable "file:line: cause", from the calls now on `thread`. */
void gait_message_place(lua_State *thread, const char *message, gait_error *error);

/* Pushes "file:line: " for the innermost Lua function, or "". */
void gait_message_push_where(lua_State *L);

/* type.c */

/* Pushes what messages call the running C function. */
const char *gait_push_running_name(lua_State *L);

/* Gives the function on top of the stack a name, unless it has one. */
void gait_name_function(lua_State *L, const char *owner, const char *joint, const char *name);

/* Pushes the type's metatable. */
void gait_push_metatable(lua_State *L, const gait_lua_type *type);

/* The nearest of `type` and its bases that has an identity hook, or NULL. */
const gait_lua_type *gait_identified_type(const gait_lua_type *type);

/* suggest.c */

/* Candidates for a did-you-mean. All zero but `word` is the start. */
typedef struct {
    const char *word, *best;
} gait_suggestion;

void gait_suggest(gait_suggestion *suggestion, const char *name);
void gait_suggest_keys(gait_suggestion *suggestion, lua_State *L, int table);

/* Pushes ": did you mean `best`?", or "". */
const char *gait_push_suggestion(lua_State *L, const gait_suggestion *suggestion);

/* copy.c */

enum { GAIT_DEEPEST_COPY = 1000 };

/* The size of a plain userdata's value. */
static inline size_t gait_plain_size(lua_State *L, int index)
{
    return (size_t)lua_rawlen(L, index) - sizeof(gait_lua_header);
}

/* order.c */

/* n if the table's keys are exactly 1 to n, else -1. */
lua_Integer gait_sequence_size(lua_State *L, int table);

/* Pushes all the table's keys in order and returns how many, or -1 if there is no room. */
int gait_spread_keys(lua_State *L, int table);

/* Negative, zero or positive, as the key at `a` comes before, with or after that at `b`. */
int gait_compare_keys(lua_State *L, int a, int b);

/* Each opens its part of the global table. */
void gait_open_vec3(lua_State *L);
void gait_open_quat(lua_State *L);
void gait_open_sandbox(lua_State *L);
void gait_open_pairs(lua_State *L);
void gait_open_safe_math(lua_State *L);
void gait_open_safe_table(lua_State *L);
void gait_open_safe_text(lua_State *L);
void gait_open_patterns(lua_State *L);

/* Puts `function` in place of Lua's own `library.name`, which becomes its first upvalue. */
void gait_wrap_function(lua_State *L, const char *library, const char *name,
                        lua_CFunction function);

/* From such a function: runs Lua's own on the stack as it is. */
static inline int gait_call_wrapped(lua_State *L)
{
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

/* environment.c */

/* Pushes a fresh, strict copy of the globals. */
void gait_push_environment(lua_State *L);

#endif
