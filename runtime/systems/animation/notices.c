#include "systems/animation/notices.h"

int notices_wanted;

static ARRAY(AnimationNotice) notices;

bool notices_add(AnimationNotice notice) {
    if (!(notices_wanted & notice.news)) {
        return true;
    }
    if (!ARRAY_PUSH(notices, notice)) {
        return false;
    }
    asset_retain(notice.sheet);
    return true;
}

void notices_reset(int wanted) {
    for (uint32_t i = 0; i < notices.count; i++) {
        asset_release(notices.items[i].sheet);
    }
    notices.count = 0;
    notices_wanted = wanted;
}

uint32_t notices_count(void) {
    return notices.count;
}

const AnimationNotice *notices_list(void) {
    return notices.items;
}
