-- Ski, after Tribes. Hold run to ski down a hill, and fire to jet up the next.
local footsteps = require("lib.footsteps")
local motion = require("lib.motion")
local uphill = require("lib.uphill")

local TICK = 0.032

---@type gait.Style
local style = {
  name = "Ski",
  about = "Frictionless skiing, and a jet.",
  level = "valley",
  rate = 1 / TICK,
  capsule = { radius = 0.5, height = 2.1, step = 0.5, slope = 70 },
  camera = "first_person",
  camera_params = { fov = 80, landing_dip = 0.008 },
}

-- stylua: ignore
local params = gait.params {
  "On foot",
  { "run_speed",    12,  min = 0, max = 40,  unit = "m/s",  tip = "Pace when not skiing." },
  { "acceleration", 46,  min = 1, max = 200, unit = "m/s²", tip = "Toward that pace, and so also the brake." },
  { "jump_speed",   8.3, min = 0, max = 30,  unit = "m/s",  tip = "Added upward by a jump." },
  { "gravity",      20,  min = 1, max = 80,  unit = "m/s²", tip = "Pull downward." },

  "Skis and jet",
  { "carve",      25,    min = 0, max = 180, unit = "°/s",   tip = "How fast the input bends a ski run." },
  { "jet",        25,    min = 0, max = 100, unit = "m/s²",  tip = "Upward, while fire is held." },
  { "jet_steer",  8,     min = 0, max = 50,  unit = "m/s²",  tip = "Along the input, while jetting." },
  { "energy",     80,    min = 1, max = 500, unit = "units", tip = "A full tank." },
  { "jet_drain",  1,     min = 0, max = 10,  unit = "/tick", tip = "Spent by the jet." },
  { "recharge",   0.256, min = 0, max = 10,  unit = "/tick", tip = "Always coming back." },

  "Air resistance",
  { "top_speed",      60,   min = 1, max = 200, unit = "m/s", tip = "The limit along the ground." },
  { "drag_from",      28,   min = 0, max = 200, unit = "m/s", tip = "Speed along the ground is free up to this." },
  { "drag",           0.32, min = 0, max = 5,   unit = "1/s", tip = "The share of the excess lost each second." },
  { "top_rise",       70,   min = 1, max = 200, unit = "m/s", tip = "The limit upward." },
  { "rise_drag_from", 30,   min = 0, max = 200, unit = "m/s", tip = "Upward speed is free up to this." },
  { "rise_drag",      0.23, min = 0, max = 5,   unit = "1/s", tip = "The share of that excess lost each second." },
}
style.params = params

---@param speed number
---@param top number
---@param free number
---@param loss number
---@return number
local function resisted(speed, top, free, loss)
  speed = math.min(speed, top)
  return speed - math.max(0, speed - free) * loss
end

---@param state table
---@param dt number
local function resist(state, dt)
  state.stride = state.stride:clamp_length(
    resisted(state.stride:length(), params.top_speed, params.drag_from, params.drag * dt)
  )
  state.rise = resisted(state.rise, params.top_rise, params.rise_drag_from, params.rise_drag * dt)
end

--- Returns true while the jet burns. A tank that has run dry must be let alone for a moment.
---@param state table
---@param wanted boolean
---@param ticks number
---@return boolean
local function burn(state, wanted, ticks)
  state.energy = math.min(params.energy, state.energy + params.recharge * ticks)
  state.dry = wanted and (state.dry or state.energy < params.jet_drain * ticks)
  local burning = wanted and not state.dry
  if burning then state.energy = state.energy - params.jet_drain * ticks end
  gait.watch("energy", state.energy)
  return burning
end

--- Moves under `acceleration` with no friction. A bend in the ground turns the velocity and takes none of it.
---@param player gait.Player
---@param acceleration vec3
---@param on_skis boolean
---@param dt number
local function glide(player, acceleration, on_skis, dt)
  if on_skis then acceleration = acceleration:project_on_plane(player.ground_normal) end
  local before = motion.velocity(player)
  local velocity = before + acceleration * dt
  local lift = player.state.uphill and uphill.lift(player, dt) or 0
  local _, sides = player:move((before + velocity) * (dt / 2) + player.up * (lift * dt))
  -- No further than gravity would have pulled in this tick, so a crest still throws the skier.
  if on_skis and not player.grounded then player:snap_down(params.gravity * dt * dt / 2) end

  local normal = player.ground_normal
  local turned = player.grounded and (on_skis or (velocity + player.up * lift):dot(normal) < 0)
  if turned and not on_skis then footsteps.touch(player, player.state, -velocity:dot(normal), dt) end
  if turned then
    local along = velocity:project_on_plane(normal)
    velocity = on_skis and along:normalized() * velocity:length() or along
  end
  local still_uphill = not turned and player.state.uphill or nil
  motion.set_velocity(player, (sides or not player.grounded) and player:clip(velocity) or velocity)
  player.state.uphill = still_uphill
end

function style.start(player)
  motion.start(player)
  player.state.energy = params.energy
end

function style.tick(player, input, dt)
  local state, up, wish = player.state, player.up, input:wish()
  local jetting = burn(state, input:down("fire"), dt / TICK)
  local grounded = player.grounded and not (jetting or state.thrown)
  state.thrown = nil
  if grounded and input:pressed("jump") then
    local climb = math.max(0, state.rise)
    motion.jump(player, climb + params.jump_speed)
    if climb > 0 then state.uphill = nil end -- on skis, the velocity already follows the slope
    grounded = false
  end

  if grounded and not input:down("run") then
    state.stride = state.stride:move_toward(wish * params.run_speed, params.acceleration * dt)
    state.rise, state.jumping = 0, false
    if motion.move(player, 0, dt, true) then motion.bump(player) end
  else
    local speed = state.stride:length()
    local bent = state.stride + wish * (speed * math.rad(params.carve) * dt)
    if grounded then state.stride = bent:normalized() * speed end
    local push = jetting and up * params.jet + wish * params.jet_steer or vec3.zero
    glide(player, push - up * params.gravity, grounded, dt)
  end
  resist(state, dt)
end

function style.on_launch(player, velocity)
  motion.set_velocity(player, velocity)
  player.state.thrown = velocity:dot(player.ground_normal) > 0.01
end

return style
