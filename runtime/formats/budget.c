#include "formats/budget.h"

#include "base/error.h"
#include "base/memory.h"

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

Status budget_allows_json(const char *text, size_t size) {
    return size <= BUDGET_MEMORY_LIMIT / BUDGET_OBJECT ||
           is_within_limit(budget_of_json(text, size));
}
