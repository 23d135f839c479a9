/* A game's past, its snapshots and its recordings, for a trusted script. */
#ifndef GAIT_GAME_LUA_TIMELINE_H
#define GAIT_GAME_LUA_TIMELINE_H

#include "script/script.h"

extern const gait_lua_members gait_lua_timeline_members;
extern const gait_lua_type gait_lua_snapshot_type;

#endif
