/* The inside of a gait_script, for the few files that make, meter and call a state. */
#ifndef GAIT_SCRIPT_VM_STATE_FIELDS_H
#define GAIT_SCRIPT_VM_STATE_FIELDS_H

#include "base/system/system.h"
#include "script/arena/arena.h"
#include "script/vm/watchdog.h"

typedef struct {
    int meter;          /* a reference to a function whose first upvalue is the next */
    lua_Integer *drawn; /* the steps that Lua code has left; NULL in a trusted state */
    int64_t steps;      /* left besides those */
    int64_t slice, unclocked_steps;
    uint64_t largest_work, allowed; /* steps added to this budget, for those and by `allowance` */
    uint64_t (*allowance)(void *owner);
    gait_budget budget;
    size_t refused_size;
    double (*clock)(void);
    double seconds, started;
    int slices;
    int depth;
    bool memory_is_high;
    bool tripped; /* a limit was passed: `cause` is reported, whatever the script does about it */
    gait_error cause;
} gait_watchdog;

enum { GAIT_SWEEP_LOOKAHEAD = 8 };

struct gait_script {
    gait_script_head head;
    lua_State *main, *running;
    gait_arena *arena; /* NULL if trusted */
    bool owns_arena;
    size_t memory;
    void *recent_values[GAIT_SWEEP_LOOKAHEAD]; /* see new_value.h */
    gait_random random;
    gait_source_provider sources;
    void (*print)(void *owner, const char *line);
    gait_watchdog watchdog;
    gait_saved_locale hosts_locale; /* while a budget runs */
};

#endif
