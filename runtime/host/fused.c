#include "host/fused.h"

#include <luajit.h>

// Not static or const: the compiler must not assume that it keeps these values.
FusedRecord fused_record_in_file = {
    .signature = "\x01 cgame: the fused game is at \x01",
    .portable_for = PORTABLE_FOR,
    .sources = SOURCES_CHECKSUM,
    .luajit = LUAJIT_VERSION,
};

const FusedRecord *fused_record(void) {
    return &fused_record_in_file;
}
