// Four corners of a cell are worked out at once, one in each lane of a vector.
#include "base/noise.h"

#include <math.h>

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef uint32_t Hashes __attribute__((vector_size(16)));

static const uint32_t AXIS_FACTORS[] = {0x8da6b343, 0xd8163841, 0xcb1ab31f, 0x9e3779b1};

ALWAYS_INLINE int32_t round_down(double value) {
    int32_t whole = (int32_t)value;
    return whole - (value < whole);
}

ALWAYS_INLINE Hashes scramble(Hashes hashes) {
    return (hashes ^ hashes >> 15) * 0x2c1b3c6d;
}

// Lanes of `value` where the mask is set, and 0 elsewhere.
ALWAYS_INLINE Floats keep(Ints mask, Floats value) {
    return (Floats)(mask & (Ints)value);
}

// A part of a gradient: the axis's own bits of the hash give it a sign, and a size from 0.5 to 1.
ALWAYS_INLINE Floats gradient(Hashes hashes, int axis) {
    Hashes bits = hashes << (5 * axis);
    return (Floats)((bits & 0x80000000) | (bits >> 8 & 0x780000) | 0x3f000000);
}

typedef struct Cell {
    // The point, from the first corner.
    float offsets[4];
    // For each axis, how many others have a larger offset. Corner n has moved along those below n.
    int32_t ranks[4];
    uint32_t hash;
} Cell;

ALWAYS_INLINE Floats from_corners(const Cell *cell, Ints corners, int count, float unskew) {
    Floats shift = __builtin_convertvector(corners, Floats) * unskew;
    Hashes hashes = (Hashes){0} + cell->hash;
    Floats offsets[4];
    for (int axis = 0; axis < count; axis++) {
        Ints has_moved = corners > cell->ranks[axis];
        offsets[axis] = cell->offsets[axis] + shift - keep(has_moved, (Floats){1, 1, 1, 1});
        hashes += (Hashes)has_moved & AXIS_FACTORS[axis];
    }
    hashes = scramble(hashes);
    Floats reach = (Floats){0} + 0.5F;
    Floats slope = {0};
    for (int axis = 0; axis < count; axis++) {
        reach -= offsets[axis] * offsets[axis];
        slope += offsets[axis] * gradient(hashes, axis);
    }
    reach = keep((reach > 0) & (corners <= count), reach * reach);
    return reach * reach * slope;
}

// `gain` brings the largest sum that the gradients can give to just under 0.5.
ALWAYS_INLINE double simplex(const double *point, int count, double gain) {
    double skew = (sqrt(count + 1) - 1) / count;
    double unskew = skew / (1 + count * skew);
    double total = point[0];
    for (int axis = 1; axis < count; axis++) {
        total += point[axis];
    }
    Cell cell = {.hash = 0x7f4a7c15};
    float inside[4];
    float inside_total = 0;
    for (int axis = 0; axis < count; axis++) {
        double skewed = point[axis] + total * skew;
        int32_t whole = round_down(skewed);
        inside[axis] = (float)(skewed - whole);
        inside_total += inside[axis];
        cell.hash += (uint32_t)whole * AXIS_FACTORS[axis];
    }
    for (int axis = 0; axis < count; axis++) {
        cell.offsets[axis] = inside[axis] - inside_total * (float)unskew;
        for (int other = 0; other < axis; other++) {
            int is_larger = inside[axis] > inside[other];
            cell.ranks[other] += is_larger;
            cell.ranks[axis] += 1 - is_larger;
        }
    }
    Floats parts = from_corners(&cell, (Ints){0, 1, 2, 3}, count, (float)unskew);
    if (count == 4) {
        parts += from_corners(&cell, (Ints){4, 5, 5, 5}, count, (float)unskew);
    }
    return 0.5 + gain * ((parts[0] + parts[1]) + (parts[2] + parts[3]));
}

double noise_2d(double x, double y) {
    return simplex((double[]){x, y}, 2, 36);
}

double noise_3d(double x, double y, double z) {
    return simplex((double[]){x, y, z}, 3, 32);
}

double noise_4d(double x, double y, double z, double w) {
    return simplex((double[]){x, y, z, w}, 4, 27);
}
