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

/* Sets the watch named at index 1 to the value at 2. Raises. */
void gait_watch_set(lua_State *L);

/* Takes them all off the HUD until they are next set. */
void gait_watches_hide(lua_State *L);

/* For a reload: removes those that one script has set, which raises, or all of them. */
void gait_watches_remove(lua_State *L, const char *script);
void gait_watches_clear(lua_State *L);

/* Pushes { name = value }, or returns false if the state has had none. */
bool gait_watches_push(lua_State *L);

/* Fills at most `capacity` with those on show, in order of first use, and returns how many. */
size_t gait_watches_read(lua_State *L, gait_reading *readings, size_t capacity);

typedef enum {
    GAIT_WATCH_NIL,
    GAIT_WATCH_NUMBER,
    GAIT_WATCH_BOOLEAN,
    GAIT_WATCH_VECTOR,
    GAIT_WATCH_TEXT, /* a string, or else the name of the value's type */
} gait_watch_kind;

/* What it points to lasts until a script next runs. */
typedef struct {
    gait_watch_kind kind;
    double number; /* as a reading's */
    union {
        const char *text;
        const gait_vec3 *vector;
    };
} gait_watch_value;

/* The value is on top of the stack too. */
typedef void gait_watch_visitor(void *user, const char *name, gait_watch_value value);

/* Visits those on show, in order of first use: all, or only those that `script` set. It runs no
 * script code, so showing a watch cannot change the simulation. */
void gait_watches_visit(lua_State *L, const char *script, gait_watch_visitor *visit, void *user);

#endif
