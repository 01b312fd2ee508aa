#include "platform/keys.h"

#include <SDL.h>

#define KEY(code, name) [SDL_SCANCODE_##code] = (name)

// clang-format off
static const char *const scancode_names[SDL_NUM_SCANCODES] = {
    KEY(A, "a"), KEY(B, "b"), KEY(C, "c"), KEY(D, "d"), KEY(E, "e"), KEY(F, "f"), KEY(G, "g"),
    KEY(H, "h"), KEY(I, "i"), KEY(J, "j"), KEY(K, "k"), KEY(L, "l"), KEY(M, "m"), KEY(N, "n"),
    KEY(O, "o"), KEY(P, "p"), KEY(Q, "q"), KEY(R, "r"), KEY(S, "s"), KEY(T, "t"), KEY(U, "u"),
    KEY(V, "v"), KEY(W, "w"), KEY(X, "x"), KEY(Y, "y"), KEY(Z, "z"), KEY(1, "1"), KEY(2, "2"),
    KEY(3, "3"), KEY(4, "4"), KEY(5, "5"), KEY(6, "6"), KEY(7, "7"), KEY(8, "8"), KEY(9, "9"),
    KEY(0, "0"), KEY(RETURN, "return"), KEY(ESCAPE, "escape"), KEY(BACKSPACE, "backspace"),
    KEY(TAB, "tab"), KEY(SPACE, "space"), KEY(MINUS, "-"), KEY(EQUALS, "="), KEY(LEFTBRACKET, "["),
    KEY(RIGHTBRACKET, "]"), KEY(BACKSLASH, "\\"), KEY(NONUSHASH, "nonus#"), KEY(SEMICOLON, ";"),
    KEY(APOSTROPHE, "'"), KEY(GRAVE, "`"), KEY(COMMA, ","), KEY(PERIOD, "."), KEY(SLASH, "/"),
    KEY(NONUSBACKSLASH, "nonusbackslash"), KEY(F1, "f1"), KEY(F2, "f2"), KEY(F3, "f3"),
    KEY(F4, "f4"), KEY(F5, "f5"), KEY(F6, "f6"), KEY(F7, "f7"), KEY(F8, "f8"), KEY(F9, "f9"),
    KEY(F10, "f10"), KEY(F11, "f11"), KEY(F12, "f12"), KEY(F13, "f13"), KEY(F14, "f14"),
    KEY(F15, "f15"), KEY(F16, "f16"), KEY(F17, "f17"), KEY(F18, "f18"), KEY(F19, "f19"),
    KEY(F20, "f20"), KEY(F21, "f21"), KEY(F22, "f22"), KEY(F23, "f23"), KEY(F24, "f24"),
    KEY(CAPSLOCK, "capslock"), KEY(PRINTSCREEN, "printscreen"), KEY(SCROLLLOCK, "scrolllock"),
    KEY(PAUSE, "pause"), KEY(INSERT, "insert"), KEY(HOME, "home"), KEY(PAGEUP, "pageup"),
    KEY(DELETE, "delete"), KEY(END, "end"), KEY(PAGEDOWN, "pagedown"), KEY(RIGHT, "right"),
    KEY(LEFT, "left"), KEY(DOWN, "down"), KEY(UP, "up"), KEY(APPLICATION, "application"),
    KEY(POWER, "power"), KEY(HELP, "help"), KEY(MENU, "menu"), KEY(UNDO, "undo"), KEY(CUT, "cut"),
    KEY(COPY, "copy"), KEY(PASTE, "paste"), KEY(FIND, "find"), KEY(MUTE, "mute"),
    KEY(VOLUMEUP, "volumeup"), KEY(VOLUMEDOWN, "volumedown"), KEY(SYSREQ, "sysreq"),
    KEY(CLEAR, "clear"), KEY(LCTRL, "lctrl"), KEY(LSHIFT, "lshift"), KEY(LALT, "lalt"),
    KEY(LGUI, "lgui"), KEY(RCTRL, "rctrl"), KEY(RSHIFT, "rshift"), KEY(RALT, "ralt"),
    KEY(RGUI, "rgui"), KEY(MODE, "mode"), KEY(AUDIONEXT, "audionext"), KEY(AUDIOPREV, "audioprev"),
    KEY(AUDIOSTOP, "audiostop"), KEY(AUDIOPLAY, "audioplay"), KEY(AUDIOMUTE, "audiomute"),
    KEY(WWW, "www"), KEY(MAIL, "mail"), KEY(CALCULATOR, "calculator"), KEY(COMPUTER, "computer"),
    KEY(NUMLOCKCLEAR, "numlock"), KEY(KP_0, "kp0"), KEY(KP_1, "kp1"), KEY(KP_2, "kp2"),
    KEY(KP_3, "kp3"), KEY(KP_4, "kp4"), KEY(KP_5, "kp5"), KEY(KP_6, "kp6"), KEY(KP_7, "kp7"),
    KEY(KP_8, "kp8"), KEY(KP_9, "kp9"), KEY(KP_DIVIDE, "kp/"), KEY(KP_MULTIPLY, "kp*"),
    KEY(KP_MINUS, "kp-"), KEY(KP_PLUS, "kp+"), KEY(KP_ENTER, "kpenter"), KEY(KP_PERIOD, "kp."),
    KEY(KP_COMMA, "kp,"), KEY(KP_EQUALS, "kp="),
};
// clang-format on

const char *keys_scancode_name(int scancode) {
    return scancode >= 0 && scancode < SDL_NUM_SCANCODES ? scancode_names[scancode] : NULL;
}

int keys_scancode_count(void) {
    return SDL_NUM_SCANCODES;
}

const char *keys_key_name(int keycode) {
    if (keycode & SDLK_SCANCODE_MASK) {
        return keys_scancode_name(keycode & ~SDLK_SCANCODE_MASK);
    }
    if (keycode <= SDLK_SPACE || keycode == SDLK_DELETE) {
        return keys_scancode_name((int)SDL_GetScancodeFromKey(keycode));
    }
    // Other keys are named by their character. SDL gives a to z as capitals.
    static char name[8];
    SDL_strlcpy(name, SDL_GetKeyName(keycode), sizeof name);
    if (keycode >= SDLK_a && keycode <= SDLK_z) {
        name[0] = (char)keycode;
    }
    return name;
}
