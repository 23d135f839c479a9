local look = require("lib.look")
local motion = require("lib.motion")
local timer = require("lib.timer")

---@class gait.DashOptions
---@field speed number? Default 20 m/s.
---@field time number? Default 0.15 s.
---@field end_speed number? What is left when it ends. Default 6 m/s.
---@field cooldown number? From one dash to the next. Default 0.4 s.
---@field direction vec3? Default: the way wished, or else the way faced.
---@field move (fun(player: gait.Player, displacement: vec3))? In place of `player:move`.

--- A burst in a straight line, with no gravity, once for each touch of the ground.
--- Returns true if it moved the player, and so took this tick.
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param options gait.DashOptions?
---@return boolean
local function dash(player, input, dt, options)
  options = options or {}
  local state = player.state
  local missed = timer.missed(state, "dash_asked", dt)
  if missed > 0 then state.dash = nil end -- another move took over
  timer.skip(state, "dash_cooldown", missed)
  local cooling = timer.tick(state, "dash_cooldown")
  if player.grounded and not state.dash then state.dash_spent = nil end

  if input:pressed("dash") and not (cooling or state.dash_spent) then
    local direction = options.direction or input:wish()
    state.dash_way = direction ~= vec3.zero and direction:normalized() or look.heading(player, player.yaw)
    state.dash_spent = true
    timer.start(state, "dash", options.time or 0.15, dt)
    timer.start(state, "dash_cooldown", options.cooldown or 0.4, dt)
    gait.sound("dash", { position = player.position })
  end
  if not timer.tick(state, "dash") then return false end

  local move = options.move or player.move
  move(player, state.dash_way * ((options.speed or 20) * dt))
  motion.set_velocity(player, player:clip(state.dash_way * (options.end_speed or 6)))
  return true
end

return dash
