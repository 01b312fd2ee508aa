#include "systems/animation/animation.h"

#include "base/error.h"
#include "systems/animation/player.h"
#include "systems/sprite/sprite.h"

static bool on_sheet(Slot slot);
static bool on_playing(Slot slot);
static bool on_next(Slot slot);
static bool on_speed(Slot slot);
static bool on_loop(Slot slot);
static bool on_time(Slot slot);
static bool on_frame(Slot slot);

enum {
    PLAYING = 1,
    NEXT = 2,
};

static const Property properties[] = {
    {ASSET_REF(Animation, sheet, sheet), .on_write = on_sheet, .doc = "The sheet, or its path."},
    [PLAYING] = {STRING(Animation, playing), .on_write = on_playing,
                 .doc = "The clip's name. Nil plays all of the sheet's frames."},
    [NEXT] = {STRING(Animation, next), .on_write = on_next,
              .doc = "The clip to play once this one, or its round, has ended."},
    {NUMBER(Animation, speed), .initial = {1}, .minimum = -1e6, .maximum = 1e6,
     .on_write = on_speed,
     .doc = "Multiplies the pace. 0 holds the frame, and less than 0 plays backwards."},
    {BOOLEAN(Animation, loop), .initial = {true}, .on_write = on_loop,
     .doc = "Whether a clip that has no repeat count goes on for ever."},
    {NUMBER(Animation, time), .minimum = 0, .maximum = 1e15, .on_write = on_time,
     .doc = "Seconds into the clip, or into its round if it goes on for ever."},
    {INTEGER(Animation, frame), .on_write = on_frame,
     .doc = "The sheet's frame now shown, from 1. It is 0 without a sheet."},
    {BOOLEAN(Animation, ended), .is_read_only = true,
     .doc = "Whether the clip has ended, and holds its last frame."},
    {BOOLEAN(Animation, use_pivots), .on_write = animation_show,
     .doc = "Whether each frame's pivot in the atlas becomes the sprite's."},
    {INTEGER(Animation, starting), .is_state = true, .minimum = -1, .maximum = 1,
     .doc = "The way in which the clip is about to start, if its first frame is yet to be told."},
    {0},
};

static Animation *animation_at(Slot slot) {
    return (Animation *)animation_kind.pool.records + slot;
}

static bool set_name(Animation *animation, int property, const char *name) {
    return property_set_list(&properties[property], animation, animation_kind.defaults, 1, name,
                             name ? strlen(name) : 0);
}

