-- gait run soak.lua [MINUTES]: an hour of game time on the playground, with random input, swaps, tuning, reloads
-- (some broken), rewinds and resimulations. It fails if memory grows or the run does not replay.
local root = (arg[0]:match("^(.*)/") or ".") .. "/.."
package.path = root .. "/tests/?.lua;" .. package.path
local helpers = require("game.helpers")
local process = require("support.process")
local scratch = require("support.scratch")

local MINUTES, ALLOWED_GROWTH = tonumber(arg[1]) or 60, 1.1
local CAMERAS = { "first_person", "orbit", "side", "top" }

local folder = scratch.folder()
scratch.write(folder .. "/playground.lua", scratch.read(root .. "/levels/playground.lua"))
local styles = {}
for i, name in ipairs(scratch.list(root .. "/scripts/styles", ".*%.lua$")) do
  styles[i] = scratch.write(folder .. "/" .. name, scratch.read(root .. "/scripts/styles/" .. name))
end

local random = helpers.random(8)
local game = gait.game { style = folder .. "/classic.lua", level = folder .. "/playground.lua" }

local function edit(path, last_line)
  local text = scratch.read(path):gsub("\n%-%- edit %d+\n.*$", "")
  os.remove(path)
  scratch.write(path, ("%s\n-- edit %d\n%s"):format(text, random(1000000), last_line))
  return game:reload()
end

local function reach()
  return math.min(game.ticks - game.history.first, math.floor(5 * game.rate))
end

-- stylua: ignore
local EVENTS = {
  { "swaps", function() assert(game:swap(styles[random(#styles)])) end },
  { "cameras", function() assert(game:swap_camera(CAMERAS[random(#CAMERAS)])) end },
  { "reloads", function() assert(edit(game.style.path, "")) end },
  { "level reloads", function() assert(edit(game.level.path, "")) end },
  { "broken saves", function() assert(not edit(game.style.path, "oops(") and edit(game.style.path, "")) end },
  { "respawns", function() assert(game:respawn()) end },
  { "rewinds", function() game:rewind(random(reach() + 1) - 1) end },
  { "resimulations", function() assert(game:resimulate(random(reach() + 1) - 1)) end },
  { "tunings", function()
    local params = game:describe_params()
    local param = params[random(math.max(#params, 1))]
    if param and param.max then game:set(param.name, param.file_value + (param.max - param.file_value) * random(10) / 100) end
  end },
}

-- In MB. A sanitizer keeps freed memory back, so history's own count is checked too.
local function memory()
  collectgarbage()
  local status = io.open("/proc/self/status")
  local resident = status and tonumber(status:read("a"):match("VmRSS:%s*(%d+)")) or 0
  if status then status:close() end
  local history = game.history
  return { resident = resident / 1024, history = history.bytes / 2 ^ 20, state = history.state_bytes / 2 ^ 20 }
end

local counts, samples, started = {}, {}, os.clock()
for minute = 1, MINUTES do
  while game.time < minute * 60 do
    for i, input in ipairs(helpers.random_inputs(random, 30 + random(120), game.actions)) do
      assert(game:tick(input))
      if i % 4 == 0 then game:frame { look_x = random(21) - 11 } end
    end
    assert(not game.error, game.error)
    local event = EVENTS[random(#EVENTS)]
    event[2]()
    counts[event[1]] = (counts[event[1]] or 0) + 1
  end
  samples[minute] = memory()
  if minute % 5 == 0 then
    local now, line = samples[minute], "minute %3d: %6.1f MB resident, %6.1f MB of history, %5.2f MB of state"
    print(line:format(minute, now.resident, now.history, now.state))
  end
end
for _, event in ipairs(EVENTS) do
  print(("%6d %s"):format(counts[event[1]] or 0, event[1]))
end
print(("%d ticks in %.1f s"):format(game.ticks, os.clock() - started))

local recording = folder .. "/soak.gaitrec"
game:save(recording)
local verified = process.run { arg[-1], "replay", recording, "--verify" }
local verdict = verified.status == 0 and "replays exactly" or "does not replay"
print(("its recording of %.1f MB %s"):format(#scratch.read(recording) / 2 ^ 20, verdict))
scratch.remove_all()
assert(verified.status == 0 and verified.out:find(game:hash(), 1, true), verified.err)

local function peak(what, first, last)
  local most = 0
  for minute = first, last do
    most = math.max(most, samples[minute][what])
  end
  return most
end
for _, what in ipairs { "resident", "history" } do
  local early, late = peak(what, 1, MINUTES // 2), peak(what, MINUTES // 2 + 1, MINUTES)
  print(("%s memory peaked at %.1f MB in the first half, and %.1f MB in the second"):format(what, early, late))
  assert(late <= early * ALLOWED_GROWTH, "it grew")
end
