// Has what plays a sound's file go on with the file as it is now.
#pragma once

#include "base/api.h"

// The `renew` of clips, which also covers the music's stream.
bool sound_files_renew(const char *path);
