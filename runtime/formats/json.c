#include "formats/json.h"

#include "base/error.h"
#include "base/utf8.h"
#include "formats/budget.h"

#include <math.h>

json_t *json_parse(const char *bytes, size_t size) {
    if (!budget_check(budget_of_json(bytes, size))) {
        return NULL;
    }
    size_t skipped = utf8_bom_size(bytes, size);
    json_error_t failure;
    json_t *root = json_loadb(bytes + skipped, size - skipped, 0, &failure);
    if (!root) {
        error_set("line %d: %s", failure.line, failure.text);
    }
    return root;
}

static const json_t *member_of(const json_t *object, const char *key) {
    const json_t *member = json_object_get(object, key);
    return json_is_null(member) ? NULL : member;
}

static bool refuse(const char *key, const char *wanted) {
    return error_set("'%s' must be %s", key, wanted);
}

bool json_get_number(const json_t *object, const char *key, double *value) {
    const json_t *member = member_of(object, key);
    if (!json_is_number(member)) {
        return !member || refuse(key, "a number");
    }
    *value = json_number_value(member);
    return true;
}

bool json_get_int(const json_t *object, const char *key, int minimum, int maximum, int *value) {
    const json_t *member = member_of(object, key);
    double number = json_is_number(member) ? json_number_value(member) : NAN;
    if (!(number >= minimum && number <= maximum && number == floor(number))) {
        return !member ||
               error_set("'%s' must be a whole number from %d to %d", key, minimum, maximum);
    }
    *value = (int)number;
    return true;
}

bool json_get_bool(const json_t *object, const char *key, bool *value) {
    const json_t *member = member_of(object, key);
    if (!json_is_boolean(member)) {
        return !member || refuse(key, "true or false");
    }
    *value = json_is_true(member);
    return true;
}

bool json_get_string(const json_t *object, const char *key, const char **value) {
    const json_t *member = member_of(object, key);
    if (!json_is_string(member)) {
        return !member || refuse(key, "a string");
    }
    *value = json_string_value(member);
    return true;
}

bool json_get_array(const json_t *object, const char *key, const json_t **value) {
    const json_t *member = member_of(object, key);
    if (!json_is_array(member)) {
        return !member || refuse(key, "a list");
    }
    *value = member;
    return true;
}

bool json_get_object(const json_t *object, const char *key, const json_t **value) {
    const json_t *member = member_of(object, key);
    if (!json_is_object(member)) {
        return !member || refuse(key, "an object");
    }
    *value = member;
    return true;
}

bool json_require(const json_t *object, const char *key) {
    return member_of(object, key) || error_set("'%s' is missing", key);
}

bool json_require_int(const json_t *object, const char *key, int minimum, int maximum, int *value) {
    return json_require(object, key) && json_get_int(object, key, minimum, maximum, value);
}

bool json_require_string(const json_t *object, const char *key, const char **value) {
    return json_require(object, key) && json_get_string(object, key, value);
}

bool json_require_array(const json_t *object, const char *key, const json_t **value) {
    return json_require(object, key) && json_get_array(object, key, value);
}

const char *json_text_of(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

double json_number_of(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}
