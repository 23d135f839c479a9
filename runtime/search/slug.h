/* Turns the name of something in a level into part of a file's name. */
#ifndef GAIT_SEARCH_SLUG_H
#define GAIT_SEARCH_SLUG_H

typedef struct {
    char text[48];
} gait_slug;

/* The name's words, joined by `separator`; empty if it has none. Letters outside ASCII are kept
 * only if the name is printable UTF-8. */
gait_slug gait_slug_of(const char *name, char separator);

#endif
