/* Which buttons do a named action. */
#ifndef GAIT_PLATFORM_INPUT_BINDINGS_H
#define GAIT_PLATFORM_INPUT_BINDINGS_H

#include "base/text/text.h"
#include "platform/input/buttons.h"

enum { GAIT_BINDING_BUTTONS = 4, GAIT_BINDING_NAME_SIZE = 64, GAIT_BINDINGS_LIMIT = 256 };

/* All zero is unbound. */
typedef struct {
    gait_button buttons[GAIT_BINDING_BUTTONS];
    int count;
} gait_binding;

/* Reads names between commas or spaces, such as "left_ctrl, c, pad_b". "none" is no button. */
bool gait_binding_parse(const char *text, gait_binding *binding, gait_error *error);
void gait_binding_format(const gait_binding *binding, gait_text *text);

bool gait_binding_has(const gait_binding *binding, gait_button button);
bool gait_binding_equal(const gait_binding *a, const gait_binding *b); /* NULL equals nothing */

/* When it is full, the last button gives way. */
void gait_binding_add(gait_binding *binding, gait_button button);
void gait_binding_remove(gait_binding *binding, gait_button button);

/* The user's own bindings, each of which replaces an action's default. */
typedef struct {
    struct {
        char action[GAIT_BINDING_NAME_SIZE];
        gait_binding binding;
    } items[GAIT_BINDINGS_LIMIT];
    size_t count;
} gait_bindings;

/* NULL if the action keeps its default. */
const gait_binding *gait_bindings_find(const gait_bindings *bindings, const char *action);

bool gait_bindings_set(gait_bindings *bindings, const char *action, gait_binding binding,
                       gait_error *error);

#endif
