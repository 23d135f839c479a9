/* Other programs on Windows. */
#include "base/system/program.h"

#include "base/memory/memory.h"
#include "base/system/system.h"
#include "base/system/windows/win32.h"
#include <stdlib.h>
#include <string.h>

struct gait_program {
    PROCESS_INFORMATION process;
    HANDLE input;
    char name[64];
};

/* Quoted so that the C library of the program gives the word back: backslashes are doubled only
 * before a quote. */
static void add_word(gait_text *line, const char *word)
{
    gait_text_format(line, line->size > 0 ? " \"" : "\"");
    for (const char *next = word;; next++) {
        size_t slashes = strspn(next, "\\");
        gait_text_add(line, next, slashes);
        if (next[slashes] == '"' || !next[slashes]) gait_text_add(line, next, slashes);
        next += slashes;
        if (!*next) break;
        if (*next == '"') gait_text_add(line, "\\", 1);
        gait_text_add(line, next, 1);
    }
    gait_text_add(line, "\"", 1);
}

static bool is_program_in(const char *folder, const char *name, gait_path *path)
{
    /* Never a .bat or a .cmd, which a shell would run. */
    return gait_path_join(path, folder, name) &&
           gait_path_format(path, "%s%s", path->text, gait_ends_with(name, ".exe") ? "" : ".exe") &&
           gait_file_stamp_of(path->text).kind == GAIT_FILE_REGULAR;
}

/* Beside this program, then on the PATH. Windows would try the working folder too, which may be a
 * stranger's mod. */
static bool find_program(const char *name, gait_path *path)
{
    if (strpbrk(name, GAIT_PATH_SEPARATORS)) return is_program_in("", name, path);
    gait_path folder;
    if (gait_program_path(&folder) && is_program_in(gait_path_folder(folder.text).text, name, path))
        return true;
    for (const char *next = getenv("PATH"); next && *(next += strspn(next, ";\""));) {
        int size = (int)strcspn(next, ";\"");
        if (gait_path_format(&folder, "%.*s", size, next) && gait_path_is_absolute(folder.text) &&
            is_program_in(folder.text, name, path)) {
            return true;
        }
        next += size;
    }
    return false;
}

/* Returns 0 or a Windows error. */
static DWORD spawn(const char *path, const char *const *words, gait_program *program)
{
    gait_text line = {0}, command = {0};
    for (const char *const *word = words; *word; word++) add_word(&line, *word);
    bool valid = !line.failed && gait_wide_from_utf8((gait_wide_encoding){.unit_size = 2},
                                                     line.bytes, line.size + 1, &command);
    gait_wide_path wide;
    STARTUPINFOW start = {.hStdOutput = gait_win32_handle_of(stdout),
                          .hStdError = gait_win32_handle_of(stderr)};
    DWORD cause = ERROR_INVALID_NAME, flags = GetConsoleCP() ? 0 : CREATE_NO_WINDOW;
    if (valid && !command.failed && gait_win32_widen(path, &wide) &&
        CreatePipe(&start.hStdInput, &program->input, NULL, 1 << 20)) {
        bool started =
            gait_win32_spawn(wide.text, (WCHAR *)command.bytes, start, flags, &program->process);
        cause = started ? 0 : GetLastError();
        CloseHandle(start.hStdInput);
        if (!started) CloseHandle(program->input);
    }
    gait_text_free(&line);
    gait_text_free(&command);
    return cause;
}

gait_program *gait_program_start(const char *const *words, gait_error *error)
{
    gait_path path;
    if (!find_program(words[0], &path)) {
        gait_error_set(error, GAIT_ERROR_FILE, "%s: there is no such program", words[0]);
        return NULL;
    }
    gait_program *program = malloc(sizeof *program);
    DWORD cause = program ? spawn(path.text, words, program) : ERROR_NOT_ENOUGH_MEMORY;
    if (!cause) {
        gait_copy_cut(program->name, sizeof program->name, words[0]);
        return program;
    }
    free(program);
    gait_error_set(error, GAIT_ERROR_SYSTEM, "%s: cannot be started: %s", words[0],
                   gait_win32_cause(cause));
    return NULL;
}

bool gait_program_write(gait_program *program, const void *bytes, size_t size)
{
    return gait_win32_write(program->input, bytes, size);
}

bool gait_program_finish(gait_program *program, gait_error *error)
{
    DWORD status = 1;
    CloseHandle(program->input);
    WaitForSingleObject(program->process.hProcess, INFINITE);
    GetExitCodeProcess(program->process.hProcess, &status);
    CloseHandle(program->process.hProcess);
    CloseHandle(program->process.hThread);
    if (status != 0) {
        gait_error_set(error, GAIT_ERROR_SYSTEM, "%s: failed with status %ld", program->name,
                       (long)status);
    }
    free(program);
    return status == 0;
}
