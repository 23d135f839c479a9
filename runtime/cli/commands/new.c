/* gait new: starts a mod folder from a style that already plays. */
#include "base/system/file.h"
#include "base/text/encoding.h"
#include "game/game.h"
#include "game/mods/bundled.h"
#include "game/mods/catalog.h"
#include "game/mods/style_name.h"
#include "game/mods/title.h"
#include "game/tuning/save.h"
#include "script/compile/lexer.h"
#include "script/files/locate.h"
#include "script/vm/source.h"

#include "cli/commands/commands.h"
#include <string.h>

enum { OPTION_FROM, LONGEST_NAME = 100, MOST_FILES = 1024 };

static const gait_cli_option OPTIONS[] = {
    [OPTION_FROM] = {"from", "STYLE", "The style to start as a copy of (default: classic)"},
    {0},
};

typedef struct {
    const char *folder, *name;
    gait_path original, bundled;
    gait_game *tuned;        /* the original with the preset that was named, or NULL */
    GAIT_ARRAY(char *) made; /* files and folders, oldest first, to take back on failure */
    gait_error error;
} new_mod;

static bool remember(new_mod *m, const char *path)
{
    char *copy = gait_string_copy(NULL, path);
    if (copy && gait_array_push(NULL, &m->made, copy)) return true;
    gait_string_free(NULL, copy);
    return gait_fail_memory(&m->error);
}

static bool make_folders_above(new_mod *m, gait_path path)
{
    for (char *slash = strchr(path.text + gait_path_root_size(path.text), '/'); slash;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (gait_file_stamp_of(path.text).kind == GAIT_FILE_MISSING &&
            !(gait_folder_make(path.text, &m->error) && remember(m, path.text))) {
            return false;
        }
        *slash = '/';
    }
    return true;
}

static bool place(new_mod *m, const char *name, gait_path *path)
{
    if (m->made.count < MOST_FILES && gait_path_join(path, m->folder, name)) return true;
    return gait_fail(&m->error, GAIT_ERROR_LIMIT, "%s: too long a path, or too many files", name);
}

/* Frees `text`. */
static bool write_file(new_mod *m, const char *name, gait_text *text)
{
    gait_path path;
    bool ok = (!text->failed || gait_fail_memory(&m->error)) && place(m, name, &path) &&
              make_folders_above(m, path) &&
              gait_file_replace(path.text, text->bytes, text->size, &m->error) &&
              remember(m, path.text);
    gait_text_free(text);
    return ok;
}

static bool read_script(new_mod *m, const char *path, gait_text *text)
{
    gait_text saved = {0};
    if (!gait_file_read(path, GAIT_SOURCE_LIMIT, &saved, &m->error)) return false;
    gait_text_decode(saved.bytes, saved.size, text);
    gait_text_free(&saved);
    return !text->failed || gait_fail_memory(&m->error);
}

static bool write_style(new_mod *m, const gait_text *script)
{
    gait_text text = {0};
    gait_script_retitle(&text, script, m->name);
    gait_path name;
    gait_path_format(&name, "styles/%s.lua", m->name);
    return write_file(m, name.text, &text);
}

typedef GAIT_ARRAY(gait_text) scripts;

/* Copies a module unless it is one of Gait's, and adds it to those still to be looked through. */
static bool copy_module(new_mod *m, gait_token literal, scripts *pending)
{
    gait_path module, source, name, copy;
    if (!gait_path_format(&module, "%.*s", (int)literal.size - 2, literal.start + 1) ||
        !gait_source_locate(m->original.text, module.text, &source, NULL) ||
        gait_is_bundled(source.text, NULL)) {
        return true;
    }
    for (char *dot = strchr(module.text, '.'); dot; dot = strchr(dot, '.')) *dot = '/';
    bool is_folder = strcmp(gait_path_name(source.text), "init.lua") == 0 &&
                     strcmp(gait_path_name(module.text), "init") != 0;
    gait_path_format(&name, is_folder ? "%s/init.lua" : "%s.lua", module.text);
    if (!place(m, name.text, &copy)) return false;
    if (gait_file_stamp_of(copy.text).kind != GAIT_FILE_MISSING) return true;

    if (!gait_array_push(NULL, pending, (gait_text){0})) return gait_fail_memory(&m->error);
    gait_text *script = &pending->items[pending->count - 1], text = {0};
    if (!read_script(m, source.text, script)) return false;
    gait_text_add(&text, script->bytes, script->size);
    return write_file(m, name.text, &text);
}

