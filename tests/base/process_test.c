/* Needs: processes */
/* Children and other programs. The other program is this one, started with words. */
#include "base/system/child.h"
#include "base/system/program.h"
#include "support/scratch.h"

static void answer_backward(gait_child *child, const void *request, size_t size)
{
    puts("this must not reach the parent");
    fflush(stdout);
    char *answer = malloc(size);
    for (size_t i = 0; answer && i < size; i++) answer[i] = ((const char *)request)[size - 1 - i];
    if (answer) gait_child_write(child, answer, size);
    free(answer);
}

static void await(gait_child *child)
{
    assert_non_null(child);
    while (!gait_child_wait(child, 0.02)) continue;
}

TEST(a_child_gets_its_request_and_answers_whole)
{
    static uint8_t request[3 << 20], answer[sizeof request];
    for (size_t i = 0; i < sizeof request; i++) request[i] = (uint8_t)(i % 251);
    gait_child *child = gait_child_start(answer_backward, request, sizeof request, 60, 1 << 30);
    await(child);
    assert_true(gait_child_read(child, answer, sizeof answer));
    assert_false(gait_child_read(child, answer, 1));
    assert_false(gait_child_end(child));
    for (size_t i = 0; i < sizeof request; i++) {
        if (answer[i] != request[sizeof request - 1 - i]) fail_msg("byte %d differs", (int)i);
    }
}

static void misbehave(gait_child *child, const void *request, size_t size)
{
    (void)child, (void)size;
    if (strcmp(request, "abort") == 0) abort();
    for (volatile bool spins = true; spins;) continue;
}

/* True if it ran out of time. */
static bool dies(const char *how, double seconds)
{
    gait_child *child = gait_child_start(misbehave, how, strlen(how) + 1, seconds, 1 << 30);
    await(child);
    assert_false(gait_child_read(child, &(char){0}, 1));
    return gait_child_end(child);
}

TEST(a_child_that_aborts_or_spins_is_told_apart)
{
    assert_false(dies("abort", 60));
    assert_true(dies("spin", 0.01));
}

/* Writes its words, and then its input, to the file that the first names. With only one it fails.
 */
static int act_as_program(int count, char **words)
{
    if (count == 2) return 3;
    FILE *file = gait_file_open(words[1], "wb");
    if (!file) return 1;
    for (int i = 2; i < count; i++) fprintf(file, "%s|", words[i]);
    for (int byte; (byte = getchar()) != EOF;) fputc(byte, file);
    return fclose(file) != 0;
}

TEST(a_program_gets_its_words_and_its_input_as_they_are)
{
    gait_path self, path = scratch_path("said");
    assert_true(gait_program_path(&self));
    const char *words[] = {self.text, path.text,        "a b", "",  "\\\"x\\",
                           "*",       "%PATH% $HOME &", "é",   NULL};
    gait_program *program = gait_program_start(words, NULL);
    assert_non_null(program);
    assert_true(gait_program_write(program, "in", 2));
    assert_true(gait_program_finish(program, NULL));

    gait_text said;
    assert_true(gait_file_read(path.text, 1000, &said, NULL));
    assert_string_equal(said.bytes, "a b||\\\"x\\|*|%PATH% $HOME &|é|in");
    gait_text_free(&said);
    assert_true(scratch_remove());
}

TEST(a_program_that_is_missing_or_fails_is_named)
{
    gait_error error;
    assert_null(gait_program_start((const char *[]){"gait-has-no-such-program", NULL}, &error));
    assert_int_equal(error.status, GAIT_ERROR_FILE);
    assert_string_equal(error.message, "gait-has-no-such-program: there is no such program");

    gait_path self;
    assert_true(gait_program_path(&self));
    gait_program *program = gait_program_start((const char *[]){self.text, "fail", NULL}, NULL);
    assert_non_null(program);
    static char more_than_a_pipe_holds[8 << 20];
    assert_false(
        gait_program_write(program, more_than_a_pipe_holds, sizeof more_than_a_pipe_holds));
    assert_false(gait_program_finish(program, &error));
    assert_non_null(strstr(error.message, "failed with status 3"));
}

int main(int count, char **words)
{
    gait_child_serve();
    if (count > 1) return act_as_program(count, words);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_gets_its_request_and_answers_whole),
        cmocka_unit_test(a_child_that_aborts_or_spins_is_told_apart),
        cmocka_unit_test(a_program_gets_its_words_and_its_input_as_they_are),
        cmocka_unit_test(a_program_that_is_missing_or_fails_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
