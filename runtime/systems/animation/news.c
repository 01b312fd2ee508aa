#include "systems/animation/news.h"

#include <stdlib.h>

int news_wanted;

static ARRAY(AnimationNotice) notices;

bool news_add(AnimationNotice notice) {
    if (!(news_wanted & notice.news)) {
        return true;
    }
    notice.place = notices.count;
    if (!ARRAY_PUSH(notices, notice)) {
        return false;
    }
    asset_retain(notice.sheet);
    return true;
}

void news_reset(int wanted) {
    for (uint32_t i = 0; i < notices.count; i++) {
        asset_release(notices.items[i].sheet);
    }
    notices.count = 0;
    news_wanted = wanted;
}

uint32_t news_count(void) {
    return notices.count;
}

static int compare_notices(const void *first, const void *second) {
    const AnimationNotice *a = first;
    const AnimationNotice *b = second;
    if (a->block != b->block) {
        return block_compare(a->block, b->block);
    }
    return (a->place > b->place) - (a->place < b->place);
}

const AnimationNotice *news_list(void) {
    if (notices.count > 1) {
        qsort(notices.items, notices.count, sizeof *notices.items, compare_notices);
    }
    return notices.items;
}
