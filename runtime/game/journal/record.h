/* One entry of a journal, and its bytes. Recordings hold these bytes, so kinds keep their numbers
 * and meanings for ever. */
#ifndef GAIT_GAME_JOURNAL_RECORD_H
#define GAIT_GAME_JOURNAL_RECORD_H

#include "base/memory/bytes.h"
#include "base/text/text.h"
#include "sim/placement.h"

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
    /* The camera `name` is chosen; with none, the style's own is used. `number` is 1 if that camera
       is the user's, and not Gait's. */
    GAIT_RECORD_CAMERA = 14,

    /* These two are only in recordings. */
    /* Gait's version `name` made it. Ticks up to `number` only lead in to the stretch that is
       shown. */
    GAIT_RECORD_ABOUT = 15,
    GAIT_RECORD_MODEL = 16, /* `data` is the packed model whose geometry has the hash `number` */

    GAIT_RECORD_PLACE = 17, /* the player is put at the placement of the tick record in `data` */
    GAIT_RECORD_KINDS
} gait_record_kind;

enum { GAIT_INPUT_AXES = 4 }; /* move_x, move_y, yaw, pitch */

/* What the camera was given in the frames between a tick and the one before. */
typedef struct {
    bool aims;   /* the tick's yaw and pitch were the camera's doing, and not set from outside */
    bool framed; /* there was a frame; otherwise the rest is zero */
    gait_frame_input input; /* added up */
    double dt;
    uint32_t camera, version; /* hashes of its name, and of its code and parameters */
} gait_look;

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

    /* `look.input.down` is not stored. `look_names` lists where it differs from the tick's. */
    gait_look look;
    const char *look_names;
    size_t look_names_size;

    bool placed; /* it has where the tick left the player, with all but the position rounded */
    gait_placement placement;
} gait_record;

void gait_record_write(gait_text *bytes, const gait_record *record);

/* Returns the record's length, or 0 if the bytes are not a whole, valid record. */
size_t gait_record_read(const char *bytes, size_t size, gait_record *record);

/* Reads the record at `*at`, and moves that past it. False at the end, or if it is not valid. */
bool gait_record_next(const gait_text *records, size_t *at, gait_record *record);

#endif
