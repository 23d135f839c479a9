/* Lua's memory. Tables, closures and coroutines get a serial number in the 8 bytes before them,
 * which makes them the only blocks not aligned to 16: that is how a free tells them apart. */
#ifndef GAIT_SCRIPT_VM_ALLOCATOR_H
#define GAIT_SCRIPT_VM_ALLOCATOR_H

#include "script/vm/state.h"

lua_Alloc gait_script_allocator(gait_script_kind kind);

/* When a table, closure or coroutine was made, for ordering without addresses. */
uint64_t gait_serial_of(lua_State *L, int index);

#endif
