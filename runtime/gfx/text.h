// Lays UTF-8 text out in lines, to draw or to measure.
#pragma once

#include "gfx/batch.h"
#include "gfx/typeface.h"

// Draws text with its top left at the transform's origin.
bool text_draw(Font *font, const char *text, size_t length, const Affine *transform, Tint tint);

// The width of the longest line.
bool text_measure(Font *font, const char *text, size_t length, double *width);
