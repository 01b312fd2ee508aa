#include "formats/map/cells.h"

#include "base/memory.h"

#include <string.h>

static int lesser(int a, int b) {
    return a < b ? a : b;
}

static int greater(int a, int b) {
    return a > b ? a : b;
}

static int chunk_start(int place) {
    return place & -CHUNK_SIDE;
}

static CellRange range_of(const Chunk *chunk) {
    return (CellRange){chunk->column, chunk->row, chunk->column + CHUNK_SIDE - 1,
                       chunk->row + CHUNK_SIDE - 1};
}

static bool is_empty(CellRange range) {
    return range.left > range.right || range.top > range.bottom;
}

static CellRange overlap(CellRange a, CellRange b) {
    return (CellRange){greater(a.left, b.left), greater(a.top, b.top), lesser(a.right, b.right),
                       lesser(a.bottom, b.bottom)};
}

CellRange cell_range_join(CellRange a, CellRange b) {
    if (is_empty(a) || is_empty(b)) {
        return is_empty(a) ? b : a;
    }
    return (CellRange){lesser(a.left, b.left), lesser(a.top, b.top), greater(a.right, b.right),
                       greater(a.bottom, b.bottom)};
}

// The table's entry for the chunk that starts there, or the free one that it would take.
static uint32_t *entry_for(const Cells *cells, int column, int row) {
    uint64_t key = (uint64_t)(uint32_t)column << 32 | (uint32_t)row;
    key = (key ^ key >> 29) * 0x9e3779b97f4a7c15U;
    for (uint32_t place = (uint32_t)(key >> 36);; place++) {
        uint32_t *entry = &cells->table[place & (cells->table_size - 1)];
        const Chunk *chunk = *entry ? cells->chunks.items[*entry - 1] : NULL;
        if (!chunk || (chunk->column == column && chunk->row == row)) {
            return entry;
        }
    }
}

// The place of a cell's chunk, from 1, or 0.
static uint32_t find(const Cells *cells, int column, int row) {
    return cells->table ? *entry_for(cells, chunk_start(column), chunk_start(row)) : 0;
}

static bool make_table(Cells *cells, uint32_t size) {
    uint32_t *table = memory_new(size * sizeof *table);
    if (!table) {
        return false;
    }
    memory_free(cells->table);
    cells->table = table;
    cells->table_size = size;
    for (uint32_t i = 0; i < cells->chunks.count; i++) {
        *entry_for(cells, cells->chunks.items[i]->column, cells->chunks.items[i]->row) = i + 1;
    }
    return true;
}

static bool reserve_chunks(Cells *cells, uint32_t count) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    return ARRAY_RESERVE(cells->chunks, count);
}

static Chunk *add_chunk(Cells *cells, int column, int row) {
    uint32_t count = cells->chunks.count;
    bool has_room = reserve_chunks(cells, count + 1) &&
                    (count * 2 < cells->table_size || make_table(cells, count ? count * 4 : 4));
    Chunk *chunk = has_room ? memory_new(sizeof *chunk) : NULL;
    if (chunk) {
        chunk->column = chunk_start(column);
        chunk->row = chunk_start(row);
        cells->bounds = cell_range_join(count ? cells->bounds : NO_CELLS, range_of(chunk));
        cells->chunks.items[cells->chunks.count++] = chunk;
        *entry_for(cells, chunk->column, chunk->row) = cells->chunks.count;
    }
    return chunk;
}

bool cells_shares_chunk(const Cells *copy, uint32_t index) {
    const Cells *original = copy->original;
    return original && index < original->chunks.count &&
           original->chunks.items[index] == copy->chunks.items[index];
}

static Chunk *own_chunk(Cells *cells, uint32_t index) {
    if (cells_shares_chunk(cells, index)) {
        Chunk *chunk = memory_new(sizeof *chunk);
        if (!chunk) {
            return NULL;
        }
        *chunk = *cells->chunks.items[index];
        cells->chunks.items[index] = chunk;
    }
    return cells->chunks.items[index];
}

uint32_t cells_get(const Cells *cells, int column, int row) {
    uint32_t place = find(cells, column, row);
    return place ? chunk_value(cells->chunks.items[place - 1], column, row) : 0;
}

bool cells_set(Cells *cells, int column, int row, uint32_t value) {
    uint32_t place = find(cells, column, row);
    if (!place && !value) {
        return true;
    }
    Chunk *chunk = place ? own_chunk(cells, place - 1) : add_chunk(cells, column, row);
    if (chunk) {
        chunk->values[row - chunk->row][column - chunk->column] = value;
    }
    return chunk != NULL;
}

bool cells_copy(Cells *copy, const Cells *original) {
    *copy = (Cells){.bounds = original->bounds, .original = original};
    uint32_t count = original->chunks.count;
    if (count == 0) {
        return true;
    }
    if (reserve_chunks(copy, count)) {
        memcpy(copy->chunks.items, original->chunks.items, count * sizeof(Chunk *));
        copy->chunks.count = count;
        if (make_table(copy, original->table_size)) {
            return true;
        }
    }
    cells_free(copy);
    return false;
}

void cells_free(Cells *cells) {
    for (uint32_t i = 0; i < cells->chunks.count; i++) {
        if (!cells_shares_chunk(cells, i)) {
            memory_free(cells->chunks.items[i]);
        }
    }
    memory_free(cells->chunks.items);
    memory_free(cells->table);
    *cells = (Cells){0};
}

static bool visit_part(const Chunk *chunk, CellRange range, ChunkVisitor visit, void *context) {
    CellRange part = overlap(range, range_of(chunk));
    return is_empty(part) || visit(chunk, part, context);
}

bool cells_visit(const Cells *cells, CellRange range, ChunkVisitor visit, void *context) {
    range = overlap(range, cells->bounds);
    if (is_empty(range)) {
        return true;
    }
    int64_t across = (range.right - range.left) / CHUNK_SIDE + 1;
    int64_t down = (range.bottom - range.top) / CHUNK_SIDE + 1;
    if (across * down > cells->chunks.count) {
        for (uint32_t i = 0; i < cells->chunks.count; i++) {
            if (!visit_part(cells->chunks.items[i], range, visit, context)) {
                return false;
            }
        }
        return true;
    }
    for (int row = chunk_start(range.top); row <= range.bottom; row += CHUNK_SIDE) {
        for (int column = chunk_start(range.left); column <= range.right; column += CHUNK_SIDE) {
            uint32_t place = find(cells, column, row);
            if (place && !visit_part(cells->chunks.items[place - 1], range, visit, context)) {
                return false;
            }
        }
    }
    return true;
}
