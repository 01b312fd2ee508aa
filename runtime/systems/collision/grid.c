#include "systems/collision/grid.h"

#include "base/array.h"
#include "base/memory.h"

// Each level's square cells are twice as large as the last's. Long, thin boxes such as floors and
// walls would crowd those, so they have levels of thin cells, each four times as long.
enum {
    SMALLEST_CELL = 32,
    THIN_CELL = 64,
    FIRST_WIDE_LEVEL = 32,
    FIRST_TALL_LEVEL = 48,
    LEVEL_COUNT = 64,
};

typedef struct Layer {
    // NULL while there is only `first_bucket`.
    Slot *buckets;
    Slot first_bucket;
    uint32_t bucket_mask;
    uint32_t count;
    cpVect cells_per_pixel;
    // Of any box since the layer was empty.
    double widest, tallest;
} Layer;

typedef struct Entry {
    Box box;
    int32_t column, row;
    Slot next, previous;
    uint8_t group, level;
    bool is_filed;
} Entry;

typedef struct Finds {
    Slot slots[64];
    size_t count;
    void (*visit)(Slot slot, void *context);
    void *context;
} Finds;

static ARRAY(Entry) entries;
static Layer layers[GROUP_LIMIT][LEVEL_COUNT];
static uint64_t levels_in_use[GROUP_LIMIT];
static Groups groups_in_use;

bool grid_reserve(Slot slot) {
    return ARRAY_RESERVE(entries, (size_t)slot + 1);
}

Box grid_box(Slot slot) {
    return entries.items[slot].box;
}

// Counted from far up and left, where rounding towards zero is rounding down.
static int32_t cell_of(double place, double cells_per_pixel) {
    return (int32_t)clamp(place * cells_per_pixel + 0x1p29, 0, 0x1p30);
}

static Slot *bucket_at(Layer *layer, uint32_t index) {
    return layer->buckets ? &layer->buckets[index & layer->bucket_mask] : &layer->first_bucket;
}

static Slot *bucket_of(Layer *layer, int32_t column, int32_t row) {
    return bucket_at(layer,
                     (uint32_t)column + (uint32_t)((uint64_t)row * 0x9E3779B97F4A7C15 >> 32));
}

static void link_entry(Layer *layer, Slot slot) {
    Entry *entry = &entries.items[slot];
    Slot *bucket = bucket_of(layer, entry->column, entry->row);
    entry->previous = 0;
    entry->next = *bucket;
    entries.items[*bucket].previous = slot;
    *bucket = slot;
}

static void unlink_entry(Layer *layer, const Entry *entry) {
    entries.items[entry->next].previous = entry->previous;
    if (entry->previous) {
        entries.items[entry->previous].next = entry->next;
    } else {
        *bucket_of(layer, entry->column, entry->row) = entry->next;
    }
}

// Without the memory for it the layer stays as it is, which is only slower.
static void resize(Layer *layer, uint32_t bucket_count) {
    Slot *buckets = memory_new(bucket_count * sizeof(Slot));
    if (!buckets) {
        return;
    }
    Layer old = *layer;
    layer->buckets = buckets;
    layer->bucket_mask = bucket_count - 1;
    for (uint32_t i = 0; i <= old.bucket_mask; i++) {
        for (Slot slot = *bucket_at(&old, i); slot;) {
            Slot next = entries.items[slot].next;
            link_entry(layer, slot);
            slot = next;
        }
    }
    memory_free(old.buckets);
}

void grid_remove(Slot slot) {
    if (slot >= entries.capacity || !entries.items[slot].is_filed) {
        return;
    }
    Entry *entry = &entries.items[slot];
    Layer *layer = &layers[entry->group][entry->level];
    unlink_entry(layer, entry);
    entry->is_filed = false;
    if (--layer->count == 0) {
        memory_free(layer->buckets);
        *layer = (Layer){0};
        levels_in_use[entry->group] &= ~((uint64_t)1 << entry->level);
        groups_in_use &= levels_in_use[entry->group] ? ALL_GROUPS : ~((Groups)1 << entry->group);
    } else if (layer->count < layer->bucket_mask / 32) {
        resize(layer, (layer->bucket_mask + 1) / 4);
    }
}

static int level_for(double width, double height) {
    uint32_t cells = (uint32_t)(cpfmax(width, height) / SMALLEST_CELL);
    int level = cells ? 32 - __builtin_clz(cells) : 0;
    if (cpfmax(width, height) < 4 * THIN_CELL || cpfmin(width, height) > THIN_CELL) {
        return level;
    }
    return (width > height ? FIRST_WIDE_LEVEL : FIRST_TALL_LEVEL) + (level + 1) / 2;
}