static bool copy_modules_of(new_mod *m, gait_text script, scripts *pending)
{
    gait_lexer lexer = {script.bytes, script.bytes + script.size};
    for (gait_token token = gait_lexer_next(&lexer); token.kind != GAIT_TOKEN_END;
         token = gait_lexer_next(&lexer)) {
        if (!gait_token_is(token, "require")) continue;
        token = gait_lexer_next(&lexer);
        if (gait_token_is(token, "(")) token = gait_lexer_next(&lexer);
        bool is_literal = token.kind == GAIT_TOKEN_STRING && token.size > 2;
        if (is_literal && !copy_module(m, token, pending)) return false;
    }
    return true;
}

/* One of Gait's folders of scripts, on its way into the mod's .gait folder. */
typedef struct {
    new_mod *mod;
    const char *name; /* such as "lib/playground" */
    bool ok;
} editor_folder;

static bool copy_for_editor(new_mod *m, const char *name);

static void copy_entry_for_editor(void *user, const char *entry)
{
    editor_folder *folder = user;
    gait_path name;
    if (!folder->ok || *entry == '.' || !gait_path_join(&name, folder->name, entry)) return;
    folder->ok = copy_for_editor(folder->mod, name.text);
}

/* `name` is a file or a folder among Gait's scripts. */
static bool copy_for_editor(new_mod *m, const char *name)
{
    gait_path original, copy;
    gait_path_join(&original, m->bundled.text, name);
    if (gait_file_stamp_of(original.text).kind == GAIT_FILE_FOLDER) {
        editor_folder folder = {m, name, true};
        return gait_folder_list(original.text, copy_entry_for_editor, &folder, &m->error) &&
               folder.ok;
    }
    if (!gait_ends_with(name, ".lua")) return true;
    gait_text text = {0};
    gait_text_format(
        &text,
        "-- A copy for your editor to read. Gait runs its own, so changes here do nothing.\n");
    gait_path_join(&copy, ".gait", name);
    if (read_script(m, original.text, &text)) return write_file(m, copy.text, &text);
    gait_text_free(&text);
    return false;
}

/* For editors that use the Lua language server. It names no path outside the mod, so that the mod
 * works wherever it is sent. */
static bool write_editor_settings(new_mod *m)
{
    gait_text text = {0};
    gait_text_format(&text, "{\n  \"runtime.version\": \"Lua 5.4\",\n"
                            "  \"runtime.builtin\": { \"io\": \"disable\", \"os\": \"disable\", "
                            "\"debug\": \"disable\" },\n"
                            "  \"workspace.checkThirdParty\": false,\n"
                            "  \"workspace.library\": [\".gait\"]\n}\n");
    return write_file(m, ".luarc.json", &text) && copy_for_editor(m, "types") &&
           copy_for_editor(m, "lib");
}

/* The preset's values become the copy's own. */
static bool write_preset(new_mod *m)
{
    gait_path path;
    gait_path_format(&path, "%s/styles/%s.lua", m->folder, m->name);
    gait_game *copy = gait_game_create(
        &(gait_game_desc){.style = path.text, .level = "flat", .camera = "first_person"},
        &m->error);
    size_t count;
    const gait_param *params =
        gait_tuning_params(gait_game_tuning(m->tuned), GAIT_ROLE_STYLE, &count);
    bool ok = copy != NULL;
    for (size_t i = 0; ok && i < count; i++)
        ok = gait_tune(gait_game_tuning(copy), GAIT_ROLE_STYLE, params[i].name, params[i].value,
                       &m->error);
    gait_saved_tuning saved = {0};
    ok = ok && gait_tuning_save(gait_game_tuning(copy), GAIT_ROLE_STYLE, true, &saved, &m->error);
    if (saved.left_alone.size > 0)
        gait_cli_report("%.*s", (int)saved.left_alone.size - 1, saved.left_alone.bytes);
    gait_text_free(&saved.left_alone);
    gait_game_destroy(copy);
    return ok;
}

