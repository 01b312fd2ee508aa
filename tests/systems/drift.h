// The example of docs/c-systems.md, built into the sanitized test binary.
#pragma once

#include "systems/world/component.h"

// Moves its block at a steady speed.
KIND(drift);

// Multiplies the speed, and returns the new one.
API double drift_boost(Self self, double factor OR(2));

// Adds numbers up.
API double drift_sum(const double *numbers, size_t numbers_count);
