-- Lowers a `boom` to follow a player who rolls, slides or crouches through a low gap.
local look = require("lib.look")
local sight = require("lib.sight")
local spring = require("lib.spring")

local FORESIGHT = 0.6 -- seconds
local LEVEL = -2 -- degrees of pitch
local RISE_RATE = 7 -- per second
local PATIENCE, CLOSING_SPEED = 0.5, 6 -- seconds that it waits for the player to go on; then m/s, to catch up
local LONGEST_WAIT = 3 -- seconds

---@type gait.CameraPart
local part = { name = "duck" }

-- stylua: ignore
part.params = {
  "Walls",
  { "duck_rate", 16, min = 1, max = 60, unit = "1/s", tip = "How quickly it goes down to follow under something." },
}

--- Whether a player who has lost some height is under something, or is about to be.
---@param player gait.Player
---@param lost number
---@return boolean
local function is_covered(player, lost)
  local radius, lift = player.radius / 2, player.up * lost
  local low = player.position + player.up * (player.height - player.radius)
  local ahead = sight.sweep(player, low, radius, player.velocity:project_on_plane(player.up) * FORESIGHT)
    * 0.9
  return sight.sweep(player, low, radius, lift) ~= lift
    or sight.sweep(player, low + lift, radius, ahead) ~= ahead
end

--- The room behind a player who has come through, if the gap's roof is still between them and the camera.
---@param shot gait.Shot
---@param standing number
---@return number?
local function room_beyond(shot, standing)
  local view, player = shot.view, shot.player
  local head = player.position + player.up * (standing - player.radius)
  local length = view.position:distance(head) + 0.3
  local boom = look.rotation(player, view) * vec3.back * length
  local reached = sight.sweep(player, head, look.lens_radius(view), boom)
  local under = (view.position - head):project_on_plane(player.up):length()
  return reached ~= boom and reached:project_on_plane(player.up):length() < under + 0.3 and reached:length()
    or nil
end

function part.set(shot, _, state, dt)
  local player = shot.player
  if shot.cut or not state.tallest then
    state.tallest, state.lost, state.value, state.is_down = player.height, 0, nil, false
  end
  state.tallest = math.max(state.tallest, player.height)
  local lost = state.tallest - player.height
  if lost > 0 and is_covered(player, lost) then
    state.is_down, state.lost, state.waited = true, lost, 0
    state.length = shot.view.position:distance(player.position)
  elseif state.is_down then
    local room = room_beyond(shot, state.tallest)
    state.is_down, state.waited = room ~= nil and state.waited < LONGEST_WAIT, state.waited + dt
    local closed = math.max(0, state.waited - PATIENCE) * CLOSING_SPEED
    if room and closed > 0 then shot.longest = math.max(state.length - closed, room - 0.7, 0) end
  end
  shot.ducking = state.is_down
end

function part.adjust(shot, params, state, dt)
  state.target = state.is_down and 1 or 0
  local share = spring(state, state.target, state.is_down and params.duck_rate or RISE_RATE, dt)
  local leveling = math.max(0, LEVEL - shot.view.pitch)
  shot.rise, shot.tilt = shot.rise - state.lost * share, shot.tilt + leveling * share
  shot.tilt_to_come = shot.tilt_to_come + leveling * math.max(0, state.target - share)
end

return part
