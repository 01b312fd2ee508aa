#include "platform/windows/wide.h"

#include "base/error.h"

#include <stdlib.h>
#include <wchar.h>

wchar_t *wide_from_text(const char *text) {
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = calloc((size_t)count + 1, sizeof *wide);
    if (wide) {
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    }
    return wide;
}

char *wide_to_text(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = calloc((size_t)size + 1, 1);
    if (text) {
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    }
    return text;
}

WidePath wide_path(const char *path) {
    WidePath result = {0};
    wchar_t full[DISK_PATH_SIZE - sizeof "\\\\?\\UNC"];
    wchar_t *given = wide_from_text(path);
    DWORD length = given ? GetFullPathNameW(given, COUNT_OF(full), full, NULL) : 0;
    free(given);
    if (length == 0 || length >= COUNT_OF(full)) {
        return result;
    }
    if (full[0] != L'\\') {
        wcscat(wcscpy(result.units, L"\\\\?\\"), full);
    } else if (full[2] != L'?' && full[2] != L'.') {
        wcscat(wcscpy(result.units, L"\\\\?\\UNC"), full + 1);
    } else {
        wcscpy(result.units, full);
    }
    return result;
}

bool wide_fail(const char *what, const char *path) {
    wchar_t wide_reason[512] = L"";
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   NULL, GetLastError(), 0, wide_reason, COUNT_OF(wide_reason), NULL);
    char *reason = wide_to_text(wide_reason);
    error_set("%s '%s': %s", what, path, reason ? reason : "out of memory");
    free(reason);
    return false;
}
