// Loading assets again in place, so that all that holds one shows its changed files.
#pragma once

#include "base/asset.h"

// Drops a key from the cache. Those who use its asset keep it.
void renewal_forget(AssetType *type, const char *key);

// Calls the type's `renew`, or else renewal_forget.
ENGINE Status renewal_run(AssetType *type, const char *key);

// For a type's `renew`: loads a cached key once more, for `take_over` to move what the fresh asset
// holds into the one in use. The fresh one is then let go. Does nothing if the key is not cached.
bool renewal_load(AssetType *type, const char *key, bool (*take_over)(Asset *asset, Asset *fresh));

// Exchanges what two assets of `size` bytes hold, and their weights. Both must have users.
void renewal_swap(Asset *asset, Asset *fresh, size_t size);
