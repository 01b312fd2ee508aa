#include "unit.h"

#include <stdio.h>

enum {
    TEST_LIMIT = 256
};

static struct {
    const char *name;
    void (*run)(void);
} tests[TEST_LIMIT];

static int test_count;
static char failure[512];

void unit_register(const char *name, void (*run)(void)) {
    tests[test_count].name = name;
    tests[test_count].run = run;
    test_count++;
}

void unit_check(bool holds, const char *file, int line, const char *condition) {
    if (!holds && !failure[0]) {
        snprintf(failure, sizeof failure, "%s:%d: %s", file, line, condition);
    }
}

int main(void) {
    for (int i = 0; i < test_count; i++) {
        failure[0] = '\0';
        tests[i].run();
        printf("%s\t%s\t%s\n", failure[0] ? "FAIL" : "ok", tests[i].name, failure);
    }
    puts("done");
    return 0;
}
