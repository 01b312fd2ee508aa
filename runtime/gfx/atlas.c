#include "gfx/atlas.h"

#include "base/memory.h"

// A page is a quadtree of square cells, stored level by level: cell n splits into 4n+1 to 4n+4.
enum {
    PAGE_SIDE = 1024,
    LARGEST_CELL = 256,
    SMALLEST_CELL = 16,
    CELL_COUNT = 1 + 4 + 16 + 64 + 256 + 1024 + 4096,
};

struct AtlasPage {
    Texture texture;
    AtlasPage *next;
    // For each cell, its side less the side of the largest free cell in it: 0 when all is free.
    uint16_t shortfall[CELL_COUNT];
};

static AtlasPage *pages;

static int cell_side(int width, int height) {
    int side = SMALLEST_CELL;
    while (side < width || side < height) {
        side *= 2;
    }
    return side;
}

// Marks a cell as taken or free, and brings the cells around it up to date.
static void set_cell(AtlasPage *page, int cell, int side, bool taken) {
    page->shortfall[cell] = (uint16_t)(taken ? side : 0);
    for (; cell > 0; side *= 2) {
        cell = (cell - 1) / 4;
        int least = side;
        int sum = 0;
        for (int child = 4 * cell + 1; child <= 4 * cell + 4; child++) {
            least = page->shortfall[child] < least ? page->shortfall[child] : least;
            sum += page->shortfall[child];
        }
        page->shortfall[cell] = (uint16_t)(sum == 0 ? 0 : side + least);
    }
}

static void take_cell(AtlasPage *page, Patch *patch, int wanted) {
    int cell = 0;
    for (int side = PAGE_SIDE / 2; side >= wanted; side /= 2) {
        // The fullest quarter that has room, so that large cells stay whole.
        const uint16_t *quarters = &page->shortfall[4 * cell + 1];
        int best = 0;
        for (int quarter = 1; quarter < 4; quarter++) {
            bool best_fits = side - quarters[best] >= wanted;
            bool fits = side - quarters[quarter] >= wanted;
            if (fits && (!best_fits || quarters[quarter] > quarters[best])) {
                best = quarter;
            }
        }
        cell = 4 * cell + 1 + best;
        patch->x += best % 2 * side;
        patch->y += best / 2 * side;
    }
    set_cell(page, cell, wanted, true);
}

static AtlasPage *page_with_room(int side, Filter filter) {
    for (AtlasPage *page = pages; page; page = page->next) {
        if (page->texture.filter == filter && PAGE_SIDE - page->shortfall[0] >= side) {
            return page;
        }
    }
    AtlasPage *page = memory_new(sizeof *page);
    if (!page || !texture_create(&page->texture, PAGE_SIDE, PAGE_SIDE, filter)) {
        memory_free(page);
        return NULL;
    }
    page->next = pages;
    pages = page;
    return page;
}

bool atlas_add_alone(Patch *patch, int width, int height, Filter filter) {
    *patch = (Patch){memory_new(sizeof(Texture)), .width = width, .height = height};
    if (!patch->texture || !texture_create(patch->texture, width, height, filter)) {
        memory_free(patch->texture);
        *patch = (Patch){0};
        return false;
    }
    return true;
}

static bool add_to_page(Patch *patch, int width, int height, Filter filter) {
    AtlasPage *page = page_with_room(cell_side(width, height), filter);
    *patch = (Patch){0};
    if (page) {
        *patch = (Patch){&page->texture, .width = width, .height = height, .page = page};
        take_cell(page, patch, cell_side(width, height));
    }
    return page != NULL;
}

bool atlas_add(Patch *patch, const Bitmap *bitmap, Filter filter) {
    bool is_small = cell_side(bitmap->width, bitmap->height) <= LARGEST_CELL;
    if (!(is_small ? add_to_page : atlas_add_alone)(patch, bitmap->width, bitmap->height, filter)) {
        return false;
    }
    texture_write(patch->texture, patch->x, patch->y, bitmap);
    return true;
}

static void free_page(AtlasPage *page) {
    AtlasPage **link = &pages;
    while (*link != page) {
        link = &(*link)->next;
    }
    *link = page->next;
    texture_destroy(&page->texture);
    memory_free(page);
}

static void free_cell(const Patch *patch) {
    int wanted = cell_side(patch->width, patch->height);
    int cell = 0;
    for (int side = PAGE_SIDE / 2; side >= wanted; side /= 2) {
        cell = 4 * cell + 1 + patch->x / side % 2 + patch->y / side % 2 * 2;
    }
    set_cell(patch->page, cell, wanted, false);
    if (patch->page->shortfall[0] == 0) {
        free_page(patch->page);
    }
}

void atlas_remove(Patch *patch) {
    if (patch->page) {
        free_cell(patch);
    } else if (patch->texture) {
        texture_destroy(patch->texture);
        memory_free(patch->texture);
    }
    *patch = (Patch){0};
}
