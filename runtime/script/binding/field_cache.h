/* Lua reads a member of a userdata by calling its __index, which takes three times as long as
 * reading a table. A field cache lets one object at a time answer from a table: it lends the object
 * a metatable whose __index holds the type's methods, and the values of some of its fields.
 *
 * Scripts cannot tell, so long as the cache is expired before anything changes those fields. The
 * next read then fills it again. */
#ifndef GAIT_SCRIPT_BINDING_FIELD_CACHE_H
#define GAIT_SCRIPT_BINDING_FIELD_CACHE_H

#include "script/binding/object.h"

enum { GAIT_MAX_CACHED_FIELDS = 12 };

typedef struct gait_field_cache gait_field_cache;

typedef struct {
    const gait_lua_type *type;
    const char *const *fields; /* ends in NULL */
    int object_fields;         /* so many of the first may hold an object that can be collected */

    /* Sets the fields that can change, with the functions below. False if the object cannot be
     * cached now. */
    bool (*fill)(lua_State *L, gait_field_cache *cache, void *user);
    void *user;
} gait_field_cache_desc;

struct gait_field_cache {
    gait_vm_userdata *object;                /* NULL while it is closed */
    gait_vm_table *usual, *filled, *expired; /* metatables */
    gait_field_cache_desc desc;
    gait_vm_value *values[GAIT_MAX_CACHED_FIELDS];
};

/* It lasts as long as the state. May raise. */
gait_field_cache *gait_field_cache_create(lua_State *L, const gait_field_cache_desc *desc);

/* Does nothing to one that is closed. */
static inline void gait_field_cache_fill(lua_State *L, gait_field_cache *cache)
{
    if (cache->object && cache->desc.fill(L, cache, cache->desc.user))
        cache->object->metatable = cache->filled;
}

/* Lends a closed cache to the object on top of the stack, which must stay alive until it closes. */
static inline void gait_field_cache_open(lua_State *L, gait_field_cache *cache)
{
    cache->object = gait_vm_at(L, -1)->bits.pointer;
    gait_field_cache_fill(L, cache);
}

/* Does nothing to one that is closed. */
static inline void gait_field_cache_expire(gait_field_cache *cache)
{
    if (!cache->object) return;
    cache->object->metatable = cache->expired;
    /* The collector was not told of these, and may now free them. */
    for (int i = 0; i < cache->desc.object_fields; i++) cache->values[i]->tag = GAIT_VM_FALSE;
}

static inline void gait_field_cache_close(gait_field_cache *cache)
{
    if (!cache->object) return;
    gait_field_cache_expire(cache);
    cache->object->metatable = cache->usual;
    cache->object = NULL;
}

/* ---- Setting a field, which is given by its place in `fields`. ---- */

static inline void gait_field_cache_set_number(gait_field_cache *cache, int field, double value)
{
    gait_vm_set(cache->values[field], (gait_vm_bits){.number = value}, GAIT_VM_FLOAT);
}

static inline void gait_field_cache_set_boolean(gait_field_cache *cache, int field, bool value)
{
    cache->values[field]->tag = value ? GAIT_VM_TRUE : GAIT_VM_FALSE;
}

/* Pops a value that is not nil, and that something else keeps alive until the cache expires. */
static inline void gait_field_cache_set_object(lua_State *L, gait_field_cache *cache, int field)
{
    const gait_vm_value *value = gait_vm_at(L, -1);
    gait_vm_set(cache->values[field], value->bits, value->tag);
    lua_pop(L, 1);
}

#endif
