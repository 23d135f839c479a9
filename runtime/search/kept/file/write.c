#include "search/kept/file/write.h"

#include "base/system/file.h"
#include "base/text/encoding.h"
#include "base/text/scan.h"
#include "game/tuning/literals.h"
#include "script/vm/source.h"
#include "sim/params/value.h"
#include <stdlib.h>
#include <string.h>

#define HEADING "-- Gait test. `gait test` plays it"

static void add_number(gait_text *text, const char *before, double number)
{
    gait_text_format(text, "%s", before);
    gait_number_write(text, number + 0.0);
}

static void add_vector(gait_text *text, const char *before, gait_vec3 vector)
{
    gait_text_format(text, "%s", before);
    add_number(text, "{ ", vector.x);
    add_number(text, ", ", vector.y);
    add_number(text, ", ", vector.z);
    gait_text_format(text, " }");
}

static void add_string_line(gait_text *text, const char *field, const char *string)
{
    if (!string) return;
    gait_text_format(text, "  %s = ", field);
    gait_text_add_quoted(text, string, '"');
    gait_text_format(text, ",\n");
}

static void add_number_line(gait_text *text, const char *field, double number)
{
    if (number == 0.0) return;
    gait_text_format(text, "  %s", field);
    add_number(text, " = ", number);
    gait_text_format(text, ",\n");
}

static void add_start(gait_text *text, const gait_kept_start *start)
{
    gait_text_format(text, "  start = { ");
    if (start->on) {
        gait_text_format(text, "on = ");
        gait_text_add_quoted(text, start->on, '"');
        gait_text_format(text, ", ");
    }
    add_vector(text, "position = ", start->position);
    add_number(text, ", yaw = ", start->yaw);
    if (start->facing != start->yaw) add_number(text, ", facing = ", start->facing);
    if (!v3_equal(start->up, GAIT_UP)) add_vector(text, ", up = ", start->up);
    if (start->run_up > 0.0) add_number(text, ", run_up = ", start->run_up);
    if (!v3_equal(start->velocity, GAIT_ZERO)) add_vector(text, ", velocity = ", start->velocity);
    if (start->in_air) gait_text_format(text, ", in_air = true");
    if (start->time > 0.0) add_number(text, ", time = ", start->time);
    gait_text_format(text, " },\n");
}

static int compare_times(const void *left, const void *right)
{
    const gait_kept_key *a = left, *b = right;
    return a->time < b->time ? -1 : a->time > b->time ? 1 : a->channel - b->channel;
}

static void add_inputs(gait_text *text, const gait_kept_test *test)
{
    size_t count = test->keys.count;
    gait_kept_key *keys = malloc((count + 1) * sizeof *keys);
    if (!keys) {
        text->failed = true;
        return;
    }
    if (count > 0) memcpy(keys, test->keys.items, count * sizeof *keys);
    qsort(keys, count, sizeof *keys, compare_times);
    gait_text_format(text, "  inputs = { -- seconds from the start, and what changes then\n");
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || keys[i].time != keys[i - 1].time) add_number(text, "    { ", keys[i].time);
        gait_text_format(text, ", ");
        gait_text_add_lua_key(text, "", gait_kept_channel_name(test, keys[i].channel));
        if (keys[i].channel < GAIT_KEY_FIRST_ACTION) {
            add_number(text, " = ", keys[i].value);
        } else {
            gait_text_format(text, " = %s", keys[i].value != 0.0 ? "true" : "false");
        }
        if (i + 1 == count || keys[i].time != keys[i + 1].time) gait_text_format(text, " },\n");
    }
    gait_text_format(text, "  },\n");
    free(keys);
}

static void add_outcome(gait_text *text, const gait_outcome *outcome, const char *ground)
{
    const char *field = gait_outcome_fields[outcome->kind];
    if (*outcome->name) {
        add_string_line(text, field, outcome->name);
        return;
    }
    gait_text_format(text, "  %s", field);
    add_vector(text, " = ", outcome->point);
    gait_text_format(text, ground ? ", -- on " : ",");
    if (ground) gait_text_add_quoted(text, ground, '"');
    gait_text_format(text, "\n");
    if (outcome->kind != GAIT_OUTCOME_LANDS_ON) add_number_line(text, "within", outcome->within);
}

static void add_test(gait_text *text, const gait_kept_test *test)
{
    gait_text_format(text, HEADING ", and retimes the inputs if it must.\n");
    gait_text_format(text, "return {\n  version = %d,\n", GAIT_KEPT_VERSION);
    add_string_line(text, "style", test->style);
    add_string_line(text, "level", test->level);
    add_string_line(text, "level_source", test->level_source);
    add_number_line(text, "scale", test->level_scale);
    add_string_line(text, "level_up", test->level_up);
    add_string_line(text, "layer", test->level_layer);
    add_number_line(text, "rate", test->rate);
    add_start(text, &test->start);
    add_inputs(text, test);
    add_number_line(text, "seconds", test->seconds);
    add_outcome(text, &test->outcome, test->ground);
    if (test->limits_falls)
        gait_text_format(text, "  falls = %d, -- to lower ground, on the way\n", test->falls);
    gait_text_format(text, "%s}\n", test->impossible ? "  impossible = true,\n" : "");
}

bool gait_is_kept_file(const char *path)
{
    char start[4 * sizeof HEADING]; /* room for it in UTF-32 */
    uint64_t whole;
    FILE *file = gait_file_open_regular(path, GAIT_SOURCE_LIMIT, &whole, NULL);
    if (!file) return false;
    gait_text text = {0};
    gait_text_decode(start, fread(start, 1, sizeof start, file), &text);
    fclose(file);
    bool is_kept = text.size > 0 && gait_starts_with(text.bytes, HEADING);
    gait_text_free(&text);
    return is_kept;
}

bool gait_kept_write(const gait_kept_test *test, gait_error *error)
{
    const char *path = test->path.text;
    gait_file_stamp stamp = gait_file_stamp_of(path);
    bool is_empty = stamp.kind == GAIT_FILE_REGULAR && stamp.size == 0;
    if (stamp.kind != GAIT_FILE_MISSING && !is_empty && !gait_is_kept_file(path)) {
        return gait_fail(error, GAIT_ERROR_FILE,
                         "%s: this is not a kept test, so it was left alone", path);
    }
    gait_text text = {0};
    add_test(&text, test);
    bool written = (!text.failed || gait_fail_memory(error)) &&
                   gait_folder_make(gait_path_folder(path).text, error) &&
                   gait_file_replace(path, text.bytes, text.size, error);
    gait_text_free(&text);
    return written;
}
