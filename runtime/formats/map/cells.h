// A layer's cells: a sparse grid of numbers, kept in square chunks. A zeroed one is empty.
#pragma once

#include "base/array.h"

enum {
    CHUNK_SHIFT = 4,
    CHUNK_SIDE = 1 << CHUNK_SHIFT,
    // Columns and rows run from minus this to this.
    CELL_PLACE_LIMIT = 1000000,
};

// Both ends are included. It is empty if `left` is past `right`.
typedef struct CellRange {
    int left, top, right, bottom;
} CellRange;

#define NO_CELLS ((CellRange){0, 0, -1, -1})

typedef struct Chunk {
    // Of its first cell.
    int column, row;
    uint32_t values[CHUNK_SIDE][CHUNK_SIDE];
} Chunk;

typedef struct Cells Cells;

struct Cells {
    ARRAY(Chunk *) chunks;
    // A hash table of places in `chunks`, from 1. Its size is a power of two.
    uint32_t *table;
    uint32_t table_size;
    // Around the chunks, if there are any.
    CellRange bounds;
    // What this is a copy of. The two share each chunk until it is written.
    const Cells *original;
};

// 0 where nothing was set.
uint32_t cells_get(const Cells *cells, int column, int row);

bool cells_set(Cells *cells, int column, int row, uint32_t value);

// `original` must outlast the copy, and not change.
bool cells_copy(Cells *copy, const Cells *original);

bool cells_shares_chunk(const Cells *copy, uint32_t index);

void cells_free(Cells *cells);

CellRange cell_range_join(CellRange a, CellRange b);

// Gets the part of a chunk that is in the range. Returns false to stop the walk.
typedef bool (*ChunkVisitor)(const Chunk *chunk, CellRange part, void *context);

// Takes time in proportion to the range's area or the number of chunks, whichever is less.
bool cells_visit(const Cells *cells, CellRange range, ChunkVisitor visit, void *context);

static inline uint32_t chunk_value(const Chunk *chunk, int column, int row) {
    return chunk->values[row - chunk->row][column - chunk->column];
}
