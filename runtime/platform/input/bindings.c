#include "platform/input/bindings.h"

#include "base/text/scan.h"
#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char SEPARATORS[] = ", \t";

static bool add_named(gait_binding *binding, const char *name, gait_error *error)
{
    if (gait_same_word(name, "none")) return true;

    gait_button button;
    if (!gait_button_find(name, &button, error)) return false;
    if (button == GAIT_KEY_ESCAPE) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT,
                         "escape always frees the cursor, and cannot be bound");
    }
    if (binding->count == GAIT_BINDING_BUTTONS && !gait_binding_has(binding, button)) {
        return gait_fail(error, GAIT_ERROR_LIMIT, "an action takes at most %d keys",
                         GAIT_BINDING_BUTTONS);
    }
    gait_binding_add(binding, button);
    return true;
}

bool gait_binding_parse(const char *text, gait_binding *binding, gait_error *error)
{
    gait_binding parsed = {0};
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        size_t size = strcspn(text, SEPARATORS);
        char name[40];
        snprintf(name, sizeof name, "%.*s", (int)(size < sizeof name ? size : sizeof name), text);
        if (!add_named(&parsed, name, error)) return false;
        text += size;
    }
    *binding = parsed;
    return true;
}

void gait_binding_format(const gait_binding *binding, gait_text *text)
{
    if (binding->count == 0) gait_text_format(text, "none");
    for (int i = 0; i < binding->count; i++) {
        gait_text_format(text, "%s%s", i ? ", " : "", gait_button_name(binding->buttons[i]));
    }
}

bool gait_binding_has(const gait_binding *binding, gait_button button)
{
    for (int i = 0; i < binding->count; i++) {
        if (binding->buttons[i] == button) return true;
    }
    return false;
}

bool gait_binding_equal(const gait_binding *a, const gait_binding *b)
{
    return a && b && a->count == b->count &&
           memcmp(a->buttons, b->buttons, (size_t)a->count * sizeof a->buttons[0]) == 0;
}

void gait_binding_add(gait_binding *binding, gait_button button)
{
    if (!gait_button_name(button) || gait_binding_has(binding, button)) return;
    if (binding->count < GAIT_BINDING_BUTTONS) binding->count++;
    binding->buttons[binding->count - 1] = button;
}

void gait_binding_remove(gait_binding *binding, gait_button button)
{
    gait_binding kept = {0};
    for (int i = 0; i < binding->count; i++) {
        if (binding->buttons[i] != button) kept.buttons[kept.count++] = binding->buttons[i];
    }
    *binding = kept;
}

static size_t index_of(const gait_bindings *bindings, const char *action)
{
    size_t index = 0;
    while (index < bindings->count && !gait_same_word(bindings->items[index].action, action))
        index++;
    return index;
}

const gait_binding *gait_bindings_find(const gait_bindings *bindings, const char *action)
{
    size_t index = index_of(bindings, action);
    return index < bindings->count ? &bindings->items[index].binding : NULL;
}

/* A mod chooses the name, and it must not be able to write lines into the settings. */
static bool is_action_name(const char *name)
{
    size_t size = 0;
    while (isalnum((unsigned char)name[size]) || name[size] == '_' || name[size] == '.') size++;
    return size > 0 && size < GAIT_BINDING_NAME_SIZE && name[size] == '\0';
}

bool gait_bindings_set(gait_bindings *bindings, const char *action, gait_binding binding,
                       gait_error *error)
{
    if (!is_action_name(action)) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT,
                         "an action's name is up to %d letters, digits and underscores, not '%s'",
                         GAIT_BINDING_NAME_SIZE - 1, action);
    }
    size_t index = index_of(bindings, action);
    if (index == GAIT_BINDINGS_LIMIT) {
        return gait_fail(error, GAIT_ERROR_LIMIT, "more than %d actions are rebound",
                         GAIT_BINDINGS_LIMIT);
    }
    if (index == bindings->count) bindings->count++;
    snprintf(bindings->items[index].action, GAIT_BINDING_NAME_SIZE, "%s", action);
    bindings->items[index].binding = binding;
    return true;
}