static cpVect density_at(int level) {
    if (level < FIRST_WIDE_LEVEL) {
        return cpvmult(cpv(1, 1), ldexp(1.0 / SMALLEST_CELL, -level));
    }
    bool is_wide = level < FIRST_TALL_LEVEL;
    int doublings = 2 * (level - (is_wide ? FIRST_WIDE_LEVEL : FIRST_TALL_LEVEL));
    double along = ldexp(1.0 / SMALLEST_CELL, -doublings);
    return is_wide ? cpv(along, 1.0 / THIN_CELL) : cpv(1.0 / THIN_CELL, along);
}

static void join_layer(Entry *entry, int group, int level) {
    Layer *layer = &layers[group][level];
    layer->cells_per_pixel = density_at(level);
    if (++layer->count > layer->bucket_mask / 2 + 2) {
        resize(layer, (layer->bucket_mask + 1) * 4);
    }
    levels_in_use[group] |= (uint64_t)1 << level;
    groups_in_use |= (Groups)1 << group;
    entry->group = (uint8_t)group;
    entry->level = (uint8_t)level;
    entry->is_filed = true;
}

void grid_put(Slot slot, Groups group, Box box) {
    Entry *entry = &entries.items[slot];
    double width = box.right - box.left;
    double height = box.bottom - box.top;
    int level = level_for(width, height);
    // A box may stay a level too high, so that one near a boundary does not keep changing layers.
    bool stays = entry->is_filed && entry->group == lowest_bit(group) &&
                 (entry->level == level || entry->level == level + 1);
    if (!stays) {
        grid_remove(slot);
        join_layer(entry, lowest_bit(group), level);
    }
    Layer *layer = &layers[entry->group][entry->level];
    layer->widest = cpfmax(layer->widest, width);
    layer->tallest = cpfmax(layer->tallest, height);
    entry->box = box;
    int32_t column = cell_of(box.left, layer->cells_per_pixel.x);
    int32_t row = cell_of(box.top, layer->cells_per_pixel.y);
    if (stays && column == entry->column && row == entry->row) {
        return;
    }
    if (stays) {
        unlink_entry(layer, entry);
    }
    entry->column = column;
    entry->row = row;
    link_entry(layer, slot);
}

static void hand_over(Finds *finds) {
    for (size_t i = 0; i < finds->count; i++) {
        finds->visit(finds->slots[i], finds->context);
    }
    finds->count = 0;
}

// Which entries are wanted can't be predicted, so it is not branched on.
static inline void keep_if(Finds *finds, Slot slot, bool is_wanted) {
    finds->slots[finds->count] = slot;
    finds->count += is_wanted;
    if (UNLIKELY(finds->count == COUNT_OF(finds->slots))) {
        hand_over(finds);
    }
}

static void search_layer(Layer *layer, const Box *box, Finds *finds) {
    const Entry *all = entries.items;
    int32_t left = cell_of(box->left - layer->widest - SHAPE_TOLERANCE, layer->cells_per_pixel.x);
    int32_t top = cell_of(box->top - layer->tallest - SHAPE_TOLERANCE, layer->cells_per_pixel.y);
    int32_t right = cell_of(box->right, layer->cells_per_pixel.x);
    int32_t bottom = cell_of(box->bottom, layer->cells_per_pixel.y);
    if ((int64_t)(right - left + 1) * (bottom - top + 1) > layer->bucket_mask) {
        for (uint32_t i = 0; i <= layer->bucket_mask; i++) {
            for (Slot slot = *bucket_at(layer, i); slot; slot = all[slot].next) {
                keep_if(finds, slot, boxes_touch(all[slot].box, *box));
            }
        }
        return;
    }
    for (int32_t row = top; row <= bottom; row++) {
        for (int32_t column = left; column <= right; column++) {
            for (Slot slot = *bucket_of(layer, column, row); slot; slot = all[slot].next) {
                const Entry *entry = &all[slot];
                bool is_here = (entry->column == column) & (entry->row == row);
                keep_if(finds, slot, is_here & boxes_touch(entry->box, *box));
            }
        }
    }
}

void grid_visit(Box box, Groups groups, void (*visit)(Slot slot, void *context), void *context) {
    Finds finds;
    finds.count = 0;
    finds.visit = visit;
    finds.context = context;
    for (Groups left = groups & groups_in_use; left; left &= left - 1) {
        int group = lowest_bit(left);
        for (uint64_t levels = levels_in_use[group]; levels; levels &= levels - 1) {
            search_layer(&layers[group][lowest_bit(levels)], &box, &finds);
        }
    }
    hand_over(&finds);
}
