// Where Windows starts the program: gives `main` its arguments as other systems do.
#include "platform/windows/wide.h"

#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv);

int wmain(int count, wchar_t **wide_arguments) {
    char **arguments = calloc((size_t)count + 1, sizeof *arguments);
    bool are_the_games = false;
    for (int i = 0; arguments && i < count; i++) {
        arguments[i] = wide_to_text(wide_arguments[i]);
        if (!arguments[i]) {
            return EXIT_FAILURE;
        }
        // Of cgame's own arguments, only paths have backslashes.
        are_the_games |= strcmp(arguments[i], "--") == 0;
        if (!are_the_games) {
            disk_use_slashes(arguments[i]);
        }
    }
    return arguments ? main(count, arguments) : EXIT_FAILURE;
}
