/* Loading styles into a simulation. An `int` that names a Lua value is a reference in its registry.
 * Those that take a Lua state may raise. */
#ifndef GAIT_SIM_SCRIPTS_STYLE_H
#define GAIT_SIM_SCRIPTS_STYLE_H

#include "sim/params/script_map.h"
#include "sim/scripts/prefetch.h"
#include "sim/scripts/style_model.h"
#include <gait/character.h>

/* Of math.random. Replays depend on this, so it never changes. */
#define GAIT_RANDOM_SEED UINT64_C(1)

enum { GAIT_MIN_RATE = 1, GAIT_DEFAULT_RATE = 60, GAIT_MAX_RATE = 1000 };

typedef struct {
    double radius, height, step, slope, skin;
    gait_character_shape shape;
} gait_style_capsule;

/* A loaded style. Each player has one to itself; actors with the same style share another. */
typedef struct {
    char *path;
    uint64_t stamp; /* of its path and sources */
    bool shared;
    bool stale; /* a reload is to load it again */
    int table, params;
    int old_params;           /* a weak set: code from before a reload keeps seeing live values */
    int keys;                 /* { action = key } */
    int require;              /* its own, which has its own copy of each module */
    int constants;            /* see constants.h; a shared style has none */
    uint64_t code_hash;       /* of those, so the same on every machine */
    gait_prefetch_list lines; /* where those lie */
    char *title, *about, *camera, *level; /* NULL where it gives none */
    gait_style_model model;
    gait_style_capsule capsule;
    double rate;
    gait_actions actions; /* the built-in ones too */
    unsigned event_mask;
    bool has_frame, has_animate;
} gait_style;

/* What a simulation's styles have in common. */
typedef struct {
    const gait_allocator *allocator;
    gait_action_names *action_names;
    gait_actions declared; /* by any style so far */
    GAIT_ARRAY(gait_style *) shared;
    bool separate_random; /* see gait_sim_desc */
} gait_styles;

/* A copy for one player. */
gait_style *gait_style_load(gait_styles *styles, lua_State *L, const char *path);
void gait_style_free(gait_styles *styles, lua_State *L, gait_style *style); /* accepts NULL */

/* The copy that actors share, loaded or brought up to date if need be. */
gait_style *gait_style_shared(gait_styles *styles, lua_State *L, const char *path);

void gait_style_reload(gait_styles *styles, lua_State *L, gait_style *style);

/* Gives it the values that `tuning` has for its path, and its file's for the rest. */
void gait_style_tune(lua_State *L, const gait_style *style, const gait_script_map *tuning);

/* Pushes the style's function of that name and returns true, or pushes nothing. */
bool gait_style_function(lua_State *L, const gait_style *style, const char *name);

/* The same for its `tick`, but quicker. */
bool gait_style_push_tick(lua_State *L, const gait_style *style);

#endif
