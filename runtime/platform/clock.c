#include "platform/clock.h"

#include <SDL.h>
#include <time.h>

double clock_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// SDL_Delay counts in milliseconds, too coarse for a frame.
void clock_sleep(double seconds) {
    if (seconds > 0) {
        struct timespec duration = {.tv_sec = (time_t)seconds};
        duration.tv_nsec = (long)((seconds - (double)duration.tv_sec) * 1e9);
        nanosleep(&duration, NULL);
    }
}
