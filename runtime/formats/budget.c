#include "formats/budget.h"

#include "base/error.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

// `text` follows an opening quote.
static const char *find_closing_quote(const char *text, const char *end) {
    while (text < end && *text != '"') {
        text += *text == '\\' && text + 1 < end ? 2 : 1;
    }
    return text;
}

size_t budget_of_json(const char *text, size_t size) {
    static const uint8_t COSTS[UINT8_MAX + 1] = {
        ['{'] = BUDGET_OBJECT, ['['] = BUDGET_LIST, [','] = BUDGET_VALUE, [':'] = BUDGET_KEY};
    const char *end = text + size;
    size_t bytes = 0;
    size_t longest = 0;
    while (text < end && bytes <= BUDGET_MEMORY_LIMIT) {
        uint8_t letter = (uint8_t)*text++;
        bytes += COSTS[letter];
        if (letter == '"') {
            size_t length = (size_t)(find_closing_quote(text, end) - text);
            bytes += length;
            longest = length > longest ? length : longest;
            text += length + (text + length < end);
        }
    }
    // A string is gathered in a buffer that doubles, before it is copied.
    return bytes + 3 * longest;
}

static bool is_within_limit(size_t bytes) {
    return bytes <= BUDGET_MEMORY_LIMIT ||
           error_set("it holds too much: reading it would take more than the limit of %d MiB",
                     BUDGET_MEMORY_LIMIT >> 20);
}

bool budget_check(size_t bytes) {
    return is_within_limit(bytes) && memory_has_room(bytes);
}

bool budget_check_count(size_t count, int limit, const char *items) {
    return count <= (size_t)limit ||
           error_set("there are more than the limit of %d %s", limit, items);
}

// Moves `*at` from a member's key to its end, or until the count is past the limit.
static int count_items(const char **at, const char *end, const char *quoted_key, int limit) {
    size_t key_length = strlen(quoted_key);
    const char *text = *at + key_length;
    text += strspn(text, ": \t\r\n");
    int count = 0;
    // How many brackets are open, and how many were as the innermost list of items began.
    int depth = *text == '{' || *text == '[';
    int list_depth = 1;
    bool follows_key = false;
    text += depth;
    while (depth > 0 && text < end && count <= limit) {
        char letter = *text++;
        if (letter == '"') {
            follows_key = depth == list_depth + 1 && strncmp(text - 1, quoted_key, key_length) == 0;
            text = find_closing_quote(text, end);
            text += text < end;
        } else if (letter == '{' || letter == '[') {
            count += depth == list_depth;
            depth++;
            list_depth = follows_key ? depth : list_depth;
            follows_key = false;
        } else if (letter == '}' || letter == ']') {
            list_depth -= depth == list_depth ? 2 : 0;
            depth--;
            follows_key = false;
        }
    }
    *at = text;
    return count;
}

bool budget_check_member(const char *text, const char *key, int limit, const char *items) {
    const char *end = text + strlen(text);
    char quoted_key[64];
    snprintf(quoted_key, sizeof quoted_key, "\"%s\"", key);
    for (text = strstr(text, quoted_key); text; text = strstr(text, quoted_key)) {
        if (!budget_check_count((size_t)count_items(&text, end, quoted_key, limit), limit, items)) {
            return false;
        }
    }
    return true;
}

Status budget_allows_json(const char *text, size_t size) {
    return size <= BUDGET_MEMORY_LIMIT / BUDGET_OBJECT ||
           is_within_limit(budget_of_json(text, size));
}
