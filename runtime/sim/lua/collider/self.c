#include "sim/lua/collider/self.h"

#include "sim/lua/collider/collider.h"

const gait_lua_type gait_lua_character_handle_type = {.name = "character",
                                                      .base = &gait_lua_collider_type};
