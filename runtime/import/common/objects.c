#include "import/common/objects.h"

#include "base/text/scan.h"
#include "import/common/bounds.h"
#include "import/common/engine_names.h"
#include "model/geometry/components.h"
#include "model/geometry/hull.h"
#include <stdio.h>
#include <stdlib.h>

/* Godot's suffixes follow any of its three marks. Some of ours are also ordinary words, and a room
 * named "red_spawn" must stay a room, so those need the dash. */
static const struct {
    const char *word, *marks;
    gait_suffix suffix;
} SUFFIXES[] = {
    {"col", "-_$", GAIT_SUFFIX_SOLID},        {"colonly", "-_$", GAIT_SUFFIX_COLLISION_ONLY},
    {"convcol", "-_$", GAIT_SUFFIX_CONVEX},   {"convcolonly", "-_$", GAIT_SUFFIX_CONVEX_ONLY},
    {"noimp", "-_$", GAIT_SUFFIX_LEFT_OUT},   {"navmesh", "-_$", GAIT_SUFFIX_LEFT_OUT},
    {"occonly", "-_$", GAIT_SUFFIX_LEFT_OUT}, {"nocol", "-_$", GAIT_SUFFIX_NO_COLLISION},
    {"trigger", "-", GAIT_SUFFIX_TRIGGER},    {"water", "-", GAIT_SUFFIX_WATER},
    {"spawn", "-", GAIT_SUFFIX_SPAWN},
};

/* Blender tells copies apart as "Wall-col.001". */
static bool is_only_numbering(const char *ending)
{
    return ending[strspn(ending, "0123456789._ ")] == '\0';
}

gait_object_name gait_object_name_parse(const char *name)
{
    gait_object_name parsed = {.suffix = GAIT_SUFFIX_NONE};
    for (const char *mark = name; (mark = strpbrk(mark, "-_$")); mark++) {
        for (size_t i = 0; i < GAIT_COUNT(SUFFIXES); i++) {
            if (!strchr(SUFFIXES[i].marks, *mark) ||
                !gait_starts_with(mark + 1, SUFFIXES[i].word)) {
                continue;
            }
            const char *ending = mark + 1 + strlen(SUFFIXES[i].word);
            if (!is_only_numbering(ending)) continue;
            snprintf(parsed.name, sizeof parsed.name, "%.*s%s", (int)(mark - name), name, ending);
            parsed.suffix = SUFFIXES[i].suffix;
            return parsed;
        }
    }
    snprintf(parsed.name, sizeof parsed.name, "%s", name);
    return parsed;
}

bool gait_suffix_hides_from_figure(gait_suffix suffix)
{
    return suffix == GAIT_SUFFIX_COLLISION_ONLY || suffix == GAIT_SUFFIX_CONVEX_ONLY ||
           suffix == GAIT_SUFFIX_LEFT_OUT;
}

void gait_object_set_spawn(gait_importer *importer, const char *name, gait_vec3 feet, double yaw)
{
    gait_model *model = gait_importer_model(importer);
    if (model->has_spawn) {
        gait_importer_warn(importer, gait_whole_file(importer),
                           "'%s' is a second spawn; the first is used", name);
        return;
    }
    model->has_spawn = true;
    model->spawn = feet;
    model->spawn_yaw = yaw;
}

/* A spawn that has a shape stands for the player, so the feet are at the middle of its base. */
static void spawn_under(gait_importer *importer, const char *name, const gait_draft *draft)
{
    gait_bounds box = gait_points_bounds(draft->points.items, draft->points.count);
    gait_vec3 feet = {(box.min.x + box.max.x) / 2, box.min.y, (box.min.z + box.max.z) / 2};
    gait_object_set_spawn(importer, name, feet, 0.0);
}

static bool add_as(gait_importer *importer, gait_part part, gait_part_role role, gait_draft *draft)
{
    part.role = role;
    return gait_importer_add_part(importer, part, draft);
}

/* Adds the draft's hull, or the draft itself in `flat_role` if it has none. One that would be
 * solid and drawn is kept beside its hull, for its looks. */
