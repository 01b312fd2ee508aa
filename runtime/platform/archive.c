#include "platform/archive.h"

#include "base/error.h"
#include "base/map.h"
#include "base/memory.h"
#include "base/path.h"

#include <SDL.h>
#include <physfs.h>
#include <unzip.h>
#include <zlib.h>

enum {
    // A zip file starts with its first entry's header, which its name follows.
    FIRST_NAME_OFFSET = 30
};

// An open window on the archive's bytes.
typedef struct Slice {
    PHYSFS_Io io;
    SDL_RWops *file;
    int64_t position;
} Slice;

static char *archive_path;
static int64_t archive_offset;
static int64_t archive_size;
static Map checksums;

static PHYSFS_Io *slice_open(PHYSFS_Io *original);

static PHYSFS_sint64 slice_read(PHYSFS_Io *io, void *buffer, PHYSFS_uint64 size) {
    Slice *slice = io->opaque;
    size_t wanted = SDL_min(size, (uint64_t)(archive_size - slice->position));
    int64_t count = (int64_t)SDL_RWread(slice->file, buffer, 1, wanted);
    slice->position += count;
    return count;
}

static int slice_seek(PHYSFS_Io *io, PHYSFS_uint64 position) {
    Slice *slice = io->opaque;
    if (position > (uint64_t)archive_size) {
        PHYSFS_setErrorCode(PHYSFS_ERR_CORRUPT);
        return 0;
    }
    slice->position = (int64_t)position;
    return SDL_RWseek(slice->file, archive_offset + slice->position, RW_SEEK_SET) >= 0;
}

static PHYSFS_sint64 slice_tell(PHYSFS_Io *io) {
    return ((Slice *)io->opaque)->position;
}

static PHYSFS_sint64 slice_length(PHYSFS_Io *io) {
    (void)io;
    return archive_size;
}

static void slice_close(PHYSFS_Io *io) {
    Slice *slice = io->opaque;
    SDL_RWclose(slice->file);
    memory_free(slice);
}

static PHYSFS_Io *slice_open(PHYSFS_Io *original) {
    (void)original;
    SDL_RWops *file = SDL_RWFromFile(archive_path, "rb");
    Slice *slice = file ? memory_new(sizeof *slice) : NULL;
    if (!slice) {
        if (file) {
            SDL_RWclose(file);
        }
        PHYSFS_setErrorCode(PHYSFS_ERR_IO);
        return NULL;
    }
    slice->file = file;
    slice->io = (PHYSFS_Io){.opaque = slice,
                            .read = slice_read,
                            .seek = slice_seek,
                            .tell = slice_tell,
                            .length = slice_length,
                            .duplicate = slice_open,
                            .destroy = slice_close};
    slice_seek(&slice->io, 0);
    return &slice->io;
}

// minizip reads the directory through a slice that it borrows.

static voidpf unzip_open(voidpf io, const void *name, int mode) {
    (void)name;
    (void)mode;
    return io;
}

static uLong unzip_read(voidpf io, voidpf stream, void *buffer, uLong size) {
    (void)stream;
    return (uLong)slice_read(io, buffer, size);
}

static ZPOS64_T unzip_tell(voidpf io, voidpf stream) {
    (void)stream;
    return (ZPOS64_T)slice_tell(io);
}

static long unzip_seek(voidpf io, voidpf stream, ZPOS64_T offset, int origin) {
    if (origin != ZLIB_FILEFUNC_SEEK_SET) {
        offset +=
            origin == ZLIB_FILEFUNC_SEEK_END ? (ZPOS64_T)archive_size : unzip_tell(io, stream);
    }
    return slice_seek(io, offset) ? 0 : -1;
}

static int unzip_succeed(voidpf io, voidpf stream) {
    (void)io;
    (void)stream;
    return 0;
}

static bool read_checksums(PHYSFS_Io *io) {
    zlib_filefunc64_def functions = {.opaque = io,
                                     .zopen64_file = unzip_open,
                                     .zread_file = unzip_read,
                                     .ztell64_file = unzip_tell,
                                     .zseek64_file = unzip_seek,
                                     .zclose_file = unzip_succeed,
                                     .zerror_file = unzip_succeed};
    unzFile zip = unzOpen2_64(archive_path, &functions);
    int status = zip ? unzGoToFirstFile(zip) : UNZ_BADZIPFILE;
    while (status == UNZ_OK) {
        unz_file_info64 info;
        char name[2 * PATH_SIZE] = "";
        status = unzGetCurrentFileInfo64(zip, &info, name, sizeof name - 1, NULL, 0, NULL, 0);
        char normal[PATH_SIZE];
        bool is_file = name[0] && !strchr("/\\", name[strlen(name) - 1]);
        if (status == UNZ_OK && is_file && path_normalize(name, normal) &&
            !map_set(&checksums, normal, (uint32_t)info.crc)) {
            status = UNZ_INTERNALERROR;
        }
        status = status == UNZ_OK ? unzGoToNextFile(zip) : status;
    }
    unzClose(zip);
    return status == UNZ_END_OF_LIST_OF_FILE;
}

bool archive_mount(const char *path, int64_t offset, int64_t size) {
    archive_path = memory_copy_string(path);
    archive_offset = offset;
    PHYSFS_Io *io = archive_path ? slice_open(NULL) : NULL;
    if (!io) {
        return error_set("it can't be read");
    }
    int64_t available = offset < 0 ? -1 : SDL_RWsize(((Slice *)io->opaque)->file) - offset;
    archive_size = size < 0 ? available : size;
    if (archive_size > available) {
        slice_close(io);
        return error_set("the game's data is cut off: the file was truncated or stripped");
    }
    if (!read_checksums(io) || !slice_seek(io, 0) || !PHYSFS_mountIo(io, "game.zip", NULL, 0)) {
        slice_close(io);
        return error_set("the archive is damaged, or is not a zip file");
    }
    return true;
}

bool archive_has_file(const char *entry) {
    return map_find(&checksums, entry) != NULL;
}

bool archive_begins_with(const char *entry) {
    char found[PATH_SIZE];
    size_t length = SDL_min(strlen(entry), sizeof found);
    PHYSFS_Io *io = slice_open(NULL);
    bool is_first = io && slice_seek(io, FIRST_NAME_OFFSET) &&
                    slice_read(io, found, length) == (PHYSFS_sint64)length &&
                    memcmp(found, entry, length) == 0;
    if (io) {
        slice_close(io);
    }
    return is_first;
}

bool archive_is_intact(const char *entry, const void *bytes, size_t size) {
    const uint32_t *expected = map_find(&checksums, entry);
    return !expected || *expected == archive_checksum(bytes, size);
}

uint32_t archive_checksum(const void *bytes, size_t size) {
    return archive_extend_checksum(0, bytes, size);
}

uint32_t archive_extend_checksum(uint32_t earlier, const void *bytes, size_t size) {
    return (uint32_t)crc32_z(earlier, bytes, size);
}
