-- Runs a camera that is made of parts. Each frame has five stages. A part has a function for each stage that it
-- needs, so parts can be listed in any order.
local camera = {}

local STAGES = { "set", "turn", "adjust", "place", "finish" }

--- The table that a camera's parts work on. It is reset on each frame.
---@class gait.Shot
---@field view gait.View The camera's view.
---@field player gait.Player The player that the camera follows.
---@field input gait.Input This frame's input.
---@field cut boolean True on the first frame, and after a teleport or a respawn. A part should then snap, and not ease.
---@field sensitivity number Multiplies how far the mouse turns the view. Starts at 1.
---@field aiming boolean? True while the player aims, so that nothing else turns the view.
---@field fov number The field of view.
---@field roll number Degrees of roll about the line of sight.
---@field rise number Metres to raise the pivot by. The pivot is the point that the camera looks from, or circles.
---@field shoulder number Metres to move the pivot to the view's right.
---@field offset vec3 Added to the pivot, in world space.
---@field distance number From the pivot to the camera, before any zoom.
---@field zoom number Metres added to `distance`. The boom eases this.
---@field reach number Multiplies the boom's length, with no easing. Starts at 1.
---@field tilt number Degrees added to the pitch for this frame only.
---@field tilt_to_come number Degrees that parts are still easing toward, beyond `tilt`.
---@field ducking boolean? True while the camera follows the player under something.
---@field longest number? The length in metres that `whiskers` eases the boom in to.
---@field pivot vec3? Where the boom's pivot ended up. It is set in the stage `place`.

--- One stage of a part. `state` is the part's own table, which is kept in `view.state.parts`.
---@alias gait.CameraStage fun(shot: gait.Shot, params: gait.Params, state: table, dt: number)

--- What a camera part's file returns. Only `name` is required.
---@class gait.CameraPart
---@field name string Its key in `view.state.parts`.
---@field params table? Its parameters, as a list for `gait.params`. They are added to the camera's.
---@field actions table<string, string>? Actions of its own, each with a default key.
---@field set gait.CameraStage? First: gives the shot its starting values.
---@field turn gait.CameraStage? Second: sets `view.yaw` and `view.pitch`.
---@field adjust gait.CameraStage? Third: adds to the shot's values.
---@field place gait.CameraStage? Fourth: sets `view.position`. By now the view has the shot's `fov` and `roll`.
---@field finish gait.CameraStage? Last: changes the view that has been placed.

--- Whether the player has got further since the last frame than any move could take them.
---@param memory table
---@param player gait.Player
---@param dt number
---@return boolean
local function is_cut(memory, player, dt)
  local feet, speed = memory.feet, (player.velocity + player.ground_velocity):length()
  local furthest = math.max(speed, memory.speed or 0) * math.max(2 * dt, 0.1) + player.height
  memory.feet, memory.speed = player.position, speed
  return not feet or feet:distance(memory.feet) > furthest
end

--- Where no part places the camera, the parts move it from where the camera's own `frame` put it.
---@param shot gait.Shot
local function shift_view(shot)
  local view = shot.view
  local shift = shot.offset + shot.player.up * shot.rise + view.rotation * vec3.right * shot.shoulder
  view.position = view.position + shift
end

--- Makes a camera's `frame` from parts. Listing them in `camera.parts` does this for you.
---@param parts gait.CameraPart[]
---@param own_frame fun(view: gait.View, player: gait.Player, input: gait.Input, dt: number)? A function to run before the parts.
---@return fun(view: gait.View, player: gait.Player, input: gait.Input, dt: number, params: table)
function camera.join(parts, own_frame)
  local stages = {}
  for _, stage in ipairs(STAGES) do
    stages[stage] = {}
    for _, part in ipairs(parts) do
      if part[stage] then table.insert(stages[stage], part) end
    end
  end

  return function(view, player, input, dt, params)
    local memory, states = view.state.shot or {}, view.state.parts or {}
    view.state.shot, view.state.parts = memory, states
    -- What the parts added to the last frame must not pile up.
    view.fov, view.roll = memory.fov or view.fov, memory.roll or view.roll
    view.pitch = view.pitch - (memory.tilt or 0)
    if #stages.place == 0 then
      view.position = own_frame and (memory.position or view.position)
        or player.position + player.up * player.eye
    end
    if own_frame then own_frame(view, player, input, dt) end
    memory.fov, memory.roll, memory.position = view.fov, view.roll, view.position

    -- stylua: ignore
    ---@type gait.Shot
    local shot = {
      view = view, player = player, input = input, cut = is_cut(memory, player, dt), sensitivity = 1,
      fov = view.fov, roll = view.roll, rise = 0, shoulder = 0, offset = vec3.zero, distance = 0, zoom = 0, reach = 1,
      tilt = 0, tilt_to_come = 0,
    }
    for _, stage in ipairs(STAGES) do
      if stage == "place" then
        view.fov, view.roll = math.max(1, math.min(shot.fov, 179)), shot.roll
        view.pitch, memory.tilt = view.pitch + shot.tilt, shot.tilt
        if #stages.place == 0 then shift_view(shot) end
      end
      for _, part in ipairs(stages[stage]) do
        states[part.name] = states[part.name] or {}
        part[stage](shot, params, states[part.name], dt)
      end
    end
  end
end

return camera
