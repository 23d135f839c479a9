/* The system's text conversion, which also runs where only the library is built. */
/* Needs: encodings */
#include "base/math/random.h"
#include "base/memory/memory.h"
#include "base/text/encoding.h"
#include "support/testing.h"

#include <string.h>

typedef struct {
    const char *bytes;
    size_t size;
} saved_text;

#define SAVED(literal)               \
    {                                \
        literal, sizeof(literal) - 1 \
    }

/* An a, an e with an acute accent, and a grinning face. */
#define TEXT "a\xc3\xa9\xf0\x9f\x98\x80"

static const saved_text SAVES[] = {
    SAVED(TEXT),
    SAVED("\xef\xbb\xbf" TEXT),
    SAVED("\xff\xfe\x61\0\xe9\0\x3d\xd8\0\xde"),
    SAVED("\xfe\xff\0\x61\0\xe9\xd8\x3d\xde\0"),
    SAVED("\xff\xfe\0\0\x61\0\0\0\xe9\0\0\0\0\xf6\x01\0"),
    SAVED("\0\0\xfe\xff\0\0\0\x61\0\0\0\xe9\0\x01\xf6\0"),
};

static void assert_decodes_to(saved_text saved, const char *wanted)
{
    gait_text text = {0};
    gait_text_decode(saved.bytes, saved.size, &text);
    assert_string_equal(text.bytes, wanted);
    assert_int_equal(text.size, strlen(wanted));
    gait_text_free(&text);
}

TEST(a_mark_names_the_encoding)
{
    for (size_t i = 0; i < GAIT_COUNT(SAVES); i++) assert_decodes_to(SAVES[i], TEXT);
    assert_decodes_to((saved_text){NULL, 0}, "");
    assert_decodes_to((saved_text)SAVED("\xff\xfe"), "");
    assert_decodes_to((saved_text)SAVED("\xff"), "\xff");
}

TEST(what_is_no_character_is_replaced)
{
    assert_decodes_to((saved_text)SAVED("\xff\xfe\x3d\xd8z\0"), "\xef\xbf\xbdz");
    assert_decodes_to((saved_text)SAVED("\0\0\xfe\xff\0\x11\0\0\0\0\0z"), "\xef\xbf\xbdz");
    assert_decodes_to((saved_text)SAVED("\xff\xfez\0\n"), "z");
}

TEST(an_edit_reads_back_however_it_is_cut_into_pieces)
{
    gait_random random = {1};
    gait_text edit = {0};
    for (int i = 0; i < 2000; i++) gait_text_format(&edit, "%s", i % 3 ? TEXT : "\n");

    for (size_t i = 0; i < GAIT_COUNT(SAVES); i++) {
        gait_text bytes = {0}, text = {0};
        assert_true(gait_text_encode_edit("a", SAVES[i].bytes, SAVES[i].size, &edit, &bytes, NULL));
        assert_decodes_to((saved_text){bytes.bytes, bytes.size}, edit.bytes);

        gait_decoder decoder = {0};
        for (size_t at = 0, size = 4; at < bytes.size; at += size) {
            if (at > 0) size = (size_t)gait_random_between(&random, 0, 9);
            if (size > bytes.size - at) size = bytes.size - at;
            size_t start = text.size;
            gait_text_add(&text, bytes.bytes + at, size);
            gait_text_decode_in_place(&decoder, &text, start);
        }
        assert_string_equal(text.bytes, edit.bytes);
        gait_text_free(&bytes);
        gait_text_free(&text);
    }
    gait_text_free(&edit);
}

TEST(a_zero_byte_is_named_by_its_line)
{
    gait_error error;
    assert_true(gait_text_check_zeros("a", 1, "b\n", 2, &error));
    assert_false(gait_text_check_zeros("a", 1, "b\nc\r\nd\re\0", 9, &error));
    assert_non_null(strstr(error.message, "a:4: holds a zero byte"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mark_names_the_encoding),
        cmocka_unit_test(what_is_no_character_is_replaced),
        cmocka_unit_test(an_edit_reads_back_however_it_is_cut_into_pieces),
        cmocka_unit_test(a_zero_byte_is_named_by_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
