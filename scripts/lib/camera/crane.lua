-- Lifts a `boom` over a low obstacle by tilting the view down for a while. An example is the ledge that the player
-- has just dropped from. Moving the mouse overrides it.
local look = require("lib.look")
local sight = require("lib.sight")
local spring = require("lib.spring")

local FORESIGHT = 0.45 -- seconds
local STEP = 8 -- degrees between the tilts that it tries
local UP_RATE, DOWN_RATE = 11, 3 -- per second
local WAIT = 1 -- seconds after the view is turned by hand

---@type gait.CameraPart
local part = { name = "crane" }

-- stylua: ignore
part.params = {
  "Walls",
  { "crane_pitch", -55, min = -85, max = 0, unit = "°", tip = "The furthest down that it tilts to see over something." },
}

--- The least tilt at which the whole boom passes over what is in its way. It is 0 if nothing is, and nil
--- if that is too high.
---@param shot gait.Shot
---@param from vec3
---@param steepest number
---@return number?
local function tilt_to_clear(shot, from, steepest)
  local view, player = shot.view, shot.player
  local radius, length, obstacle = look.lens_radius(view), (shot.distance + shot.zoom) * shot.reach, nil
  for pitch = view.pitch, steepest, -STEP do
    local boom = look.rotation(player, { yaw = view.yaw, pitch = pitch }) * vec3.back * length
    local reached = sight.sweep(player, from, radius, boom)
    local across = reached:project_on_plane(player.up):length()
    if reached == boom and not obstacle then return 0 end
    if reached == boom then
      -- A steep boom also fits in front of a tall wall, but that is no reason to look at the floor.
      return across > obstacle + 0.1 and math.max(pitch - STEP / 2, steepest) - view.pitch or nil
    end
    obstacle = obstacle or across
  end
  return nil
end

function part.set(shot, _, state, dt)
  local by_hand = shot.input.look_x ~= 0 or shot.input.look_y ~= 0
  state.wait = by_hand and WAIT or math.max(0, (state.wait or 0) - dt)
  -- The mouse takes the view over as it is.
  if by_hand then shot.view.pitch = shot.view.pitch + (state.value or 0) end
  if by_hand or shot.cut or not state.value then
    state.value, state.speed, state.target = 0, 0, 0
  end
end

function part.adjust(shot, params, state, dt)
  local view, player = shot.view, shot.player
  local tilt = 0 ---@type number?
  if state.wait == 0 and not (shot.aiming or shot.ducking) and view.pitch <= 0 then
    local head = player.position + player.up * (player.height - player.radius)
    local _, travel = sight.foresee(player, FORESIGHT)
    local now, soon =
      tilt_to_clear(shot, head, params.crane_pitch), tilt_to_clear(shot, head + travel, params.crane_pitch)
    tilt = now and soon and math.min(now, soon) or now or soon
  end
  -- In the air it does not come back down, so that a jump or a fall is calm.
  state.target = player.grounded and (tilt or 0) or math.min(tilt or 0, state.value)
  spring(state, state.target, state.target < state.value and UP_RATE or DOWN_RATE, dt)
  shot.tilt = shot.tilt + state.value
  shot.tilt_to_come = shot.tilt_to_come + math.min(0, state.target - state.value)
end

return part
