// This process: its signals, its memory, its executable and its children.
#pragma once

#include "base/api.h"

enum {
    PROCESS_SECONDS_TO_NOTICE = 1,
    PROCESS_SECONDS_TO_SAVE = 3,
};

#define PROCESS_STACK_OVERFLOW \
    "cgame: stack overflow: a script recurses without end through a library function or " \
    "coroutines\n"

// Call first, from main. Running out of C stack then ends the process with a message.
void process_start(void);

// From here on Ctrl-C and SIGTERM ask to quit, and end the process if nobody notices in time.
ENGINE void process_catch_interrupts(void);

// True after Ctrl-C or SIGTERM. Noticing it buys a few seconds in which to save.
ENGINE bool process_is_interrupted(void);

// If the process was interrupted, ends it by that signal, as its parent expects.
void process_end_if_interrupted(void);

// Shows a fatal error to a player who can't see stderr, as on Windows without a console.
ENGINE void process_alert(const char *message);

// A hint for memory that will be read all over, again and again.
void process_prefer_huge_pages(void *memory, size_t size);

// A path that opens this executable, however it was started.
ENGINE const char *process_executable(void);

// Runs this executable with `arguments`, which end with NULL, and its stdout sent to stderr.
// Returns its exit status, or -1 with an error.
ENGINE int process_run_self(const char **arguments);

// Has the C library keep some freed memory for reuse, where it would give it back at once.
void process_keep_freed_memory(void);
