-- Chooses which of a model's clips plays, and cross-fades between them. It runs on each drawn frame
-- for every character with a model, unless the style has an `animate` of its own.
local animator = {}

local FADE = 0.15 -- seconds
local STILL = 0.2 -- m/s; any slower is standing
local RISING = 0.5 -- m/s; leaving the ground any faster is a jump
local STUMBLE = 0.1 -- seconds in the air before it counts as a fall
local SLOWEST, FASTEST = 0.3, 2 -- how far a clip's rate is bent to match the speed
local SQUASH_EASE = 14 -- per second
local MAX_LAYERS = 8

-- For each state, the words to look for in the clips' names, best first.
local WORDS = {
  idle = { "idle", "stand", "static", "rest" },
  walk = { "walk", "jog", "run", "sprint", "move" },
  run = { "run", "jog", "sprint", "walk", "move" },
  jump = { "jump", "air", "fall" },
  fall = { "fall", "air", "jump loop", "jump idle", "jump" },
}

-- Words that make a clip something else: "Falling To Landing" is no fall, nor "Falling Idle" an idle.
local ENDINGS = { "land", "impact", "roll", "flat", "death", "dying", "die", "dead", "end" }
local NEVER = { idle = { "fall", "air", "jump", "hang", "climb", "swim" }, jump = ENDINGS, fall = ENDINGS }

-- Clips with these words are taken only if there are no others.
local VARIANTS =
  { "back", "left", "right", "side", "straf", "turn", "start", "stop", "crouch", "kneel", "sit", "jump" }
local LAST_RESORT = { idle = VARIANTS, walk = VARIANTS, run = VARIANTS }

-- Heights a second, for a clip whose stride could not be measured.
local USUAL_SPEED = { walk = 0.8, run = 2.5 }

---@param clip gait.Clip
---@param words string[]
---@return boolean
local function has_word(clip, words)
  local spaced = " " .. clip.name:gsub("(%l)(%u)", "%1 %2"):gsub("%A+", " "):lower()
  for _, word in ipairs(words) do
    if spaced:find(" " .. word, 1, true) then return true end
  end
  return false
end

---@param clips gait.Clip[]
---@param words string[]?
---@return gait.Clip[]
local function without(clips, words)
  local kept = {}
  for _, clip in ipairs(clips) do
    if not (words and has_word(clip, words)) then kept[#kept + 1] = clip end
  end
  return kept
end

---@param clips gait.Clip[]
---@param words string[]
---@return gait.Clip?
local function best_of(clips, words)
  for _, word in ipairs(words) do
    local best
    for _, clip in ipairs(clips) do
      if has_word(clip, { word }) and (not best or #clip.name < #best.name) then best = clip end
    end
    if best then return best end
  end
  return nil
end

--- The clip with a word in its name that starts as the earliest of `words` does, whatever the case.
--- Of several, the shortest name wins: "Run" and not "Run_Backward".
---@param rig gait.Rig
---@param words string[] In lower case.
---@param unless string[]? A clip with one of these words is passed over.
---@return gait.Clip?
function animator.find(rig, words, unless)
  return best_of(without(rig.clips, unless), words)
end

---@class gait.PlayingLayer: gait.ClipLayer
---@field rate number
---@field once boolean?

---@class gait.PlayOptions
---@field rate number? 1 is as it was made.
---@field once boolean? Hold the last pose, and do not loop.
---@field fade number? Seconds.
---@field in_step boolean? Start as far through as the clip before it is, so that the feet agree.

---@param layer gait.PlayingLayer
---@param dt number
local function advance(layer, dt)
  local time, duration = layer.time + layer.rate * dt, layer.clip.duration
  layer.time = (layer.once or duration == 0) and math.min(time, duration) or time % duration
end

--- Call it once a frame with the clip that should be playing. Whatever played before fades out.
---@param rig gait.Rig
---@param clip gait.Clip? With none, the last pose is held.
---@param dt number
---@param options gait.PlayOptions?
function animator.play(rig, clip, dt, options)
  if not clip then return end
  options = options or {}
  local layers = rig.layers --[[@as gait.PlayingLayer[] ]]
  local current = layers[#layers]
  if not current or current.clip ~= clip then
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

---@param rig gait.Rig
---@param name string
---@return gait.Clip?
local function clip_for(rig, name)
  local found = rig.state.found or {}
  rig.state.found = found
  if found[name] == nil then
    local clips = without(rig.clips, NEVER[name])
    found[name] = best_of(without(clips, LAST_RESORT[name]), WORDS[name])
      or best_of(clips, WORDS[name])
      or false
  end
  return found[name] or nil
end

---@param rig gait.Rig
---@param name string "walk" or "run".
---@return number
local function natural_speed(rig, name)
  local clip = clip_for(rig, name)
  return (clip and clip.speed or USUAL_SPEED[name] * rig.height) * rig.scale
end

--- The state machine.
---@param rig gait.Rig
---@param speed number
---@param rise number
---@param grounded boolean
---@return "idle"|"walk"|"run"|"jump"|"fall"
local function next_state(rig, speed, rise, grounded)
  local state = rig.state
  if not grounded then
    if rise > RISING then return "jump" end
    if state.name == "jump" and rise > -RISING then return "jump" end
    if state.air_time > STUMBLE then return "fall" end
  end
  if speed < STILL then return "idle" end

  -- Whichever needs less bending, with some slack so that it does not flicker between the two.
  local between = math.sqrt(natural_speed(rig, "walk") * natural_speed(rig, "run"))
  return speed > between * (state.name == "run" and 0.9 or 1.1) and "run" or "walk"
end

--- Squashes the model to fit a capsule that crouches.
---@param player gait.Player
---@param rig gait.Rig
---@param dt number
function animator.fit_height(player, rig, dt)
  local wanted = math.max(0.05, math.min(player.height / rig.height, 20))
  rig.squash = wanted + (rig.squash - wanted) * math.exp(-SQUASH_EASE * dt)
end

--- Plays idle, walk, run, jump or fall. `rig.state.name` says which.
---@param player gait.Player
---@param rig gait.Rig
---@param dt number
function animator.animate(player, rig, dt)
  local state = rig.state
  local speed, rise, grounded = motion_of(player)
  state.air_time = grounded and 0 or (state.air_time or 0) + dt

  local was_striding = USUAL_SPEED[state.name] ~= nil
  local name = next_state(rig, speed, rise, grounded)
  local clip = clip_for(rig, name)
  state.name = name
  if not clip then
    animator.play(rig, clip_for(rig, "idle") or rig.clips[1], dt)
  elseif name == "walk" or name == "run" then
    local rate = math.max(SLOWEST, math.min(speed / natural_speed(rig, name), FASTEST))
    animator.play(rig, clip, dt, { rate = rate, in_step = was_striding })
  else
    animator.play(rig, clip, dt, { once = name ~= "idle" and clip == clip_for(rig, "jump") })
  end
  animator.fit_height(player, rig, dt)
end

return animator
