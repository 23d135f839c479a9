#include "import/common/side_files.h"

#include "base/math/hash.h"
#include "base/system/file.h"
#include "base/text/encoding.h"
#include "base/text/scan.h"

enum { MAX_FILES_SOUGHT = 4096 };
static const size_t MAX_FILE_BYTES = (size_t)2000 << 20;
static const size_t MAX_IMAGE_BYTES = (size_t)1 << 30; /* decoded, all of a model's together */

void gait_builder_watch(gait_builder *builder, const char *path)
{
    for (size_t i = 0; i < builder->files.count; i++) {
        if (strcmp(builder->files.items[i].path, path) == 0) return;
    }
    gait_model_file file = {gait_builder_string(builder, path), gait_file_stamp_of(path)};
    (void)gait_builder_push(builder, files, file);
}

static bool is_readable(const gait_builder *builder, const char *path)
{
    gait_path resolved;
    const gait_model_options *options = builder->options;
    return gait_file_stamp_of(path).kind == GAIT_FILE_REGULAR &&
           gait_path_resolve(path, &resolved) &&
           (!options->may_read || options->may_read(options->user, resolved.text));
}

static void take_spelling(void *user, const char *name)
{
    gait_path *path = user;
    char *last = path->text + (gait_path_name(path->text) - path->text);
    if (gait_same_word(last, name)) memcpy(last, name, strlen(name) + 1);
}

static bool try_path(gait_builder *builder, const char *folder, const char *name, gait_path *found)
{
    if (!gait_path_join(found, folder, name)) return false;
    if (is_readable(builder, found->text)) return true;
    gait_path parent = gait_path_folder(found->text);
    gait_error error;
    if (gait_folder_list(parent.text, take_spelling, found, &error)) {
        return is_readable(builder, found->text);
    }
    builder->pool.failed |= error.status == GAIT_ERROR_MEMORY;
    return false;
}

static int hex_value(char digit)
{
    if (gait_is_digit(digit)) return digit - '0';
    char letter = gait_lower(digit);
    return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

/* Forward slashes, and %XX as its byte. */
static void respell(char *name)
{
    char *out = name;
    for (const char *in = name; *in; in++) {
        if (*in == '%' && hex_value(in[1]) > 0 && hex_value(in[2]) >= 0) {
            *out++ = (char)(hex_value(in[1]) * 16 + hex_value(in[2]));
            in += 2;
        } else {
            *out++ = (char)(*in == '\\' ? '/' : *in);
        }
    }
    *out = '\0';
}

bool gait_side_file_find(gait_builder *builder, const char *from, const char *name,
                         gait_path *found)
{
    gait_path folder = gait_path_folder(from), plain, textures;
    if (++builder->files_sought > MAX_FILES_SOUGHT || !gait_path_format(&plain, "%s", name) ||
        !gait_path_join(&textures, folder.text, "textures")) {
        return false;
    }
    respell(plain.text);
    const char *last = gait_path_name(plain.text);
    bool exists = try_path(builder, folder.text, name, found) ||
                  try_path(builder, folder.text, plain.text, found) ||
                  try_path(builder, folder.text, last, found) ||
                  try_path(builder, textures.text, last, found);
    /* A missing file is watched too, so that the model reloads when it arrives. */
    if (exists || gait_path_join(found, folder.text, plain.text)) {
        gait_builder_watch(builder, found->text);
    }
    return exists;
}

bool gait_side_file_read(gait_builder *builder, const char *path, gait_text *contents,
                         gait_error *error)
{
    gait_error fault;
    if (!gait_file_read(path, MAX_FILE_BYTES, contents, &fault)) {
        builder->pool.failed |= fault.status == GAIT_ERROR_MEMORY;
        return gait_fail(error, fault.status, "%s", fault.message);
    }
    builder->model.hash = gait_hash_bytes(builder->model.hash, contents->bytes, contents->size);
    return true;
}

bool gait_side_file_decode(gait_builder *builder, gait_text *contents)
{
    gait_text text = {0};
    gait_text_decode(contents->bytes, contents->size, &text);
    gait_text_free(contents);
    *contents = text;
    return !text.failed || gait_refuse_memory(builder);
}

/* True, with its image or -1, if the name has been met before. */
static bool recall(gait_builder *builder, const char *name, int32_t *image)
{
    int32_t number = gait_names_find(&builder->image_names, name);
    if (number >= 0) *image = builder->image_of_name.items[number];
    return number >= 0;
}

static int32_t remember(gait_builder *builder, const char *name, int32_t image)
{
    if (builder->pool.failed || gait_builder_push(builder, image_of_name, image) < 0 ||
        gait_names_add(&builder->image_names, name) < 0) {
        builder->pool.failed = true;
    }
    return image;
}

static int32_t decode(gait_builder *builder, gait_place place, const char *name, const void *bytes,
                      size_t size)
{
    gait_image image;
    gait_error error;
    if (!gait_image_decode(bytes, size, MAX_IMAGE_BYTES - builder->image_bytes, &image, &error)) {
        builder->pool.failed |= error.status == GAIT_ERROR_MEMORY;
        gait_builder_warn(builder, place, "the texture '%.200s' %s", name, error.message);
        return -1;
    }
    size_t decoded = (size_t)image.width * image.height * 4;
    builder->image_bytes += decoded;
    image.pixels = gait_pool_adopt(&builder->pool, image.pixels, decoded);
    return gait_builder_push(builder, images, image);
}

int32_t gait_builder_image_file(gait_builder *builder, gait_place place, const char *name)
{
    int32_t image = -1;
    if (recall(builder, name, &image)) return image;

    gait_path path;
    gait_text contents;
    gait_error error;
    if (!gait_side_file_find(builder, place.path, name, &path)) {
        gait_builder_warn(builder, place, "the texture '%.200s' is missing", name);
    } else if (!gait_side_file_read(builder, path.text, &contents, &error)) {
        gait_builder_warn(builder, place, "%s", error.message);
    } else {
        image = decode(builder, place, name, contents.bytes, contents.size);
        gait_text_free(&contents);
    }
    return remember(builder, name, image);
}

int32_t gait_builder_image_bytes(gait_builder *builder, const char *name, const void *bytes,
                                 size_t size)
{
    int32_t image = -1;
    if (recall(builder, name, &image)) return image;
    return remember(builder, name, decode(builder, gait_whole_file(builder), name, bytes, size));
}

bool gait_builder_progress(gait_builder *builder, double fraction)
{
    const gait_model_options *options = builder->options;
    if (!options->progress || options->progress(options->user, gait_clamp(fraction, 0.0, 1.0))) {
        return true;
    }
    gait_builder_report(builder, GAIT_ERROR_SYSTEM, gait_whole_file(builder),
                        "loading was cancelled");
    return false;
}
