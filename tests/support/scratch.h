/* A scratch folder for one test program. Its name has a space and an accent, as users' do. */
#ifndef GAIT_TESTS_SCRATCH_H
#define GAIT_TESTS_SCRATCH_H

#include "base/system/file.h"
#include "support/testing.h"
#include <stdlib.h>
#include <string.h>

static gait_path scratch_folder;

static inline void remove_file(void *user, const char *name);

static inline gait_path scratch_path(const char *name)
{
    if (!scratch_folder.text[0]) {
        gait_path_format(&scratch_folder, "%s/gait tést", GAIT_TEST_FOLDER);
        assert_true(gait_folder_make(scratch_folder.text, NULL));
        gait_folder_list(scratch_folder.text, remove_file, NULL, NULL); /* left by a crash */
    }
    gait_path path;
    assert_true(gait_path_join(&path, scratch_folder.text, name));
    return path;
}

static inline gait_path scratch_write(const char *name, const void *bytes, size_t size)
{
    gait_path path = scratch_path(name);
    assert_true(gait_file_replace(path.text, bytes, size, NULL));
    return path;
}

static inline gait_path scratch_text(const char *name, const char *text)
{
    return scratch_write(name, text, strlen(text));
}

static inline gait_path scratch_copy(const char *from, const char *name)
{
    gait_text contents = {0};
    assert_true(gait_file_read(from, 1 << 24, &contents, NULL));
    gait_path path = scratch_write(name, contents.bytes, contents.size);
    gait_text_free(&contents);
    return path;
}

/* `user` is the folder that it is in, or NULL for the scratch folder itself. */
static inline void remove_file(void *user, const char *name)
{
    gait_path path;
    if (!gait_path_join(&path, user ? user : scratch_folder.text, name)) return;
    if (gait_file_remove(path.text)) return;
    gait_folder_list(path.text, remove_file, path.text, NULL);
    gait_file_remove(path.text);
}

/* False if something was left behind. */
static inline bool scratch_remove(void)
{
    if (!scratch_folder.text[0]) return true;
    gait_folder_list(scratch_folder.text, remove_file, NULL, NULL);
    bool removed = gait_file_remove(scratch_folder.text);
    scratch_folder.text[0] = '\0';
    return removed;
}

#endif
