// C unit tests. Each TEST registers itself; main.c runs them and prints a line for each.
#pragma once

#include <stdbool.h>

void unit_register(const char *name, void (*run)(void));
void unit_check(bool holds, const char *file, int line, const char *condition);

#define TEST(name) \
    static void name(void); \
    __attribute__((constructor)) static void register_##name(void) { \
        unit_register(#name, name); \
    } \
    static void name(void)

#define CHECK(condition) unit_check((condition), __FILE__, __LINE__, #condition)
