#include "import/brush/textures/meaning.h"

#include "base/text/path.h"
#include "base/text/scan.h"
#include "base/text/text.h"

/* Quake II's bits. */
enum {
    CONTENTS_LAVA = 0x8,
    CONTENTS_SLIME = 0x10,
    CONTENTS_WATER = 0x20,
    CONTENTS_MIST = 0x40,
    CONTENTS_AREA_PORTAL = 0x8000,
    CONTENTS_PLAYER_CLIP = 0x10000,
    CONTENTS_MONSTER_CLIP = 0x20000,
    CONTENTS_ORIGIN = 0x1000000,
    FLAG_SKY = 0x4,
    FLAG_NO_DRAW = 0x80,
    FLAG_HINT = 0x100,
    FLAG_SKIP = 0x200,
};

static const char *const HINTS[] = {"hint",          "hintskip", "subtlehint", "areaportal",
                                    "clusterportal", "nodrop",   "lightgrid",  "donotenter",
                                    "antiportal",    NULL};
static const char *const NOT_FOR_PLAYERS[] = {"monsterclip", "clip_mon", "nodrawnonsolid", NULL};
/* Quake III's weapclip and missileclip stop players as well as shots. */
static const char *const CLIPS[] = {"clip",     "playerclip", "player_clip", "full_clip",
                                    "fullclip", "metalclip",  "weapclip",    "missileclip",
                                    "cushion",  "slick",      "noimpact",    NULL};
static const char *const UNDRAWN[] = {"skip", "caulk", "nodraw", "null", "invisible", NULL};
static const char *const TRIGGERS[] = {"trigger", "aaatrigger", NULL};

/* Only in Quake III's folder common/, and in Source's tools/ after the prefix "tools". */
static const char *const COMMON_AIR[] = {"skip",         "nodraw",       "outside", "nobuild",
                                         "noalienbuild", "nohumanbuild", NULL};
static const char *const TOOLS_AIR[] = {"skip",        "npcclip",   "grenadeclip", "droneclip",
                                        "blocklight",  "block_los", "fog",         "fogvolume",
                                        "controlclip", "dotted",    NULL};

/* Quake's skip only hides a face of something solid; Quake III's, like its nodraw and its fog, is
 * not there at all. */
static bool lets_players_through(const char *name)
{
    const char *last = gait_path_name(name);
    return gait_is_one_of(last, NOT_FOR_PLAYERS) || gait_starts_with(last, "botclip") ||
           (gait_starts_with(name, "common/") && gait_is_one_of(last, COMMON_AIR)) ||
           (last != name && (gait_starts_with(last, "fog_") || gait_ends_with(last, "fog")));
}

/* A mere "sky" in a name is not enough: a skyscraper's wall must be drawn. */
static bool is_sky(const char *name)
{
    const char *last = gait_path_name(name);
    return (gait_starts_with(last, "sky") && !gait_starts_with(last, "skyscraper")) ||
           gait_starts_with(name, "skies/") || gait_contains(name, "sky/") ||
           gait_contains(last, "skybox") || (last != name && gait_ends_with(last, "sky"));
}

static bool is_liquid(const char *name, gait_map_game game)
{
    const char *last = gait_path_name(name);
    if (*last == '*' || *last == '!' || gait_starts_with(name, "liquids/")) return true;
    if (gait_same_word(name, "common/watercaulk")) return true;
    return game == GAIT_MAP_SOURCE &&
           (gait_starts_with(name, "nature/water") || gait_starts_with(name, "dev/dev_water") ||
            gait_starts_with(name, "water/"));
}

static gait_brush_kind kind_of(const char *name, gait_map_game game)
{
    const char *last = gait_path_name(name);
    if (gait_same_word(last, "origin")) return GAIT_BRUSH_ORIGIN;
    if (gait_is_one_of(last, HINTS)) return GAIT_BRUSH_HINT;
    if (is_liquid(name, game)) return GAIT_BRUSH_LIQUID;
    if (lets_players_through(name)) return GAIT_BRUSH_IGNORED;
    if (gait_is_one_of(last, CLIPS) ||
        (gait_starts_with(name, "common/") &&
         (gait_contains(last, "clip") || gait_same_word(last, "ladder")))) {
        return GAIT_BRUSH_CLIP;
    }
    return gait_is_one_of(last, TRIGGERS) ? GAIT_BRUSH_TRIGGER : GAIT_BRUSH_SOLID;
}

