-- A straight burst of speed with no gravity, once between landings. Two options have no slider: `dash_direction`
-- replaces the input's direction, and `dash_move` is a function to call instead of `player:move`.
local look = require("lib.look")
local motion = require("lib.motion")
local moves = require("lib.moves")
local timer = require("lib.timer")

---@type gait.Move
return {
  name = "dash",
  animation = "dash",
  starts_on = "dash",
  priority = 70,
  extras = { "dash_direction", "dash_move" },
  -- stylua: ignore
  params = {
    "Dash",
    { "dash_speed",     20,   min = 0,    max = 60, unit = "m/s", tip = "During the dash." },
    { "dash_time",      0.15, min = 0.02, max = 1,  unit = "s",   tip = "How long it lasts." },
    { "dash_end_speed", 6,    min = 0,    max = 60, unit = "m/s", tip = "What is left when it ends." },
    { "dash_cooldown",  0.4,  min = 0,    max = 5,  unit = "s",   tip = "From one dash to the next." },
  },

  can_start = function(player)
    local state = player.state
    return not (moves.spent(state, true).dash or timer.before(state.dash_cooldown))
  end,

  start = function(player, input, dt, params, own)
    own.way = look.way(player, params.dash_direction or input:wish())
    player.state.dash_cooldown = timer.deadline(params.dash_cooldown, dt)
    timer.start(own, "left", params.dash_time, dt)
    gait.sound("dash", { position = player.position })
  end,

  tick = function(player, _, dt, params, own)
    if not timer.tick(own, "left") then return false end
    local move = params.dash_move or player.move
    move(player, own.way * (params.dash_speed * dt))
    motion.set_velocity(player, player:clip(own.way * params.dash_end_speed))
    return true
  end,

  stop = function(player)
    if not player.grounded then moves.spent(player.state, true).dash = true end
  end,
}
