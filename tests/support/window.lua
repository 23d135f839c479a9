-- Plays the real game in a window, on an X server of its own. Everything waits for a condition and
-- never for a time, so that a slow machine only makes it slower.
local needs = require("support.needs")
local process = require("support.process")
local scratch = require("support.scratch")
local wine = require("support.wine")

local Window = {}
Window.__index = Window

-- Small, to be cheap. The interface is still laid out in 1000 by 560 points.
local WIDTH, HEIGHT, PIXELS_TO_A_POINT = 250, 140, 0.25
local PATIENCE_SECONDS = 180
local FIND = wine.runs_game and "search --onlyvisible --classname ^gait.exe$" or "search --classname ^gait$"

local function read_if_there(path)
  local file <close> = io.open(path, "rb")
  return file and file:read("a") or ""
end

local function start_server(self, dpi)
  -- By default it starts afresh whenever its last client leaves, and turns the next one away.
  self.server = process.start { "Xvfb", "-displayfd", 1, "-noreset", "-nolisten", "tcp", "-screen", 0, "400x300x24" }
  self.display = ":" .. self.server:wait_for_output("(%d+)\n")
  if wine.runs_game then
    for _, command in ipairs(wine.boot_commands(self.display, dpi or 96)) do
      assert(process.run(command).status == 0, "Wine did not start")
    end
  elseif dpi then
    local resources = scratch.file("resources", ("Xft.dpi: %d\n"):format(dpi))
    assert(process.run({ "xrdb", "-nocpp", resources, env = { DISPLAY = self.display } }).status == 0)
  end
end

local function stop_server(self)
  if wine.runs_game then process.run(wine.stop_command(self.display)) end
  self.server:signal("sigterm"):wait()
end

-- An X server with no game on it, of so many dots to an inch. Use it with <close>.
local function server(dpi)
  needs("x11", "signals")
  local self = {}
  start_server(self, dpi)
  return setmetatable(self, { __close = stop_server })
end

-- window.open { WORD..., folder = path } runs `gait WORD...` there, and waits for its first ticks.
-- With `idle`, it waits only for the window. `before` is xdotool commands to run first.
-- The settings are in folder/config/gait, and unsaved tuning in folder/data/gait. `env` adds variables.
local function open(words)
  needs("x11", "signals")
  local folder = words.folder or scratch.folder()
  local self = setmetatable({ folder = folder, marks = 0 }, Window)
  self.trace = folder .. "/trace.csv"
  os.remove(self.trace)
  start_server(self)
  if words.before then self:xdotool(words.before) end

  local line = { folder = folder, table.unpack(words) }
  for _, word in ipairs { "--size", WIDTH .. "x" .. HEIGHT, "--quality", "low", "--trace", self.trace } do
    table.insert(line, word)
  end
  line.env = {
    DISPLAY = self.display,
    XDG_CONFIG_HOME = folder .. "/config",
    XDG_DATA_HOME = folder .. "/data",
    ALSOFT_DRIVERS = "null",
    LP_NUM_THREADS = "0",
  }
  for name, value in pairs(words.env or {}) do
    line.env[name] = value
  end
  self.game = process.start_gait(line)
  local started, why = pcall(function()
    self:wait("the window", function() return self:title():find("^Gait: ") end)
    self:mark()
    if not words.idle then self:ticks(2) end
  end)
  if not started then
    self:close()
    error(why, 0)
  end
  return self
end

-- Runs xdotool with these words, which hold no spaces. Returns all that it prints, less the last line break.
function Window:xdotool(words)
  local command = { "xdotool", env = { DISPLAY = self.display } }
  for word in words:gmatch("%S+") do
    table.insert(command, word)
  end
  return (process.run(command).out:gsub("\n$", ""))
end

function Window:id()
  return self:xdotool(FIND)
end

function Window:title()
  return self:xdotool(FIND .. " getwindowname")
end

