// What the readers of sprite sheets make: frames on pages, and clips that play them.
#pragma once

#include "base/array.h"
#include "base/path.h"

enum {
    SHEET_FRAME_LIMIT = 1 << 16,
    // Of the steps, events and slice keys of a sheet, each.
    SHEET_ITEM_LIMIT = 1 << 20,
    SHEET_REPEAT_LIMIT = 65535,
    SHEET_SIDE_LIMIT = 65535,
    // Seconds for one frame.
    SHEET_DURATION_LIMIT = 3600,
};

#define SHEET_USUAL_DURATION 0.1

typedef struct PixelRect {
    int x, y, width, height;
} PixelRect;

// A picture that holds frames: an image's path, or else its pixels.
typedef struct SheetPage {
    const char *path;
    int width, height;
    // Red, green, blue and alpha bytes, not premultiplied.
    uint8_t *pixels;
} SheetPage;

typedef struct SheetFrame {
    // NULL if it has only its number.
    const char *name;
    uint32_t page;
    // Where its pixels lie on the page. The size is that of the upright frame.
    PixelRect area;
    // Whether the page has it turned a quarter clockwise.
    bool is_turned;
    // Where those pixels lie in the untrimmed frame, and that frame's size.
    int offset_x, offset_y;
    int full_width, full_height;
    double pivot[2];
} SheetFrame;

// One showing of a frame.
typedef struct SheetStep {
    uint32_t frame;
    // The first of its events, from 1; 0 for none.
    uint32_t event;
    double duration;
    // The sum of the durations of all the steps before it.
    double start;
} SheetStep;

typedef struct SheetEvent {
    const char *name;
    uint32_t next;
} SheetEvent;

// In the order of Aseprite's numbers for them.
typedef enum ClipDirection {
    CLIP_FORWARD,
    CLIP_REVERSE,
    CLIP_PING_PONG,
    CLIP_PING_PONG_REVERSE,
} ClipDirection;

typedef struct SheetClip {
    const char *name;
    uint32_t first_step;
    // At least 1.
    uint32_t step_count;
    ClipDirection direction;
    // How often it plays, where each way of a ping-pong counts as once. 0 is without end.
    int repeats;
    // The clip that follows it, or NULL.
    const char *next;
} SheetClip;

// A named rectangle, from a frame until the next key of that name.
typedef struct SliceKey {
    const char *name;
    uint32_t frame;
    PixelRect bounds;
} SliceKey;

typedef enum SheetPart {
    SHEET_PART_FRAME,
    SHEET_PART_CLIP,
    SHEET_PART_SLICE,
} SheetPart;

typedef struct SheetName SheetName;

// A zeroed one is empty. The strings in it are those of sheet_data_keep.
typedef struct SheetData {
    ARRAY(SheetPage) pages;
    ARRAY(SheetFrame) frames;
    // One for each frame, in order, and then those of the clips that list their frames.
    ARRAY(SheetStep) steps;
    ARRAY(SheetEvent) events;
    ARRAY(SheetClip) clips;
    // The keys of one slice are neighbours.
    ARRAY(SliceKey) slices;
    ARRAY(SheetName) names;
    ARRAY(char *) strings;
} SheetData;

void sheet_data_free(SheetData *data);

// A copy of the text that lasts as long as the sheet, or NULL with an error.
const char *sheet_data_keep(SheetData *data, const char *text, size_t length);

// Each of these copies the names that it is given. Add all frames before any other step.

// On success the sheet takes over the page's pixels.
bool sheet_data_add_page(SheetData *data, SheetPage page);
bool sheet_data_add_frame(SheetData *data, SheetFrame frame, double duration);
bool sheet_data_add_step(SheetData *data, SheetStep step);
bool sheet_data_add_clip(SheetData *data, SheetClip clip);
bool sheet_data_add_slice(SheetData *data, SliceKey key);

// `name` is a result of sheet_data_keep, which may be a failure.
bool sheet_data_add_event(SheetData *data, uint32_t step, const char *name);

// Adds a clip of the frames `from` to `to`, counted from 0, which may be added later.
bool sheet_data_add_tag(SheetData *data, SheetClip clip, int from, int to);

// Fails unless there are frames for all the clips so far, which must be tags.
bool sheet_data_check_tags(const SheetData *data);

// Makes the names added so far known to sheet_data_find.
bool sheet_data_index(SheetData *data);

// The index of the first frame, clip or slice key of that name, or -1.
int sheet_data_find(const SheetData *data, SheetPart part, const char *name);

// An untrimmed frame on the last page.
SheetFrame sheet_data_plain_frame(const SheetData *data, PixelRect area);

// Reads a direction as Aseprite's JSON spells it.
bool sheet_direction_from_name(const char *name, ClipDirection *direction);

// Orders names that differ only in a number, so that "walk10" follows "walk9".
int sheet_compare_numbered(const char *a, const char *b);
