#include "platform/clock.h"

#include <time.h>

// SDL_Delay counts in milliseconds, too coarse for a frame.
void clock_sleep(double seconds) {
    if (seconds > 0) {
        struct timespec duration = {.tv_sec = (time_t)seconds};
        duration.tv_nsec = (long)((seconds - (double)duration.tv_sec) * 1e9);
        nanosleep(&duration, NULL);
    }
}
