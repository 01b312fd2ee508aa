#include "systems/font/fonts.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/origins.h"
#include "base/path.h"
#include "base/pool.h"
#include "base/renewal.h"
#include "gfx/picture.h"
#include "systems/font/typefaces.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_SIZE = 12,
    SIZE_LIMIT = 1024,
    // A guess at what a font's caches will hold, which hurries the collector.
    CACHE_BYTES = 16 << 10,
};

static const char *const filter_names[] = {
    [FILTER_LINEAR] = "linear", [FILTER_NEAREST] = "nearest"};

typedef struct FontName {
    char path[PATH_SIZE];
    double size;
    Filter filter;
} FontName;

typedef struct Settings {
    double line_height;
    char *fallback_keys[FONT_FALLBACK_LIMIT];
    int fallback_count;
} Settings;

// Only for the fonts whose settings a script has changed.
static Pool all_settings = POOL_OF(Settings);
static Map settings_by_key;

Filter fonts_default_filter(const char *path) {
    return *path ? picture_default_filter() : FILTER_LINEAR;
}

// Cuts ":suffix" off the path, and returns the suffix. "" if there is none.
static const char *cut_suffix(char *path) {
    char *colon = strrchr(path, ':');
    if (!colon) {
        return "";
    }
    *colon = '\0';
    return colon + 1;
}

// What is not a key is a plain path.
static FontName parse_key(const char *key) {
    FontName name;
    snprintf(name.path, sizeof name.path, "%s", key);
    const char *filter = cut_suffix(name.path);
    name.size = strtod(cut_suffix(name.path), NULL);
    name.filter =
        strcmp(filter, filter_names[FILTER_NEAREST]) == 0 ? FILTER_NEAREST : FILTER_LINEAR;
    if (strcmp(filter, filter_names[name.filter]) != 0) {
        name = (FontName){.size = NAN, .filter = fonts_default_filter(key)};
        snprintf(name.path, sizeof name.path, "%s", key);
    }
    return name;
}

static void give_back_sources(const FontSource *sources, int count) {
    for (int i = 0; i < count; i++) {
        typefaces_give_back(sources[i].typeface);
    }
}

// Replaces all sources but the font's own.
static bool take_fallbacks(Font *font, char *const *keys, int count) {
    FontSource own = font->sources[0];
    FontSource sources[FONT_SOURCE_LIMIT] = {own};
    for (int i = 1; i <= count + 1; i++) {
        FontName name = i <= count
                            ? parse_key(keys[i - 1])
                            : (FontName){"", fmin(own.size, SIZE_LIMIT), own.typeface->filter};
        sources[i] =
            (FontSource){.typeface = typefaces_take(name.path, name.filter), .size = name.size};
        if (!sources[i].typeface) {
            give_back_sources(sources + 1, i);
            return false;
        }
    }
    give_back_sources(font->sources + 1, font->source_count - 1);
    memcpy(font->sources, sources, sizeof sources);
    font->source_count = count + 2;
    letters_reset(font);
    return true;
}

static void free_font(Asset *asset) {
    Font *font = (Font *)asset;
    give_back_sources(font->sources, font->source_count);
    letters_reset(font);
    memory_free(font);
}

static Asset *load_font(const char *key) {
    FontName name = parse_key(key);
    return (Asset *)fonts_open(name.path, name.size, name.filter);
}

static bool take_over(Asset *asset, Asset *fresh) {
    renewal_swap(asset, fresh, sizeof(Font));
    return true;
}

static bool renew(const char *key) {
    return renewal_load(&font_asset_type, key, take_over);
}

AssetType font_asset_type = {.name = "font", .load = load_font, .free = free_font, .renew = renew};

static void note_typefaces(const Font *font, const char *key) {
    for (int i = 0; i < font->source_count; i++) {
        origins_note_for(ORIGIN_SCOPE(&font_asset_type, key), font->sources[i].typeface->path);
    }
}

static Settings *find_settings(const char *key) {
    const Slot *slot = map_find(&settings_by_key, key);
    return slot ? pool_record(&all_settings, *slot) : NULL;
}

// Takes over a use of the typeface.
static Font *new_font(Typeface *typeface, double size, const char *key) {
    size_t bytes = CACHE_BYTES + (typeface->users == 1 ? typeface->outside_bytes : 0);
    Font *font = memory_new(sizeof *font);
    if (!font) {
        typefaces_give_back(typeface);
        return NULL;
    }
    const Settings *changed = find_settings(key);
    Settings settings = changed ? *changed : (Settings){.line_height = 1};
    font->sources[font->source_count++] = (FontSource){.typeface = typeface, .size = size};
    font->metrics = typeface->methods->metrics(typeface, size);
    font->line_height = settings.line_height;
    if (!take_fallbacks(font, settings.fallback_keys, settings.fallback_count)) {
        free_font(&font->asset);
        return NULL;
    }
    note_typefaces(font, key);
    return asset_register(&font->asset, &font_asset_type, key, bytes) ? font : NULL;
}

Font *fonts_open(const char *path, double size, Filter filter) {
    if (!isnan(size) && !error_check_range("a font's size", size, 1, SIZE_LIMIT)) {
        return NULL;
    }
    char normal[PATH_SIZE];
    Typeface *typeface = path_normalize(path, normal) ? typefaces_take(normal, filter) : NULL;
    if (!typeface) {
        return NULL;
    }
    if (isnan(size)) {
        size = typeface->only_size != 0 ? typeface->only_size : DEFAULT_SIZE;
    }
    char key[PATH_SIZE + 64];
    snprintf(key, sizeof key, "%s:%.17g:%s", normal, size, filter_names[filter]);
    Font *font = (Font *)asset_find(&font_asset_type, key);
    if (!font) {
        return new_font(typeface, size, key);
    }
    typefaces_give_back(typeface);
    return font;
}

Font *fonts_default(void) {
    static Font *font;
    if (!font) {
        font = fonts_open("", DEFAULT_SIZE, FILTER_LINEAR);
        asset_retain((Asset *)font);
    }
    return font;
}

static Settings *settings_of(const Font *font) {
    const char *key = font->asset.key;
    Slot slot = find_settings(key) ? 0 : pool_take(&all_settings);
    if (slot && map_set(&settings_by_key, key, slot)) {
        *(Settings *)pool_record(&all_settings, slot) = (Settings){.line_height = 1};
    }
    return find_settings(key);
}

bool fonts_set_line_height(Font *font, double line_height) {
    Settings *settings = settings_of(font);
    if (settings) {
        settings->line_height = line_height;
        font->line_height = line_height;
    }
    return settings != NULL;
}

Status fonts_set_fallbacks(Font *font, Font **fallbacks, int count) {
    Settings *settings = settings_of(font);
    Settings spare = {.line_height = font->line_height, .fallback_count = count};
    bool is_set = settings != NULL;
    for (int i = 0; is_set && i < count; i++) {
        spare.fallback_keys[i] = memory_copy_string(fallbacks[i]->asset.key);
        is_set = spare.fallback_keys[i] != NULL;
    }
    is_set = is_set && take_fallbacks(font, spare.fallback_keys, count);
    if (is_set) {
        Settings old = *settings;
        *settings = spare;
        spare = old;
        note_typefaces(font, font->asset.key);
    }
    for (int i = 0; i < spare.fallback_count; i++) {
        memory_free(spare.fallback_keys[i]);
    }
    return is_set;
}
