-- The playground's moving platforms and characters. Each function builds one, and returns a function to call on every
-- tick with the game time.
local ease = require("lib.ease")
local palette = require("lib.palette")
local props = require("lib.props")

local block, sign = props.block, props.sign
local about, cos, sin, UP = quat.about, math.cos, math.sin, vec3.up
local machines = {}

local HALF_TURN, QUARTER_TURN = math.pi, math.pi / 2
local REST = 0.69 -- radians from a peak of a traveller's wave, within which it is surely cut off
local TURN = 4 -- degrees that a wanderer turns in a tick
local LOOK_TIME = 0.2 -- seconds between a wanderer's looks at its goal

---@alias gait.Machine fun(time: number)

--- A platform that travels by `reach` and back every `period` seconds, and rests at each end.
---@param world gait.World
---@param name string
---@param foot vec3
---@param size vec3
---@param reach vec3
---@param period number
---@return gait.Machine
local function traveller(world, name, foot, size, reach, period)
  local platform = block(world, foot, size, palette.yellow, { name = name, kinematic = true })
  local home, far, rate, last = platform.position, platform.position + reach, 2 * math.pi / period, 1
  local rests_until = 0
  return function(time)
    if time < rests_until then return end
    -- The wave is cut off at 1 and -1, which gives the rests.
    local swing = 1.3 * cos(rate * time)
    if swing > 1 or swing < -1 then
      swing = swing > 0 and 1 or -1
      rests_until = (math.floor(rate * time / HALF_TURN + 0.5) * HALF_TURN + REST) / rate
    end
    if swing ~= last then platform:move_to(home:lerp(far, (1 - sin(swing * QUARTER_TURN)) / 2)) end
    last = swing
  end
end

--- A platform that goes up to a tower and back.
---@param world gait.World
---@param at vec3
---@return gait.Machine
function machines.lift(world, at)
  block(world, at + vec3.right * 3.1, vec3(3, 5, 3), palette.wall)
  sign(world, at + vec3.up * 7.6, "Lift")
  return traveller(world, "lift", at, vec3(3, 0.2, 3), vec3.up * 4.8, 8)
end

--- A platform that runs from the top of the lift's tower to another tower.
---@param world gait.World
---@param at vec3
---@return gait.Machine
function machines.shuttle(world, at)
  block(world, at + vec3.right * 13.1, vec3(3, 5, 3), palette.wall)
  sign(world, at + vec3(5, 7.6, 0), "Shuttle")
  return traveller(world, "shuttle", at + vec3.up * 4.7, vec3(3, 0.3, 3), vec3.right * 10, 8)
end

--- A deck that turns.
---@param world gait.World
---@param at vec3
---@return gait.Machine
function machines.turntable(world, at)
  local center = at + vec3.up * 0.125
  local deck = world:box {
    name = "turntable",
    center = center,
    size = { 6, 0.25, 6 },
    color = palette.yellow,
    kinematic = true,
  }
  sign(world, at + vec3.up * 3.2, "Turntable")
  return function(time)
    deck:move_to(center, about(UP, 40 * time % 360))
  end
end

--- A wall that slides to and fro.
---@param world gait.World
---@param at vec3
---@return gait.Machine
function machines.pusher(world, at)
  sign(world, at + vec3.up * 3.6, "Pusher")
  return traveller(world, "pusher", at + vec3(0, 0.02, 2.5), vec3(4, 2.2, 0.6), vec3.forward * 5, 6)
end

--- A press that respawns the player if it crushes them.
---@param world gait.World
---@param at vec3
---@return gait.Machine
function machines.crusher(world, at)
  for _, side in ipairs { -1, 1 } do
    block(world, at + vec3.right * (side * 1.8), vec3(0.5, 4.6, 3), palette.slate)
  end
  sign(world, at + vec3.up * 5.6, "Crusher")
  local press = traveller(world, "crusher", at + vec3.up * 3.2, vec3(3, 1.2, 3), vec3.down * 2.9, 5)
  return function(time)
    press(time)
    local player = world.player
    if player and player.crushed then
      gait.log("Crushed")
      player:respawn()
    end
  end
end

--- A character that strolls between random points round `home`, and hops when something is in its way.
---@param world gait.World
---@param home vec3
---@param color string
---@return gait.Machine
function machines.wanderer(world, home, color)
  local actor = world:actor {
    style = "lib/playground/stroller.lua",
    name = "wanderer",
    position = home,
    color = color,
  }
  local yaw, turn, goal, next_goal, next_look = 0, 0, home, 0, 0
  local keys = {}

  local function look(time)
    if time >= next_goal then
      goal = home + quat.euler(0, 360 * math.random(), 0) * vec3.forward * 4
      next_goal = time + 3 + 3 * math.random()
    end
    local way = (goal - actor.position):flat()
    local arrived = way:length() < 0.5
    local held_up = keys.move_y == 1 and not arrived and actor.grounded and actor.velocity:length() < 0.5
    keys.move_y, keys.jump = arrived and 0 or 1, held_up and math.random() < 0.5
    turn = arrived and 0 or ease.wrap(math.deg(math.atan(-way.x, -way.z)) - yaw)
    next_look = arrived and next_goal or time + LOOK_TIME
  end

  -- An actor keeps the input that it was last fed, so it needs none between looks unless it is turning.
  return function(time)
    if time >= next_look then
      look(time)
    elseif turn == 0 then
      return
    end
    local step = turn > TURN and TURN or turn < -TURN and -TURN or turn
    yaw, turn = (yaw + step) % 360, turn - step
    keys.yaw = yaw
    actor:feed(keys)
  end
end

return machines
