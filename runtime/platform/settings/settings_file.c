#include "platform/settings/settings_file.h"

#include "base/memory/memory.h"
#include "base/system/file.h"
#include "base/text/encoding.h"
#include "platform/settings/settings_edit.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_LIMIT = 512 };

typedef struct {
    gait_settings *settings;
    bool in_keys, has_version, is_newer;
} settings_reader;

static char *trimmed(char *text)
{
    text += strspn(text, " \t");
    size_t size = strlen(text);
    while (size > 0 && (text[size - 1] == ' ' || text[size - 1] == '\t')) size--;
    text[size] = '\0';
    return text;
}

static char *lowered(char *text)
{
    for (char *at = text; *at; at++) *at = (char)tolower((unsigned char)*at);
    return text;
}

static char *unquoted(char *text)
{
    size_t size = strlen(text);
    if (size < 2 || (text[0] != '"' && text[0] != '\'') || text[size - 1] != text[0]) return text;
    text[size - 1] = '\0';
    return text + 1;
}

static bool read_version(settings_reader *in, const char *text, gait_error *error)
{
    char *end;
    long version = strtol(text, &end, 10);
    in->has_version = true;
    if (*end || version < 1) {
        return gait_fail(error, GAIT_ERROR_FILE, "version is a whole number, not '%s'", text);
    }
    in->is_newer = version > GAIT_SETTINGS_VERSION;
    if (!in->is_newer) return true;
    return gait_fail(error, GAIT_ERROR_FILE,
                     "a newer Gait wrote this (version %ld; this one reads up to %d)", version,
                     GAIT_SETTINGS_VERSION);
}

static bool read_setting(settings_reader *in, const char *name, const char *text, gait_error *error)
{
    if (strcmp(name, "version") == 0) return read_version(in, text, error);

    const char *names[GAIT_SETTING_COUNT];
    for (gait_setting setting = 0; setting < GAIT_SETTING_COUNT; setting++) {
        names[setting] = gait_setting_info_of(setting)->name;
        if (strcmp(name, names[setting]) != 0) continue;
        return gait_setting_parse(setting, text, &in->settings->values[setting], error);
    }
    const char *closest = gait_closest_name(name, names, GAIT_SETTING_COUNT);
    if (!closest) return gait_fail(error, GAIT_ERROR_FILE, "no setting is named '%s'", name);
    return gait_fail(error, GAIT_ERROR_FILE, "no setting is named '%s'; did you mean '%s'?", name,
                     closest);
}

static bool read_line(settings_reader *in, const char *bytes, size_t size, gait_error *error)
{
    size_t used = 0;
    while (used < size && bytes[used] != '#' && bytes[used] != ';') used++;
    if (used >= LINE_LIMIT) {
        return gait_fail(error, GAIT_ERROR_FILE, "the line is over %d bytes long", LINE_LIMIT - 1);
    }
    char copy[LINE_LIMIT];
    memcpy(copy, bytes, used);
    copy[used] = '\0';

    /* A no-break space, as pasted from a web page. */
    for (char *gap = copy; (gap = strstr(gap, "\xc2\xa0"));) gap[0] = gap[1] = ' ';

    char *line = trimmed(copy);
    if (!*line) return true;
    if (*line == '[') {
        in->in_keys = strcmp(lowered(line), "[keys]") == 0;
        return in->in_keys ||
               gait_fail(error, GAIT_ERROR_FILE, "the only section is [keys], not %s", line);
    }

    char *equals = strchr(line, '=');
    if (!equals) return gait_fail(error, GAIT_ERROR_FILE, "expected name = value, not '%s'", line);
    *equals = '\0';
    char *name = trimmed(line), *text = unquoted(trimmed(equals + 1));
    if (!in->in_keys) return read_setting(in, lowered(name), text, error);

    gait_binding binding;
    if (!*text) return gait_fail(error, GAIT_ERROR_FILE, "%s needs a key, or 'none'", name);
    return gait_binding_parse(text, &binding, error) &&
           gait_bindings_set(&in->settings->bindings, name, binding, error);
}

static bool read_lines(gait_settings *settings, const char *path, const char *bytes, size_t size,
                       gait_error *error)
{
    settings_reader in = {.settings = settings};
    bool clean = true;
    size_t at = 0;
    for (int line = 1; at < size && !in.is_newer; line++) {
        size_t end = at;
        while (end < size && bytes[end] != '\n' && bytes[end] != '\r') end++;
        gait_error cause;
        if (!gait_text_check_zeros(path, (uint32_t)line, bytes + at, end - at, &cause)) {
            if (clean) clean = gait_fail(error, cause.status, "%s", cause.message);
        } else if (!read_line(&in, bytes + at, end - at, &cause) && (clean || in.is_newer)) {
            clean = gait_fail(error, GAIT_ERROR_FILE, "%s:%d: %s", path, line, cause.message);
        }
        at = end + (end + 1 < size && bytes[end] == '\r' && bytes[end + 1] == '\n' ? 2 : 1);
    }

    if (in.is_newer) gait_settings_reset(settings);
    if (!clean || in.has_version) return clean;
    return gait_fail(error, GAIT_ERROR_FILE, "%s:1: the line 'version = %d' is missing", path,
                     GAIT_SETTINGS_VERSION);
}

