#include "audio/sound_files.h"

#include "audio/device.h"
#include "audio/mixer.h"
#include "audio/music.h"
#include "base/renewal.h"

static bool take_over(Asset *clip, Asset *fresh) {
    device_lock();
    renewal_swap(clip, fresh, sizeof(Clip));
    mixer_follow_clip((Clip *)clip);
    device_unlock();
    return true;
}

bool sound_files_renew(const char *path) {
    return renewal_load(&clip_asset_type, path, take_over) && music_renew(path);
}
