#include "platform/archive_writer.h"

#include "base/error.h"

#include <errno.h>
#include <string.h>
#include <zip.h>

enum {
    NAMES_ARE_UTF8 = 1 << 11,
    // Unzip programs honour that flag for entries made on Unix.
    MADE_ON_UNIX = 3 << 8,
    MEMORY_LEVEL = 8,
};

static const uLong READABLE_FILE = 0100644UL << 16;

static zipFile zip;

static bool check(bool succeeded) {
    return succeeded || error_set("%s", strerror(errno));
}

Status archive_writer_open(const char *path) {
    zip = zipOpen64(path, APPEND_STATUS_CREATE);
    return check(zip != NULL);
}

Status archive_writer_add(const char *name, const void *bytes, size_t size, bool compress) {
    zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}, .external_fa = READABLE_FILE};
    int opened =
        zipOpenNewFileInZip4_64(zip, name, &info, NULL, 0, NULL, 0, NULL, compress ? Z_DEFLATED : 0,
                                compress ? Z_DEFAULT_COMPRESSION : 0, 0, -MAX_WBITS, MEMORY_LEVEL,
                                Z_DEFAULT_STRATEGY, NULL, 0, MADE_ON_UNIX, NAMES_ARE_UTF8, 0);
    return check(opened == ZIP_OK && zipWriteInFileInZip(zip, bytes, (unsigned)size) == ZIP_OK &&
                 zipCloseFileInZip(zip) == ZIP_OK);
}

Status archive_writer_close(void) {
    int closed = zip ? zipClose(zip, NULL) : ZIP_OK;
    zip = NULL;
    return check(closed == ZIP_OK);
}
