-- Eases a `boom` in before an obstacle hides the player. Without this part, the boom jumps in at the last moment.
local ease = require("lib.ease")
local look = require("lib.look")
local sight = require("lib.sight")
local spring = require("lib.spring")

local SEGMENTS = 8
local IN_RATE, SWING_EASE = 26, 20 -- per second
local EARLY = 0.4 -- the share of the foresight by which it aims to be early, since its spring trails
local SWING_SHARE = 0.6 -- a turn of the view is trusted to go on for less long than a run
local MARGIN, NEAREST = 0.1, 0.5 -- metres: in front of what it feels; and from the pivot, until that arrives
local CLOSE, LIFT, LIFT_RATE = 2, 0.8, 8 -- metres, metres and per second

---@type gait.CameraPart
local part = { name = "whiskers" }

-- stylua: ignore
part.params = {
  "Walls",
  { "foresight",   0.6, min = 0, max = 2,  unit = "s",   tip = "How early it starts in, ahead of an obstacle." },
  { "return_wait", 0.3, min = 0, max = 3,  unit = "s",   tip = "How long it stays in once the obstacle has gone." },
  { "return_rate", 4,   min = 1, max = 50, unit = "1/s", tip = "How quickly it goes back out." },
}

--- Sweeps each length of the boom along the way that it is moving. Returns the longest that the boom can be
--- now, and still get in front of all that they meet in time.
---@param shot gait.Shot
---@param swing vec3 How fast the boom's direction is changing.
---@param back vec3
---@param length number
---@param foresight number
---@return number
local function safe_length(shot, swing, back, length, foresight)
  local player, radius = shot.player, look.lens_radius(shot.view)
  local height = (shot.pivot - player.position):dot(player.up)
  local root = player.position
    + player.up * ease.clamp(height, player.height - player.radius, player.height - radius - 0.04)
  local free, travel = sight.foresee(player, foresight)

  local safe, filter = math.huge, sight.filter(player)
  for i = 1, SEGMENTS do
    local near, far = length * (i - 1) / SEGMENTS, length * i / SEGMENTS
    local swung = swing * (foresight * SWING_SHARE * (near + far) / 2)
    local sweep = travel + swung
    local span = sweep:length()
    local hit = span > 0.01
      and player.world:capsule_cast(root + back * near, root + back * far, radius, sweep, span, filter)
    -- What only meets the tip pushes the camera in at the player's own pace, which is no jump.
    if hit and hit.distance > 0 and hit.normal:dot(back) > -0.5 then
      local room, time =
        math.max(near - MARGIN, NEAREST), hit.distance / math.max(span, (free + swung):length())
      safe = math.min(safe, room + math.max(0, length - room) * math.max(0, time - EARLY) / (1 - EARLY))
    end
  end
  return safe
end

-- From close behind, the player's head would fill the screen, so it looks over it where there is room.
function part.adjust(shot, _, state, dt)
  local player, lift = shot.player, 0
  if state.value and state.value < CLOSE and not shot.ducking then
    local head, above = player.position + player.up * (player.height - player.radius), player.up * 1.5
    if sight.sweep(player, head, player.radius / 2, above) == above then
      lift = LIFT * (1 - state.value / CLOSE)
    end
  end
  state.lift = not shot.cut and state.lift or {}
  shot.rise = shot.rise + spring(state.lift, lift, LIFT_RATE, dt)
end

function part.finish(shot, params, state, dt)
  local view, pivot = shot.view, shot.pivot
  if not pivot then return end
  -- Lengths are kept without the shot's `reach`, so that aiming is not slowed.
  local back, room = view.rotation * vec3.back, view.position:distance(pivot) / shot.reach
  if shot.cut or not state.value then
    state.value, state.speed, state.wait = room, 0, 0
    state.back, state.swing = back, vec3.zero
  end
  if dt > 0 then state.swing = ease.toward(state.swing, (back - state.back) / dt, SWING_EASE, dt) end
  state.back = back

  -- Where a crane is on its way over an obstacle, the boom is judged as it will be.
  local coming = look.rotation(shot.player, { yaw = view.yaw, pitch = view.pitch + shot.tilt_to_come })
    * vec3.back
  local safe = safe_length(shot, state.swing, coming, room * shot.reach, params.foresight) / shot.reach
  safe = math.min(safe, (shot.longest or math.huge) / shot.reach)
  local target, is_zooming = math.min(room, safe), shot.input.scroll ~= 0
  local is_pressed = safe < state.value or room < math.min(state.value, shot.distance + shot.zoom) - 1e-6
  state.wait = is_pressed and params.return_wait or is_zooming and 0 or math.max(0, state.wait - dt)
  state.target = state.wait > 0 and math.min(target, state.value) or target
  spring(state, state.target, state.wait > 0 and IN_RATE or params.return_rate, dt)
  if state.value > room then
    state.value, state.speed = room, math.min(state.speed, 0)
  end

  local length = math.max(0, state.value) * shot.reach
  view.position, view.show_player = pivot + back * length, length > shot.player.radius * 1.5
end

return part
