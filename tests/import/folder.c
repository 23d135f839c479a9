#include "import/folder.h"

#include "import/load.h"
#include "import/soundness.h"
#include "support/scratch.h"
#include <stdlib.h>
#include <string.h>

int remove_folder(void **state)
{
    (void)state;
    return scratch_remove() ? 0 : -1;
}

const char *write_bytes(const char *name, const void *bytes, size_t size)
{
    static gait_path path;
    path = scratch_path(name);
    assert_true(gait_folder_make(gait_path_folder(path.text).text, NULL));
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
