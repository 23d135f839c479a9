/* The values of gait.watch. Each state keeps its own, so a simulation's go back with a restore. */
#ifndef GAIT_SIM_SCRIPTS_WATCHES_H
#define GAIT_SIM_SCRIPTS_WATCHES_H

#include "script/script.h"

/* A watch, or a parameter of an animator. */
typedef struct {
    char name[48];
    char text[80];
    double number; /* 0 or 1 for a boolean, the length of a vec3, NaN for anything else */
} gait_reading;

/* Sets the watch named at index 1 to the value at 2, and returns that as a reading's number.
 * Raises. */
double gait_watch_set(lua_State *L);

/* Takes them all off the HUD until they are next set. */
void gait_watches_hide(lua_State *L);

/* For a reload: removes those that one script has set, which raises, or all of them. */
void gait_watches_remove(lua_State *L, const char *script);
void gait_watches_clear(lua_State *L);

/* Pushes { name = value }, or returns false if the state has had none. */
bool gait_watches_push(lua_State *L);

/* Fills at most `capacity` with those on show, in order of first use, and returns how many. */
size_t gait_watches_read(lua_State *L, gait_reading *readings, size_t capacity);

#endif