static bool add_hull(gait_importer *importer, gait_part part, gait_part_role hull_role,
                     gait_part_role flat_role, gait_draft *draft)
{
    gait_draft hull = {0};
    int32_t material = draft->surfaces.count ? draft->surfaces.items[0].material : -1;
    if (!gait_draft_add_hull(&hull, draft->points.items, draft->points.count, material)) {
        return add_as(importer, part, flat_role, draft);
    }
    gait_part convex = part;
    convex.convex = true;
    bool added = add_as(importer, convex, hull_role, &hull);
    if (added && flat_role == GAIT_PART_SOLID) {
        return add_as(importer, part, GAIT_PART_NO_COLLISION, draft);
    }
    gait_draft_free(draft);
    return added;
}

/* Unreal exports all of a mesh's hulls as one object, and parts them again on reading it. */
static bool add_hull_of_each_piece(gait_importer *importer, gait_part part, gait_draft *draft)
{
    gait_component_member *members = gait_draft_components(draft);
    bool good = members || gait_refuse_memory(importer);
    for (size_t i = 0, count = draft->indices.count / 3; good && i < count;) {
        gait_draft piece = {0};
        for (uint32_t number = members[i].component; i < count && members[i].component == number;
             i++) {
            uint32_t corners[3];
            for (size_t k = 0; k < 3; k++) {
                uint32_t index = draft->indices.items[3 * (size_t)members[i].triangle + k];
                corners[k] = gait_draft_add_vertex(
                    &piece, &(gait_vertex){.position = draft->points.items[index]});
            }
            gait_draft_add_triangle(&piece, corners, GAIT_MATERIAL_PLAIN);
        }
        gait_importer_note_memory(importer, piece.failed);
        good = add_hull(importer, part, GAIT_PART_COLLISION_ONLY, GAIT_PART_COLLISION_ONLY, &piece);
    }
    free(members);
    gait_draft_free(draft);
    return good;
}

static bool is_sound(const gait_draft *draft)
{
    for (size_t i = 0; i < draft->points.count; i++) {
        if (!gait_is_in_reach(draft->points.items[i])) return false;
    }
    return !draft->failed && draft->indices.count > 0;
}

bool gait_object_add(gait_importer *importer, gait_part part, gait_suffix suffix, gait_draft *draft)
{
    if (gait_importer_options(importer)->figure) {
        suffix = gait_suffix_hides_from_figure(suffix) ? GAIT_SUFFIX_LEFT_OUT : GAIT_SUFFIX_NONE;
    } else if (suffix == GAIT_SUFFIX_NONE && gait_is_hull_name(part.name) && is_sound(draft)) {
        return add_hull_of_each_piece(importer, part, draft);
    }
    /* Adding an unsound draft as it is reports its fault. */
    if (!is_sound(draft)) suffix = GAIT_SUFFIX_NONE;
    const gait_part_role unseen = GAIT_PART_COLLISION_ONLY;
    switch (suffix) {
    case GAIT_SUFFIX_NONE:
    case GAIT_SUFFIX_SOLID: return add_as(importer, part, GAIT_PART_SOLID, draft);
    case GAIT_SUFFIX_COLLISION_ONLY: return add_as(importer, part, unseen, draft);
    case GAIT_SUFFIX_NO_COLLISION: return add_as(importer, part, GAIT_PART_NO_COLLISION, draft);
    case GAIT_SUFFIX_CONVEX: return add_hull(importer, part, unseen, GAIT_PART_SOLID, draft);
    case GAIT_SUFFIX_CONVEX_ONLY: return add_hull(importer, part, unseen, unseen, draft);
    case GAIT_SUFFIX_TRIGGER:
        return add_hull(importer, part, GAIT_PART_TRIGGER, GAIT_PART_TRIGGER, draft);
    case GAIT_SUFFIX_WATER:
        return add_hull(importer, part, GAIT_PART_LIQUID, GAIT_PART_LIQUID, draft);
    case GAIT_SUFFIX_SPAWN: spawn_under(importer, part.name, draft); break;
    case GAIT_SUFFIX_LEFT_OUT: break;
    }
    gait_draft_free(draft);
    return true;
}
