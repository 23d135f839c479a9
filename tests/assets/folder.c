#include "assets/folder.h"

#include "assets/soundness.h"
#include <stdlib.h>
#include <string.h>

static gait_path folder;

int make_folder(void **state)
{
    const char *above = getenv("TMPDIR");
    gait_path_format(&folder, "%s/gait tést %.0f %p", above ? above : "/tmp", gait_clock() * 1e9,
                     (void *)state);
    return gait_folder_make(folder.text, NULL) ? 0 : -1;
}

static void remove_entry(void *user, const char *name)
{
    gait_path path;
    if (gait_path_join(&path, user, name)) remove(path.text);
}

int remove_folder(void **state)
{
    (void)state;
    gait_folder_list(folder.text, remove_entry, folder.text, NULL);
    return remove(folder.text);
}

const char *write_bytes(const char *name, const void *bytes, size_t size)
{
    static gait_path path;
    assert_true(gait_path_join(&path, folder.text, name));
    remove(path.text);
    FILE *file = gait_file_open(path.text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path.text;
}

const char *write_text(const char *name, const char *text)
{
    return write_bytes(name, text, strlen(text));
}

gait_model *load_text(const char *name, const char *text, const gait_model_options *options)
{
    gait_error error;
    gait_model *model = gait_model_load(write_text(name, text), options, &error);
    const char *flaw = model ? model_flaw(model) : error.message;
    if (flaw) {
        fail_msg("%s", flaw);
        abort(); /* not reached; tells the analyser so */
    }
    return model;
}
