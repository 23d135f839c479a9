#include "game/mods/start.h"

#include "base/system/file.h"
#include "base/text/scan.h"
#include "import/load.h"
#include "script/files/locate.h"
#include "sim/params/value.h"
#include <string.h>

#define HEADER "gait start "

enum { LARGEST_FILE = 1 << 20 };

typedef struct {
    gait_start *start;
    gait_path path;
    char *rest;
    int line;
    const char *preset;
    gait_error *error;
} start_reader;

static bool read_text(const char *folder, gait_path *path, gait_text *text, gait_error *error)
{
    return gait_path_join(path, folder, GAIT_START_FILE) &&
           gait_file_read_text(path->text, LARGEST_FILE, text, error);
}

bool gait_has_start(const char *folder)
{
    gait_path path;
    gait_text text = {0};
    bool has = read_text(folder, &path, &text, NULL) && text.size > 0 &&
               gait_starts_with(text.bytes, HEADER);
    gait_text_free(&text);
    return has;
}

/* The next line that is not blank, without the spaces round it; or NULL. */
static char *next_word(start_reader *r)
{
    while (*r->rest) {
        char *word = r->rest, *end = word + strcspn(word, "\r\n");
        r->rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        r->line++;
        while (end > word && gait_is_space(end[-1])) end--;
        *end = '\0';
        if (gait_skip_spaces(&word)) return word;
    }
    return NULL;
}

static bool refuse(const start_reader *r, const char *cause, const char *word)
{
    return gait_fail(r->error, GAIT_ERROR_FILE, "%s:%d: %s, not `%.200s`", r->path.text, r->line,
                     cause, word);
}

static bool keep(start_reader *r, const char *word, const char **name)
{
    if (!*name) *name = gait_pool_string(&r->start->pool, word, strlen(word));
    return true;
}

static bool read_file_name(start_reader *r, const char *word, const char **name)
{
    gait_path path;
    if (gait_source_locate_file(r->path.text, word, &path, r->error))
        return keep(r, path.text, name);
    return gait_fail(r->error, GAIT_ERROR_FILE, "%s:%d: %s", r->path.text, r->line,
                     r->error->message);
}

/* `folder` is "styles", "cameras" or "levels". As on the command line, Gait's own scripts keep
 * their names. The mod's come next, wherever the mod is, and the rest is left for the catalog. */
static bool read_script(start_reader *r, const char *folder, const char *word, const char **name)
{
    if (gait_source_names_file(word) || gait_is_model_path(word))
        return read_file_name(r, word, name);
    if (strchr(word, '.')) return refuse(r, "this must be a name, a script or a model", word);
    gait_path file, path;
    bool is_bundled = gait_path_format(&file, "%s/%s.lua", folder, word) &&
                      gait_source_locate_file("", file.text, &path, NULL);
    bool is_own = !is_bundled && gait_source_locate_in_mod(r->path.text, folder, word, &path);
    return keep(r, is_own ? path.text : word, name);
}

/* A character is a file, or a folder with a model and its clips. */
static bool read_model(start_reader *r, const char *word, const char **name)
{
    gait_path mod = gait_path_folder(r->path.text), path, top, target;
    bool is_folder = gait_path_join(&path, mod.text, word) && gait_path_resolve(mod.text, &top) &&
                     gait_path_resolve(path.text, &target) &&
                     gait_path_is_inside(target.text, top.text) &&
                     gait_file_stamp_of(target.text).kind == GAIT_FILE_FOLDER;
    return is_folder ? keep(r, path.text, name) : read_file_name(r, word, name);
}

/* The file's words are no paths on this machine, so its first colon starts the preset. */
static bool read_style(start_reader *r, char *word, gait_game_desc *desc)
{
    gait_path whole;
    char *colon = strchr(word, ':');
    if (colon && gait_source_locate_file(r->path.text, word, &whole, NULL)) colon = NULL;
    if (colon) *colon = '\0';
    if (colon && !desc->style && !r->preset) r->preset = colon + 1;
    return read_script(r, "styles", word, &desc->style);
}

static void add_preset(start_reader *r, gait_game_desc *desc)
{
    gait_path word;
    if (!r->preset) return;
    gait_path_format(&word, "%s:%s", desc->style ? desc->style : "", r->preset);
    desc->style = gait_pool_string(&r->start->pool, word.text, strlen(word.text));
}

static bool read_setting(start_reader *r, char *word)
{
    char *equals = strchr(word, '=');
    if (!equals || equals == word) return refuse(r, "--set takes NAME=VALUE", word);
    *equals = '\0';
    return gait_array_push(NULL, &r->start->params, (gait_param_setting){word, equals + 1}) ||
           gait_fail_memory(r->error);
}

