-- Starts programs from a list of words, with no shell. A test that does so needs "processes".
--
-- Beside its words, a command may hold:
--   folder        the working folder
--   env           variables to add, or to remove with false
--   seconds       how long `wait` allows before it kills the program and fails the test
--   quiet         true to drop its output, which a server that it leaves behind would hold open
--   file_bytes    the size beyond which writing a file fails, as on a full disk
--   address_bytes the most address space that it may have
--   unprivileged  true to make permissions hold even for root
local lfs = require("lfs")
local needs = require("support.needs")
local wine = require("support.wine")

local process = {}

-- The checkout, which is where tests start; the program under test; and the folder it was built in.
process.root = lfs.currentdir():gsub("\\", "/")
process.program = os.getenv("GAIT") or process.root .. "/build/gait"
process.build = process.program:match("^(.*)/")

local DEFAULT_SECONDS = 600

local uv -- loaded by the first start, so that this module can be required where there are no processes
local running = {}

local Process = {}
Process.__index = Process

local function words_of(command)
  local words = {}
  if command.file_bytes or command.address_bytes or command.unprivileged then
    needs("limits")
    words = { process.build .. "/tests/limited", tostring(command.file_bytes or "any") }
    table.insert(words, tostring(command.address_bytes or "any"))
    table.insert(words, command.unprivileged and "unprivileged" or "same")
  end
  for _, word in ipairs(command) do
    table.insert(words, tostring(word))
  end
  return words
end

local function environment(changes)
  local variables, list = uv.os_environ(), {}
  for name, value in pairs(changes or {}) do
    variables[name] = value or nil
  end
  for name, value in pairs(variables) do
    table.insert(list, name .. "=" .. value)
  end
  return list
end

local function close(self, handle)
  handle:close(function()
    self.open_handles = self.open_handles - 1
  end)
end

local function collect(self, field, pipe)
  pipe:read_start(function(_, bytes)
    if bytes then
      self[field] = self[field] .. bytes
    else
      close(self, pipe)
    end
  end)
end

-- Runs the event loop until `done()`, or for at most so long.
local function pump(seconds, done)
  local timer, late, closed = uv.new_timer(), false, false
  uv.update_time()
  timer:start(math.ceil(seconds * 1000), 0, function()
    late = true
    uv.stop()
  end)
  while not late and not (done and done()) do
    uv.run("once")
  end
  timer:close(function()
    closed = true
  end)
  repeat
    uv.run("nowait")
  until closed
end

-- Starts a program in the background. Its `out` and `err` grow during any wait or pause, and it has
-- a `status` once it has ended: 128 plus the number, if by a signal. It cannot outlive its test.
function process.start(command)
  needs("processes")
  uv = uv or require("luv")
  local words = words_of(command)
  local self = setmetatable({ out = "", err = "", open_handles = 3 }, Process)
  self.name, self.seconds = table.concat(words, " "), command.seconds or DEFAULT_SECONDS

  local out, err = uv.new_pipe(), uv.new_pipe()
  local options = { args = { table.unpack(words, 2) }, cwd = command.folder, stdio = { nil, out, err } }
  if command.quiet then options.stdio = nil end
  options.env = environment(command.env)
  local handle, why = uv.spawn(words[1], options, function(code, signal)
    self.status = signal ~= 0 and 128 + signal or code
    close(self, self.handle)
  end)
  if not handle then
    out:close()
    err:close()
    pump(0)
    error(("cannot start %s: %s"):format(words[1], why), 2)
  end
  self.handle, running[self] = handle, true
  for field, pipe in pairs { out = out, err = err } do
    if command.quiet then
      close(self, pipe)
    else
      collect(self, field, pipe)
    end
  end
  return self
end

-- Lets time pass, and takes in what the programs have written.
function process.pause(seconds)
  pump(seconds)
end

-- "sigkill" works wherever there are processes. Any other name needs "signals".
function Process:signal(name)
  if name ~= "sigkill" then needs("signals") end
  if not self.status then self.handle:kill(name) end
  return self
end

-- Waits until the program has ended and all its output is in.
function Process:wait()
  local function ended()
    return self.open_handles == 0
  end
  pump(self.seconds, ended)
  running[self] = nil
  if ended() then return self end
  self:signal("sigkill")
  pump(10, ended)
  error(("%s did not end in %g s, and said:\n%s"):format(self.name, self.seconds, self.err), 2)
end

-- Waits until standard output matches a pattern, and returns the match.
function Process:wait_for_output(pattern)
  pump(self.seconds, function()
    return self.out:find(pattern) or self.open_handles == 0
  end)
  return self.out:match(pattern)
    or error(("%s never printed %q:\n%s"):format(self.name, pattern, self.err), 2)
end

-- Runs a program to its end. The result has `status`, `out` and `err`.
function process.run(command)
  return process.start(command):wait()
end

-- Starts `gait WORD...`, with no display unless `env` gives one. `program` names another copy of it.
function process.start_gait(words)
  local command = { words.program or process.program, table.unpack(words) }
  for key, value in pairs(words) do
    if type(key) == "string" then command[key] = value end
  end
  command.env = { DISPLAY = false, WAYLAND_DISPLAY = false }
  for name, value in pairs(words.env or {}) do
    command.env[name] = value
  end
  command.env.GAIT_NO_DISPLAY = not (command.env.DISPLAY or command.env.WAYLAND_DISPLAY) and "1"
  if wine.runs_game then wine.adapt(command) end
  return process.start(command)
end

-- process.gait { "check", path } runs it to its end.
function process.gait(words)
  return process.start_gait(words):wait()
end

function process.end_all()
  for child in pairs(running) do
    child:signal("sigkill"):wait()
  end
end

return process
