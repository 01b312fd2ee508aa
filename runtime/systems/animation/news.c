#include "systems/animation/news.h"

int news_wanted;

static ARRAY(AnimationNotice) notices;

bool news_add(AnimationNotice notice) {
    if (!(news_wanted & notice.news)) {
        return true;
    }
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

const AnimationNotice *news_list(void) {
    return notices.items;
}
