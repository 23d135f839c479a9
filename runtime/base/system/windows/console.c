#include "base/system/windows/console.h"

#include "base/system/windows/win32.h"
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

enum { PIECE = 4096, DRAIN_MILLISECONDS = 2000 };

static struct {
    HANDLE screen, pipe, thread;
    bool has_stream[2];
} console;

static FILE *stream_at(size_t index)
{
    return index == 0 ? stdout : stderr;
}

/* How many of the bytes are left when a character that is cut at the end is taken off. */
static DWORD whole_characters(const char *bytes, DWORD size)
{
    for (DWORD back = 1; back <= 3 && back <= size; back++) {
        uint8_t byte = (uint8_t)bytes[size - back];
        DWORD length = byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : byte >= 0xc0 ? 2 : 1;
        if ((byte & 0xc0) != 0x80) return length > back ? size - back : size;
    }
    return size;
}

static DWORD WINAPI show_output(void *unused)
{
    (void)unused;
    char bytes[PIECE];
    WCHAR wide[PIECE];
    DWORD kept = 0, got, written;
    while (ReadFile(console.pipe, bytes + kept, PIECE - kept, &got, NULL)) {
        DWORD whole = whole_characters(bytes, kept + got);
        int count = MultiByteToWideChar(CP_UTF8, 0, bytes, (int)whole, wide, PIECE);
        WriteConsoleW(console.screen, wide, (DWORD)count, &written, NULL);
        kept += got - whole;
        memmove(bytes, bytes + whole, kept);
    }
    return 0;
}

void gait_console_open(void)
{
    for (size_t i = 0; i < 2; i++) {
        console.has_stream[i] = GetConsoleMode(gait_win32_handle_of(stream_at(i)), &(DWORD){0});
    }
    HANDLE input;
    if (!(console.has_stream[0] || console.has_stream[1]) ||
        !CreatePipe(&console.pipe, &input, NULL, PIECE)) {
        return;
    }
    console.screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                 FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    console.thread = CreateThread(NULL, 0, show_output, NULL, 0, NULL);
    int number = _open_osfhandle((intptr_t)input, _O_BINARY);
    for (size_t i = 0; i < 2 && console.thread; i++) {
        if (!console.has_stream[i]) continue;
        _dup2(number, _fileno(stream_at(i)));
        setvbuf(stream_at(i), NULL, _IONBF, 0);
    }
    _close(number);
    atexit(gait_console_close);
}

void gait_console_close(void)
{
    if (!console.thread) return;
    for (size_t i = 0; i < 2; i++) {
        if (console.has_stream[i]) gait_win32_redirect(stream_at(i), "NUL");
    }
    /* Not for ever: a program that we started may still hold the pipe. */
    WaitForSingleObject(console.thread, DRAIN_MILLISECONDS);
    CloseHandle(console.thread);
    console.thread = NULL;
}
