#include "import/common/engine_names.h"

#include "base/text/names.h"
#include "base/text/scan.h"
#include "base/text/text.h"
#include <stdio.h>

enum { NAME_SIZE = 256 };

/* "Rock_LOD1.002" is level 1 of "Rock", and Blender's copy ".002" of that. */
typedef struct {
    char thing[NAME_SIZE];
    const char *copy;
    int level;
} split_name;

/* What follows the prefix, or NULL if it has none. */
static const char *after_hull_prefix(const char *name)
{
    static const char *const PREFIXES[] = {"UCX_", "UBX_", "USP_", "UCP_", "MCDCX_"};
    for (size_t i = 0; i < GAIT_COUNT(PREFIXES); i++) {
        size_t length = strlen(PREFIXES[i]);
        if (strncmp(name, PREFIXES[i], length) == 0) return name + length;
    }
    return NULL;
}

bool gait_is_hull_name(const char *name)
{
    return after_hull_prefix(name) != NULL;
}

/* Cuts off a last `mark` that has only digits after it, and returns their number; else -1. */
static int cut_number(char *name, const char *mark)
{
    size_t end = strlen(name), digits = end, length = strlen(mark);
    while (digits > 0 && gait_is_digit(name[digits - 1])) digits--;
    if (digits == end || end - digits > 6 || digits < length ||
        !gait_starts_with(name + digits - length, mark)) {
        return -1;
    }
    int number = 0;
    for (size_t i = digits; i < end; i++) number = number * 10 + name[i] - '0';
    name[digits - length] = '\0';
    return number;
}

static split_name split(const char *name)
{
    split_name parts;
    gait_copy_cut(parts.thing, sizeof parts.thing, name);
    cut_number(parts.thing, ".");
    parts.copy = name + strlen(parts.thing);
    int level = cut_number(parts.thing, "_LOD");
    parts.level = level < 0 ? 0 : level;
    return parts;
}

typedef struct {
    gait_names things;
    GAIT_ARRAY(int) finest; /* by the number of the thing */
    gait_names hulled;      /* things that have hulls, each with the ending of its copy */
    bool is_figure;
} name_index;

static bool is_shown(const gait_part *part)
{
    return (part->role == GAIT_PART_SOLID || part->role == GAIT_PART_NO_COLLISION) &&
           !gait_is_hull_name(part->name);
}

static bool note_level(name_index *index, split_name name)
{
    int32_t number = gait_names_add(&index->things, name.thing);
    if (number < 0) return false;
    if ((size_t)number == index->finest.count) {
        return gait_array_push(NULL, &index->finest, name.level);
    }
    if (name.level < index->finest.items[number]) index->finest.items[number] = name.level;
    return true;
}

typedef struct {
    char text[2 * NAME_SIZE];
} copy_name;

static copy_name name_of_copy(split_name name)
{
    copy_name joined;
    snprintf(joined.text, sizeof joined.text, "%s%.100s", name.thing, name.copy);
    return joined;
}

/* "UCX_Rock_01" belongs to "Rock_01" if there is one, and else is one of the hulls of "Rock". */
static bool note_hull(name_index *index, const char *owner)
{
    split_name name = split(owner);
    if (gait_names_find(&index->things, name.thing) < 0) {
        cut_number(name.thing, "_");
        cut_number(name.thing, "_LOD");
    }
    return gait_names_add(&index->hulled, name_of_copy(name).text) >= 0;
}

static bool settle_part(void *user, gait_part *part)
{
    const name_index *index = user;
    if (!is_shown(part)) return !(index->is_figure && gait_is_hull_name(part->name));
    split_name name = split(part->name);
    if (!index->is_figure && gait_names_find(&index->hulled, name_of_copy(name).text) >= 0) {
        part->role = GAIT_PART_NO_COLLISION;
    }
    return name.level == index->finest.items[gait_names_find(&index->things, name.thing)];
}

void gait_apply_engine_names(gait_importer *importer)
{
    const gait_model *model = gait_importer_model(importer);
    name_index index = {.is_figure = gait_importer_options(importer)->figure};
    bool good = true;
    for (uint32_t i = 0; good && i < model->part_count; i++) {
        if (is_shown(&model->parts[i])) good = note_level(&index, split(model->parts[i].name));
    }
    for (uint32_t i = 0; good && i < model->part_count; i++) {
        const char *owner = after_hull_prefix(model->parts[i].name);
        if (owner) good = note_hull(&index, owner);
    }
    if (good) gait_importer_filter_parts(importer, settle_part, &index);
    gait_importer_note_memory(importer, !good);
    gait_names_free(&index.things);
    gait_names_free(&index.hulled);
    gait_array_free(NULL, &index.finest);
}
