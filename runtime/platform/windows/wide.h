// Between the engine's UTF-8 and the UTF-16 of Windows.
#pragma once

#include "platform/disk.h"

#include <windows.h>

// For free(). NULL if memory runs out.
wchar_t *wide_from_text(const char *text);
char *wide_to_text(const wchar_t *wide);

typedef struct WidePath {
    wchar_t units[DISK_PATH_SIZE];
} WidePath;

// A native path, made absolute, in the form that may be longer than 260 characters.
// Empty if there is no such form, so that the call that gets it fails.
WidePath wide_path(const char *path);

// Records "what 'path': why", with the reason that the last call to Windows gave. Returns false.
bool wide_fail(const char *what, const char *path);
