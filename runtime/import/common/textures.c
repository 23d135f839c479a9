#include "import/common/textures.h"

#include "import/common/image.h"
#include "import/common/side_files.h"

/* With no pixels, and a warning, if it cannot be decoded. */
static gait_image decode(gait_importer *importer, gait_file_place place, const char *name,
                         const void *bytes, size_t size)
{
    gait_image image = {0};
    gait_error error;
    if (!gait_image_decode(bytes, size, gait_importer_image_room(importer), &image, &error)) {
        gait_importer_note_memory(importer, error.status == GAIT_ERROR_MEMORY);
        gait_importer_warn(importer, place, "the texture '%.200s' %s", name, error.message);
    }
    return image;
}

int32_t gait_texture_from_file(gait_importer *importer, gait_file_place place, const char *name)
{
    int32_t known;
    if (gait_importer_find_image(importer, name, &known)) return known;

    gait_path path;
    gait_text contents;
    gait_error error;
    gait_image image = {0};
    if (!gait_side_file_find(importer, place.path, name, &path)) {
        gait_importer_warn(importer, place, "the texture '%.200s' is missing", name);
    } else if (!gait_side_file_read(importer, path.text, &contents, &error)) {
        gait_importer_warn(importer, place, "%s", error.message);
    } else {
        image = decode(importer, place, name, contents.bytes, contents.size);
        gait_text_free(&contents);
    }
    return gait_importer_add_image(importer, name, image);
}

int32_t gait_texture_from_bytes(gait_importer *importer, const char *name, const void *bytes,
                                size_t size)
{
    int32_t known;
    if (gait_importer_find_image(importer, name, &known)) return known;
    return gait_importer_add_image(importer, name,
                                   decode(importer, gait_whole_file(importer), name, bytes, size));
}
