#include "platform/process.h"

#include "base/error.h"

#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum {
    // How far past the stack's limit a large frame may reach.
    STACK_SLACK = 1 << 20,
};

static volatile sig_atomic_t interrupt_signal;
static uintptr_t stack_top;
static uintptr_t stack_limit;
static struct sigaction earlier_fault_action;

static void end_by_signal(int number) {
    signal(number, SIG_DFL);
    raise(number);
}

static void on_alarm(int number) {
    (void)number;
    end_by_signal(interrupt_signal);
}

// No Lua hook can stop a compiled loop, so an alarm does.
static void on_interrupt(int number) {
    if (!interrupt_signal) {
        interrupt_signal = number;
        signal(SIGALRM, on_alarm);
        alarm(PROCESS_SECONDS_TO_NOTICE);
    }
}

// LuaJIT does not limit recursion that passes through C, as in string.gsub or coroutine.wrap.
static void on_fault(int number, siginfo_t *info, void *context) {
    (void)context;
    uintptr_t depth = stack_top - (uintptr_t)info->si_addr;
    if (depth < stack_limit + STACK_SLACK) {
        static const char message[] = PROCESS_STACK_OVERFLOW;
        ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
        (void)written;
        _exit(1);
    }
    sigaction(number, &earlier_fault_action, NULL);
}

void process_start(void) {
    // What a script printed must not be lost if the process is ended from outside.
    setvbuf(stdout, NULL, _IOLBF, 0);

    // A write past a quota must fail like any other.
    signal(SIGXFSZ, SIG_IGN);

    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        static char fault_stack[1 << 16];
        stack_top = (uintptr_t)__builtin_frame_address(0);
        stack_limit = limit.rlim_cur;
        sigaltstack(&(stack_t){.ss_sp = fault_stack, .ss_size = sizeof fault_stack}, NULL);
        struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
        sigaction(SIGSEGV, &action, &earlier_fault_action);
    }
}

void process_catch_interrupts(void) {
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool process_is_interrupted(void) {
    static bool noticed;
    if (interrupt_signal && !noticed) {
        noticed = true;
        alarm(PROCESS_SECONDS_TO_SAVE);
    }
    return noticed;
}

void process_end_if_interrupted(void) {
    if (interrupt_signal) {
        fflush(NULL);
        end_by_signal(interrupt_signal);
    }
}

void process_alert(const char *message) {
    (void)message;
}

void process_prefer_huge_pages(void *memory, size_t size) {
    madvise(memory, size, MADV_HUGEPAGE);
}

const char *process_executable(void) {
    return "/proc/self/exe";
}

// Passes an interrupt on, so that the child does not outlive this process.
static int wait_for(pid_t child) {
    struct sigaction action = {.sa_handler = on_interrupt};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
        if (process_is_interrupted()) {
            kill(child, interrupt_signal);
        }
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int process_run_self(const char **arguments) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    pid_t child;
    int failure =
        posix_spawn(&child, process_executable(), &actions, NULL, (char **)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure) {
        error_set("can't start cgame: %s", strerror(failure));
        return -1;
    }
    return wait_for(child);
}

void process_keep_freed_memory(void) {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 48 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}
