// A fused game is the runtime followed by an archive. `cgame fuse` writes the archive's place into
// a record inside the runtime, so bytes that others append later do no harm.
#pragma once

#include "base/api.h"

ENGINE typedef struct FusedRecord {
    // Occurs once in the executable, which is how `cgame fuse` finds the record.
    char signature[32];
    // Both 0 in the plain runtime.
    int64_t offset;
    int64_t size;
    // "linux" or "windows" in a portable runtime, and empty in one that needs shared libraries.
    char portable_for[16];
    // Runtimes with the same sources have the same systems, and with the same LuaJIT, its bytecode.
    char sources[32];
    char luajit[64];
} FusedRecord;

ENGINE const FusedRecord *fused_record(void);
