/* The bytes of a value. Recordings store them, so what is here can
 * never change. After a version byte comes the value, then the contents of each table in the order
 * first met: keys and values in turn, up to a GAIT_TAG_NIL. Numbers are 8 bytes, lowest first. */
#ifndef GAIT_SCRIPT_VALUES_ENCODING_H
#define GAIT_SCRIPT_VALUES_ENCODING_H

enum { GAIT_ENCODING_VERSION = 1 };

typedef enum {
    GAIT_TAG_NIL,
    GAIT_TAG_FALSE,
    GAIT_TAG_TRUE,
    GAIT_TAG_INTEGER,
    GAIT_TAG_FLOAT,
    GAIT_TAG_STRING, /* size, bytes */
    GAIT_TAG_OBJECT, /* its place among the tables, from 1 */
    GAIT_TAG_PLAIN,  /* the type's name as a size and bytes, a count, doubles */
    GAIT_TAG_HANDLE, /* the type's name, identity */
} gait_tag;

#endif
