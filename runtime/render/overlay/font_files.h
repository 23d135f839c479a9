/* Finding fonts: those in Gait's data folder, or else the system's. */
#ifndef GAIT_RENDER_OVERLAY_FONT_FILES_H
#define GAIT_RENDER_OVERLAY_FONT_FILES_H

typedef enum { GAIT_FACE_REGULAR, GAIT_FACE_BOLD, GAIT_FACE_MONO } gait_typeface;

/* The path of a TrueType file, or NULL if there is none. It lasts for ever. */
const char *gait_font_file(gait_typeface face);

#endif
