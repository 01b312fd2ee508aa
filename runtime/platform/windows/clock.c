#include "platform/clock.h"

#include <windows.h>

// Windows 10 has it, but not every version of mingw-w64's headers.
enum {
    HIGH_RESOLUTION = 2
};

// Sleep counts in ticks of the scheduler, too coarse for a frame.
void clock_sleep(double seconds) {
    static HANDLE timer;
    if (!timer) {
        timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    }
    // In tenths of a microsecond, and negative for a time from now.
    LARGE_INTEGER due = {.QuadPart = (LONGLONG)(seconds * -1e7)};
    if (due.QuadPart < 0 && SetWaitableTimer(timer, &due, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    }
}
