#include "host/slabs.h"

#include "platform/process.h"

enum {
    GRAIN = 8,
    PAGE_SIZE = 32 << 10,
    // One cache line, so that the tables after it, which are as large, each take just one.
    HEADER_SIZE = 64,
    REUSE_BELOW = PAGE_SIZE * 2 / 5,
    HUGE_PAGE_SIZE = 2 << 20,
    CHUNK_SIZE = 8 << 20,
};

typedef struct Page {
    // Links the pages of one size that have room, or the empty pages.
    struct Page *next;
    struct Page *previous;
    // Objects that were given back, each holding the address of the next.
    void *freed;
    uint32_t object_size;
    uint32_t used;
    // Where the part that has never been handed out begins.
    uint32_t untouched;
    bool is_listed;
} Page;

static void *(*new_chunk)(size_t size);
static char *chunk_next;
static char *chunk_end;
static Page *empty_pages;
static Page *pages_with_room[SLAB_LARGEST / GRAIN + 1];

void slabs_start(void *(*allocate_chunk)(size_t size)) {
    new_chunk = allocate_chunk;
}

static bool is_full(const Page *page) {
    return !page->freed && page->untouched + page->object_size > PAGE_SIZE;
}

// Behind the page in use, which is filled before another is begun.
static void enlist(Page *page) {
    Page **first = &pages_with_room[page->object_size / GRAIN];
    Page **link = *first ? &(*first)->next : first;
    page->previous = *first;
    page->next = *link;
    if (page->next) {
        page->next->previous = page;
    }
    *link = page;
    page->is_listed = true;
}

static void unlist(Page *page) {
    Page **first = &pages_with_room[page->object_size / GRAIN];
    *(page->previous ? &page->previous->next : first) = page->next;
    if (page->next) {
        page->next->previous = page->previous;
    }
    page->is_listed = false;
}

static bool start_chunk(void) {
    char *chunk = new_chunk(CHUNK_SIZE + HUGE_PAGE_SIZE);
    if (chunk) {
        chunk_next = chunk + (HUGE_PAGE_SIZE - (uintptr_t)chunk % HUGE_PAGE_SIZE);
        chunk_end = chunk_next + CHUNK_SIZE;
        process_prefer_huge_pages(chunk_next, CHUNK_SIZE);
    }
    return chunk != NULL;
}

static Page *start_page(size_t object_size) {
    Page *page = empty_pages;
    if (page) {
        empty_pages = page->next;
    } else if (chunk_next != chunk_end || start_chunk()) {
        page = (Page *)chunk_next;
        chunk_next += PAGE_SIZE;
    } else {
        return NULL;
    }
    *page = (Page){.object_size = (uint32_t)object_size, .untouched = HEADER_SIZE};
    enlist(page);
    return page;
}

void *slabs_take(size_t size) {
    size_t grains = (size + GRAIN - 1) / GRAIN;
    Page *page = pages_with_room[grains] ? pages_with_room[grains] : start_page(grains * GRAIN);
    if (!page) {
        return NULL;
    }
    void *object = page->freed;
    if (object) {
        page->freed = *(void **)object;
    } else {
        object = (char *)page + page->untouched;
        page->untouched += page->object_size;
    }
    page->used++;
    if (is_full(page)) {
        unlist(page);
    }
    return object;
}

void slabs_give_back(void *memory) {
    Page *page = (Page *)((char *)memory - (uintptr_t)memory % PAGE_SIZE);
    *(void **)memory = page->freed;
    page->freed = memory;
    page->used--;
    // Filling the odd gaps of a busy page would scatter what is made next.
    if (!page->is_listed && page->used * page->object_size <= REUSE_BELOW) {
        enlist(page);
    }
    if (page->used == 0) {
        unlist(page);
        page->next = empty_pages;
        empty_pages = page;
    }
}
