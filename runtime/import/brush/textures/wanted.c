#include "import/brush/textures/wanted.h"

#include "base/text/scan.h"

/* Longer than any file's name, so a name that is cut is found nowhere. */
enum { NAME_BYTES = 512 };

static void lower_name(char lowered[NAME_BYTES], const char *name)
{
    gait_copy_cut(lowered, NAME_BYTES, name);
    for (char *c = lowered; *c; c++) *c = gait_lower(*c);
}

int32_t gait_wanted_add(gait_wanted_textures *wanted, const char *name, gait_map_game game)
{
    char lowered[NAME_BYTES];
    lower_name(lowered, name);
    int32_t number = gait_names_add(&wanted->names, lowered);
    if (number < 0 || (size_t)number < wanted->textures.count) return number;
    return gait_array_push(NULL, &wanted->textures, gait_map_texture_named(name, game)) ? number
                                                                                        : -1;
}

int32_t gait_wanted_find(const gait_wanted_textures *wanted, const char *name)
{
    char lowered[NAME_BYTES];
    lower_name(lowered, name);
    return gait_names_find(&wanted->names, lowered);
}

bool gait_wanted_any_lacks_image(const gait_wanted_textures *wanted)
{
    for (size_t i = 0; i < wanted->textures.count; i++) {
        if (gait_texture_lacks_image(&wanted->textures.items[i])) return true;
    }
    return false;
}
