#pragma once

#include "systems/physics/record.h"

// Pushes the body throughout the next step, at a point of the world or else at its centre of mass.
API Status body_apply_force(Self self, double force_x, double force_y, double x OR(NAN),
                            double y OR(NAN));

// Changes the velocity at once, by a blow at a point of the world or else at its centre of mass.
API Status body_apply_impulse(Self self, double impulse_x, double impulse_y, double x OR(NAN),
                              double y OR(NAN));

// Turns the body clockwise throughout the next step.
API void body_apply_torque(Self self, double torque);

// Sets its velocity, in the world's pixels a second.
API void body_set_velocity(Self self, double x, double y);

// Its velocity, in the world's pixels a second.
API void body_get_velocity(Self self, double *x, double *y);

// Wakes it, with the bodies that it leans on.
API void body_wake(Self self);
