// The chunks that hold no pixels: layers, palettes, tags, slices and user data.
#include "formats/aseprite/document.h"

#include "base/error.h"
#include "formats/budget.h"

#include <string.h>

enum {
    LAYER_VISIBLE = 1,
    LAYER_BACKGROUND = 8,
    LAYER_REFERENCE = 64,
    COLOR_HAS_NAME = 1,
    SLICE_HAS_CENTER = 1,
    SLICE_HAS_PIVOT = 2,
    USER_DATA_HAS_TEXT = 1,
};

static bool is_chosen(LayerChoice choice, const char *name) {
    for (size_t i = 0; i < choice.count; i++) {
        if (strcmp(choice.names[i], name) == 0) {
            return true;
        }
    }
    return false;
}

// A layer's group is the last layer that is one level further out.
static bool find_parent(const AseDocument *document, AseLayer *layer) {
    const AseLayer *layers = document->layers.items;
    int parent = (int)document->layers.count - 1;
    while (parent >= 0 && layers[parent].depth >= layer->depth) {
        parent = layers[parent].parent;
    }
    layer->parent = parent;
    if (layer->depth > ASE_DEPTH_LIMIT) {
        return error_set("its groups are nested past the limit of %d levels", ASE_DEPTH_LIMIT);
    }
    bool has_group = parent >= 0 && layers[parent].type == ASE_LAYER_GROUP &&
                     layers[parent].depth == layer->depth - 1;
    return layer->depth == 0 || has_group ||
           error_set("the layer '%s' is in a group that does not exist", layer->name);
}

static bool is_drawn(const AseDocument *document, const AseLayer *layer, int flags) {
    bool is_in_drawn_group = layer->parent < 0 ? document->choice.count == 0
                                               : document->layers.items[layer->parent].is_drawn;
    bool is_visible = (flags & LAYER_VISIBLE) && !(flags & LAYER_REFERENCE);
    return (is_in_drawn_group && is_visible) || is_chosen(document->choice, layer->name);
}

bool ase_read_layer(AseDocument *document, Bytes *chunk) {
    int flags = bytes_u16(chunk);
    int type = bytes_u16(chunk);
    AseLayer layer = {.depth = bytes_u16(chunk), .is_background = flags & LAYER_BACKGROUND};
    bytes_take(chunk, 4);
    int blend = bytes_u16(chunk);
    int opacity = bytes_u8(chunk);
    bytes_take(chunk, 3);
    layer.name = ase_take_string(document, chunk);
    if (!layer.name || !find_parent(document, &layer)) {
        return false;
    }
    if (type > ASE_LAYER_TILEMAP) {
        return error_set("the layer '%s' is of type %d, which is not supported", layer.name, type);
    }
    layer.type = (AseLayerType)type;
    layer.tileset_id = type == ASE_LAYER_TILEMAP ? bytes_u32(chunk) : 0;
    layer.is_drawn = is_drawn(document, &layer, flags);
    bool blends = !layer.is_background && (type != ASE_LAYER_GROUP || document->isolates_groups);
    if (blends && blend >= ASE_BLEND_MODE_COUNT) {
        return error_set("the layer '%s' has blend mode %d, which is not supported", layer.name,
                         blend);
    }
    // Aseprite has no blending of hues for greys.
    bool is_ignored =
        document->bytes_per_pixel == 2 && blend >= ASE_BLEND_HUE && blend <= ASE_BLEND_LUMINOSITY;
    layer.blend = blends && !is_ignored ? (AseBlend)blend : ASE_BLEND_NORMAL;
    layer.opacity = blends && document->has_layer_opacity ? opacity : 255;
    return ARRAY_PUSH(document->layers, layer) &&
           budget_check_count(document->layers.count, ASE_LAYER_LIMIT, "layers");
}

// A palette may be longer than a pixel's index can reach.
static void set_color(AseDocument *document, size_t index, Pixel color) {
    if (index < COUNT_OF(document->palette)) {
        document->palette[index] = color;
    }
}

bool ase_read_palette(AseDocument *document, Bytes *chunk) {
    bytes_take(chunk, 4);
    size_t first = bytes_u32(chunk);
    size_t last = bytes_u32(chunk);
    bytes_take(chunk, 8);
    for (size_t index = first; index <= last && !chunk->ran_out; index++) {
        int flags = bytes_u16(chunk);
        Pixel color;
        for (int channel = 0; channel < 4; channel++) {
            color.channels[channel] = bytes_u8(chunk);
        }
        set_color(document, index, color);
        if (flags & COLOR_HAS_NAME) {
            bytes_string(chunk);
        }
    }
    document->has_new_palette = true;
    return first <= last || error_set("its palette is damaged");
}

bool ase_read_old_palette(AseDocument *document, Bytes *chunk, int brightest) {
    size_t index = 0;
    int packets = document->has_new_palette ? 0 : bytes_u16(chunk);
    for (; packets > 0 && !chunk->ran_out; packets--) {
        index += bytes_u8(chunk);
        int count = bytes_u8(chunk);
        for (count = count ? count : 256; count > 0; count--) {
            Pixel color = {{0, 0, 0, 255}};
            for (int channel = 0; channel < 3; channel++) {
                int level = bytes_u8(chunk) & brightest;
                color.channels[channel] =
                    (uint8_t)(brightest == 63 ? level * 4 + level / 16 : level);
            }
            set_color(document, index++, color);
        }
    }
    return true;
}

bool ase_read_tags(AseDocument *document, Bytes *chunk) {
    int count = bytes_u16(chunk);
    bytes_take(chunk, 8);
    for (; count > 0 && !chunk->ran_out; count--) {
        int from = bytes_u16(chunk);
        int to = bytes_u16(chunk);
        int direction = bytes_u8(chunk);
        SheetClip clip = {.repeats = bytes_u16(chunk)};
        bytes_take(chunk, 10);
        clip.name = ase_take_string(document, chunk);
        if (!clip.name) {
            return false;
        }
        if (direction > CLIP_PING_PONG_REVERSE) {
            return error_set("the tag '%s' has direction %d, which is not supported", clip.name,
                             direction);
        }
        clip.direction = (ClipDirection)direction;
        if (!sheet_data_add_tag(document->sheet, clip, from, to)) {
            return false;
        }
    }
    return true;
}

bool ase_read_slice(AseDocument *document, Bytes *chunk) {
    uint32_t count = bytes_u32(chunk);
    uint32_t flags = bytes_u32(chunk);
    bytes_take(chunk, 4);
    SliceKey key = {.name = ase_take_string(document, chunk)};
    for (; key.name && count > 0 && !chunk->ran_out; count--) {
        key.frame = bytes_u32(chunk);
        key.bounds.x = (int32_t)bytes_u32(chunk);
        key.bounds.y = (int32_t)bytes_u32(chunk);
        key.bounds.width = (int32_t)bytes_u32(chunk);
        key.bounds.height = (int32_t)bytes_u32(chunk);
        bytes_take(chunk, (flags & SLICE_HAS_CENTER ? 16 : 0) + (flags & SLICE_HAS_PIVOT ? 8 : 0));
        if (!sheet_data_add_slice(document->sheet, key)) {
            return false;
        }
    }
    return key.name != NULL;
}

bool ase_read_user_data(AseDocument *document, Bytes *chunk) {
    uint32_t content = document->described_content;
    document->described_content = 0;
    if (!content || !(bytes_u32(chunk) & USER_DATA_HAS_TEXT)) {
        return true;
    }
    const char *text = ase_take_string(document, chunk);
    document->contents.items[content - 1].text = text && text[0] ? text : NULL;
    return text != NULL;
}
