// An emitter's living particles as a list of numbers. docs/save-format.md gives their order.
#pragma once

#include "systems/particles/particles.h"

ENGINE uint32_t particles_saved_count(Slot slot);

ENGINE void particles_export(Slot slot, double *numbers);

ENGINE Status particles_import(Slot slot, const double *numbers, size_t count);
