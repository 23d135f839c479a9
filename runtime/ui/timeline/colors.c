#include "ui/timeline/colors.h"

#include "base/math/hash.h"
#include "ui/toolkit/theme.h"
#include <string.h>

/* Light enough for dark labels, and strong enough to stand out from a level. None is amber. */
static const gait_rgba TEXTS[] = {0x5be08cffu, 0xff7ab8ffu, 0xffe14dffu, 0xb78cffffu,
                                  0xff8a5cffu, 0x35e0d0ffu, 0xc3e85affu, 0x8aa2ffffu,
                                  0xf58cf0ffu, 0xd9b38cffu, 0xff6b76ffu, 0xa8f0d8ffu};
static const gait_rgba GROUND = 0xc4cedeffu, ACTION = 0xdfe6f2ffu;

static const gait_rgba PINS[GAIT_MAX_PINS] = {0xff4d5effu, 0xc75cffffu, 0xffa01fffu, 0x4d8dffffu,
                                              0x12c9a0ffu, 0xff66c7ffu, 0xa3c91cffu, 0xc98a5affu};

static size_t turn_of(gait_span_colors *colors, uint64_t lane, uint64_t text)
{
    size_t turn = 0;
    for (size_t i = 0; i < colors->count; i++) {
        if (colors->known[i].lane != lane) continue;
        if (colors->known[i].text == text) return turn;
        turn++;
    }
    /* A text that never repeats, such as a clock's, must not use up the other lanes' room. */
    if (turn == 2 * GAIT_COUNT(TEXTS) || colors->count == GAIT_COUNT(colors->known))
        return (size_t)(text >> 40);
    colors->known[colors->count].lane = lane;
    colors->known[colors->count++].text = text;
    return turn;
}

gait_rgba gait_span_color(gait_span_colors *colors, const gait_lane *lane, const gait_span *span)
{
    if (lane->kind == GAIT_LANE_ACTION) return ACTION;
    if (span->kind != GAIT_WATCH_TEXT)
        return span->number != 0 ? GAIT_COLOR_GOOD : GAIT_COLOR_HOVER;
    if (strcmp(span->text, "ground") == 0) return GROUND;
    if (strcmp(span->text, "air") == 0) return GAIT_COLOR_ACCENT;
    uint64_t lane_hash = gait_hash_string(lane->kind, lane->name);
    size_t turn = turn_of(colors, lane_hash, gait_hash_string(GAIT_HASH_START, span->text));
    /* A watch starts elsewhere in the list, so as not to look like the moves above it. */
    if (lane->kind == GAIT_LANE_WATCH) turn += 3 + (size_t)(lane_hash >> 40) % 6;
    return TEXTS[turn % GAIT_COUNT(TEXTS)];
}

gait_rgba gait_pin_color(size_t slot)
{
    return PINS[slot];
}
