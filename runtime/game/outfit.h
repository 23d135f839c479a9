/* The files of what a character wears. */
#ifndef GAIT_GAME_OUTFIT_H
#define GAIT_GAME_OUTFIT_H

#include "import/figure/files.h"
#include "view/figure.h"

/* The outfit is one from gait_game_figure, and has a model. Free the files even if this fails. */
bool gait_outfit_find_files(const gait_outfit *outfit, gait_figure_files *files, gait_error *error);

#endif
