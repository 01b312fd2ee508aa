#include "host/fused.h"

// Not static or const: the compiler must not assume that it keeps these values.
FusedRecord fused_record_in_file = {.signature = "\x01 cgame: the fused game is at \x01"};

const FusedRecord *fused_record(void) {
    return &fused_record_in_file;
}
