#include "platform/process.h"

#include "base/error.h"
#include "platform/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    // What Windows keeps of the stack for the handler of its overflow.
    HANDLER_STACK_SIZE = 1 << 16
};

static atomic_bool is_interrupted;
static atomic_bool was_noticed;
static bool has_stderr;

// LuaJIT does not limit recursion that passes through C, as in string.gsub or coroutine.wrap.
static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    if (exception->ExceptionRecord->ExceptionCode == EXCEPTION_STACK_OVERFLOW) {
        fputs(PROCESS_STACK_OVERFLOW, stderr);
        TerminateProcess(GetCurrentProcess(), 1);
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

// A program that opens no console gets only the streams that were redirected for it. The others
// go to the console that it was started from, if there is one.
static bool connect_stream(FILE *stream, bool has_console) {
    bool is_connected = _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0;
    if (is_connected) {
        _setmode(_fileno(stream), _O_BINARY);
    } else if (has_console) {
        is_connected = freopen("CONOUT$", "w", stream) != NULL;
    }
    // What a script printed must not be lost, and Windows has no line buffering.
    setvbuf(stream, NULL, _IONBF, 0);
    return is_connected;
}

static void keep_stack_for_handler(void) {
    SetThreadStackGuarantee(&(ULONG){HANDLER_STACK_SIZE});
    // Wine keeps that promise only if a guard page comes before the stack's last. On Windows this
    // page is not committed yet, and stays as it is.
    ULONG_PTR bottom;
    ULONG_PTR top;
    GetCurrentThreadStackLimits(&bottom, &top);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows gives the address as a number
    void *page = (void *)(bottom + 2 * HANDLER_STACK_SIZE);
    VirtualProtect(page, 1, PAGE_READWRITE | PAGE_GUARD, &(DWORD){0});
}

void process_start(void) {
    bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    connect_stream(stdout, has_console);
    has_stderr = connect_stream(stderr, has_console);
    keep_stack_for_handler();
    AddVectoredExceptionHandler(1, on_exception);
}

// Runs on a thread of its own. When it returns false, Windows ends the process.
static BOOL WINAPI on_interrupt(DWORD event) {
    (void)event;
    is_interrupted = true;
    Sleep(PROCESS_SECONDS_TO_NOTICE * 1000);
    Sleep(was_noticed ? PROCESS_SECONDS_TO_SAVE * 1000 : 0);
    return FALSE;
}

void process_catch_interrupts(void) {
    SetConsoleCtrlHandler(on_interrupt, TRUE);
}

bool process_is_interrupted(void) {
    if (is_interrupted) {
        was_noticed = true;
    }
    return was_noticed;
}

void process_end_if_interrupted(void) {
    if (is_interrupted) {
        exit((int)CONTROL_C_EXIT);
    }
}

void process_alert(const char *message) {
    wchar_t *wide = has_stderr ? NULL : wide_from_text(message);
    if (wide) {
        MessageBoxW(NULL, wide, NULL, MB_OK | MB_ICONERROR);
    }
    free(wide);
}

// Windows gives large pages only to users with a special right.
void process_prefer_huge_pages(void *memory, size_t size) {
    (void)memory;
    (void)size;
}

const char *process_executable(void) {
    static char *path;
    if (!path) {
        WidePath wide = {0};
        GetModuleFileNameW(NULL, wide.units, COUNT_OF(wide.units));
        path = wide_to_text(wide.units);
    }
    return path ? path : "";
}

// The commands that start others are for making games, which the Windows runtime only plays.
int process_run_self(const char **arguments) {
    error_set("`cgame %s` runs only on Linux", arguments[1]);
    return -1;
}

void process_keep_freed_memory(void) {
    // Windows' heap has no such setting.
}
