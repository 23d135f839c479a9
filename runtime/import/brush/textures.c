#include "import/brush/textures.h"

#include "base/math/hash.h"
#include "base/memory/memory.h"
#include "base/text/path.h"
#include "base/text/scan.h"
#include "base/text/text.h"
#include <string.h>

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

static const char *const HINTS[] = {"hint",       "hintskip",      "subtlehint", "origin",
                                    "areaportal", "clusterportal", "nodrop",     "lightgrid",
                                    "donotenter", "antiportal",    NULL};
static const char *const NOT_FOR_PLAYERS[] = {"monsterclip", "clip_mon", "nodrawnonsolid", NULL};
/* Quake III's weapclip and missileclip stop players as well as shots. */
static const char *const CLIPS[] = {"clip",      "playerclip", "player_clip", "full_clip",
                                    "metalclip", "weapclip",   "missileclip", "cushion",
                                    "slick",     "noimpact",   NULL};
static const char *const UNDRAWN[] = {"skip", "caulk", "nodraw", "null", "invisible", NULL};
static const char *const TRIGGERS[] = {"trigger", "aaatrigger", NULL};

/* Quake's skip only hides a face of something solid; Quake III's, like its nodraw and its fog, is
 * not there at all. */
static bool lets_players_through(const char *name)
{
    const char *last = gait_path_name(name);
    return gait_is_one_of(last, NOT_FOR_PLAYERS) || gait_starts_with(last, "botclip") ||
           gait_same_word(name, "common/skip") || gait_same_word(name, "common/nodraw") ||
           (last != name && (gait_starts_with(last, "fog_") || gait_ends_with(last, "fog")));
}

/* A mere "sky" in a name is not enough: a skyscraper's wall must be drawn. */
static bool is_sky(const char *name)
{
    const char *last = gait_path_name(name);
    return gait_starts_with(last, "sky") || gait_starts_with(name, "skies/") ||
           gait_contains(name, "sky/") || gait_contains(last, "skybox") ||
           (last != name && gait_ends_with(last, "sky"));
}

static gait_brush_kind kind_of(const char *name, const gait_map_face *face)
{
    const char *last = gait_path_name(name);
    if (gait_is_one_of(last, HINTS) || (face->flags & FLAG_HINT) ||
        (face->contents & (CONTENTS_ORIGIN | CONTENTS_AREA_PORTAL))) {
        return GAIT_BRUSH_HINT;
    }
    if (*last == '*' || *last == '!' || gait_starts_with(name, "liquids/") ||
        (face->contents & (CONTENTS_LAVA | CONTENTS_SLIME | CONTENTS_WATER))) {
        return GAIT_BRUSH_LIQUID;
    }
    if (face->contents & CONTENTS_MIST) return GAIT_BRUSH_MIST;
    if (face->contents & CONTENTS_PLAYER_CLIP) return GAIT_BRUSH_CLIP;
    if (lets_players_through(name) || (face->contents & CONTENTS_MONSTER_CLIP) ||
        (face->flags & FLAG_SKIP)) {
        return GAIT_BRUSH_IGNORED;
    }
    if (gait_is_one_of(last, CLIPS)) return GAIT_BRUSH_CLIP;
    return gait_is_one_of(last, TRIGGERS) ? GAIT_BRUSH_TRIGGER : GAIT_BRUSH_SOLID;
}

gait_map_texture gait_map_texture_meaning(const char *name, const gait_map_face *face)
{
    const char *last = gait_path_name(name);
    gait_brush_kind kind = kind_of(name, face);
    bool hidden = kind < GAIT_BRUSH_SOLID || is_sky(name) || gait_is_one_of(last, UNDRAWN) ||
                  (kind == GAIT_BRUSH_LIQUID && gait_contains(last, "skip")) ||
                  (face->flags & (FLAG_SKY | FLAG_NO_DRAW));
    return (gait_map_texture){kind, !hidden};
}

const char *gait_map_liquid_name(const char *name, const gait_map_face *face)
{
    if (gait_contains(name, "lava") || (face->contents & CONTENTS_LAVA)) return "lava";
    return gait_contains(name, "slime") || (face->contents & CONTENTS_SLIME) ? "slime" : "water";
}

/* The first that a name contains gives its colour. */
static const struct {
    const char *word;
    uint32_t rgb;
} TINTS[] = {
    {"lava", 0xe8702a},   {"slime", 0x7fae3c}, {"acid", 0x7fae3c},  {"water", 0x4a8fc7},
    {"blood", 0xa03a34},  {"tele", 0x8f6fd0},  {"red", 0xc4685c},   {"orange", 0xdb9552},
    {"yellow", 0xd9c268}, {"green", 0x7fa869}, {"blue", 0x6c92c4},  {"purple", 0x9678b8},
    {"black", 0x45474d},  {"white", 0xe6e6e2}, {"grey", 0xa6a8ab},  {"gray", 0xa6a8ab},
    {"snow", 0xe9eef2},   {"glass", 0xa9cfdc}, {"light", 0xf0e4b8}, {"grass", 0x7fa05a},
    {"lawn", 0x7fa05a},   {"leaf", 0x648c52},  {"sand", 0xd2bd8c},  {"dirt", 0x8f7458},
    {"wood", 0x9c7650},   {"plank", 0xa8835a}, {"crate", 0xa8835a}, {"door", 0x8c7a68},
    {"roof", 0x9a6656},   {"brick", 0xab8672}, {"brk", 0xa89c8c},   {"rock", 0x958f86},
    {"stone", 0x9d9a94},  {"stn", 0x9d9a94},   {"met", 0x858a91},   {"tek", 0x858a91},
};

gait_material gait_map_texture_material(const char *name, bool liquid)
{
    uint32_t rgb = liquid ? 0x4a8fc7 : 0xb4b1aa;
    for (size_t i = GAIT_COUNT(TINTS); i-- > 0;) {
        if (gait_contains(name, TINTS[i].word)) rgb = TINTS[i].rgb;
    }
    /* A shade of its own keeps trim apart from the wall that it is on. */
    float shade = 0.88f + (float)(gait_hash_bytes(GAIT_HASH_START, name, strlen(name)) % 17) / 100;
    gait_material material = {.name = name, .image = -1, .blended = liquid};
    for (int k = 0; k < 3; k++)
        material.color[k] = (float)(rgb >> (16 - 8 * k) & 255) / 255 * shade;
    material.color[3] = liquid ? 0.65f : 1.0f;
    return material;
}
