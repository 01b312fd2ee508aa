// What a game asks of the mouse pointer and of typing. Positions are in the game's screen units.
#pragma once

#include "base/api.h"

// Hides the pointer and keeps it in the window, so that only its motion is reported.
// Returns false if the platform can't.
API bool mouse_set_relative_mode(bool is_relative);
// Whether only the pointer's motion is reported.
API bool mouse_get_relative_mode(void);

// Keeps the pointer in the window.
API void mouse_set_grabbed(bool is_grabbed);
// Whether the pointer is kept in the window.
API bool mouse_is_grabbed(void);

// Shows or hides the pointer.
API void mouse_set_visible(bool is_visible);
// Whether the pointer shows.
API bool mouse_is_visible(void);

// Moves the pointer. The game learns of it as of any other motion.
API void mouse_set_position(double x, double y);

// Turns `on_textinput` on or off. The rectangle is where the text shows, for an input method.
API void keyboard_set_text_input(bool is_on, double x OR(0), double y OR(0), double width OR(0),
                                 double height OR(0));
// Whether `on_textinput` is on.
API bool keyboard_has_text_input(void);