/* Of "tools/toolsNAME". */
static gait_brush_kind kind_of_tool(const char *name)
{
    if (gait_same_word(name, "origin")) return GAIT_BRUSH_ORIGIN;
    if (gait_is_one_of(name, HINTS) || gait_same_word(name, "occluder")) return GAIT_BRUSH_HINT;
    if (gait_is_one_of(name, TOOLS_AIR)) return GAIT_BRUSH_IGNORED;
    if (gait_starts_with(name, "trigger")) return GAIT_BRUSH_TRIGGER;
    bool is_clip = gait_contains(name, "clip") || gait_starts_with(name, "invisible") ||
                   gait_starts_with(name, "blockbullets");
    return is_clip ? GAIT_BRUSH_CLIP : GAIT_BRUSH_SOLID;
}

gait_map_texture gait_map_texture_named(const char *name, gait_map_game game)
{
    static const char TOOL[] = "tools/tools";
    gait_map_texture texture = {.image = -1, .opacity = 1.0f};
    if (gait_starts_with(name, TOOL)) {
        const char *tool = name + sizeof TOOL - 1;
        texture.kind = kind_of_tool(tool);
        texture.drawn = gait_starts_with(tool, "black") || gait_starts_with(tool, "white");
        return texture;
    }
    const char *last = gait_path_name(name);
    texture.kind = kind_of(name, game);
    texture.drawn = texture.kind >= GAIT_BRUSH_SOLID && texture.kind <= GAIT_BRUSH_LIQUID &&
                    !is_sky(name) && !gait_is_one_of(last, UNDRAWN) &&
                    !(gait_starts_with(name, "common/") && gait_contains(last, "caulk")) &&
                    !(texture.kind == GAIT_BRUSH_LIQUID && gait_contains(last, "skip"));
    return texture;
}

static gait_brush_kind kind_with_flags(gait_brush_kind kind, const gait_map_face *face)
{
    if (kind == GAIT_BRUSH_ORIGIN || (face->contents & CONTENTS_ORIGIN)) return GAIT_BRUSH_ORIGIN;
    if (kind == GAIT_BRUSH_HINT || (face->flags & FLAG_HINT) ||
        (face->contents & CONTENTS_AREA_PORTAL)) {
        return GAIT_BRUSH_HINT;
    }
    if (kind == GAIT_BRUSH_LIQUID ||
        (face->contents & (CONTENTS_LAVA | CONTENTS_SLIME | CONTENTS_WATER))) {
        return GAIT_BRUSH_LIQUID;
    }
    if (face->contents & CONTENTS_MIST) return GAIT_BRUSH_MIST;
    if (face->contents & CONTENTS_PLAYER_CLIP) return GAIT_BRUSH_CLIP;
    bool is_air = (face->contents & CONTENTS_MONSTER_CLIP) || (face->flags & FLAG_SKIP);
    return is_air ? GAIT_BRUSH_IGNORED : kind;
}

gait_map_texture gait_map_face_texture(const gait_map_texture *textures, const gait_map_face *face)
{
    gait_map_texture texture = textures[face->texture];
    texture.kind = kind_with_flags(texture.kind, face);
    texture.drawn &= texture.kind >= GAIT_BRUSH_SOLID && !(face->flags & (FLAG_SKY | FLAG_NO_DRAW));
    return texture;
}

const char *gait_map_liquid_name(const char *name, const gait_map_face *face)
{
    if (gait_contains(name, "lava") || (face->contents & CONTENTS_LAVA)) return "lava";
    return gait_contains(name, "slime") || (face->contents & CONTENTS_SLIME) ? "slime" : "water";
}
