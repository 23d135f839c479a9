/* The shape of a .vmf: named blocks in braces, which hold keys and more blocks. */
#ifndef GAIT_IMPORT_BRUSH_SYNTAX_BLOCKS_H
#define GAIT_IMPORT_BRUSH_SYNTAX_BLOCKS_H

#include "import/brush/syntax/tokens.h"

/* What to do with a block's contents. Either may be NULL, to pass over those. `block` is called
 * after the opening brace, and must read or skip as far as the closing one. */
typedef struct {
    const char *name; /* for messages */
    bool (*key)(void *user, const char *key, char *value);
    bool (*block)(void *user, const char *name);
} gait_block_reader;

/* Reads a block's name and its opening brace. */
bool gait_block_open(gait_map_tokens *in, char name[32]);

/* Both start after the opening brace, and end after the closing one. */
bool gait_block_read(gait_map_tokens *in, const gait_block_reader *reader, void *user);
bool gait_block_skip(gait_map_tokens *in);

/* True if a value is just `count` finite numbers, in any brackets. */
bool gait_value_numbers(char *value, double *numbers, size_t count);

/* The same, but it refuses any other value. */
bool gait_block_numbers(gait_map_tokens *in, const char *key, char *value, double *numbers,
                        size_t count);

#endif