bool gait_settings_parse(gait_settings *settings, const char *path, const char *bytes, size_t size,
                         gait_error *error)
{
    gait_settings_reset(settings);
    gait_text text = {0};
    gait_text_decode(bytes, size, &text);
    bool clean = text.failed
                     ? gait_fail_memory(error)
                     : text.size == 0 || read_lines(settings, path, text.bytes, text.size, error);
    gait_text_free(&text);
    return clean;
}

static void add_value(gait_text *text, gait_setting setting, double value)
{
    const char *word = gait_setting_word(setting, value);
    if (word) {
        gait_text_format(text, "%s", word);
    } else {
        gait_text_format(text, "%g", value);
    }
}

void gait_settings_format(const gait_settings *settings, gait_text *text)
{
    gait_text_format(text, "# Gait's settings. Edit them here or in the game's menu.\n");
    gait_text_format(text, "version = %d\n\n", GAIT_SETTINGS_VERSION);
    for (gait_setting setting = 0; setting < GAIT_SETTING_COUNT; setting++) {
        gait_text_format(text, "%s = ", gait_setting_info_of(setting)->name);
        add_value(text, setting, settings->values[setting]);
        gait_text_format(text, "\n");
    }

    gait_text_format(text, "\n[keys]\n# Such as: crouch = left_ctrl, c, pad_b\n");
    for (size_t i = 0; i < settings->bindings.count; i++) {
        gait_text_format(text, "%s = ", settings->bindings.items[i].action);
        gait_binding_format(&settings->bindings.items[i].binding, text);
        gait_text_format(text, "\n");
    }
}

bool gait_settings_load(gait_settings *settings, const char *path, gait_error *error)
{
    gait_settings_reset(settings);
    if (gait_file_stamp_of(path).kind == GAIT_FILE_MISSING) return true;

    gait_text text = {0};
    bool ok = gait_file_read(path, GAIT_SETTINGS_SIZE_LIMIT, &text, error) &&
              gait_settings_parse(settings, path, text.bytes, text.size, error);
    gait_text_free(&text);
    return ok;
}

static void edit_changes(gait_text *file, const gait_settings *now, const gait_settings *before)
{
    gait_text value = {0};
    for (gait_setting setting = 0; setting < GAIT_SETTING_COUNT; setting++, value.size = 0) {
        if (now->values[setting] == before->values[setting]) continue;
        add_value(&value, setting, now->values[setting]);
        gait_settings_edit(file, false, gait_setting_info_of(setting)->name, &value);
    }
    for (size_t i = 0; i < before->bindings.count; i++) {
        const char *action = before->bindings.items[i].action;
        if (!gait_bindings_find(&now->bindings, action))
            gait_settings_edit(file, true, action, NULL);
    }
    for (size_t i = 0; i < now->bindings.count; i++, value.size = 0) {
        const char *action = now->bindings.items[i].action;
        const gait_binding *binding = &now->bindings.items[i].binding;
        if (gait_binding_equal(binding, gait_bindings_find(&before->bindings, action))) continue;
        gait_binding_format(binding, &value);
        gait_settings_edit(file, true, action, &value);
    }
    gait_text_free(&value);
}

bool gait_settings_save(const gait_settings *settings, const gait_settings *before,
                        const char *path, gait_error *error)
{
    gait_settings stored;
    gait_text old = {0}, text = {0};
    bool ok = (gait_file_stamp_of(path).kind == GAIT_FILE_MISSING ||
               gait_file_read(path, GAIT_SETTINGS_SIZE_LIMIT, &old, error)) &&
              gait_settings_parse(&stored, path, old.bytes, old.size, error);
    if (ok) {
        gait_text_decode(old.bytes, old.size, &text);
        if (text.size == 0) gait_settings_format(&stored, &text);
        edit_changes(&text, settings, before);
        /* Two windows' bindings together may be more than the limit. */
        ok = (!text.failed || gait_fail_memory(error)) &&
             gait_settings_parse(&stored, path, text.bytes, text.size, error) &&
             gait_folder_make(gait_path_folder(path).text, error) &&
             gait_file_replace_text(path, old.bytes, old.size, &text, error);
    }
    gait_text_free(&old);
    gait_text_free(&text);
    return ok;
}
