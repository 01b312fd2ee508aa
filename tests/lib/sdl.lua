-- A module for a test's game, which plays the part of the devices through SDL itself.
local ffi = require("ffi")

ffi.cdef [[
  typedef struct {
    uint16_t version, type, axis_count, button_count, hat_count, vendor, product, padding;
    uint32_t button_mask, axis_mask;
    const char *name;
    void *userdata, *update, *set_player_index;
    int (*rumble)(void *userdata, uint16_t low, uint16_t high);
    void *rumble_triggers, *set_led, *send_effect;
  } VirtualJoystick;
  typedef union {
    uint32_t type;
    struct { uint32_t type, time, window; uint8_t state, is_repeat, padding[2]; int32_t scancode, key; } key;
    struct { uint32_t type, time; int64_t device, finger; float x, y, dx, dy, pressure; } touch;
    struct { uint32_t type, time; char *path; } drop;
    struct { uint32_t type, time, window; char text[32]; int32_t start, length; } edit;
    uint8_t padding[56];
  } SdlEvent;
  int SDL_PushEvent(SdlEvent *event);
  char *SDL_strdup(const char *text);
  uint32_t SDL_WasInit(uint32_t subsystems);
  int SDL_JoystickAttachVirtualEx(const VirtualJoystick *description);
  int SDL_JoystickDetachVirtual(int index);
  void *SDL_JoystickOpen(int index);
  int SDL_JoystickSetVirtualButton(void *joystick, int button, uint8_t value);
  int SDL_JoystickSetVirtualAxis(void *joystick, int axis, int16_t value);
  int SDL_JoystickSetVirtualHat(void *joystick, int hat, uint8_t value);
]]

local C = ffi.C
local sdl = { C = C, JOYSTICKS = 0x200, FINGER_DOWN = 0x700, FINGER_UP = 0x701, FINGER_MOTION = 0x702 }

local function push(member, fields)
  assert(C.SDL_PushEvent(ffi.new("SdlEvent", { [member] = fields })) == 1)
end

function sdl.tap_space()
  push("key", { type = 0x300, state = 1, scancode = 44, key = 32 })
  push("key", { type = 0x301, state = 0, scancode = 44, key = 32 })
end

function sdl.touch(type, finger, x, y)
  push("touch", { type = type, device = 9, finger = finger, x = x, y = y, dx = 0.25, pressure = 0.5 })
end

function sdl.drop(path)
  push("drop", { type = 0x1000, path = C.SDL_strdup(path) })
end

function sdl.compose(text, start, length)
  push("edit", { type = 0x302, text = text, start = start, length = length })
end

-- Returns the joystick and its index. With `rumble`, run the game with --no-jit: it is a callback.
function sdl.plug(name, is_gamepad, rumble)
  local index = C.SDL_JoystickAttachVirtualEx(ffi.new("VirtualJoystick", {
    version = 1, type = is_gamepad and 1 or 0, axis_count = 6, button_count = 15, hat_count = 1, name = name,
    vendor = 0x1234, product = #name, rumble = rumble,
  }))
  assert(index >= 0)
  return C.SDL_JoystickOpen(index), index
end

return sdl
