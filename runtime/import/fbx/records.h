/* An FBX file as it is written: a tree of named records, each with a list of values. It points
 * into the file's bytes, and long arrays stay packed there until they are asked for. */
#ifndef GAIT_IMPORT_FBX_RECORDS_H
#define GAIT_IMPORT_FBX_RECORDS_H

#include "import/common/importer.h"

enum { GAIT_FBX_MAX_DEPTH = 64 };

typedef struct {
    const char *bytes;
    size_t size;
} gait_fbx_span;

typedef enum {
    GAIT_FBX_NUMBER,
    GAIT_FBX_STRING,
    GAIT_FBX_TEXT_ARRAY,
    GAIT_FBX_RAW_ARRAY,
    GAIT_FBX_ZLIB_ARRAY,
} gait_fbx_value_kind;

typedef struct {
    gait_fbx_value_kind kind;
    char item_type; /* of a binary array, by FBX's letter */
    int64_t whole;  /* a number, exactly, if it is an integer; an array's count */
    double number;
    gait_fbx_span span; /* of a string or an array */
} gait_fbx_value;

typedef struct {
    gait_fbx_span name;
    uint32_t first_value, value_count;
    uint32_t descendants; /* which are the records that follow it */
    uint32_t line;        /* 0 in a binary file */
} gait_fbx_record;

/* Record 0 stands for the file. */
typedef struct {
    gait_importer *importer;
    GAIT_ARRAY(gait_fbx_record) records;
    GAIT_ARRAY(gait_fbx_value) values;
} gait_fbx_tree;

void gait_fbx_tree_free(gait_fbx_tree *tree);

/* For the two parsers. A value goes to the last record opened. */
bool gait_fbx_open_record(gait_fbx_tree *tree, gait_fbx_span name, uint32_t line);
bool gait_fbx_add_value(gait_fbx_tree *tree, gait_fbx_value value);
void gait_fbx_close_record(gait_fbx_tree *tree, size_t index);

/* A little-endian number of the type that FBX gives this letter, and its size, or else 0. */
gait_fbx_value gait_fbx_binary_number(char type, const char *bytes);
size_t gait_fbx_number_size(char type);

/* False if the word is not a number. */
bool gait_fbx_text_number(gait_fbx_span word, gait_fbx_value *value);

static inline bool gait_fbx_span_is(gait_fbx_span span, const char *word)
{
    return span.size == strlen(word) &&
           (span.size == 0 || memcmp(span.bytes, word, span.size) == 0);
}

/* The child that follows `child`, or the first if that is NULL. These accept a NULL record, and
 * give NULL or the value 0 for what is not there. */
const gait_fbx_record *gait_fbx_next(const gait_fbx_record *record, const gait_fbx_record *child);
const gait_fbx_record *gait_fbx_child(const gait_fbx_record *record, const char *name);
gait_fbx_value gait_fbx_value_at(const gait_fbx_tree *tree, const gait_fbx_record *record,
                                 uint32_t index);

typedef struct {
    double *items;
    size_t count;
} gait_fbx_numbers;

/* Unpacks the array of the child called `name` into `pool`. With no such child, it is empty. */
bool gait_fbx_unpack(const gait_fbx_tree *tree, const gait_fbx_record *record, const char *name,
                     gait_pool *pool, gait_fbx_numbers *numbers);

#endif
