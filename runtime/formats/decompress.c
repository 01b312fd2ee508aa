#include "formats/decompress.h"

#include "base/error.h"

#include <limits.h>
#include <zstd.h>
#include <zstd_errors.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    // Added to the window's size, it makes zlib tell the two wrappers apart.
    ZLIB_OR_GZIP = 32,
    // The most that each format can make of one byte.
    ZLIB_RATIO = 1032,
    ZSTD_RATIO = 32768,
};

static bool wrong_size(const char *comparison, size_t size) {
    return error_set("the compressed data holds %s than the %zu bytes expected", comparison, size);
}

static bool damaged(const char *reason) {
    return error_set("the compressed data is damaged: %s", reason);
}

static bool from_zlib(const void *input, size_t input_size, void *output, size_t output_size) {
    if (input_size > UINT_MAX || output_size > UINT_MAX) {
        return error_set("the compressed data is larger than the limit of 4 GiB");
    }
    z_stream stream = {
        .next_in = input,
        .avail_in = (uInt)input_size,
        .next_out = output,
        .avail_out = (uInt)output_size,
    };
    if (inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP) != Z_OK) {
        return error_set("out of memory");
    }
    int status = inflate(&stream, Z_FINISH);
    const char *reason = stream.msg ? stream.msg : "it ends early";
    inflateEnd(&stream);
    if (status == Z_STREAM_END) {
        return stream.avail_out == 0 || wrong_size("less", output_size);
    }
    bool overflows = status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0;
    return overflows ? wrong_size("more", output_size) : damaged(reason);
}

static bool from_zstd(const void *input, size_t input_size, void *output, size_t output_size) {
    size_t size = ZSTD_decompress(output, output_size, input, input_size);
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return wrong_size("more", output_size);
    }
    if (ZSTD_isError(size)) {
        return damaged(ZSTD_getErrorName(size));
    }
    return size == output_size || wrong_size("less", output_size);
}

bool decompress(Compression compression, const void *input, size_t input_size, void *output,
                size_t output_size) {
    return compression == COMPRESSION_ZSTD ? from_zstd(input, input_size, output, output_size)
                                           : from_zlib(input, input_size, output, output_size);
}

bool decompress_could_fill(Compression compression, size_t input_size, size_t output_size) {
    size_t ratio = compression == COMPRESSION_ZSTD ? ZSTD_RATIO : ZLIB_RATIO;
    return output_size / ratio <= input_size || wrong_size("less", output_size);
}
