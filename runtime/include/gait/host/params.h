/* The parameters and presets of a player's style and camera. Each player has its own values. */
#ifndef GAIT_HOST_PARAMS_H
#define GAIT_HOST_PARAMS_H

#include <gait/host/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The `script` argument of the calls below. Asking about a camera loads it. */
enum { GAIT_HOST_STYLE, GAIT_HOST_CAMERA };

enum { GAIT_HOST_MAX_CHOICES = 32, GAIT_HOST_MAX_CURVE_KEYS = 32 };

typedef struct {
    uint32_t type;      /* GAIT_HOST_NUMBER, _BOOLEAN, _TEXT or _CURVE */
    uint32_t key_count; /* of a curve */
    double number;      /* a boolean is 0 or 1 */
    char text[64];
    double keys[2 * GAIT_HOST_MAX_CURVE_KEYS]; /* x and y for each, with x rising */
} gait_host_param_value;

typedef struct {
    const char *name;
    const char *group, *unit, *tip; /* may be empty */
    double min, max;                /* of a number or a curve's y; infinite where none is given */
    double step;                    /* 0 where none is given */
    const char *choices[GAIT_HOST_MAX_CHOICES]; /* the allowed texts, if limited */
    uint32_t choice_count;
    gait_host_param_value value;
    gait_host_param_value file_value; /* as written in the script */
} gait_host_param_info;

uint32_t gait_host_param_count(gait_host *host, uint32_t player, uint32_t script);

/* `index` counts from 0, in the order that the script declares them. False past the last. */
bool gait_host_param_at(gait_host *host, uint32_t player, uint32_t script, uint32_t index,
                        gait_host_param_info *info);

bool gait_host_find_param(gait_host *host, uint32_t player, uint32_t script, const char *name,
                          gait_host_param_info *info, gait_error *error);

/* Does what a slider does: the value lasts through reloads and swaps, until the script's own value
 * is edited. A value of the wrong type or out of range is refused. NULL puts back the script's. */
bool gait_host_tune(gait_host *host, uint32_t player, uint32_t script, const char *name,
                    const gait_host_param_value *value, gait_error *error);

/* As gait_host_tune, with the value as text; see gait_host_param. */
bool gait_host_tune_text(gait_host *host, uint32_t player, uint32_t script, const char *name,
                         const char *value, gait_error *error);

/* Lists the script's own `presets`, and then those in NAME.presets beside it. */
uint32_t gait_host_presets(gait_host *host, uint32_t player, uint32_t script, const char **names,
                           uint32_t capacity);

/* Sets what the preset names, and puts the rest back to the script's values. A NULL `name` puts
 * them all back. On failure nothing changes. */
bool gait_host_apply_preset(gait_host *host, uint32_t player, uint32_t script, const char *name,
                            gait_error *error);

#ifdef __cplusplus
}
#endif

#endif
