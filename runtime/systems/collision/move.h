// Moving colliders through the world, with those that stand on them.
#pragma once

#include "systems/collision/record.h"

// Moves the block as far as solids let it, in the world's pixels, and slides along them. Returns
// how far it went. With `drop`, it falls through one-way platforms.
API Status collider_move(Self self, double dx, double dy, bool drop OR(false), double *moved_x,
                         double *moved_y);

// The block on which its last move ended, or nil.
API Block collider_get_floor(Self self);

// The length of a step, from which contacts get their speed.
ENGINE void move_set_dt(double dt);

// Takes along each collider whose floor has moved.
bool move_carry_riders(void);

void move_forget(Slot slot);

// The floor that carries it, unless something else has moved it since it stood there.
Block move_carrier_of(Slot slot);

// Has a floor carry it from where both are now. 0 is none.
bool move_stand(Slot slot, Block floor);
