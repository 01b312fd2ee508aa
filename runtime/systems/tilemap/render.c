#include "systems/tilemap/render.h"

#include "platform/window.h"
#include "systems/camera/camera.h"
#include "systems/camera/frame.h"
#include "systems/drawables.h"
#include "systems/tilemap/painter.h"

// In the order of MapBlend.
static const BlendMode BLENDS[] = {BLEND_MODE_ALPHA, BLEND_MODE_ADD, BLEND_MODE_MULTIPLY,
                                   BLEND_MODE_SCREEN};

// With those of its groups.
static LayerSettings settings_in_effect(const Tilemap *tilemap, uint32_t layer) {
    LayerSettings result = {true, 1, NAN};
    for (uint32_t place = layer + 1; place;
         place = tilemap->shown->file.layers.items[place - 1].parent) {
        const LayerSettings *own = &tilemap->layers[place - 1].settings;
        result.is_visible &= own->is_visible;
        result.opacity *= own->opacity;
        result.draw_layer = isnan(result.draw_layer) ? own->draw_layer : result.draw_layer;
    }
    result.draw_layer = isnan(result.draw_layer) ? tilemap->layer : result.draw_layer;
    return result;
}

// As in Tiled, a layer is in its own place when the view is centred on the map's parallax origin.
static void apply_parallax(Painter *painter, const Affine *block_pose, const DrawView *view) {
    const MapLayer *layer = painter->layer;
    Point origin = layer->shrinks ? (Point){0, 0} : painter->tilemap->shown->file.parallax_origin;
    origin = affine_apply(block_pose, origin.x, origin.y);
    // The camera's own shift is none when the view is centred on the middle of the screen.
    Point shift = camera_parallax_shift(layer->parallax);
    Point rest = {window_viewport()->width / 2 - origin.x - view->origin.x,
                  window_viewport()->height / 2 - origin.y - view->origin.y};
    painter->pose.x += shift.x + round(rest.x * (1 - layer->parallax.x));
    painter->pose.y += shift.y + round(rest.y * (1 - layer->parallax.y));
    if (layer->shrinks) {
        double scale = fmax(layer->parallax.x, 0.01);
        painter->pose = affine_multiply(&painter->pose, &(Affine){.a = scale, .d = scale});
    }
}

static bool draw_layer(Slot slot, uint32_t index, const Affine *pose, const DrawView *view) {
    const Tilemap *tilemap = tilemap_at(slot);
    // A draw callback may have changed the map.
    if (!tilemap->shown || index >= tilemap->shown->file.layers.count) {
        return true;
    }
    const MapLayer *layer = &tilemap->shown->file.layers.items[index];
    const double *color = tuple_numbers(tilemap->color);
    Painter painter = {
        .tilemap = tilemap,
        .index = index,
        .layer = layer,
        .pose = affine_after_move(pose, layer->offset.x, layer->offset.y),
        .color = {layer->tint.r * color[0], layer->tint.g * color[1], layer->tint.b * color[2],
                  layer->tint.a * color[3] * settings_in_effect(tilemap, index).opacity},
    };
    if ((layer->parallax.x != 1 || layer->parallax.y != 1) && camera_current()) {
        apply_parallax(&painter, pose, view);
    }
    Affine inverse = affine_invert(&painter.pose);
    painter.seen = affine_bounds(&inverse, view->seen);
    if (!isfinite(painter.seen.right - painter.seen.left + painter.seen.bottom -
                  painter.seen.top)) {
        return true;
    }
    batch_set_blend(BLENDS[layer->blend]);
    return painter_draw(&painter);
}

bool render_list_layers(void) {
    for (Slot slot = 1; slot < tilemap_kind.pool.end; slot++) {
        const Tilemap *tilemap = tilemap_at(slot);
        for (uint32_t i = 0; tilemap->shown && i < tilemap->shown->file.layers.count; i++) {
            LayerSettings settings = settings_in_effect(tilemap, i);
            bool is_shown = settings.is_visible && settings.opacity > 0 &&
                            tilemap->shown->file.layers.items[i].type != MAP_LAYER_GROUP;
            if (is_shown &&
                !drawables_add(&tilemap_kind, slot, i, settings.draw_layer, draw_layer)) {
                return false;
            }
        }
    }
    return true;
}