static bool is_same_name(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

Status animation_show(Slot slot) {
    const Animation *animation = animation_at(slot);
    Slot sprite = component_of(&sprite_kind, component_owner(&animation_kind, slot));
    if (!sprite || !animation->clip) {
        return true;
    }
    const Sheet *sheet = asset_of(animation->sheet);
    sprite_show_image(sprite, &sheet->frames[animation->frame - 1]->asset);
    return !animation->use_pivots ||
           sprite_move_pivot(sprite, sheet->data.frames.items[animation->frame - 1].pivot);
}

static bool start(Slot slot, const SheetClip *clip) {
    animation_at(slot)->clip = clip;
    player_rewind(animation_at(slot));
    return animation_show(slot);
}

// Without a sheet, any name may yet be right.
static bool check_name(const Animation *animation, const char *name) {
    return !animation->sheet || sheet_find_clip(asset_of(animation->sheet), name);
}

static bool on_add(Slot slot) {
    Animation *animation = animation_at(slot);
    if (!animation->sheet) {
        return true;
    }
    const Sheet *sheet = asset_of(animation->sheet);
    const SheetClip *clip = sheet_find_clip(sheet, list_text(animation->playing));
    if (!clip || !check_name(animation, list_text(animation->next))) {
        return false;
    }
    int32_t frame = animation->frame;
    if (frame == 0 && animation->time == 0) {
        return start(slot, clip);
    }
    animation->clip = clip;
    player_seek_time(animation);
    if (frame != 0 && !player_seek_frame(animation, frame)) {
        animation->clip = NULL;
        return false;
    }
    return animation_show(slot);
}

// A sheet with the same clip goes on from the same time, so that a skin can change in mid-stride.
static bool on_sheet(Slot slot) {
    Animation *animation = animation_at(slot);
    const Sheet *sheet = asset_of(animation->sheet);
    if (!sheet) {
        animation->clip = NULL;
        animation->frame = 0;
        animation->time = 0;
        animation->ended = false;
        return true;
    }
    if (!animation->clip) {
        return on_add(slot);
    }
    if (!check_name(animation, list_text(animation->next))) {
        set_name(animation, NEXT, NULL);
    }
    animation->clip = sheet_find_clip(sheet, list_text(animation->playing));
    if (!animation->clip) {
        return set_name(animation, PLAYING, NULL) && start(slot, &sheet->whole);
    }
    return animation->starting ? start(slot, animation->clip) : on_time(slot);
}

static bool on_playing(Slot slot) {
    Animation *animation = animation_at(slot);
    if (!animation->clip) {
        return true;
    }
    const SheetClip *clip =
        sheet_find_clip(asset_of(animation->sheet), list_text(animation->playing));
    return clip && (clip == animation->clip || start(slot, clip));
}

static bool on_next(Slot slot) {
    return check_name(animation_at(slot), list_text(animation_at(slot)->next)) && on_loop(slot);
}

// A clip that has yet to move starts from the end that suits its direction.
static bool on_speed(Slot slot) {
    const Animation *animation = animation_at(slot);
    return animation->starting != -player_direction(animation) || animation_restart(slot);
}

static bool on_loop(Slot slot) {
    player_wake(animation_at(slot));
    return true;
}

static bool on_time(Slot slot) {
    if (animation_at(slot)->clip) {
        player_seek_time(animation_at(slot));
    }
    return animation_show(slot);
}

static bool on_frame(Slot slot) {
    Animation *animation = animation_at(slot);
    if (!animation->clip) {
        return animation->frame == 0 || error_set("there is no sheet");
    }
    return player_seek_frame(animation, animation->frame) && animation_show(slot);
}

Status animation_play(Self self, const char *clip, const char *next) {
    Animation *animation = animation_at(self);
    bool is_current = is_same_name(clip, list_text(animation->playing));
    if (is_current && (!next || is_same_name(next, list_text(animation->next)))) {
        return true;
    }
    return check_name(animation, clip) && check_name(animation, next) &&
           set_name(animation, PLAYING, clip) && set_name(animation, NEXT, next) && on_loop(self) &&
           on_playing(self);
}

Status animation_restart(Self self) {
    return !animation_at(self)->clip || start(self, animation_at(self)->clip);
}

// One clip at most begins in a step, so clips that take no time can't hold it up.
static bool advance_slowly(Slot slot, Block block, double advance) {
    Animation *animation = animation_at(slot);
    int32_t frame = animation->frame;
    const char *successor = NULL;
    double spare = 0;
    if (!player_advance(animation, block, advance, &successor, &spare)) {
        return false;
    }
    if (!successor) {
        return animation->frame == frame || animation_show(slot);
    }
    if (!set_name(animation, PLAYING, successor) || !set_name(animation, NEXT, NULL) ||
        !start(slot, sheet_find_clip(asset_of(animation->sheet), list_text(animation->playing)))) {
        return false;
    }
    animation->time = fmax(animation->time + copysign(spare, advance), 0);
    return true;
}

static bool update(double dt) {
    Animation *animations = animation_at(0);
    const Block *owners = animation_kind.blocks_by_slot.items;
    const Node *nodes = block_node(0);
    for (Slot slot = 1, end = animation_kind.pool.end; slot < end; slot++) {
        Animation *animation = &animations[slot];
        double advance = animation->speed * dt;
        if (!(nodes[owners[slot]].flags & BLOCK_FLAG_AWAKE) || !animation->clip || advance == 0 ||
            advance * animation->resting > 0) {
            continue;
        }
        animation->time += advance;
        bool is_quiet =
            animation->time >= animation->quiet_from && animation->time < animation->quiet_until;
        if (!is_quiet && !advance_slowly(slot, owners[slot], advance)) {
            return false;
        }
    }
    return true;
}

Kind animation_kind = {
    .properties = properties,
    .pool = POOL_OF(Animation),
    .update = update,
    // lua/systems/animation.lua puts its hooks on either side.
    .run_order = 50,
    .on_add = on_add,
};
