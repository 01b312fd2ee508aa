#pragma once

#include "base/api.h"

// The value that a standard normal variable is below with this probability, from 0 to 1. It is
// right to 8 digits, and the same on every platform.
ENGINE double normal_quantile(double probability);
