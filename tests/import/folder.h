/* Writes models in the scratch folder, and loads them. */
#ifndef GAIT_TESTS_FOLDER_H
#define GAIT_TESTS_FOLDER_H

#include "import/load.h"
#include "support/testing.h"

/* For cmocka_run_group_tests. */
int remove_folder(void **state);

/* These return the file's path, which lasts until the next call. */
const char *write_bytes(const char *name, const void *bytes, size_t size);
const char *write_text(const char *name, const char *text);

/* Fails the test unless it loads, and is sound. */
gait_model *load_text(const char *name, const char *text, const gait_model_options *options);

#endif
