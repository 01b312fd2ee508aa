#include "platform/clock.h"

#include <SDL.h>

double clock_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
