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

static bool leads_to(const char *origin, const char *path, const char *expected) {
    char normal[PATH_SIZE];
    return path_from_file(origin, path, normal) && strcmp(normal, expected) == 0;
}

TEST(a_path_in_a_file_starts_at_its_folder) {
    CHECK(leads_to("maps/a.tmx", "b.png", "maps/b.png"));
    CHECK(leads_to("maps/a.tmx", "..\\b.png", "b.png"));
    CHECK(leads_to("a.tmx", "b.png", "b.png"));
    CHECK(!leads_to("maps/a.tmx", "/b.png", "maps/b.png"));
    CHECK(strstr(error_message(), "'/b.png' is outside the game"));
}

TEST(an_extension_is_whole_and_in_any_case) {
    CHECK(path_has_extension("a.b/World.LDtk", "ldtk"));
    CHECK(!path_has_extension("world.ldtkl", "ldtk"));
    CHECK(!path_has_extension("world.ldtk", "ldtkl"));
    CHECK(!path_has_extension("ldtk", "ldtk"));
}
