#include "platform/watch.h"

#include "base/error.h"
#include "base/map.h"
#include "base/memory.h"
#include "platform/disk.h"

#include <SDL.h>

enum {
    REST_MILLISECONDS = 100,
    // A file that is still being written changes again within this time.
    SETTLE_MILLISECONDS = 50,
    // Only a game that makes up paths without end comes near it.
    PATH_LIMIT = 100000,
};

typedef struct Watched Watched;

struct Watched {
    char *path;
    char *native_path;
    // Only the thread touches these, once it can see the file.
    uint64_t settled_stamp, latest_stamp;
    // These two are under the lock.
    bool is_queued;
    Watched *next_changed;
    Watched *next;
};

static SDL_mutex *lock;
static Map known_paths;
// Files only ever join these lists at the front.
static Watched *all;
static Watched *changed;

static void queue(Watched *file) {
    SDL_LockMutex(lock);
    if (!file->is_queued) {
        file->is_queued = true;
        file->next_changed = changed;
        changed = file;
    }
    SDL_UnlockMutex(lock);
}

// Returns whether the file is at rest.
static bool look_at(Watched *file) {
    uint64_t stamp = disk_stamp(file->native_path);
    bool is_at_rest = stamp == file->latest_stamp;
    file->latest_stamp = stamp;
    if (is_at_rest && stamp != file->settled_stamp) {
        file->settled_stamp = stamp;
        queue(file);
    }
    return is_at_rest;
}

static int keep_looking(void *unused) {
    (void)unused;
    while (true) {
        SDL_LockMutex(lock);
        Watched *first = all;
        SDL_UnlockMutex(lock);
        bool are_at_rest = true;
        for (Watched *file = first; file; file = file->next) {
            are_at_rest &= look_at(file);
        }
        SDL_Delay(are_at_rest ? REST_MILLISECONDS : SETTLE_MILLISECONDS);
    }
    return 0;
}

Status watch_start(void) {
    lock = SDL_CreateMutex();
    SDL_Thread *thread = lock ? SDL_CreateThread(keep_looking, "watch", NULL) : NULL;
    SDL_DetachThread(thread);
    return thread || error_set("can't watch the game's files: %s", SDL_GetError());
}

void watch_add(const char *path, const char *native_path) {
    if (!lock || known_paths.count >= PATH_LIMIT || map_find(&known_paths, path)) {
        return;
    }
    uint64_t stamp = disk_stamp(native_path);
    Watched facts = {memory_copy_string(path), memory_copy_string(native_path), stamp, stamp,
                     .next = all};
    Watched *file = facts.path && facts.native_path ? memory_new(sizeof *file) : NULL;
    if (!file || !map_set(&known_paths, path, 0)) {
        memory_free(facts.path);
        memory_free(facts.native_path);
        memory_free(file);
        return;
    }
    *file = facts;
    SDL_LockMutex(lock);
    all = file;
    SDL_UnlockMutex(lock);
}

bool watch_has_changes(void) {
    SDL_LockMutex(lock);
    bool has_changes = changed != NULL;
    SDL_UnlockMutex(lock);
    return has_changes;
}

const char *watch_take_change(void) {
    SDL_LockMutex(lock);
    Watched *file = changed;
    if (file) {
        changed = file->next_changed;
        file->is_queued = false;
    }
    SDL_UnlockMutex(lock);
    return file ? file->path : NULL;
}
