#include "app/session/trace.h"

#include "base/system/file.h"
#include "base/system/output.h"
#include "game/actions.h"
#include "game/game.h"
#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* Room for every action, and for as many vectors as there can be watches on show. */
enum { MOST_COLUMNS = 3 + GAIT_MAX_ACTIONS + 3 * GAIT_MAX_WATCHES };

typedef struct gait_trace_column {
    gait_text name, cell; /* both as they go into the file */
} gait_trace_column;

bool gait_trace_extras_parse(const char *list, gait_trace_extras *extras)
{
    static const char *const WORDS[] = {"inputs", "move", "watches"};
    bool *const flags[] = {&extras->inputs, &extras->move, &extras->watches};
    for (size_t length;; list += length + 1) {
        length = strcspn(list, ",");
        size_t i = 0;
        while (i < GAIT_COUNT(WORDS) &&
               (strlen(WORDS[i]) != length || strncmp(WORDS[i], list, length) != 0))
            i++;
        if (i == GAIT_COUNT(WORDS)) return false;
        *flags[i] = true;
        if (!list[length]) return true;
    }
}

/* A spreadsheet would take some texts for formulas, so those get an apostrophe in front. */
static void add_field(gait_text *out, const char *text)
{
    gait_text printable = {0};
    gait_text_add_printable(&printable, text, strlen(text));
    const char *rest = printable.bytes ? printable.bytes : "";
    const char *quote = strpbrk(rest, ",;\"\n\t") ? "\"" : "";
    char first = rest[strspn(rest, " \t\n")];
    gait_text_format(out, "%s%s", quote, first && strchr("=+-@", first) ? "'" : "");
    for (const char *end; (end = strchr(rest, '"')); rest = end + 1)
        gait_text_format(out, "%.*s\"\"", (int)(end - rest), rest);
    gait_text_format(out, "%s%s", rest, quote);
    gait_text_free(&printable);
}

/* This tick's cell, emptied, of the column named by the three parts. NULL if there is no room for
 * another column. */
static gait_text *cell_of(gait_trace *trace, const char *prefix, const char *name,
                          const char *suffix)
{
    gait_text whole = {0};
    gait_trace_column column = {0};
    gait_text_format(&whole, "%s%.200s%s", prefix, name, suffix);
    if (whole.bytes) add_field(&column.name, whole.bytes);
    gait_text_free(&whole);
    if (!column.name.bytes) return NULL;

    size_t index = 0, count = trace->columns.count;
    while (index < count && strcmp(trace->columns.items[index].name.bytes, column.name.bytes) != 0)
        index++;
    if (index < count || count == MOST_COLUMNS || !gait_array_push(NULL, &trace->columns, column))
        gait_text_free(&column.name);
    if (index == trace->columns.count) return NULL;
    trace->columns.items[index].cell.size = 0;
    return &trace->columns.items[index].cell;
}

static void put_number(gait_text *cell, double number)
{
    if (cell) gait_text_format(cell, isnan(number) ? "nan" : "%.14g", number);
}

static void put_text(gait_text *cell, const char *text)
{
    if (cell) add_field(cell, text);
}

static void put_watch(void *trace, const char *name, gait_watch_value value)
{
    if (value.kind == GAIT_WATCH_TEXT) {
        put_text(cell_of(trace, "watch.", name, ""), value.text);
    } else if (value.kind == GAIT_WATCH_VECTOR) {
        put_number(cell_of(trace, "watch.", name, ".x"), value.vector->x);
        put_number(cell_of(trace, "watch.", name, ".y"), value.vector->y);
        put_number(cell_of(trace, "watch.", name, ".z"), value.vector->z);
    } else if (value.kind != GAIT_WATCH_NIL) {
        put_number(cell_of(trace, "watch.", name, ""), value.number);
    }
}

static void put_extras(gait_trace *trace, gait_game *game)
{
    const gait_run *run = gait_game_history(game)->run;
    const gait_input *input = &run->state->input;
    for (size_t i = 0; i < trace->columns.count; i++) trace->columns.items[i].cell.size = 0;
    if (trace->extras.inputs) {
        put_number(cell_of(trace, "input.", "move_x", ""), input->move_x);
        put_number(cell_of(trace, "input.", "move_y", ""), input->move_y);
        gait_action actions[GAIT_MAX_ACTIONS];
        for (size_t i = 0, count = gait_game_actions(game, actions); i < count; i++) {
            put_number(cell_of(trace, "input.", actions[i].name, ""),
                       (input->down & gait_action_bit(actions[i].number)) != 0);
        }
    }
    if (trace->extras.move) put_text(cell_of(trace, "", "move", ""), gait_move_name(run));
    if (trace->extras.watches) {
        gait_watches_visit(gait_sim_lua(run->sim), NULL, put_watch, trace);
        gait_watches_visit(gait_viewer_lua(gait_game_viewer(game)), NULL, put_watch, trace);
    }
}

