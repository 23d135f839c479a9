/* Runs scripts/tools/measure, which plays styles in games of its own to see how they feel. */
#ifndef GAIT_APP_WORKBENCH_FEEL_MEASURE_H
#define GAIT_APP_WORKBENCH_FEEL_MEASURE_H

#include "base/memory/array.h"
#include "base/text/path.h"
#include "game/tuning/tuning.h"
#include "script/script.h"

typedef struct {
    char name[128];
    gait_param_value value;
} gait_tuned_param;

/* A style as it is tuned. It borrows nothing from the game that it was read from. */
typedef struct {
    gait_path path;
    GAIT_ARRAY(gait_tuned_param) params; /* those that differ from the file */
} gait_tuned_style;

/* False if there is no memory. Either way, free it. */
bool gait_tuned_style_read(gait_tuned_style *style, gait_game *game);
void gait_tuned_style_free(gait_tuned_style *style);

/* A trusted Lua state that can require the tool's modules. Destroy it with gait_script_destroy. */
gait_script *gait_measure_open(gait_error *error);

/* The rest may raise. */

/* Pushes the module tools.measure.NAME. */
void gait_measure_push_module(lua_State *L, const char *name);

/* Calls the function of tools.measure.feel so named on the style, and pushes what it found. */
void gait_measure_push_feel(lua_State *L, const char *function, const gait_tuned_style *style);

#endif