static bool write_mod(new_mod *m)
{
    scripts pending = {0};
    bool ok = gait_array_push(NULL, &pending, (gait_text){0}) || gait_fail_memory(&m->error);
    ok = ok && read_script(m, m->original.text, &pending.items[0]) &&
         write_style(m, &pending.items[0]) && write_editor_settings(m);
    for (size_t i = 0; i < pending.count; i++) {
        ok = ok && copy_modules_of(m, pending.items[i], &pending);
        gait_text_free(&pending.items[i]);
    }
    gait_array_free(NULL, &pending);
    ok = ok && (!m->tuned || write_preset(m));

    while (m->made.count > 0) {
        char *path = m->made.items[--m->made.count];
        if (!ok) gait_file_remove(path);
        gait_string_free(NULL, path);
    }
    gait_array_free(NULL, &m->made);
    return ok;
}

static bool is_good_name(const char *name)
{
    size_t size = strlen(name);
    for (size_t i = 0; i < size; i++) {
        if ((unsigned char)name[i] < ' ' || strchr("\\:*?\"<>|\x7f", name[i])) return false;
    }
    return size > 0 && size <= LONGEST_NAME && name[0] != '.' && name[0] != '-' &&
           !gait_ends_with(name, ".lua");
}

/* Double quotes suit Windows too, but a POSIX shell would expand some characters inside them. */
static void add_shell_word(gait_text *text, const char *word)
{
    if (!strpbrk(word, "$`!\"\\")) {
        gait_text_format(text, strpbrk(word, " \t'&;()#~[]{}*?<>|^") ? "\"%s\"" : "%s", word);
        return;
    }
    gait_text_format(text, "'");
    for (; *word; word++) gait_text_format(text, *word == '\'' ? "'\\%c'" : "%c", *word);
    gait_text_format(text, "'");
}

static int start_mod(const gait_cli *cli, const char *folder, const char *from)
{
    new_mod m = {.folder = folder, .name = gait_path_name(folder)};
    if (gait_file_stamp_of(folder).kind != GAIT_FILE_MISSING) {
        gait_cli_report("%s: it exists already, and was left alone", folder);
        return GAIT_EXIT_FAULT;
    }
    if (!is_good_name(m.name)) {
        return gait_cli_usage(cli, "`%s` will not do as a folder's name; try one like my_style",
                              m.name);
    }
    gait_path rival, data;
    if (gait_catalog_resolve(GAIT_ROLE_STYLE, m.name, &rival, NULL)) {
        return gait_cli_usage(cli, "the name `%s` is taken by %s", m.name, rival.text);
    }
    gait_style_name asked = gait_style_name_split(from);
    if (!gait_catalog_resolve(GAIT_ROLE_STYLE, asked.preset ? asked.style.text : from, &m.original,
                              &m.error) ||
        !gait_data_folder(&data, &m.error)) {
        return gait_cli_fail(&m.error);
    }
    gait_path_join(&m.bundled, data.text, "scripts");
    if (asked.preset)
        m.tuned = gait_game_create(&(gait_game_desc){.style = from, .level = "flat"}, &m.error);
    bool written = (m.tuned || !asked.preset) && write_mod(&m);
    gait_game_destroy(m.tuned);
    if (!written) return gait_cli_fail(&m.error);

    gait_text word = {0};
    add_shell_word(&word, folder);
    gait_cli_print("Made %s/styles/%s.lua. Play it, and edit it as you go:\n\n    gait play %s",
                   folder, m.name, word.failed ? folder : word.bytes);
    gait_text_free(&word);
    return GAIT_EXIT_OK;
}

static int run(gait_cli *cli)
{
    const char *name = NULL, *from = "classic", *value = NULL;
    for (int found = 0; (found = gait_cli_next(cli, &value)) != GAIT_CLI_END;) {
        if (found == OPTION_FROM) {
            from = value;
        } else if (name) {
            return gait_cli_usage(cli, "give one name, not both `%s` and `%s`", name, value);
        } else {
            name = value;
        }
    }
    if (!name) return gait_cli_usage(cli, "give the new mod a name");
    gait_path folder;
    if (!gait_path_format(&folder, "%s", name)) return gait_cli_usage(cli, "the name is too long");
    gait_path_from_native(folder.text);
    for (size_t end = strlen(folder.text); end > 1 && folder.text[end - 1] == '/'; end--) {
        folder.text[end - 1] = '\0';
    }
    return start_mod(cli, folder.text, from);
}

const gait_command gait_new_command = {
    .name = "new",
    .arguments = "NAME",
    .about = "Starts a mod folder, with a style that plays at once",
    .options = OPTIONS,
    .run = run,
};
