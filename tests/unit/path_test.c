#include "base/error.h"
#include "base/path.h"
#include "unit.h"

#include <string.h>

static bool becomes(const char *path, const char *expected) {
    char normal[PATH_SIZE];
    return path_normalize(path, normal) && strcmp(normal, expected) == 0;
}

static bool is_refused(const char *path, const char *reason) {
    char normal[PATH_SIZE];
    return !path_normalize(path, normal) && strstr(error_message(), reason);
}

TEST(paths_lose_their_dots_and_backslashes) {
    CHECK(becomes("./a.png", "a.png"));
    CHECK(becomes("maps/../a.png", "a.png"));
    CHECK(becomes("art\\ships\\..\\a.png", "art/a.png"));
    CHECK(becomes("a//b/", "a/b"));
    CHECK(becomes("a/..", ""));
    CHECK(becomes(".../..a", ".../..a"));
}

TEST(paths_stay_inside_the_game) {
    CHECK(is_refused("../a.png", "outside the game"));
    CHECK(is_refused("a/../../b", "outside the game"));
    CHECK(is_refused("/a.png", "outside the game"));
    CHECK(is_refused("C:\\a.png", "outside the game"));
}

TEST(a_path_past_the_limit_is_refused) {
    char path[PATH_SIZE + 1] = "";
    memset(path, 'a', PATH_SIZE - 1);
    CHECK(becomes(path, path));
    path[PATH_SIZE - 1] = 'a';
    CHECK(is_refused(path, "limit"));
}
