// Sprite sheets: frames, each of which is an image, and the clips that play them.
#pragma once

#include "formats/sheet/sheet_data.h"
#include "gfx/picture.h"

// Frames, each of which is an image, and the clips that play them.
ASSET(Sheet, sheet);

struct Sheet {
    Asset asset;
    SheetData data;
    // The clip of all the frames, which has no name.
    SheetClip whole;
    // The sheet is a user of each. They know nothing of the sheet, and may outlast it.
    Image **frames;
};

// Loads an Aseprite file, an atlas's JSON or XML, or a sheet that was defined under that name.
API Sheet *sheet_load(Sheet *path);

// How many frames the sheet has.
API int sheet_get_frame_count(Sheet *sheet);

// Whether the sheet has a clip of that name.
API bool sheet_has_clip(Sheet *sheet, const char *name);

// The seconds that all the frames take; or a clip, of which an endless one counts one round.
API Status sheet_get_duration(Sheet *sheet, const char *clip OR(NULL), double *seconds);

// Whether the path is that of a kind of sheet, or a name that was defined.
bool sheet_is_named(const char *path);

// The clip of that name, or the whole sheet for NULL. NULL with an error.
const SheetClip *sheet_find_clip(const Sheet *sheet, const char *name);

// The image of a frame's name, a slice's name or a frame's number, cached by `key`.
// NULL stands for the first frame.
Image *sheet_open_part(Sheet *sheet, const char *part, const char *key);

// The rest is for lua/systems/sheet.lua. Frames and clips count from 0.

// Keeps a definition's JSON under a name, if it loads.
ENGINE Sheet *sheet_define(const char *name, const char *text);

// From now on a name may be defined in another way, since the script that did so has been edited.
ENGINE void sheet_allow_redefining(void);

// -1 if there is none.
ENGINE int sheet_frame_named(const Sheet *sheet, const char *name);

ENGINE Image *sheet_frame_image(const Sheet *sheet, int frame);
ENGINE const char *sheet_frame_name(const Sheet *sheet, int frame);
ENGINE const double *sheet_frame_pivot(const Sheet *sheet, int frame);

// NULL past the last.
ENGINE const char *sheet_clip_name(const Sheet *sheet, int clip);

// Gives x, y, width and height. False if the frame has no such slice.
ENGINE bool sheet_slice_bounds(const Sheet *sheet, const char *name, int frame, int *bounds);
