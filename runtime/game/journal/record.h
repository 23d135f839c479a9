/* One entry of a journal, and its bytes. Recordings hold these bytes, so kinds keep their numbers
 * and meanings for ever. */
#ifndef GAIT_GAME_JOURNAL_RECORD_H
#define GAIT_GAME_JOURNAL_RECORD_H

#include "base/memory/bytes.h"
#include "base/text/text.h"

typedef enum {
    GAIT_RECORD_TICK = 1,
    GAIT_RECORD_HASH = 2, /* `number` is the state's hash at this point */
    /* `script` asks for `name`, and gets `data`, from `path`. The high and low halves of `number`
     * say how many bytes from the start and the end of the forgotten version go round `data`. */
    GAIT_RECORD_SOURCE = 3,
    GAIT_RECORD_FORGET = 4,     /* `script`'s sources are out of date */
    GAIT_RECORD_RELOAD = 5,     /* scripts that were forgotten are loaded again */
    GAIT_RECORD_STYLE = 6,      /* the player takes the style `script` */
    GAIT_RECORD_LEVEL = 7,      /* the level `script` is built, and the player spawns in it */
    GAIT_RECORD_RESPAWN = 8,    /* of the player, and if `number` is 1 of every actor */
    GAIT_RECORD_TUNE = 9,       /* `script`'s parameter `name` is set to `data`, or back if none */
    GAIT_RECORD_FIX_RATE = 10,  /* `number`, as a double, overrides every style's tick rate */
    GAIT_RECORD_RATE = 11,      /* the ticks that follow ran at `number`, as a double */
    GAIT_RECORD_CALL = 12,      /* a trusted script called `name`, with the arguments in `data` */
    GAIT_RECORD_STOP_TASK = 13, /* the task `number` is stopped */
    GAIT_RECORD_KINDS
} gait_record_kind;

enum { GAIT_INPUT_AXES = 4 }; /* move_x, move_y, yaw, pitch */

/* A decoded record points into the bytes that it came from. */
typedef struct {
    gait_record_kind kind;
    const char *script, *name, *path; /* NULL is written as "" */
    const char *data;
    size_t size;
    uint64_t number;

    /* A tick says only what changed since the last. Its `data` lists the actions that went down or
     * up, each name ending in a zero byte, and its `number` is a 32-bit check on the outcome. */
    unsigned changed_axes;
    double axes[GAIT_INPUT_AXES];
} gait_record;

void gait_record_write(gait_text *bytes, const gait_record *record);

/* Returns the record's length, or 0 if the bytes are not a whole, valid record. */
size_t gait_record_read(const char *bytes, size_t size, gait_record *record);

#endif
