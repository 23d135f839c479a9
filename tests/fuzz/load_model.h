/* Loads a model, and aborts unless the result is sound or the error names the file. */
#ifndef GAIT_TESTS_LOAD_MODEL_H
#define GAIT_TESTS_LOAD_MODEL_H

#include "base/system/system.h"
#include "base/text/path.h"
#include "fuzz/fuzz.h"
#include "import/load.h"
#include "import/soundness.h"
#include <string.h>

/* True if it loaded. */
static inline bool load_model_with(const char *path, gait_model_options options)
{
    gait_error error = {0};
    gait_path folder = {""};
    gait_path_resolve(".", &folder);
    options.only_in[0] = folder.text;
    gait_model *model = gait_model_load(path, &options, &error);
    const char *flaw = model ? model_flaw(model) : NULL;
    if (!model && strncmp(error.message, path, strlen(path)) != 0) flaw = error.message;
    if (flaw) {
        fprintf(stderr, "%s\n", flaw);
        abort();
    }
    bool loaded = model != NULL;
    gait_model_destroy(model);
    return loaded;
}

static inline bool load_model(const char *path)
{
    return load_model_with(path, (gait_model_options){0});
}

#endif
