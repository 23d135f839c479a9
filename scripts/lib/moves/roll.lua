-- A low, quick roll along the ground, which fits under things. A jump out of it keeps its speed.
local crouch = require("lib.crouch")
local ground = require("lib.ground")
local look = require("lib.look")
local timer = require("lib.timer")

local EARLY = 0.15 -- seconds before a landing in which a press still counts

---@type gait.Move
return {
  name = "roll",
  actions = { roll = "f" },
  animation = "roll",
  overlay = true,
  priority = 45,
  interrupted_by = { "jump" },
  -- stylua: ignore
  params = {
    "Roll",
    { "roll_speed", curve = { { 0, 7 }, { 0.25, 11.5 }, { 1, 5 } }, min = 0, max = 30, unit = "m/s",
      tip = "Pace, from its start at 0 to its end at 1." },
    { "roll_time",   0.55, min = 0.05, max = 2,   unit = "s",   tip = "How long it lasts." },
    { "roll_height", 0.9,  min = 0.1,  max = 2,   unit = "m",   tip = "Of the capsule, while it rolls." },
    { "roll_turn",   150,  min = 0,    max = 720, unit = "°/s", tip = "How fast it can be steered." },
  },

  can_start = function(player, input, dt)
    local state = player.state
    if input:pressed("roll") then state.roll_wanted = timer.deadline(EARLY, dt) end
    return timer.before(state.roll_wanted) and ground.by_flags(player)
  end,

  start = function(player, input, _, params, own)
    own.facing, player.state.roll_wanted = look.way(player, input:wish()), nil
    crouch.duck(player, params.roll_height)
  end,

  tick = function(player, input, dt, params, own)
    local state = player.state
    if own.time > params.roll_time - dt / 2 or (state.jumping and state.rise > 0) then return false end
    own.facing = look.steer(player, own.facing, input:wish(), params.roll_turn * dt)
    own.stride = own.facing * params.roll_speed((own.time + dt / 2) / params.roll_time)
    own.progress = math.min(1, (own.time + dt) / params.roll_time)
    return true
  end,
}
