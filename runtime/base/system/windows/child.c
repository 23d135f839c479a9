/* A child is this program run again, in a job object that limits it. Its standard input is a file
 * with the request, and its standard output is the pipe. */
#include "base/system/child.h"

#include "base/memory/memory.h"
#include "base/system/system.h"
#include "base/system/windows/win32.h"
#include <psapi.h>
#include <stdlib.h>
#include <wchar.h>

/* A shell puts the program's name first, so nobody types this by accident. */
#define CHILD_COMMAND L"<gait-child>"

/* For starting the program, on top of what the job is allowed. */
static const double START_SECONDS = 1.0;
static const uint64_t START_BYTES = (uint64_t)64 << 20;

enum { PIPE_BYTES = 1 << 20, STATUS_LATE = ERROR_NOT_ENOUGH_QUOTA };

struct gait_child {
    HANDLE pipe, job;
    PROCESS_INFORMATION process;
    double seconds;
    uint64_t bytes;
};

typedef struct {
    uintptr_t job; /* from gait_child_serve, since each run is loaded at another address */
    size_t size;
} request_header;

/* A program that never serves must not be run again. */
static bool serves;

static bool read_whole(HANDLE file, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        DWORD got, piece = size - done < PIPE_BYTES ? (DWORD)(size - done) : PIPE_BYTES;
        if (!ReadFile(file, (char *)bytes + done, piece, &got, NULL) || got == 0) return false;
        done += got;
    }
    return true;
}

static void end_at_once(int status)
{
    TerminateProcess(GetCurrentProcess(), (UINT)status);
}

/* With no debugger, report or dialog. */
static LONG WINAPI on_crash(EXCEPTION_POINTERS *crash)
{
    (void)crash;
    end_at_once(1);
    return EXCEPTION_EXECUTE_HANDLER;
}

void gait_child_serve(void)
{
    serves = true;
    if (wcscmp(GetCommandLineW(), CHILD_COMMAND) != 0) return;
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    SetUnhandledExceptionFilter(on_crash);
    _set_error_mode(_OUT_TO_STDERR);

    /* What a library prints must not land in the pipe. */
    gait_child child = {0};
    HANDLE self = GetCurrentProcess(), input = GetStdHandle(STD_INPUT_HANDLE);
    DuplicateHandle(self, GetStdHandle(STD_OUTPUT_HANDLE), self, &child.pipe, 0, FALSE,
                    DUPLICATE_SAME_ACCESS);
    request_header header;
    gait_win32_redirect(stderr, "NUL");
    if (gait_win32_redirect(stdout, "NUL") && read_whole(input, &header, sizeof header)) {
        void *request = malloc(header.size + 1);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        gait_child_job *job = (gait_child_job *)((uintptr_t)gait_child_serve + header.job);
        if (request && read_whole(input, request, header.size)) job(&child, request, header.size);
        free(request);
    }
    end_at_once(0);
}

static HANDLE make_job(const gait_child *child)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
            JOB_OBJECT_LIMIT_PROCESS_TIME | JOB_OBJECT_LIMIT_PROCESS_MEMORY,
        .BasicLimitInformation.PerProcessUserTimeLimit.QuadPart = (LONGLONG)(child->seconds * 1e7),
        .ProcessMemoryLimit = child->bytes,
    };
    HANDLE job = CreateJobObjectW(NULL, NULL);
    if (job)
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

static bool run_again(gait_child *child, HANDLE request)
{
    gait_wide_path program;
    WCHAR command[] = CHILD_COMMAND;
    /* Otherwise the pointer would show that a program is starting. */
    STARTUPINFOW start = {.dwFlags = STARTF_FORCEOFFFEEDBACK, .hStdInput = request};
    if (!GetModuleFileNameW(NULL, program.text, GAIT_COUNT(program.text)) ||
        !CreatePipe(&child->pipe, &start.hStdOutput, NULL, PIPE_BYTES)) {
        return false;
    }
    bool started = gait_win32_spawn(program.text, command, start,
                                    CREATE_SUSPENDED | DETACHED_PROCESS, &child->process);
    CloseHandle(start.hStdOutput);
    if (!started) {
        CloseHandle(child->pipe);
        return false;
    }
    child->job = make_job(child);
    if (child->job) AssignProcessToJobObject(child->job, child->process.hProcess);
    ResumeThread(child->process.hThread);
    return true;
}

gait_child *gait_child_start(gait_child_job *job, const void *request, size_t size, double seconds,
                             uint64_t bytes)
{
    FILE *file = serves ? gait_file_open_temporary() : NULL;
    if (!file) return NULL;
    HANDLE handle = gait_win32_handle_of(file);
    request_header header = {(uintptr_t)job - (uintptr_t)gait_child_serve, size};
    gait_child *child = malloc(sizeof *child);
    if (child)
        *child = (gait_child){.seconds = seconds + START_SECONDS, .bytes = bytes + START_BYTES};
    bool started = child && gait_win32_write(handle, &header, sizeof header) &&
                   gait_win32_write(handle, request, size) &&
                   SetFilePointer(handle, 0, NULL, FILE_BEGIN) == 0 && run_again(child, handle);
    fclose(file);
    if (started) return child;
    free(child);
    return NULL;
}

bool gait_child_write(gait_child *child, const void *bytes, size_t size)
{
    return gait_win32_write(child->pipe, bytes, size);
}

/* Windows looks at a job's time only every few seconds, and Wine holds it to neither limit. */
static void enforce_limits(const gait_child *child)
{
    PROCESS_MEMORY_COUNTERS memory = {0};
    HANDLE process = child->process.hProcess;
    K32GetProcessMemoryInfo(process, &memory, sizeof memory);
    if (memory.WorkingSetSize > child->bytes) TerminateProcess(process, ERROR_NOT_ENOUGH_MEMORY);
    if (gait_win32_thread_seconds(child->process.hThread) > child->seconds)
        TerminateProcess(process, STATUS_LATE);
}

/* An unnamed pipe cannot be waited on. */
bool gait_child_wait(gait_child *child, double seconds)
{
    for (double end = gait_clock() + seconds;; gait_sleep(0.001)) {
        DWORD waiting = 0;
        if (!PeekNamedPipe(child->pipe, NULL, 0, NULL, &waiting, NULL) || waiting > 0) return true;
        if (gait_clock() >= end) break;
    }
    enforce_limits(child);
    return false;
}

bool gait_child_read(gait_child *child, void *bytes, size_t size)
{
    return read_whole(child->pipe, bytes, size);
}

bool gait_child_end(gait_child *child)
{
    DWORD status = 0;
    HANDLE process = child->process.hProcess;
    bool late = gait_win32_thread_seconds(child->process.hThread) > child->seconds;
    GetExitCodeProcess(process, &status);
    TerminateProcess(process, 1);
    CloseHandle(process);
    CloseHandle(child->process.hThread);
    CloseHandle(child->pipe);
    if (child->job) CloseHandle(child->job);
    free(child);
    return late || status == STATUS_LATE;
}
