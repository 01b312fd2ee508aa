// Marks that scripts/extract_api.lua reads from the headers. See docs/c-systems.md.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Before a function `x_y`: scripts call it as cs.x.y.
#define API

// Before a function or a typedef: the engine's own Lua may use it.
#define ENGINE

// After a parameter's name: the value it takes when a script leaves it out.
#define OR(value)

// What an enum parameter marked OR(NULL) is for nil.
enum {
    NO_CHOICE = -1
};

// False means that the call recorded an error, which its binding raises.
ENGINE typedef bool Status;

// False means that the call recorded an error, which its binding returns after nil.
ENGINE typedef bool Outcome;

// Red, green, blue and alpha, each from 0 to 1.
ENGINE typedef struct Color { double r, g, b, a; } Color;

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define UNLIKELY(condition) __builtin_expect((condition), false)

// For the parts of an inner loop that is compiled once for each of its cases.
#define ALWAYS_INLINE __attribute__((always_inline)) static inline
