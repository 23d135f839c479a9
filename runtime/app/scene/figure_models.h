/* The models that characters wear: loaded when first asked for, measured, reloaded when saved, and
 * dropped when nobody has worn them for a while. */
#ifndef GAIT_APP_SCENE_FIGURE_MODELS_H
#define GAIT_APP_SCENE_FIGURE_MODELS_H

#include "app/scene/warnings.h"
#include "game/outfit.h"
#include "render/animation/fit.h"

enum { GAIT_MAX_FIGURE_MODELS = 64 };

typedef struct {
    gait_model *model; /* NULL if its file has never loaded */
    gait_poser poser;
    gait_fit fit;
    gait_stride *strides; /* one for each clip */
    gait_node *root;      /* lent to a model that came with no nodes */
} gait_figure_model;

typedef struct {
    uint64_t outfit; /* a hash of it; 0 for a free slot */
    gait_figure_files files;
    uint64_t folders_seen; /* a hash of their stamps; 0 if the files could not all be found */
    size_t broken_files;   /* of clips, that the loaded model does without */
    gait_figure_model loaded;
    uint64_t files_seen; /* a hash of the stamps at the last try */
    double checked_at, worn_at;
} gait_figure_slot;

/* All zero is empty. */
typedef struct {
    gait_figure_slot slots[GAIT_MAX_FIGURE_MODELS];
    double now; /* set it once a frame: nothing is reloaded or dropped twice at one time */
} gait_figure_models;

/* NULL if it does not load, which is a warning once for each save. */
gait_figure_model *gait_figure_model_at(gait_figure_models *models, const gait_outfit *outfit,
                                        gait_figure_access access, gait_warning_queue *warnings);

void gait_figure_models_begin_frame(gait_figure_models *models);
void gait_figure_models_free(gait_figure_models *models);

#endif
