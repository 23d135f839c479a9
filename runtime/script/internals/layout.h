/* The first members of Lua's private structures, which are the same in all of 5.4.
 * gait_check_layout tests them in every new state. */
#ifndef GAIT_SCRIPT_INTERNALS_LAYOUT_H
#define GAIT_SCRIPT_INTERNALS_LAYOUT_H

#include <lua.h>
#include <stddef.h>
#include <stdint.h>

_Static_assert(LUA_VERSION_NUM == 504, "check these against lstate.h and lobject.h");

/* A value's tag is its type, then a variant, then a bit for those that the collector manages. */
enum {
    GAIT_VM_TYPE_MASK = 0x0f,
    GAIT_VM_VARIANT = 0x10,
    GAIT_VM_COLLECTED = 0x40,

    GAIT_VM_FALSE = LUA_TBOOLEAN,
    GAIT_VM_TRUE = LUA_TBOOLEAN | GAIT_VM_VARIANT,
    GAIT_VM_INTEGER = LUA_TNUMBER,
    GAIT_VM_FLOAT = LUA_TNUMBER | GAIT_VM_VARIANT,
    GAIT_VM_SHORT_STRING = LUA_TSTRING | GAIT_VM_COLLECTED,
    GAIT_VM_TABLE = LUA_TTABLE | GAIT_VM_COLLECTED,
    GAIT_VM_C_FUNCTION = LUA_TFUNCTION | GAIT_VM_VARIANT,
    GAIT_VM_C_CLOSURE = LUA_TFUNCTION | 2 * GAIT_VM_VARIANT | GAIT_VM_COLLECTED,
    GAIT_VM_USERDATA = LUA_TUSERDATA | GAIT_VM_COLLECTED,
};

/* The bits of `marked` that say that the collector has yet to reach an object. */
enum { GAIT_VM_WHITES = 0x18 };

typedef union {
    void *pointer;
    lua_CFunction function;
    lua_Integer integer;
    lua_Number number;
} gait_vm_bits;

/* Lua keeps other things in its padding, so copy one member at a time. */
typedef struct {
    gait_vm_bits bits;
    unsigned char tag;
} gait_vm_value;

typedef struct {
    void *next;
    unsigned char tag, marked, extra, short_size;
    unsigned hash;
    size_t long_size;
    char text[];
} gait_vm_string;

/* An entry of a table's hash part. */
typedef union {
    gait_vm_value value;
    struct {
        gait_vm_bits value_bits;
        unsigned char value_tag, key_tag;
        int next; /* how far on the next of its chain is, or 0 */
        gait_vm_bits key;
    };
} gait_vm_node;

typedef struct {
    void *next;
    unsigned char tag, marked, flags, log_of_node_count;
    unsigned array_limit; /* the array has at least this many */
    gait_vm_value *array;
    gait_vm_node *nodes;
} gait_vm_table;

typedef struct {
    void *next;
    unsigned char tag, marked;
    unsigned short user_values;
    size_t size;
    gait_vm_table *metatable;
    union {
        LUAI_MAXALIGN;
    } bytes[]; /* if it has no user values */
} gait_vm_userdata;

typedef struct {
    void *next;
    unsigned char tag, marked;
    unsigned short user_values;
    size_t size;
    void *metatable, *gray_list;
    union {
        gait_vm_value value;
        LUAI_MAXALIGN;
    } values[]; /* and then its bytes */
} gait_vm_userdata_with_values;

typedef struct {
    void *next;
    unsigned char tag, marked, upvalue_count;
    void *gray_list;
    lua_CFunction function;
    gait_vm_value upvalues[];
} gait_vm_c_closure;

typedef struct {
    void *next;
    unsigned char tag, marked;
    gait_vm_value *value;
} gait_vm_upvalue;

/* What the closures of one Lua function share. */
typedef struct {
    void *next;
    unsigned char tag, marked, parameter_count, is_vararg, stack_size;
    int upvalue_count, constant_count, other_counts[7];
    const gait_vm_value *constants;
    const uint32_t *code;
} gait_vm_prototype;

typedef struct {
    void *next;
    unsigned char tag, marked, upvalue_count;
    void *gray_list;
    const gait_vm_prototype *prototype;
} gait_vm_lua_closure;

typedef struct gait_vm_call {
    gait_vm_value *function, *top;
    struct gait_vm_call *previous, *next;
    const uint32_t *next_instruction;
} gait_vm_call;

/* What the threads of a state share. */
typedef struct {
    lua_Alloc allocate;
    void *user;
    ptrdiff_t paid_bytes,
        debt; /* they sum to its size; the collector runs when `debt` is above 0 */
    size_t estimate, last_atomic;
    struct {
        void *hash;
        int count, size;
    } strings;
    gait_vm_value registry, nil;
    unsigned seed;
    unsigned char white, settings[10];
    void *objects; /* newest first */
} gait_vm_shared;

typedef struct {
    void *next;
    unsigned char tag, marked, status, allows_hooks;
    unsigned short call_count;
    gait_vm_value *top;
    gait_vm_shared *shared;
    gait_vm_call *call;
    const void *stack_end, *stack, *open_upvalues;
    const gait_vm_value *last_to_close; /* not in the first releases of 5.4 */
} gait_vm_thread;

static inline gait_vm_thread *gait_vm_thread_of(lua_State *L)
{
    return (gait_vm_thread *)L;
}

static inline void gait_vm_set(gait_vm_value *place, gait_vm_bits bits, int tag)
{
    place->bits = bits;
    place->tag = (unsigned char)tag;
}

static inline void gait_vm_push(lua_State *L, gait_vm_bits bits, int tag)
{
    gait_vm_set(gait_vm_thread_of(L)->top++, bits, tag);
}

static inline void *gait_vm_bytes_of(gait_vm_userdata *userdata)
{
    if (userdata->user_values == 0) return userdata->bytes;
    return ((gait_vm_userdata_with_values *)userdata)->values + userdata->user_values;
}

#endif