-- All that the game has written to standard error.
function Window:messages()
  process.pause(0)
  return self.game.err
end

function Window:has_ended()
  return self.game.status ~= nil
end

-- Waits until `holds` returns something, and returns that.
function Window:wait(what, holds)
  local deadline = os.time() + PATIENCE_SECONDS
  while true do
    local ended = self:has_ended()
    local result = holds()
    if result then return result end
    if ended or os.time() > deadline then
      error(("waited in vain for %s; the game said:\n%s"):format(what, self:messages()), 2)
    end
    process.pause(0.02)
  end
end

function Window:wait_for_message(piece)
  self:wait(("the message %q"):format(piece), function() return self:messages():find(piece, 1, true) end)
end

-- The trace so far, as a list of { tick, x, y, z, vx, vy, vz, grounded, yaw, pitch }.
function Window:rows()
  local rows, names = {}, nil
  for line in read_if_there(self.trace):gmatch("([^\n]*)\n") do
    local row = {}
    for field in line:gmatch("[^,]+") do
      table.insert(row, field)
      if names then row[names[#row]] = tonumber(field) end
    end
    if names then table.insert(rows, row) end
    names = names or row
  end
  return rows
end

-- Waits until the latest tick is as wanted, and returns it.
function Window:wait_for_row(what, wanted)
  return self:wait(what, function()
    local rows = self:rows()
    return #rows > 0 and wanted(rows[#rows]) and rows[#rows]
  end)
end

-- Waits for so many more ticks, and returns the latest.
function Window:ticks(count)
  local goal = #self:rows() + count
  return self:wait(count .. " ticks", function()
    local rows = self:rows()
    return #rows >= goal and rows[#rows]
  end)
end

-- Returns once the game has dealt with all input so far, and has finished that frame. Keys are
-- taken in order, so it is enough to press one that answers, twice.
function Window:mark()
  for _ = 1, 2 do
    self.marks = self.marks + 1
    self:xdotool("key g")
    self:wait(
      "the gizmo key",
      function() return select(2, self:messages():gsub("Gizmos o", "")) >= self.marks end
    )
  end
end

-- Sends xdotool commands, and waits until the game has taken them.
function Window:send(commands)
  self:xdotool(commands)
  self:mark()
end

local function move_to(self, x, y)
  self.known_id = self.known_id or self:id()
  return ("mousemove --window %s %.0f %.0f"):format(self.known_id, x * PIXELS_TO_A_POINT, y * PIXELS_TO_A_POINT)
end

-- Places are in the interface's points. `after` is more xdotool commands, run straight afterwards.
function Window:click(x, y, after)
  self:xdotool(move_to(self, x, y) .. " click 1 " .. (after or ""))
  self:mark()
end

function Window:drag(x, y, to_x, to_y)
  self:send(("%s mousedown 1 %s mouseup 1"):format(move_to(self, x, y), move_to(self, to_x, to_y or y)))
end

-- Asks the game to end, and returns its exit status.
function Window:quit()
  self.game.seconds = PATIENCE_SECONDS
  if not wine.runs_game then
    self.game:signal("sigterm")
  else -- again and again, since taskkill may not find a process that is busy
    self:wait("the game to end", function()
      if not self:has_ended() then process.run(wine.close_command(self.display)) end
      return self:has_ended()
    end)
  end
  return self.game:wait().status
end

-- Ends it as a crash would, and returns once it is gone.
function Window:kill()
  self.game:signal("sigkill"):wait()
  self.killed = true
end

function Window:close()
  self:quit()
  stop_server(self)
end

-- Also fails the test if the game crashed or a sanitizer spoke.
function Window:__close(failure)
  self:close()
  local said, status = self:messages(), self.game.status
  if not failure and not self.killed and (status > 1 or said:find("Sanitizer") or said:find("runtime error")) then
    error(("the game ended with status %d:\n%s"):format(status, said))
  end
end

return { open = open, server = server }
