-- Chooses which of a model's clips plays, and cross-fades between them. It runs on each drawn frame
-- for every character with a model, unless the style has an `animate` of its own.
local clips = require("lib.animator.clips")
local ease = require("lib.ease")
local posture = require("lib.animator.posture")

local animator = {}

local FADE, QUICK_FADE = 0.15, 0.07 -- seconds
local STILL = 0.2 -- m/s; any slower is standing
local RISING = 0.5 -- m/s; leaving the ground any faster is a jump
local STUMBLE = 0.1 -- seconds in the air before it counts as a fall
local LANDING = 4 -- m/s; a slower fall ends with no landing
local RUNNING_LANDING = 0.08 -- seconds that a landing lasts for a character that keeps going
local SWIMMING = 1 -- m/s; any slower treads water
local SLOWEST, FASTEST = 0.3, 2 -- how far a clip's rate is bent to match the speed
local SQUASH_EASE = 14 -- per second
local MAX_LAYERS = 8
local NO_MOVE = {}

-- Heights a second, for a clip whose stride could not be measured.
local USUAL_SPEED = { walk = 0.8, run = 2.5, crouch_walk = 0.6 }
local CLIMBING_SPEED, SHIMMY_SPEED, SWIMMING_SPEED = 0.8, 0.6, 1.6

-- Roles that play once, and the seconds that they take when no move gives their `progress`.
local ONCE = { air_jump = 0.5, roll = 0.55, climb = 0.55, land = 0.4 }
local SUDDEN =
  { air_jump = true, roll = true, climb = true, land = true, hang = true, dash = true, slide = true }
local LOW = { crouch = true, crouch_walk = true, slide = true, roll = true }

--- Finds a clip by the words in its name, ignoring case. It tries each of `words` in turn, as the start of a word. If
--- several clips match, the shortest name wins: "Run" rather than "Run_Backward".
---@param rig gait.Rig
---@param words string[] In lower case.
---@param unless string[]? Clips with any of these words are skipped.
---@return gait.Clip?
function animator.find(rig, words, unless)
  return clips.best(rig.clips, words, unless)
end

--- What `animator.play` keeps in `rig.layers`.
---@class gait.PlayingLayer: gait.ClipLayer
---@field rate number The playback speed. 1 is normal, and below 0 plays backward.
---@field once boolean? If true, it holds its last pose instead of looping.
---@field role string? The role that `animator.animate` chose it for, such as "run".

--- The options of `animator.play`.
---@class gait.PlayOptions
---@field rate number? The playback speed. Default 1.
---@field once boolean? Hold the last pose, and do not loop.
---@field fade number? The length of the cross-fade, in seconds. Default 0.15.
---@field in_step boolean? Start at the same phase as the previous clip, so that the feet stay in step.
---@field restart boolean? Start again, even if this clip is the one that is playing.

---@param layer gait.PlayingLayer
---@param dt number
local function advance(layer, dt)
  local time, duration = layer.time + layer.rate * dt, layer.clip.duration
  layer.time = (layer.once or duration == 0) and math.min(time, duration) or time % duration
end

