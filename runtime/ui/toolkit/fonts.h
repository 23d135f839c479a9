#ifndef GAIT_UI_TOOLKIT_FONTS_H
#define GAIT_UI_TOOLKIT_FONTS_H

#include "ui/toolkit/gui.h"

/* DejaVu where the system has it, else the system's own faces, else the built-in one. */
void gait_find_fonts(gait_font_desc fonts[GAIT_FONT_COUNT]);

#endif
