/* The interface's colours and measures. Amber always means "changed by you". */
#ifndef GAIT_UI_TOOLKIT_THEME_H
#define GAIT_UI_TOOLKIT_THEME_H

#define GAIT_COLOR_CARD 0x141922eeu
#define GAIT_COLOR_PANEL 0x161b25ffu
#define GAIT_COLOR_POPUP 0x252d3bffu
#define GAIT_COLOR_WELL 0xffffff10u
#define GAIT_COLOR_HOVER 0xffffff24u
#define GAIT_COLOR_RULE 0xffffff1cu
#define GAIT_COLOR_TEXT 0xeef2f8ffu
#define GAIT_COLOR_MUTED 0x9ca9bcffu
#define GAIT_COLOR_FAINT 0x66738affu
#define GAIT_COLOR_INK 0x10141bffu
#define GAIT_COLOR_ACCENT 0x4fc3f7ffu
#define GAIT_COLOR_CHANGED 0xffb340ffu
#define GAIT_COLOR_WATCH 0xc9a7ffffu
#define GAIT_COLOR_GOOD 0x6fdc96ffu
#define GAIT_COLOR_BAD 0xff7070ffu

#define GAIT_MARGIN 12.0f
#define GAIT_ROUNDING 8.0f
#define GAIT_ROW_HEIGHT 26.0f

#endif
