-- Holds the camera behind a pivot on the player, and on the player's side of every wall.
local ease = require("lib.ease")
local look = require("lib.look")
local sight = require("lib.sight")

local MARGIN = 0.005 -- each cast is this much thinner than the last, so that it starts in the clear
local HOLD_TIME = 0.6 -- seconds; longer than one stair takes at a slow walk

---@type gait.CameraPart
local part = { name = "boom" }

-- stylua: ignore
part.params = {
  "Framing",
  { "distance",     5,   min = 0,    max = 100, unit = "m",   tip = "From the pivot, until the wheel is turned." },
  { "pivot_height", 1.6, min = 0,    max = 5,   unit = "m",   tip = "The point it circles, above the feet." },
  { "shoulder",     0,   min = -3,   max = 3,   unit = "m",   tip = "Moves that point to the right." },
  { "start_yaw",    0,   min = -180, max = 360, unit = "°",   tip = "The first turn, from the way the player faces." },
  { "start_pitch",  0,   min = -90,  max = 90,  unit = "°",   tip = "The first tilt. Below zero looks down." },
  { "zoom_ease",    10,  min = 1,    max = 100, unit = "1/s", tip = "How quickly it zooms, and comes back from a wall." },
  { "wall_gap",     0.5, min = 0,    max = 3,   unit = "m",   tip = "How far it keeps in front of an obstacle." },
}

--- Feels its way out from inside the capsule, so that a low ceiling or a wall at the shoulder holds it back.
---@param shot gait.Shot
---@param pivot_height number
---@param lens number
---@return vec3
local function find_pivot(shot, pivot_height, lens)
  local player = shot.player
  local height = math.max(pivot_height + shot.rise, math.min(pivot_height, player.radius))
  local start = math.min(player.radius, height)
  local pivot = player.position + player.up * start
  pivot = pivot + sight.sweep(player, pivot, lens + 2 * MARGIN, player.up * (height - start))
  if shot.shoulder == 0 and shot.offset == vec3.zero then return pivot end
  local aside = sight.sweep_head(player, shot.offset)
    + look.rotation(player, shot.view) * vec3.right * shot.shoulder
  return pivot + sight.sweep(player, pivot, lens + MARGIN, aside)
end

--- How far back from the pivot the camera can be, up to `distance`.
---@param player gait.Player
---@param pivot vec3
---@param back vec3
---@param lens number
---@param distance number
---@param gap number
---@return number
local function room_behind(player, pivot, back, lens, distance, gap)
  local filter = sight.filter(player)
  local wall = gap > 0 and player.world:raycast(pivot, back, distance + gap, filter)
  if wall then distance = math.max(0, wall.distance - gap) end
  local hit = player.world:sphere_cast(pivot, lens, back, distance, filter)
  return hit and hit.distance or wall and distance or math.huge
end

--- Stairs behind the camera push it in at each tread, and give way again before the next. It stays in
--- for a while after a push, unless much more room opens up.
---@param state table
---@param room number
---@param wanted number
---@param dt number
---@return boolean
local function is_held_in(state, room, wanted, dt)
  local pushed = room < wanted and room < (state.room or room) - 0.01
  state.room, state.hold = room, pushed and HOLD_TIME or math.max(0, (state.hold or 0) - dt)
  return state.hold > 0 and room < wanted and room < state.distance + 1
end

function part.set(shot, params, state)
  if not state.distance then
    shot.view.yaw, shot.view.pitch = shot.view.yaw + params.start_yaw, shot.view.pitch + params.start_pitch
  end
  shot.distance, shot.shoulder = params.distance, shot.shoulder + params.shoulder
end

function part.place(shot, params, state, dt)
  local view, player = shot.view, shot.player
  local lens, back = look.lens_radius(view), look.rotation(player, view) * vec3.back
  local pivot, wanted = find_pivot(shot, params.pivot_height, lens), shot.distance + shot.zoom
  state.distance = state.distance or shot.distance

  local longest = math.max(wanted, state.distance)
  local room = room_behind(player, pivot, back, lens, longest * shot.reach, params.wall_gap) / shot.reach
  if not is_held_in(state, math.min(room, longest), wanted, dt) then
    state.distance = ease.toward(state.distance, wanted, params.zoom_ease, dt)
  end
  state.distance = math.min(state.distance, room)

  local length = state.distance * shot.reach
  shot.pivot, view.position = pivot, pivot + back * length
  view.show_player = length > player.radius + view.near
end

return part
