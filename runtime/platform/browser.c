#include "platform/browser.h"

#include "base/error.h"

#include <SDL.h>

enum {
    URL_LIMIT = 32000
};

// Any other scheme could run a program or open a file of the player's.
static bool has_safe_scheme(const char *url) {
    static const char *const starts[] = {"http://", "https://", "mailto:"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (SDL_strncasecmp(url, starts[i], SDL_strlen(starts[i])) == 0) {
            return true;
        }
    }
    return false;
}

Outcome system_open_url(const char *url) {
    if (!has_safe_scheme(url)) {
        return error_set("an address must start with http://, https:// or mailto:");
    }
    if (SDL_strlen(url) > URL_LIMIT) {
        return error_set("the address is longer than the limit of %d bytes", URL_LIMIT);
    }
    for (const char *letter = url; *letter; letter++) {
        if (SDL_iscntrl((unsigned char)*letter)) {
            return error_set("an address can't hold a control character, such as a line break");
        }
    }
    return SDL_OpenURL(url) == 0 || error_set("can't open the address: %s", SDL_GetError());
}
