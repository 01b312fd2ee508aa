// One step of all colliders, bodies and joints.
#pragma once

#include "base/api.h"

ENGINE Status physics_step(double dt);

// Sets gravity, in pixels a second squared. There is none at first.
API Status physics_set_gravity(double x, double y);

// Gravity, in pixels a second squared.
API void physics_get_gravity(double *x, double *y);

// Into how many parts the solver splits a step; 4 at first. More make stacks and chains stiffer.
API Status physics_set_substeps(int count);

// Into how many parts the solver splits a step.
API int physics_get_substeps(void);
