#include "systems/physics/sleep.h"

#define IDLE_SECONDS 0.5

void sleep_wake(Slot slot, void (*then)(Slot slot)) {
    if (slot) {
        body_at(slot)->idle_time = 0;
    }
    while (slot && body_at(slot)->sleeping) {
        Body *body = body_at(slot);
        Slot next = body->island;
        body->sleeping = false;
        body->idle_time = 0;
        if (then) {
            then(slot);
        }
        slot = next;
    }
}

static Slot root_of(Slot slot) {
    while (body_at(slot)->island != slot) {
        body_at(slot)->island = body_at(body_at(slot)->island)->island;
        slot = body_at(slot)->island;
    }
    return slot;
}

void sleep_join(Slot a, Slot b) {
    a = root_of(a);
    b = root_of(b);
    body_at(a > b ? a : b)->island = a > b ? b : a;
}

void sleep_settle(const Slot *slots, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        Body *body = body_at(slots[i]);
        body->island = root_of(slots[i]);
        body_at(body->island)->keeps_island_awake |=
            body->keeps_island_awake || body->idle_time < IDLE_SECONDS;
    }
    for (uint32_t i = 0; i < count; i++) {
        Body *body = body_at(slots[i]);
        // A root that others have been put after no longer leads to itself.
        Body *root = body->sleeping ? body : body_at(body->island);
        if (!root->keeps_island_awake) {
            root->sleeping = true;
            body->sleeping = true;
            body->island = root->island;
            root->island = body == root ? root->island : slots[i];
        }
    }
}
