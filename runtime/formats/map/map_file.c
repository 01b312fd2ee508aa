#include "formats/map/map_file.h"

#include "base/memory.h"

void map_file_free(MapFile *file) {
    for (uint32_t i = 0; i < file->tilesets.count; i++) {
        memory_free(file->tilesets.items[i].tiles.items);
    }
    for (uint32_t i = 0; i < file->layers.count; i++) {
        cells_free(&file->layers.items[i].cells);
        memory_free(file->layers.items[i].stamps.items);
        memory_free(file->layers.items[i].outlines.items);
    }
    for (uint32_t i = 0; i < file->strings.count; i++) {
        memory_free(file->strings.items[i]);
    }
    map_clear(&file->images_by_key);
    map_clear(&file->definitions_by_class);
    memory_free(file->strings.items);
    memory_free(file->images.items);
    memory_free(file->tilesets.items);
    memory_free(file->layers.items);
    memory_free(file->frames.items);
    memory_free(file->outlines.items);
    memory_free(file->points.items);
    json_decref(file->details);
    *file = (MapFile){0};
}

const MapTileset *map_file_tileset_of(const MapFile *file, uint32_t tile) {
    uint32_t low = 0;
    uint32_t high = file->tilesets.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (file->tilesets.items[middle].first_tile <= tile) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low ? &file->tilesets.items[low - 1] : NULL;
}
