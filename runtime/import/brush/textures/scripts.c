#include "import/brush/textures/scripts.h"

#include "base/text/scan.h"

enum {
    UNDRAWN = 1,
    NOT_SOLID = 2,
    STOPS_PLAYERS = 4,
    LIQUID = 8,
    MASKED = 16,
    BLENDED = 32,
};

typedef struct {
    const char *word;
    unsigned traits;
} trait_word;

static const trait_word SURFACE_PARAMETERS[] = {
    {"nodraw", UNDRAWN},           {"sky", UNDRAWN},  {"fog", UNDRAWN | NOT_SOLID},
    {"nonsolid", NOT_SOLID},       {"water", LIQUID}, {"slime", LIQUID},
    {"playerclip", STOPS_PLAYERS}, {"lava", LIQUID},  {NULL, 0},
};

/* Each is followed by a number, and counts unless that is 0. */
static const trait_word VMT_SWITCHES[] = {
    {"$alphatest", MASKED},
    {"$translucent", BLENDED},
    {"%compilewater", LIQUID},
    {"%compileslime", LIQUID},
    {"%compilenodraw", UNDRAWN},
    {"%compilesky", UNDRAWN},
    {"%compilenonsolid", NOT_SOLID},
    {"%compileclip", UNDRAWN | STOPS_PLAYERS},
    {"%playerclip", UNDRAWN | STOPS_PLAYERS},
    {NULL, 0},
};

/* What glass and glows are given when nothing says how much is seen through them. */
static const float USUAL_OPACITY = 0.4f;

static unsigned traits_of(const trait_word *words, const char *word)
{
    while (words->word && !gait_same_word(words->word, word)) words++;
    return words->traits;
}

static const char *skip_blanks(const char *at)
{
    for (;;) {
        while (gait_is_space(*at)) at++;
        if (at[0] != '/' || (at[1] != '/' && at[1] != '*')) return at;
        if (at[1] == '/') {
            at += strcspn(at, "\r\n");
            continue;
        }
        for (at += 2; *at && !(at[0] == '*' && at[1] == '/');) at++;
        at += *at ? 2 : 0;
    }
}

/* A brace, a string in quotes or a plain word; as much of it as fits. False at the end. */
static bool next_word(const char **text, char word[GAIT_SCRIPT_WORD_BYTES])
{
    const char *at = skip_blanks(*text);
    bool found = *at != '\0', quoted = *at == '"';
    at += quoted;
    size_t length = strcspn(at, quoted ? "\"\r\n" : "\"{} \t\r\n");
    if (found && !quoted && length == 0) length = 1;
    *text = at + length + (quoted && at[length] == '"');
    if (length >= GAIT_SCRIPT_WORD_BYTES) length = GAIT_SCRIPT_WORD_BYTES - 1;
    memcpy(word, at, length);
    word[length] = '\0';
    return found;
}

static double next_number(const char **text, double fallback)
{
    char word[GAIT_SCRIPT_WORD_BYTES], *at = word;
    double number;
    return next_word(text, word) && gait_scan_number(&at, &number) ? number : fallback;
}

static void see_through(gait_texture_script *script, double opacity)
{
    if (opacity <= 0.0 || opacity >= 1.0) return;
    script->traits |= BLENDED;
    script->opacity = (float)opacity;
}

static void read_shader_word(const char **text, const char *word, gait_texture_script *script)
{
    static const char *const STAGE_IMAGES[] = {"map", "clampmap", "diffusemap", NULL};
    char value[GAIT_SCRIPT_WORD_BYTES];
    if (gait_same_word(word, "qer_editorimage")) {
        next_word(text, script->image);
    } else if (gait_is_one_of(word, STAGE_IMAGES) && !*script->image) {
        /* Such as $lightmap. */
        if (next_word(text, script->image) && *script->image == '$') *script->image = '\0';
    } else if (gait_same_word(word, "surfaceparm") && next_word(text, value)) {
        script->traits |= traits_of(SURFACE_PARAMETERS, value);
    } else if (gait_same_word(word, "qer_trans")) {
        see_through(script, next_number(text, 1.0));
    } else if (gait_same_word(word, "alphafunc")) {
        script->traits |= MASKED;
    }
}

bool gait_shader_read(const char **text, char name[GAIT_SCRIPT_WORD_BYTES],
                      gait_texture_script *script)
{
    char word[GAIT_SCRIPT_WORD_BYTES];
    *script = (gait_texture_script){.opacity = 1.0f};
    *name = '\0';
    for (size_t depth = 0; next_word(text, word);) {
        if (*word == '{') {
            depth++;
        } else if (*word == '}') {
            if (depth-- <= 1) return true;
        } else if (depth == 0) {
            memcpy(name, word, strlen(word) + 1);
        } else {
            read_shader_word(text, word, script);
        }
    }
    return false;
}

gait_texture_script gait_vmt_read(const char *text)
{
    gait_texture_script script = {.opacity = 1.0f};
    char word[GAIT_SCRIPT_WORD_BYTES];
    if (next_word(&text, word) && gait_same_word(word, "water")) script.traits |= LIQUID;
    while (next_word(&text, word)) {
        unsigned traits = traits_of(VMT_SWITCHES, word);
        if (traits) {
            script.traits |= next_number(&text, 1.0) != 0.0 ? traits : 0;
        } else if (gait_same_word(word, "$basetexture") && !*script.image) {
            next_word(&text, script.image);
        } else if (gait_same_word(word, "$alpha")) {
            see_through(&script, next_number(&text, 1.0));
        } else if (gait_same_word(word, "$additive") && next_number(&text, 1.0) != 0.0) {
            see_through(&script, (double)USUAL_OPACITY);
        }
    }
    return script;
}

void gait_texture_script_apply(const gait_texture_script *script, gait_map_texture *texture)
{
    unsigned traits = script->traits;
    texture->drawn &= !(traits & UNDRAWN);
    texture->masked = traits & MASKED;
    texture->blended = (traits & BLENDED) && !texture->masked;
    texture->opacity = texture->blended ? script->opacity : 1.0f;
    /* A name such as common/trigger says more than its shader does. */
    if (texture->kind != GAIT_BRUSH_SOLID) return;
    if (traits & LIQUID) {
        texture->kind = GAIT_BRUSH_LIQUID;
    } else if (traits & STOPS_PLAYERS) {
        if (!texture->drawn) texture->kind = GAIT_BRUSH_CLIP;
    } else if (traits & NOT_SOLID) {
        texture->kind = texture->drawn ? GAIT_BRUSH_MIST : GAIT_BRUSH_IGNORED;
    }
}
