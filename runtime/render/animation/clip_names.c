#include "render/animation/clip_names.h"

#include "base/text/scan.h"

static bool is_small(char c)
{
    return c >= 'a' && c <= 'z';
}

/* True if a word of the name starts as one of `starts` does. A capital may start a word. */
static bool has_word(const char *name, const char *const *starts)
{
    for (const char *at = name; *at; at++) {
        bool is_within =
            at > name && is_small(gait_lower(at[-1])) && (is_small(*at) || !is_small(at[-1]));
        for (const char *const *start = starts; !is_within && *start; start++) {
            if (gait_starts_with(at, *start)) return true;
        }
    }
    return false;
}

bool gait_clip_is_standing(const char *name)
{
    static const char *const OTHER_POSES[] = {"fall", "air",    "jump",  "hang", "climb",
                                              "swim", "crouch", "kneel", "sit",  "tread",
                                              "glid", "ladder", NULL};
    return gait_contains(name, "idle") && !has_word(name, OTHER_POSES);
}

bool gait_clip_goes_forward(const char *name)
{
    static const char *const GAITS[] = {"walk", "run", "jog", "sprint", NULL};
    static const char *const OTHER_WAYS[] = {"back", "bwd",   "reverse", "left", "right",
                                             "side", "straf", "turn",    NULL};
    return has_word(name, GAITS) && !has_word(name, OTHER_WAYS);
}