static bool read_option(start_reader *r, const char *option, gait_game_desc *desc)
{
    static const char *const OPTIONS[] = {"--camera", "--level", "--model",
                                          "--scale",  "--up",    "--set"};
    enum { CAMERA, LEVEL, MODEL, SCALE, UP, SET, UNKNOWN } which = CAMERA;
    while (which < UNKNOWN && strcmp(option, OPTIONS[which]) != 0) which++;
    if (which == UNKNOWN)
        return refuse(r, "it takes --camera, --level, --model, --scale, --up and --set", option);
    char *value = next_word(r);
    if (!value) return refuse(r, "it must end with a value", option);

    double scale;
    switch (which) {
    case CAMERA: return read_script(r, "cameras", value, &desc->camera);
    case LEVEL: return read_script(r, "levels", value, &desc->level);
    case MODEL: return read_model(r, value, &desc->model);
    case SCALE:
        if (!gait_scan_number_word(&(char *){value}, &scale) || scale <= 0.0)
            return refuse(r, "--scale takes a number above 0", value);
        if (desc->level_scale == 0.0) desc->level_scale = scale;
        return true;
    case UP:
        if (strcmp(value, "y") != 0 && strcmp(value, "z") != 0)
            return refuse(r, "--up takes y or z", value);
        if (!desc->level_up) desc->level_up = value;
        return true;
    default: return read_setting(r, value);
    }
}

static bool read_words(start_reader *r, gait_game_desc *desc)
{
    const char *header = next_word(r);
    if (!header || strcmp(header, HEADER "1") != 0) {
        return refuse(r, "this Gait reads `" HEADER "1`; a later one may read more",
                      header ? header : "");
    }
    bool has_style = false;
    for (char *word; (word = next_word(r));) {
        if (*word != '-' && has_style) return refuse(r, "after the style comes an option", word);
        has_style |= *word != '-';
        if (!(*word == '-' ? read_option(r, word, desc) : read_style(r, word, desc))) return false;
    }
    return true;
}

bool gait_start_read(gait_start *start, const char *folder, gait_game_desc *desc, gait_error *error)
{
    start_reader r = {.start = start, .error = error};
    gait_text text = {0};
    if (!read_text(folder, &r.path, &text, error)) return false;
    r.rest = gait_pool_take(&start->pool, text.size + 1);
    if (r.rest && text.size > 0) memcpy(r.rest, text.bytes, text.size);
    gait_text_free(&text);
    if (!r.rest) return gait_fail_memory(error);

    /* The file's scale and axis are for the file's level. */
    gait_game_desc given = *desc;
    if (given.style && *given.style == ':') {
        r.preset = given.style + 1;
        desc->style = NULL;
    }
    if (!read_words(&r, desc)) return false;
    add_preset(&r, desc);
    gait_path mod = {""};
    gait_path_resolve(folder, &mod);
    if (desc->level && !given.level) keep(&r, mod.text, &desc->level_mod);
    if (desc->model && !given.model) keep(&r, mod.text, &desc->model_mod);
    if (given.level) {
        desc->level_scale = given.level_scale;
        desc->level_up = given.level_up;
    }
    for (size_t i = 0; i < given.param_count; i++) {
        if (!gait_array_push(NULL, &start->params, given.params[i])) return gait_fail_memory(error);
    }
    desc->params = start->params.items;
    desc->param_count = start->params.count;
    return !start->pool.failed || gait_fail_memory(error);
}

void gait_start_free(gait_start *start)
{
    gait_pool_free(&start->pool);
    gait_array_free(NULL, &start->params);
}

static bool add_word(gait_text *text, const char *option, const char *word, gait_error *error)
{
    if (!word) return true;
    if (option) gait_text_format(text, "%s\n", option);
    gait_text_format(text, "%s%s\n", *word == '-' || *word == ' ' ? "./" : "", word);
    return !strpbrk(word, "\r\n") ||
           gait_fail(error, GAIT_ERROR_FILE, "%s: this name has a line break in it", word);
}

bool gait_start_write(const gait_game_desc *desc, gait_text *text, gait_error *error)
{
    gait_text_format(text, HEADER "1\n");
    bool ok = add_word(text, NULL, desc->style, error) &&
              add_word(text, "--camera", desc->camera, error) &&
              add_word(text, "--level", desc->level, error) &&
              add_word(text, "--model", desc->model, error) &&
              add_word(text, "--up", desc->level_up, error);
    if (desc->level_scale > 0.0) {
        gait_text_format(text, "--scale\n");
        gait_param_value_write(text, gait_param_number(desc->level_scale), '"');
        gait_text_format(text, "\n");
    }
    for (size_t i = 0; i < desc->param_count; i++) {
        gait_text_format(text, "--set\n%s=%s\n", desc->params[i].name, desc->params[i].value);
    }
    return ok && (!text->failed || gait_fail_memory(error));
}

bool gait_packed_mod(gait_path *folder)
{
    return gait_data_folder(folder, NULL) &&
           gait_path_join(folder, folder->text, GAIT_PACKED_MOD) && gait_has_start(folder->text);
}
