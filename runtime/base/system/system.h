/* What Gait asks of the operating system: files, text, memory, clocks and threads. Each system has
 * a folder beside this file. Paths are UTF-8 with forward slashes. */
#ifndef GAIT_BASE_SYSTEM_SYSTEM_H
#define GAIT_BASE_SYSTEM_SYSTEM_H

#include "base/system/file_stamp.h"
#include "base/text/path.h"
#include "base/text/text.h"
#include <stdio.h>

gait_file_stamp gait_file_stamp_of(const char *path);

/* Tells apart files whose stamps are equal. */
uint64_t gait_file_identity(const char *path);

/* True while another program keeps others from reading it, as editors on Windows do. */
bool gait_file_is_held(const char *path);

/* These four set errno on failure, to EBUSY if another program holds the file. */
FILE *gait_file_open(const char *path, const char *mode);
FILE *gait_file_open_temporary(void); /* it has no name, and goes when it is closed */
bool gait_file_rename(const char *from, const char *to); /* replaces `to` */
bool gait_file_remove(const char *path);                 /* or an empty folder */

/* Puts the bytes in place of the file, or leaves it as it was. Keeps its permissions, writes
 * through links, and refuses a file that is read-only. */
bool gait_file_replace(const char *path, const void *bytes, size_t size, gait_error *error);

/* Removes the temporary files that gait_file_replace left in a folder when it was killed. It does
 * this itself, in each folder that it writes to. */
void gait_folder_clear_drafts(const char *folder);

/* Makes the folder and any missing ones above it. */
bool gait_folder_make(const char *path, gait_error *error);

/* Calls `visit` with each name as the system gives them. Sets errno on failure. */
bool gait_folder_read(const char *path, void (*visit)(void *user, const char *name), void *user);

/* Calls `visit` with each name in the folder, sorted by bytes, except "." and "..". */
bool gait_folder_list(const char *path, void (*visit)(void *user, const char *name), void *user,
                      gait_error *error);

/* The absolute path with links, "." and ".." resolved. False if there is no such file. */
bool gait_path_resolve(const char *path, gait_path *resolved);

bool gait_program_path(gait_path *path);

/* Gait's own folders for this user: mods, and settings. They may not exist yet. */
bool gait_user_data_folder(gait_path *path);
bool gait_user_config_folder(gait_path *path);

/* UTF-16 or UTF-32. */
typedef struct {
    size_t unit_size; /* 2 or 4 */
    bool big_endian;
} gait_wide_encoding;

/* Adds the text to `out`, with U+FFFD for a unit that is no character. Returns how many bytes it
 * used: all, unless the last character is cut. */
size_t gait_utf8_from_wide(gait_wide_encoding wide, const char *bytes, size_t size, gait_text *out);

/* Adds the text to `out`. False if it is not valid UTF-8. */
bool gait_wide_from_utf8(gait_wide_encoding wide, const char *bytes, size_t size, gait_text *out);

/* Address space that the system backs only where it is used, or NULL. Unlike a huge malloc, it
 * costs nothing under a sanitizer either. */
void *gait_pages_reserve(size_t size);
void gait_pages_release(void *pages, size_t size);

/* What a thread's locale was. */
typedef struct {
    void *locale;
    int mode;
} gait_saved_locale;

/* Between these, the calling thread writes numbers, sorts and changes case as the "C" locale does,
 * whatever a host program has chosen. Other threads are not affected. */
gait_saved_locale gait_locale_use_c(void);
void gait_locale_restore(gait_saved_locale saved);

/* Seconds since some fixed moment; never goes back. */
double gait_clock(void);
/* Seconds of processor time that the calling thread has used. Slower to read. */
double gait_processor_clock(void);
void gait_sleep(double seconds);

typedef struct gait_thread gait_thread;

/* NULL if no thread can be had. */
gait_thread *gait_thread_start(void (*run)(void *user), void *user);

/* Waits for the thread to end, and frees it. */
void gait_thread_join(gait_thread *thread);

#endif
