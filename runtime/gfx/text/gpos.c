#include "gfx/text/gpos.h"

#include "base/memory.h"

enum {
    LOOKUP_PAIRS = 2,
    LOOKUP_EXTENSION = 9,
    VALUE_X_ADVANCE = 4,
    KERN_TAG = 'k' << 24 | 'e' << 16 | 'r' << 8 | 'n',
    // Far above real fonts, these bound the work on a damaged one.
    FEATURE_LOOKUP_LIMIT = 256,
    TABLE_LIMIT = 4096,
};

// Everything outside the table reads as zero.
static uint32_t read16(const Gpos *gpos, size_t at) {
    return at + 2 <= gpos->size ? (uint32_t)gpos->bytes[at] << 8 | gpos->bytes[at + 1] : 0;
}

static uint32_t read32(const Gpos *gpos, size_t at) {
    return read16(gpos, at) << 16 | read16(gpos, at + 2);
}

// Follows the offset in a field of a table. A null offset leads outside.
static size_t follow(const Gpos *gpos, size_t table, size_t field) {
    uint32_t offset = read16(gpos, table + field);
    return offset ? table + offset : gpos->size;
}

// Searches a count and its sorted records, which start with a glyph and, `last_field` bytes on,
// have the last glyph of their range. Returns where the glyph's record starts, or 0.
static size_t find_record(const Gpos *gpos, size_t list, size_t record_size, size_t last_field,
                          uint32_t glyph) {
    size_t low = 0;
    size_t high = read16(gpos, list);
    while (low < high) {
        size_t middle = (low + high) / 2;
        size_t record = list + 2 + middle * record_size;
        if (glyph < read16(gpos, record)) {
            high = middle;
        } else if (glyph > read16(gpos, record + last_field)) {
            low = middle + 1;
        } else {
            return record;
        }
    }
    return 0;
}

static size_t find_range(const Gpos *gpos, size_t table, uint32_t glyph) {
    return find_record(gpos, table + 2, 6, 2, glyph);
}

// -1 if the glyph is not covered.
static int coverage_index(const Gpos *gpos, size_t table, uint32_t glyph) {
    if (read16(gpos, table) == 1) {
        size_t record = find_record(gpos, table + 2, 2, 0, glyph);
        return record ? (int)(record - table - 4) / 2 : -1;
    }
    size_t range = find_range(gpos, table, glyph);
    return range ? (int)(read16(gpos, range + 4) + glyph - read16(gpos, range)) : -1;
}

static size_t class_of(const Gpos *gpos, size_t table, uint32_t glyph) {
    if (read16(gpos, table) == 1) {
        size_t index = glyph - read16(gpos, table + 2);
        return index < read16(gpos, table + 4) ? read16(gpos, table + 6 + 2 * index) : 0;
    }
    size_t range = find_range(gpos, table, glyph);
    return range ? read16(gpos, range + 4) : 0;
}

// A value has two bytes for each bit of its format.
static size_t value_size(uint32_t format) {
    return 2 * (size_t)__builtin_popcount(format);
}

// Where the pair's values start, or 0 if the table does not have the pair.
static size_t find_pair(const Gpos *gpos, size_t table, uint32_t left, uint32_t right) {
    int covered = coverage_index(gpos, follow(gpos, table, 2), left);
    if (covered < 0) {
        return 0;
    }
    size_t size = value_size(read16(gpos, table + 4)) + value_size(read16(gpos, table + 6));
    bool lists_glyphs = read16(gpos, table) == 1;
    if (lists_glyphs) {
        size_t partners = follow(gpos, table, 10 + 2 * (size_t)covered);
        size_t record = find_record(gpos, partners, 2 + size, 0, right);
        return record ? record + 2 : 0;
    }
    size_t row = class_of(gpos, follow(gpos, table, 8), left);
    size_t column = class_of(gpos, follow(gpos, table, 10), right);
    size_t column_count = read16(gpos, table + 14);
    bool is_inside = row < read16(gpos, table + 12) && column < column_count;
    return is_inside ? table + 16 + (row * column_count + column) * size : 0;
}

// A feature's lookups add up, and in each the first table with the pair counts. Fonts repeat the
// feature for each script, so the first that moves the pair decides.
int gpos_kerning(const Gpos *gpos, uint32_t left, uint32_t right) {
    int sum = 0;
    const PairTable *matched = NULL;
    for (uint32_t i = 0; i < gpos->tables.count; i++) {
        const PairTable *table = &gpos->tables.items[i];
        if (matched && sum != 0 && table->feature != matched->feature) {
            break;
        }
        bool is_settled = matched && table->lookup == matched->lookup;
        size_t values = is_settled ? 0 : find_pair(gpos, table->start, left, right);
        if (values) {
            matched = table;
            uint32_t format = read16(gpos, table->start + 4);
            size_t advance = values + value_size(format & (VALUE_X_ADVANCE - 1));
            sum += format & VALUE_X_ADVANCE ? (int16_t)read16(gpos, advance) : 0;
        }
    }
    return sum;
}

static bool add_lookup(Gpos *gpos, uint16_t index, uint16_t feature) {
    size_t lookup = follow(gpos, follow(gpos, 0, 8), 2 + 2 * (size_t)index);
    bool is_extended = read16(gpos, lookup) == LOOKUP_EXTENSION;
    size_t count = read16(gpos, lookup + 4);
    for (size_t i = 0; i < count && gpos->tables.count < TABLE_LIMIT; i++) {
        PairTable table = {follow(gpos, lookup, 6 + 2 * i), index, feature};
        if (read16(gpos, is_extended ? table.start + 2 : lookup) != LOOKUP_PAIRS) {
            break;
        }
        table.start += is_extended ? read32(gpos, table.start + 4) : 0;
        if (!ARRAY_PUSH(gpos->tables, table)) {
            return false;
        }
    }
    return true;
}

bool gpos_index(Gpos *gpos) {
    bool is_added[UINT16_MAX + 1] = {0};
    size_t features = follow(gpos, 0, 6);
    for (size_t i = 0; i < read16(gpos, features); i++) {
        size_t record = 2 + 6 * i;
        size_t feature = follow(gpos, features, record + 4);
        size_t count = read32(gpos, features + record) == KERN_TAG ? read16(gpos, feature + 2) : 0;
        for (size_t j = 0; j < count && j < FEATURE_LOOKUP_LIMIT; j++) {
            uint16_t lookup = (uint16_t)read16(gpos, feature + 4 + 2 * j);
            if (!is_added[lookup] && !add_lookup(gpos, lookup, (uint16_t)i)) {
                return false;
            }
            is_added[lookup] = true;
        }
    }
    return true;
}

void gpos_free(Gpos *gpos) {
    memory_free(gpos->bytes);
    memory_free(gpos->tables.items);
}
