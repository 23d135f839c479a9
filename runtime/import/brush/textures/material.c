#include "import/brush/textures/material.h"

#include "base/math/hash.h"
#include "base/text/path.h"
#include "base/text/scan.h"

enum { NEUTRAL = 0xb4b1aa, WATER = 0x4a8fc7 };

static const float LIQUID_OPACITY = 0.65f;

/* The first that is a word of a name gives its colour. */
static const struct {
    const char *word;
    uint32_t rgb;
} TINTS[] = {
    {"lava", 0xe8702a},   {"slime", 0x7fae3c},  {"acid", 0x7fae3c},     {"water", WATER},
    {"blood", 0xa03a34},  {"tele", 0x8f6fd0},   {"teleport", 0x8f6fd0}, {"red", 0xc4685c},
    {"orange", 0xdb9552}, {"yellow", 0xd9c268}, {"green", 0x7fa869},    {"blue", 0x6c92c4},
    {"purple", 0x9678b8}, {"black", 0x45474d},  {"white", 0xe6e6e2},    {"grey", 0xa6a8ab},
    {"gray", 0xa6a8ab},   {"snow", 0xe9eef2},   {"glass", 0xa9cfdc},    {"light", 0xf0e4b8},
    {"grass", 0x7fa05a},  {"lawn", 0x7fa05a},   {"leaf", 0x648c52},     {"sand", 0xd2bd8c},
    {"dirt", 0x8f7458},   {"wood", 0x9c7650},   {"plank", 0xa8835a},    {"crate", 0xa8835a},
    {"door", 0x8c7a68},   {"roof", 0x9a6656},   {"brick", 0xab8672},    {"brk", 0xa89c8c},
    {"rock", 0x958f86},   {"stone", 0x9d9a94},  {"stn", 0x9d9a94},      {"metal", 0x858a91},
    {"met", 0x858a91},    {"tek", 0x858a91},
};

/* Names run words together, as in "brickwall". These have no colour, but may be the other half. */
static const char *const SURFACES[] = {"wall",  "floor", "ceiling", "trim",  "tile",
                                       "panel", "grid",  "blend",   "tools", "s"};

static bool spells(const char *letters, size_t length, const char *word)
{
    return strlen(word) == length && gait_starts_with(letters, word);
}

/* The index of the word's tint; one past the last for a surface; else -1. */
static int look_up(const char *letters, size_t length)
{
    for (size_t i = 0; i < GAIT_COUNT(TINTS); i++) {
        if (spells(letters, length, TINTS[i].word)) return (int)i;
    }
    for (size_t i = 0; i < GAIT_COUNT(SURFACES); i++) {
        if (spells(letters, length, SURFACES[i])) return GAIT_COUNT(TINTS);
    }
    return -1;
}

/* Of a run of letters that is one known word, or two. */
static int tint_of_word(const char *letters, size_t length)
{
    enum { SHORTEST = 3, LONGEST = 16 };
    int whole = look_up(letters, length);
    for (size_t cut = SHORTEST; whole < 0 && cut < length && length <= LONGEST; cut++) {
        int first = look_up(letters, cut), second = look_up(letters + cut, length - cut);
        if (first >= 0 && second >= 0) whole = first < second ? first : second;
    }
    return whole < 0 ? (int)GAIT_COUNT(TINTS) : whole;
}

/* A word ends at anything but a letter, and before a capital that follows a small letter. */
static int tint_of_words(const char *text)
{
    int best = GAIT_COUNT(TINTS);
    while (*text) {
        size_t length = 1;
        while (gait_is_letter(*text) && gait_is_letter(text[length]) &&
               !(text[length - 1] >= 'a' && text[length] <= 'Z')) {
            length++;
        }
        int tint = gait_is_letter(*text) ? tint_of_word(text, length) : best;
        if (tint < best) best = tint;
        text += length;
    }
    return best;
}

/* A texture's own name counts before its folder's. */
static void guess_color(const char *name, bool liquid, float color[3])
{
    size_t tint = (size_t)tint_of_words(gait_path_name(name));
    if (tint == GAIT_COUNT(TINTS)) tint = (size_t)tint_of_words(name);
    uint32_t rgb = tint < GAIT_COUNT(TINTS) ? TINTS[tint].rgb : liquid ? WATER : NEUTRAL;
    /* A shade of its own keeps trim apart from the wall that it is on. */
    float shade = 0.88f + (float)(gait_hash_string(GAIT_HASH_START, name) % 17) / 100;
    for (int k = 0; k < 3; k++) color[k] = (float)(rgb >> (16 - 8 * k) & 255) / 255 * shade;
}

gait_material gait_map_material(const char *name, const gait_map_texture *texture, bool liquid)
{
    gait_material material = {
        .name = name,
        .color = {1.0f, 1.0f, 1.0f, liquid ? LIQUID_OPACITY : texture->opacity},
        .image = texture->image,
        .blended = liquid || texture->blended,
        .sampling.blocky = texture->blocky,
    };
    if (texture->image < 0) guess_color(name, liquid, material.color);
    if (texture->image >= 0 && texture->masked && !material.blended) material.alpha_cutoff = 0.5f;
    return material;
}
