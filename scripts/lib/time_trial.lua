-- A race timer with checkpoints, called gates. The clock starts on leaving the first gate, and stops at the last.
-- Each gate that is passed becomes the spawn point.
local palette = require("lib.palette")

local time_trial = {}

local NEXT, LATER, PASSED = "#ffd84d55", "#ffffff14", "#6fe08a22"
local FLAG, PASSED_FLAG = "#ffc83d", "#5fd67c"

---@class gait.Gate
---@field [1] vec3 Where the player stands in it, and comes back to after a fall.
---@field yaw number? The way to face then.
---@field size vec3? Default: 4 m each way.
---@field up vec3? The way that the gate stands. Default: +Y.
---@field flag gait.Collider? Changes colour when the gate is passed. The gate itself is then not drawn.

local zones, places = {}, {} ---@type gait.Collider[], gait.Gate[]
local reached, clock, running, best = 1, 0, false, math.huge

---@param player gait.Player
---@param place gait.Gate
local function spawn_at(player, place)
  player.spawn, player.spawn_yaw = place[1], place.yaw or 0
end

---@param player gait.Player
---@param index integer
local function reach(player, index)
  reached = index
  for i, zone in ipairs(zones) do
    zone.color = i <= index and PASSED or i == index + 1 and NEXT or LATER
    if places[i].flag then places[i].flag.color = i <= index and PASSED_FLAG or FLAG end
  end
  spawn_at(player, places[index == #zones and 1 or index])
  if index == 1 then
    clock, running = 0, false
    return
  end

  gait.sound("checkpoint")
  if index < #zones then return gait.log(("Checkpoint %d: %.2f s"):format(index - 1, clock)) end
  gait.log(("Finished in %.2f s%s"):format(clock, clock < best and ", your best" or ""))
  running, best = false, math.min(best, clock)
  gait.watch("best", best)
end

--- Builds the gates, in the order that they must be passed.
---@param world gait.World
---@param gates gait.Gate[]
---@param options { may_skip: boolean? }? With `may_skip`, any later gate counts, and not only the next.
function time_trial.build(world, gates, options)
  zones, places = {}, gates
  local may_skip = options and options.may_skip
  for index, gate in ipairs(gates) do
    local size, up = gate.size or vec3(4, 4, 4), gate.up or vec3.up
    local title = index == 1 and "Start" or index == #gates and "Finish" or ("Checkpoint " .. index - 1)
    if gate.flag then gate.flag.color = FLAG end
    if index == #gates or index > 1 and not gate.flag then
      world:label { position = gate[1] + up * (size.y + 0.6), text = title, size = 0.6, color = palette.white }
    end
    zones[index] = world:box {
      name = title,
      layer = "gate",
      trigger = true,
      visible = index > 1 and not gate.flag,
      center = gate[1] + up * (size.y / 2),
      size = size,
      color = index == 2 and NEXT or LATER,
      on_trigger_enter = function(_, other)
        local counts = index == 1 or index == reached + 1 or may_skip and index > reached
        if other == world.player and counts then reach(world.player, index) end
      end,
      on_trigger_exit = function(_, other)
        if other == world.player and index == 1 and reached == 1 then running = true end
      end,
    }
  end
end

--- Updates the timer. Use it as `level.tick`.
---@param _ gait.World
---@param dt number
function time_trial.tick(_, dt)
  if running then clock = clock + dt end
  gait.watch("time", clock)
  gait.watch("checkpoints", ("%d of %d"):format(reached - 1, #zones - 1))
end

return time_trial
