/* Making a Lua state. This is also the layer's front: it includes all that bindings need. */
#ifndef GAIT_SCRIPT_SCRIPT_H
#define GAIT_SCRIPT_SCRIPT_H

#include "script/arena/snapshot.h"
#include "script/binding/args.h"
#include "script/binding/field_cache.h"
#include "script/binding/options.h"
#include "script/binding/read_only.h"
#include "script/binding/type.h"
#include "script/compile/compile.h"
#include "script/hash/hash.h"
#include "script/internals/fields.h"
#include "script/sandbox/load.h"
#include "script/sandbox/safe_text.h"
#include "script/values/color.h"
#include "script/values/copy.h"
#include "script/values/decode.h"
#include "script/values/encode.h"
#include "script/values/lazy_copy.h"
#include "script/values/order.h"
#include "script/values/quat.h"
#include "script/values/vec3.h"
#include "script/vm/call.h"
#include "script/vm/message.h"
#include "script/vm/watchdog.h"

typedef struct {
    gait_script_kind kind;
    gait_arena *arena; /* holds the whole state, gait_script included; NULL for one of its own */
    void *owner;       /* for bindings to find */
    gait_source_provider sources;
    /* Seconds of processor time that the calling thread has used. It only ever stops a script whose
     * steps take far longer than they are counted as. With none, steps alone set the limit. */
    double (*clock)(void);
    /* Steps to add to every budget, for all that the scripts have to look after. It is asked only
     * when a budget is about to end, and must give the same on every run. May be NULL. */
    uint64_t (*allowance)(void *owner);
    uint64_t seed; /* of math.random */
    /* Sets the globals, in protected mode. Each sandboxed script gets copies of the tables among
     * them (nested ones too), so keep anything that must be shared in the registry. */
    void (*open)(lua_State *L);
} gait_script_desc;

gait_script *gait_script_create(const gait_script_desc *desc, gait_error *error);

/* Accepts NULL. Not needed for a state whose arena is about to be destroyed. */
void gait_script_destroy(gait_script *script);

/* Mixes in what a state holds outside its Lua values: where its random numbers have got to, and
 * how many objects `tostring` has numbered. */
uint64_t gait_script_hash(const gait_script *script, uint64_t hash);

#endif
