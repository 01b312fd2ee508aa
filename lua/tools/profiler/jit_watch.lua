-- Listens to LuaJIT's compiler for the lines of scripts at which it gives up.
local clear = require("table.clear")
local dispatch = require("core.dispatch")
local errors = require("core.errors")
local meter = require("tools.profiler.meter")
local native = require("core.native")
local reasons = require("tools.profiler.jit_reasons")
local util = require("jit.util")

local jit_watch = {}

---@class JitFinding
---@field file string
---@field line integer
---@field reason string
---@field count integer how often the compiler met it

---A routine failure is a finding once this many tries from one place have failed: LuaJIT gives up soon after.
local TRIES = 10

---By row, then by place and reason.
---@type table<string, table<string, JitFinding>>
local found = {}

---Failures since the last success, by the place at which a trace starts: how many, and their findings.
---@type table<string, { count: integer, [integer]: JitFinding }>
local failures = {}
local start_place = ""

---Functions that LuaJIT gave up on before anyone listened. Each gets one more chance, to tell why.
---@type table<function, boolean>, function[]
local revived, to_revive = {}, {}

---By row, the last of those, if it has a tail call. Its second chance may go well, when its callers are compiled first.
---@type table<string, JitFinding?>
local suspects = {}

---@class JitEvent
---@field what "start"|"abort"|"stop"
---@field row string
---@field func function where the compiler was
---@field pc integer?
---@field code any an abort's reason, or the trace that a new one branches from
---@field detail any
---@field link string? how a finished trace ends
---@field frames table[] the stack, if the compiler left off

---@type JitEvent[]
local events = {}

---The function at whose call the trace being made starts, if it does at one.
---@type function?
local first_function

local FRAME_LIMIT = 30

local attach = jit.attach ---@diagnostic disable-line: undefined-field

---This must not run compiled code, which would corrupt the trace that is being made. So it only takes notes.
---@param what string
---@param trace any its number
---@param func function
---@param pc integer?
---@param code any
---@param detail any
local function on_trace(what, trace, func, pc, code, detail)
  local allocated, frames = native.heap_bytes_allocated(), {}
  local link = what == "stop" and util.traceinfo(trace).linktype or nil
  if what == "abort" or link == "stitch" then
    frames[1] = util.funcinfo(func, pc)
    for level = 2, FRAME_LIMIT do
      frames[#frames + 1] = debug.getinfo(level, "Sl")
    end
  end
  events[#events + 1] = {
    what = what, row = meter.stack[meter.now.depth].row, func = func, pc = pc, code = code, detail = detail,
    link = link, frames = frames,
  }
  meter.now.excused_bytes = meter.now.excused_bytes + native.heap_bytes_allocated() - allocated
end

---Notes a reason at the innermost line of a script.
---@param event JitEvent
---@param reason string
---@return JitFinding?
local function note(event, reason)
  local innermost = event.frames[1] and event.frames[1].source or ""
  -- The profiler's own functions are not there when it is off.
  for _, frame in ipairs(innermost:find(errors.ENGINE_SOURCE .. "tools/profiler", 1, true) and {} or event.frames) do
    local file = errors.script_file(frame.source or "", frame.currentline or -1)
    if file then
      local key, findings = ("%s:%d: %s"):format(file, frame.currentline, reason), found[event.row] or {}
      local finding = findings[key] or { file = file, line = frame.currentline, reason = reason, count = 0 }
      found[event.row], findings[key], finding.count = findings, finding, finding.count + 1
      return finding
    elseif frame.source and frame.source ~= "=[C]" then
      reason = reasons.IN_ENGINE
    end
  end
end

---@param event JitEvent
local function revive(event)
  local info = util.funcinfo(event.func)
  local file = event.pc == 0 and errors.script_file(info.source or "", info.linedefined or -1)
  to_revive[#to_revive + 1], revived[event.func] = event.func, true
  suspects[event.row] = file and reasons.has_tail_call(event.func)
    and { file = file, line = info.linedefined, reason = reasons.TAIL_CALL, count = 1 } or nil
end

---@param event JitEvent
local function read_abort(event)
  local reason, is_routine = reasons.of_abort(event.code, event.detail, event.func, first_function)
  local tries = failures[start_place] or { count = 0 }
  failures[start_place], tries.count = tries, tries.count + 1
  if first_function and reason == reasons.TAIL_CALL then
    -- The tail call has taken that function off the stack.
    event.frames[1] = util.funcinfo(first_function, 0)
  end
  if reason == reasons.GIVEN_UP then
    if not revived[event.func] then
      revive(event)
    end
  elseif not is_routine or tries.count >= TRIES then
    tries[#tries + 1] = note(event, reason)
  end
end

---@param event JitEvent
local function read_stop(event)
  -- What failed only while the game warmed up is withdrawn.
  for _, finding in ipairs(event.link ~= "interpreter" and failures[start_place] or {}) do
    finding.count = finding.count - 1
  end
  failures[start_place] = nil
  if event.link == "stitch" then
    note(event, reasons.of_stitch(event.func))
  end
end

---Works through the notes.
function jit_watch.catch_up()
  for index = 1, #events do
    local event = events[index]
    if event.what == "start" then
      start_place = ("%s %s %s %s"):format(event.func, event.pc, event.code, event.detail)
      first_function = event.pc == 0 and not event.code and event.func or nil
    elseif event.what == "abort" then
      read_abort(event)
    elseif event.what == "stop" then
      read_stop(event)
    end
  end
  clear(events)
  for index = #to_revive, 1, -1 do
    jit.on(to_revive[index])
    to_revive[index] = nil
  end
end

---Call it before the loops are replaced by metered ones.
function jit_watch.start()
  found, failures, suspects, revived, to_revive = {}, {}, {}, {}, { dispatch.call }
  for _, list in pairs(dispatch.loops) do
    for _, loop in ipairs(list) do
      to_revive[#to_revive + 1] = loop.run
    end
  end
  -- What is compiled already would tell nothing.
  jit.flush()
  attach(on_trace, "trace")
end

function jit_watch.stop()
  attach(on_trace)
  jit_watch.catch_up()
end

---@param row string
---@return JitFinding[] findings in the order of their places
function jit_watch.findings(row)
  local list = {}
  for _, finding in pairs(found[row] or {}) do
    list[#list + 1] = finding.count > 0 and finding or nil
  end
  table.sort(list, function(a, b)
    if a.file ~= b.file then
      return a.file < b.file
    end
    return a.line < b.line or (a.line == b.line and a.reason < b.reason)
  end)
  return list[1] and list or { suspects[row] }
end

jit.off(true, true)

return jit_watch
