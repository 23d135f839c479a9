/* libgait: solid worlds, queries on them, and a character mover. It needs no Lua, no window and no
 * set-up call, keeps no globals, and gives the same bits for the same calls on every system.
 *
 * Read world.h, then query.h or character.h. */
#ifndef GAIT_GAIT_H
#define GAIT_GAIT_H

#include <gait/base.h>
#include <gait/character.h>
#include <gait/query.h>
#include <gait/world.h>

#endif
