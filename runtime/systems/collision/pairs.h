// What is remembered about two things that touch, or are about to.
#pragma once

#include "systems/collision/obstacles.h"

enum {
    PAIR_LIMIT = 2000000
};

// How a contact began. The normal points towards the pair's first side.
typedef struct Touch {
    cpVect point, normal;
    // At which they were closing.
    double speed;
} Touch;

// The impulses at one point of a contact, from which the next step starts.
typedef struct Grip {
    double normal, tangent;
} Grip;

typedef struct Pair {
    Slot next_in_bucket;
    // The first is the one spawned first. For a map, the second is 0.
    Slot colliders[2];
    // 0, or a number for one piece of a map. A piece has grips but no events.
    uint32_t piece;
    BlockRef blocks[2];
    // In each collider's list.
    Slot next[2], previous[2];
    // The last step in which it was found.
    uint32_t found_step;
    bool is_touching, is_dropped, is_queued, has_just_begun;
    // For each side, whether on_collide is still to be called, and whether it has been.
    bool is_owed[2], was_told[2];
    Grip grips[2];
    Touch touch;
} Pair;

extern Pool pair_pool;

// Pairs that have begun or stopped touching. They are not freed while they are `is_queued`.
typedef ARRAY(Slot) PairQueue;
extern PairQueue pair_queue;

static inline Pair *pair_at(Slot slot) {
    return (Pair *)pair_pool.records + slot;
}

static inline int pair_side_of(const Pair *pair, Slot collider) {
    return pair->colliders[0] != collider;
}

// Whether the solver pushed its sides apart in the last step that it saw them.
static inline bool pair_is_pressing(const Pair *pair) {
    return pair->grips[0].normal > 0 || pair->grips[1].normal > 0;
}

static inline void pair_loosen(Pair *pair) {
    memset(pair->grips, 0, sizeof pair->grips);
}

// Whether the collider is the second side of its pair with `other`.
static inline bool pair_comes_second(Slot collider, const Obstacle *other) {
    return other->collider &&
           block_node(other->block)->serial < block_node(collider_block(collider))->serial;
}

// Finds or makes a pair, and notes that it was found in this step. Returns 0 with an error.
Slot pair_get(Slot collider, const Obstacle *other, uint32_t piece);

// Whether the two touched when they were last looked at.
bool pair_is_touching(Slot collider, const Obstacle *other);

// Call it only if the pair is not touching. The normal points towards `collider`.
void pair_begin(Slot slot, Slot collider, Touch touch);

void pair_end(Slot slot);

// Does nothing if it is queued.
void pair_enqueue(Slot slot);

// Queues a pair that is over, whose blocks need no colliders. Returns 0 with an error.
Slot pair_add_dropped(Block first, Block second);

// Ends the pair, forgets it, and stirs the bodies that may have been leaning on each other.
void pair_drop(Slot slot);

// Drops a collider's pairs, other than those found in a step.
void pairs_drop_all_but(Slot collider, uint32_t found_step);
