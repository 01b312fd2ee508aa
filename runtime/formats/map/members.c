#include "formats/map/members.h"

#include "base/error.h"
#include "formats/map/map_file.h"

#include <stdlib.h>
#include <string.h>

bool member_get_distance(const json_t *object, const char *key, double *value) {
    return json_get_number(object, key, value) &&
           (fabs(*value) <= MAP_DISTANCE_LIMIT ||
            error_set("'%s' is past the limit of %d", key, MAP_DISTANCE_LIMIT));
}

bool member_get_choice(const json_t *object, const char *key, const char *const *names,
                       int *value) {
    const char *text = "";
    if (!json_get_string(object, key, &text)) {
        return false;
    }
    for (int i = 0; names[i]; i++) {
        if (strcmp(text, names[i]) == 0) {
            *value = i;
            return true;
        }
    }
    return !*text || error_set("the %s '%.60s' is not supported", key, text);
}

bool member_parse_color(const char *text, uint32_t *argb) {
    const char *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) {
        return error_set("'%.60s' is not a colour", text);
    }
    *argb = (uint32_t)strtoul(digits, NULL, 16) | (length == 6 ? 0xff000000U : 0);
    return true;
}

bool member_get_color(const json_t *object, const char *key, Color *value) {
    const char *text = "";
    uint32_t argb = 0;
    if (!json_get_string(object, key, &text) || (*text && !member_parse_color(text, &argb))) {
        return false;
    }
    if (*text) {
        *value = (Color){(argb >> 16 & 255) / 255.0, (argb >> 8 & 255) / 255.0,
                         (argb & 255) / 255.0, (argb >> 24) / 255.0};
    }
    return true;
}
