#include "gfx/glsl.h"

#include "base/utf8.h"

#include <string.h>

static const char WORD[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

// Returns where it stopped.
static char *blank(char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        text[i] = text[i] == '\n' ? '\n' : ' ';
    }
    return text + length;
}

void glsl_clean(char *source) {
    char *text = blank(source, utf8_bom_size(source, strlen(source)));
    while (*text) {
        if (strncmp(text, "//", 2) == 0 || strncmp(text, "#version", 8) == 0) {
            text = blank(text, strcspn(text, "\r\n"));
        } else if (strncmp(text, "/*", 2) == 0) {
            const char *end = strstr(text + 2, "*/");
            text = blank(text, end ? (size_t)(end + 2 - text) : strlen(text));
        } else {
            text++;
        }
    }
}

// Whether the name occurs as a word, followed by `follower` unless that is 0.
static bool has_word(const char *source, const char *name, char follower) {
    size_t name_length = strspn(name, WORD);
    for (const char *text = source; *text && name_length > 0;) {
        size_t length = strspn(text, WORD);
        bool matches = length == name_length && strncmp(text, name, length) == 0;
        text += length ? length : 1;
        if (matches && (!follower || text[strspn(text, " \t\r\n")] == follower)) {
            return true;
        }
    }
    return false;
}

bool glsl_mentions(const char *source, const char *name) {
    return has_word(source, name, '\0');
}

bool glsl_is_array(const char *source, const char *name) {
    return has_word(source, name, '[');
}

bool glsl_defines(const char *source, const char *function) {
    return has_word(source, function, '(');
}

int glsl_find_long_statement(const char *source) {
    int line = 1;
    int count = 0;
    for (const char *text = source; *text; text++) {
        line += *text == '\n';
        count += strchr("+-*/%&|^<>=?[(", *text) || (*text == '.' && text[1] >= 'a');
        count = *text == ';' ? 0 : count;
        if (count > GLSL_OPERATOR_LIMIT) {
            return line;
        }
    }
    return 0;
}
