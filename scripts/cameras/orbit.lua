-- Orbit: circles the player, zooms with the wheel, and stays on the player's side of every wall.
local ease = require("lib.ease")
local look = require("lib.look")
local step_lag = require("lib.step_lag")

---@type gait.Camera
local camera = { name = "Orbit", about = "Circles the player, and keeps out of walls." }

-- stylua: ignore
local params = gait.params {
  "Mouse",
  { "sensitivity",    0.1, min = 0.001, max = 2, unit = "°/count", tip = "Degrees turned for each count of the mouse." },
  { "vertical_ratio", 1,   min = 0, max = 3,     unit = "×",       tip = "Up and down, as a share of left and right." },
  { "invert_y",       false, tip = "Pushing the mouse away looks down." },
  { "pitch_min",      -70, min = -90, max = 90,  unit = "°",       tip = "The furthest down you can look." },
  { "pitch_max",      70,  min = -90, max = 90,  unit = "°",       tip = "The furthest up you can look." },

  "Framing",
  { "pivot_height", 1.6, min = 0,    max = 5,   unit = "m", tip = "The point it circles, above the feet." },
  { "shoulder",     0,   min = -3,   max = 3,   unit = "m", tip = "Moves that point to the right." },
  { "start_yaw",    0,   min = -180, max = 360, unit = "°", tip = "The first turn, from the way the player faces." },
  { "start_pitch",  0,   min = -90,  max = 90,  unit = "°", tip = "The first tilt. Below zero looks down." },
  { "fov",          60,  min = 20,   max = 130, unit = "°", tip = "From the bottom of the window to its top." },
  { "step_ease",    8,   min = 1,    max = 100, unit = "1/s", tip = "How quickly it catches up after a step." },

  "Zoom",
  { "distance",     5,  min = 0, max = 100, unit = "m",       tip = "From the pivot, until the wheel is turned." },
  { "min_distance", 1,  min = 0, max = 100, unit = "m",       tip = "At 0, zooming right in is first person." },
  { "max_distance", 20, min = 0, max = 100, unit = "m",       tip = "The furthest that the wheel goes." },
  { "zoom_speed",   1,  min = 0, max = 10,  unit = "m/notch", tip = "How far one notch of the wheel zooms." },
  { "zoom_ease",    10, min = 1, max = 100, unit = "1/s",     tip = "How quickly it zooms, and comes back from a wall." },
  { "wall_gap",     0.5, min = 0, max = 3,  unit = "m",       tip = "How far it keeps in front of an obstacle." },
}
camera.params = params

local SEEN_THROUGH = { "player", "mob", "weapon", "bullet" }
local MARGIN = 0.005 -- each cast is this much thinner than the last, so that it starts in the clear
local HOLD_TIME = 0.6 -- seconds; longer than one stair takes at a slow walk

--- How far a sphere gets along a unit direction.
---@param player gait.Player
---@param from vec3
---@param radius number
---@param direction vec3
---@param distance number
---@return number
local function reach(player, from, radius, direction, distance)
  local hit =
    player.world:sphere_cast(from, radius, direction, distance, { except = SEEN_THROUGH, ignore = player })
  return hit and hit.distance or distance
end

--- Feels its way out from inside the capsule, so that a low ceiling or a wall at the shoulder holds it back.
---@param player gait.Player
---@param height number
---@param right vec3
---@param lens number
---@return vec3
local function find_pivot(player, height, right, lens)
  local up, start = player.up, math.min(player.radius, height)
  local pivot = player.position + up * start
  pivot = pivot + up * reach(player, pivot, lens + 2 * MARGIN, up, height - start)
  local side = params.shoulder < 0 and -right or right
  return pivot + side * reach(player, pivot, lens + MARGIN, side, math.abs(params.shoulder))
end

--- How far back from the pivot the camera can be, up to `distance`.
---@param player gait.Player
---@param pivot vec3
---@param back vec3
---@param lens number
---@param distance number
---@return number
local function room_behind(player, pivot, back, lens, distance)
  local wall =
    player.world:raycast(pivot, back, distance + params.wall_gap, { except = SEEN_THROUGH, ignore = player })
  return reach(player, pivot, lens, back, wall and math.max(0, wall.distance - params.wall_gap) or distance)
end

--- The distance that the wheel asks for. A change to the parameter starts it afresh.
---@param state table
---@param input gait.Input
---@return number
local function zoom(state, input)
  if state.zoomed_from ~= params.distance then
    state.zoom, state.zoomed_from = params.distance, params.distance
  end
  state.zoom =
    ease.clamp(state.zoom - input.scroll * params.zoom_speed, params.min_distance, params.max_distance)
  return state.zoom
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

function camera.frame(view, player, input, dt)
  local state = view.state
  if not state.distance then
    view.yaw, view.pitch = view.yaw + params.start_yaw, view.pitch + params.start_pitch
    state.distance = ease.clamp(params.distance, params.min_distance, params.max_distance)
  end
  look.turn(view, input, params)
  view.fov = params.fov

  local rotation, lens = look.rotation(player, view), look.lens_radius(view)
  local height = params.pivot_height - step_lag(state, player, dt, params.step_ease)
  height = math.max(height, math.min(params.pivot_height, player.radius))
  local pivot, back = find_pivot(player, height, rotation * vec3.right, lens), rotation * -vec3.forward

  local wanted = zoom(state, input)
  local room = room_behind(player, pivot, back, lens, math.max(wanted, state.distance))
  if not is_held_in(state, room, wanted, dt) then
    state.distance = ease.toward(state.distance, wanted, params.zoom_ease, dt)
  end
  state.distance = math.min(state.distance, room)

  view.position = pivot + back * state.distance
  view.show_player = state.distance > player.radius + view.near
end

return camera