static bool fail(gait_trace *trace, gait_error *error)
{
    gait_error_set(error, GAIT_ERROR_FILE, "%s: cannot write the trace: %s", trace->path,
                   strerror(errno));
    gait_trace_close(trace);
    return false;
}

static void write_header(gait_trace *trace)
{
    fputs("tick,x,y,z,vx,vy,vz,grounded,yaw,pitch", trace->file);
    for (size_t i = 0; i < trace->columns.count; i++)
        fprintf(trace->file, ",%s", trace->columns.items[i].name.bytes);
    fputc('\n', trace->file);
    trace->named = trace->columns.count;
    trace->has_header = true;
}

/* Writes the rows of an earlier file, less its header, each with `added` empty cells. */
static void write_old_rows(FILE *file, const gait_text *old, size_t added)
{
    bool quoted = false;
    for (size_t at = 0, start = 0; at < old->size; at++) {
        if (old->bytes[at] == '"') quoted = !quoted;
        if (old->bytes[at] != '\n' || quoted) continue;
        if (start > 0) {
            fwrite(old->bytes + start, 1, at - start, file);
            for (size_t i = 0; i < added; i++) fputc(',', file);
            fputc('\n', file);
        }
        start = at + 1;
    }
}

/* A watch may first be set at any tick. A file is then written again with that column; a pipe
 * cannot be, and gets a new header. */
static bool add_columns(gait_trace *trace, gait_error *error)
{
    size_t added = trace->columns.count - trace->named;
    gait_text old = {0};
    if (trace->has_header && gait_file_stamp_of(trace->path).kind == GAIT_FILE_REGULAR) {
        if (!gait_file_read(trace->path, SIZE_MAX / 2, &old, error)) return false;
        rewind(trace->file); /* it only grows, so nothing of the old is left over */
    }
    write_header(trace);
    write_old_rows(trace->file, &old, added);
    gait_text_free(&old);
    return true;
}

bool gait_trace_open(gait_trace *trace, const char *path, gait_trace_extras extras,
                     gait_error *error)
{
    *trace = (gait_trace){
        .file = gait_output_open(GAIT_OUTPUT_TRACE, path, error), .path = path, .extras = extras};
    if (!trace->file) return false;
    /* The extra columns are known only once a tick has run. */
    if (!extras.inputs && !extras.move && !extras.watches) write_header(trace);
    return fflush(trace->file) == 0 || fail(trace, error);
}

bool gait_trace_write(gait_trace *trace, gait_game *game, gait_error *error)
{
    uint64_t tick = gait_game_ticks(game);
    const gait_sample *sample = trace->file ? gait_game_sample(game, tick) : NULL;
    if (!sample) return true;

    put_extras(trace, game);
    if ((!trace->has_header || trace->named < trace->columns.count) && !add_columns(trace, error)) {
        gait_trace_close(trace);
        return false;
    }
    const gait_view *view = gait_game_view(game);
    gait_vec3 p = sample->position, v = sample->velocity;
    fprintf(trace->file, "%" PRIu64 ",%.6f,%.6f,%.6f,%.6f,%.6f,%.6f,%d,%.4f,%.4f", tick, p.x, p.y,
            p.z, v.x, v.y, v.z, sample->grounded, view->yaw, view->pitch);
    for (size_t i = 0; i < trace->columns.count; i++) {
        const gait_text *cell = &trace->columns.items[i].cell;
        fprintf(trace->file, ",%s", cell->size > 0 ? cell->bytes : "");
    }
    fputc('\n', trace->file);
    return fflush(trace->file) == 0 || fail(trace, error);
}

void gait_trace_close(gait_trace *trace)
{
    if (trace->file) fclose(trace->file);
    trace->file = NULL;
    for (size_t i = 0; i < trace->columns.count; i++) {
        gait_text_free(&trace->columns.items[i].name);
        gait_text_free(&trace->columns.items[i].cell);
    }
    gait_array_free(NULL, &trace->columns);
}