--- Plays `clip`, and cross-fades from the previous one. Call it on every frame.
---@param rig gait.Rig
---@param clip gait.Clip? If nil, the last pose is held.
---@param dt number
---@param options gait.PlayOptions?
function animator.play(rig, clip, dt, options)
  if not clip then return end
  options = options or {}
  local layers = rig.layers --[[@as gait.PlayingLayer[] ]]
  local current = layers[#layers]
  if not current or current.clip ~= clip or options.restart then
    local in_step = options.in_step and current and current.clip.duration > 0
    local phase = in_step and current.time / current.clip.duration or 0
    current = { clip = clip, time = phase * clip.duration, weight = current and 0 or 1, rate = 1 }
    if #layers == MAX_LAYERS then table.remove(layers, 1) end
    layers[#layers + 1] = current
  end
  current.rate, current.once = options.rate or 1, options.once

  local fade, left = options.fade or FADE, 1 - current.weight
  current.weight = fade > 0 and math.min(1, current.weight + dt / fade) or 1
  for i = #layers, 1, -1 do
    local layer = layers[i]
    advance(layer, dt)
    if layer ~= current then
      layer.weight = left > 0 and layer.weight * (1 - current.weight) / left or 0
      if layer.weight <= 0 then table.remove(layers, i) end
    end
  end
end

--- The animator's parameters, or the character's own motion where the style sets none.
---@param player gait.Player
---@return number move_speed, number vertical_speed, boolean grounded
local function motion_of(player)
  local parameters, velocity, up = player.animator, player.velocity, player.up
  local grounded = parameters:get("grounded")
  if grounded == nil then grounded = player.grounded end
  return tonumber(parameters:get("move_speed")) or velocity:project_on_plane(up):length(),
    tonumber(parameters:get("vertical_speed")) or velocity:dot(up),
    grounded and true or false
end

--- The clip that the style or its running move asks for, if any, and that move's state.
---@param player gait.Player
---@return string?, gait.MoveState
local function request_of(player)
  local move, named = player.state and player.state.move_state, player.animator:get("clip")
  if type(move) ~= "table" then move = NO_MOVE end
  if type(named) == "string" and named ~= "" then return named, move end
  return type(move.animation) == "string" and move.animation or nil, move
end

---@param rig gait.Rig
---@param role string One of USUAL_SPEED.
---@return number
local function natural_speed(rig, role)
  local clip = clips.own(rig, role)
  return (clip and clip.speed or USUAL_SPEED[role] * rig.height) * rig.scale
end

---@param rig gait.Rig
---@param speed number
---@param is_low boolean
---@return string
local function gait_for(rig, speed, is_low)
  local crouched = speed < STILL and "crouch" or "crouch_walk"
  if is_low and clips.own(rig, crouched) then return crouched end
  if speed < STILL then return "idle" end

  -- Whichever needs less bending, with some slack so that it does not flicker between the two.
  local between = math.sqrt(natural_speed(rig, "walk") * natural_speed(rig, "run"))
  return speed > between * (rig.state.animator.name == "run" and 0.9 or 1.1) and "run" or "walk"
end

--- The state machine, for a character of whom nothing is asked.
---@param rig gait.Rig
---@param speed number
---@param rise number
---@param grounded boolean
---@param is_low boolean
---@return string
local function usual_state(rig, speed, rise, grounded, is_low)
  local state = rig.state.animator
  local name = state.name
  if not grounded then
    if name == "air_jump" and state.time < ONCE.air_jump then return name end
    if rise > RISING and name ~= "air_jump" and (name ~= "fall" or rise > state.rise) then return "jump" end
    if (name == "jump" or name == "wall_jump") and rise > -RISING then return "jump" end
    if state.air_time > STUMBLE then return "fall" end
  elseif not is_low and clips.own(rig, "land") then
    if name == "fall" and state.rise < -LANDING then return "land" end
    if name == "land" and state.time < (speed < STILL and ONCE.land or RUNNING_LANDING) then return name end
  end
  return gait_for(rig, speed, is_low)
end

--- The state for what is asked, or nil if the usual one suits it best.
---@param player gait.Player
---@param rig gait.Rig
---@param asked string?
---@param move gait.MoveState
---@return string?
local function asked_state(player, rig, asked, move)
  if asked == "shimmy" then
    return (move.rate or player.velocity:dot(player.rotation * vec3.right)) < 0 and "shimmy_left"
      or "shimmy_right"
  elseif asked == "swim" then
    local least = SWIMMING * (rig.state.animator.name == "swim" and 0.8 or 1.2)
    return player.velocity:length() > least and "swim" or "tread_water"
  elseif asked == "wall_run" then
    return asked
  elseif
    asked == "jump" and rig.state.animator.name == "air_jump" or asked == "crouch" and player.grounded
  then
    return nil
  end
  return asked and clips.nearest(rig, asked) and asked or nil
end

--- How fast to play a role's clip for the state `name`.
---@param player gait.Player
---@param rig gait.Rig
---@param name string
---@param role string
---@param speed number
---@param move gait.MoveState
---@return number
local function rate_of(player, rig, name, role, speed, move)
  local size = rig.height * rig.scale
  if name == "ladder" then
    return ease.clamp(
      (move.rate or player.velocity:dot(player.up)) / (CLIMBING_SPEED * size),
      -FASTEST,
      FASTEST
    )
  elseif role == "shimmy_left" or role == "shimmy_right" then
    return math.min(math.abs(move.rate or speed) / (SHIMMY_SPEED * size), FASTEST)
      * (role == name and 1 or -1)
  elseif role == "swim" then
    return ease.clamp(player.velocity:length() / (SWIMMING_SPEED * size), 0.6, FASTEST)
  end
  return USUAL_SPEED[role] and ease.clamp(speed / natural_speed(rig, role), SLOWEST, FASTEST) or 1
end

--- How far through a clip that plays once is. A move's `progress` goes up a tick at a time, so frames
--- between two ticks go on at its pace.
---@param rig gait.Rig
---@param role string
---@param move gait.MoveState
---@param dt number
---@return number
local function phase_of(rig, role, move, dt)
  local state, progress = rig.state.animator, move.progress
  if not progress or role == "air_jump" or role == "land" then return state.time / (ONCE[role] or 1) end
  local pace = progress / math.max(move.time or 0, 0.01)
  state.progress = ease.clamp((state.progress or 0) + pace * dt, progress - pace / 30, progress)
  return state.progress
end

--- The headroom over a low character, and over where its head is about to be.
---@param player gait.Player
---@param most number
---@return number
local function headroom(player, most)
  local up, low, solid = player.up, player.height / 2, { ignore = player }
  local ahead = player.rotation * vec3.forward * player.radius + player.velocity:project_on_plane(up) * 0.1
  for step = 0, 2 do
    local hit = player.world:raycast(player.position + up * low + ahead * (step * 0.75), up, most, solid)
    if hit and hit.distance > 0 then most = math.min(most, low + hit.distance) end
  end
  return math.max(most, player.height)
end

---@param rig gait.Rig
---@param wanted number
---@param dt number
local function squash(rig, wanted, dt)
  rig.squash = ease.toward(rig.squash, ease.clamp(wanted, 0.05, 20), SQUASH_EASE, dt)
end

--- Squashes the model to the capsule's height while the player crouches.
---@param player gait.Player
---@param rig gait.Rig
---@param dt number
function animator.fit_height(player, rig, dt)
  squash(rig, player.height / rig.height, dt)
end

--- Plays the clip for a state, or the nearest that the model has.
---@param player gait.Player
---@param rig gait.Rig
---@param name string
---@param speed number
---@param move gait.MoveState
---@param restart boolean
---@param dt number
---@return gait.PlayingLayer?
local function play_state(player, rig, name, speed, move, restart, dt)
  local role = clips.nearest(rig, name == "wall_run" and "run" or name)
  local before = rig.layers[#rig.layers] --[[@as gait.PlayingLayer?]]
  local clip = role and clips.own(rig, role)
  if not (role and clip) then
    -- A model's first clip is often its T-pose, so a walk that holds still makes a better idle.
    local walk = clips.own(rig, "walk")
    animator.play(rig, walk or rig.clips[1], dt, { rate = walk and 0 or 1 })
    return nil
  end

  local is_timed = ONCE[role] ~= nil or (move.progress ~= nil and role == move.animation and role ~= "jump")
  animator.play(rig, clip, dt, {
    rate = is_timed and 0 or rate_of(player, rig, name, role, speed, move),
    once = is_timed or role == "wall_jump" or (role ~= "idle" and clip == clips.own(rig, "jump")),
    fade = SUDDEN[role] and QUICK_FADE or FADE,
    in_step = USUAL_SPEED[role] and before and USUAL_SPEED[before.role] ~= nil,
    restart = restart,
  })
  local layer = rig.layers[#rig.layers] --[[@as gait.PlayingLayer]]
  layer.role = role
  if is_timed then layer.time = math.min(phase_of(rig, role, move, dt), 1) * clip.duration end
  if role == "climb" then
    -- On a low ledge the pull is partly done from the start.
    local done = 1 - rig.state.animator.edge.y / math.max(posture.hands(rig, clip, 0).y, 0.1)
    layer.time = math.max(layer.time, math.min(done, 1) * posture.PULL * clip.duration)
  end
  return layer
end

--- The default animator. It plays the clip that the running move or the style asks for, or else one that suits the
--- character's motion. `rig.state.name` holds its choice.
---@param player gait.Player
---@param rig gait.Rig
---@param dt number
function animator.animate(player, rig, dt)
  local state = rig.state.animator or {}
  local speed, rise, grounded = motion_of(player)
  local asked, move = request_of(player)
  rig.state.animator = state
  state.air_time, state.rise = grounded and 0 or (state.air_time or 0) + dt, state.rise or rise

  local is_low = player.height < rig.height - 0.01 or asked == "crouch"
  local name = asked_state(player, rig, asked, move) or usual_state(rig, speed, rise, grounded, is_low)
  local move_time = asked and move.time or 0
  local restart = name == state.name and asked == name and move_time < state.move_time
  if restart or name ~= state.name then
    state.time, state.progress = 0, nil
  end
  state.name, state.time, state.move_time, state.rise = name, state.time + dt, move_time, rise
  rig.state.name = name

  posture.watch_turn(player, state, speed, dt)
  if posture.HOLDS_LEDGE[name] then
    posture.find_edge(player, rig, move, name == "climb", dt)
  else
    state.edge, state.edge_point = nil, nil
  end
  local layer = play_state(player, rig, name, speed, move, restart, dt)
  if layer then posture.apply(player, rig, name, move) end

  -- A clip that is low by itself is squashed only where there is no room for it.
  if layer and LOW[layer.role] then
    local height = layer.clip.height * rig.scale
    squash(rig, math.min(headroom(player, height) / height, 1), dt)
  else
    animator.fit_height(player, rig, dt)
  end
end

return animator
