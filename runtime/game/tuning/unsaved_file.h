/* The file that keeps one script's unsaved tuning between runs:
 *
 *     gait tuning 1
 *     [tuned]
 *     speed = 7
 *     [script]
 *     speed = 2
 *
 * [script] has what the script said at the time, so that a later edit to it can win. */
#ifndef GAIT_GAME_TUNING_UNSAVED_FILE_H
#define GAIT_GAME_TUNING_UNSAVED_FILE_H

#include "base/memory/array.h"
#include "base/text/path.h"
#include "sim/params/curve_text.h"
#include "sim/params/value.h"

/* The values are as a person types them, since only the script knows their type. */
typedef struct {
    char name[GAIT_PARAM_TEXT_SIZE], tuned[GAIT_CURVE_TEXT_SIZE], in_script[GAIT_CURVE_TEXT_SIZE];
} gait_unsaved_value;

typedef struct {
    gait_path path;
    gait_text about; /* a comment that names the scripts */
    GAIT_ARRAY(gait_unsaved_value) values;
    bool is_newer; /* than this Gait can read */
} gait_unsaved_file;

/* Names the file for a style, or for a `camera` as that style uses it. False if the user has no
 * data folder. Free it either way. */
bool gait_unsaved_file_name(gait_unsaved_file *file, const char *style, const char *camera);

/* Reads the values anew. A missing file has none, and so has one that fails. */
bool gait_unsaved_file_read(gait_unsaved_file *file, gait_error *error);

/* With no values, removes the file. */
bool gait_unsaved_file_write(const gait_unsaved_file *file, gait_error *error);

bool gait_unsaved_file_put(gait_unsaved_file *file, const char *name, gait_param_value tuned,
                           gait_param_value in_script, gait_error *error);
void gait_unsaved_file_remove(gait_unsaved_file *file, const char *name);

void gait_unsaved_file_free(gait_unsaved_file *file);

#endif
