#include "systems/sprite/run.h"

#include "base/memory.h"

Pool sprite_runs = POOL_OF(Run);

void run_free(Slot slot) {
    memory_free(run_at(slot)->cached.items);
    pool_give_back(&sprite_runs, slot);
}
