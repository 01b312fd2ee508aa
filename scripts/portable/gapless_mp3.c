// SDL_mixer's dr_mp3 backend, made to play as mpg123 does in the dynamic build: without the silence
// that an encoder adds at both ends, which would break a loop, and with quick seeks.
// Versions that lack this backend, or have dr_mp3 0.7, trim by themselves.
#if __has_include("music_drmp3.c")

#define DR_MP3_NO_STDIO
#define DR_MP3_IMPLEMENTATION
#include "dr_libs/dr_mp3.h"

#if DRMP3_VERSION_MINOR < 7

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    DECODER_DELAY = 529,
    // What a frame's samples depend on lies within this many before it.
    WARM_UP = 4 * DRMP3_MAX_PCM_FRAMES_PER_MP3_FRAME,
    FIRST_BYTES = 4096,
    HAS_FRAME_COUNT = 1,
    HAS_SIZE = 2,
    HAS_INDEX = 4,
    HAS_QUALITY = 8,
    // Where an encoder's own tag holds its delay and its padding, 12 bits each.
    ENCODER_GAPS = 21,
};

// With the fields of drmp3 that the backend reads.
typedef struct Gapless {
    drmp3_uint32 channels, sampleRate;
    drmp3_uint64 currentPCMFrame;
    drmp3 whole;
    // The part of the whole that was recorded.
    drmp3_uint64 start, length;
} Gapless;

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

// Encoders describe the stream in a first frame that holds no sound.
static void read_description(Gapless *mp3, const uint8_t *frame) {
    bool is_mpeg1 = frame[1] & 8;
    bool is_mono = frame[3] >> 6 == 3;
    const uint8_t *tag = frame + 4 + (is_mpeg1 ? (is_mono ? 17 : 32) : (is_mono ? 9 : 17));
    if (memcmp(tag, "Xing", 4) != 0 && memcmp(tag, "Info", 4) != 0) {
        return;
    }
    uint64_t frame_length = is_mpeg1 ? 1152 : 576;
    uint32_t fields = big_endian(tag + 4);
    const uint8_t *encoder = tag + 8 + (fields & HAS_FRAME_COUNT ? 4 : 0) +
                             (fields & HAS_SIZE ? 4 : 0) + (fields & HAS_INDEX ? 100 : 0) +
                             (fields & HAS_QUALITY ? 4 : 0);
    uint32_t gaps = encoder[0] ? big_endian(encoder + ENCODER_GAPS) >> 8 : 0;
    uint32_t delay = gaps >> 12;
    uint32_t padding = gaps & 0xfff;
    uint64_t coded = fields & HAS_FRAME_COUNT ? big_endian(tag + 8) * frame_length : 0;
    mp3->start = frame_length + delay + DECODER_DELAY;
    mp3->length = coded > delay + padding ? coded - delay - padding : mp3->length;
}

static drmp3_bool32 gapless_seek(Gapless *mp3, drmp3_uint64 position) {
    drmp3 *whole = &mp3->whole;
    mp3->currentPCMFrame = DRMP3_MIN(position, mp3->length);
    drmp3_uint64 goal = mp3->start + mp3->currentPCMFrame;
    drmp3_seek_to_start_of_stream(whole);
    for (drmp3_uint32 skipped = 1; skipped > 0 && whole->currentPCMFrame + WARM_UP < goal;) {
        skipped = drmp3_decode_next_frame_ex(whole, NULL);
        whole->currentPCMFrame += skipped;
        whole->pcmFramesRemainingInMP3Frame = 0;
    }
    return drmp3_seek_to_pcm_frame(whole, goal);
}

static drmp3_bool32 gapless_init(Gapless *mp3, drmp3_read_proc read, drmp3_seek_proc seek,
                                 void *file, const drmp3_allocation_callbacks *allocator) {
    *mp3 = (Gapless){.length = INT64_MAX};
    // The rest stays zero, for a description that is cut off.
    uint8_t bytes[2 * FIRST_BYTES] = {0};
    size_t size = read(file, bytes, FIRST_BYTES);
    size_t first = 0;
    while (first < size && !drmp3_hdr_valid(bytes + first)) {
        first++;
    }
    read_description(mp3, bytes + first);
    if (!seek(file, 0, drmp3_seek_origin_start) ||
        !drmp3_init(&mp3->whole, read, seek, file, allocator)) {
        return DRMP3_FALSE;
    }
    mp3->channels = mp3->whole.channels;
    mp3->sampleRate = mp3->whole.sampleRate;
    gapless_seek(mp3, 0);
    return DRMP3_TRUE;
}

static drmp3_uint64 gapless_read(Gapless *mp3, drmp3_uint64 wanted, drmp3_int16 *samples) {
    wanted = DRMP3_MIN(wanted, mp3->length - mp3->currentPCMFrame);
    drmp3_uint64 count = drmp3_read_pcm_frames_s16(&mp3->whole, wanted, samples);
    mp3->currentPCMFrame += count;
    return count;
}

static drmp3_uint64 gapless_length(Gapless *mp3) {
    drmp3_uint64 count = drmp3_get_pcm_frame_count(&mp3->whole);
    return count > mp3->start ? DRMP3_MIN(count - mp3->start, mp3->length) : 0;
}

#define drmp3 Gapless
#define drmp3_init gapless_init
#define drmp3_uninit(mp3) drmp3_uninit(&(mp3)->whole)
#define drmp3_read_pcm_frames_s16 gapless_read
#define drmp3_seek_to_pcm_frame gapless_seek
#define drmp3_get_pcm_frame_count gapless_length

#endif

#include "music_drmp3.c"

#endif
