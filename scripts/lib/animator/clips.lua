-- Finds a model's clip for a role, such as "run" or "hang", by the words in the clips' names.
local clips = {}

-- Words that make a clip something else: "Falling To Landing" is no fall, nor "Falling Idle" an idle.
local ENDINGS = { "land", "impact", "roll", "flat", "death", "dying", "die", "dead", "end" }

-- stylua: ignore
local VARIANTS = {
  "back", "left", "right", "side", "straf", "turn", "start", "stop", "crouch", "sneak", "kneel", "sit", "jump",
  "roll", "slid", "wall", "climb", "swim",
}
local CHANGES = { "to ", "back", "left", "right", "start", "stop", "down" }

-- For each role: the `words` to look for, best first, where "a+b" needs both; words that are `never` this
-- role; words to `avoid` while there is any other clip; and the role to play `instead`, if there is none.
-- stylua: ignore
local ROLES = {
  idle = { words = { "idle", "stand", "static", "rest" }, avoid = VARIANTS,
           never = { "fall", "air", "jump", "hang", "climb", "swim", "tread", "glid", "ladder" } },
  walk = { words = { "walk", "jog", "run", "sprint", "move" }, avoid = VARIANTS, instead = "idle" },
  run = { words = { "run", "jog", "sprint", "walk", "move" }, avoid = VARIANTS, instead = "idle" },
  jump = { words = { "jump", "air", "fall" }, never = ENDINGS, avoid = { "hang", "wall", "double", "flip" }, instead = "idle" },
  fall = { words = { "fall", "air", "jump loop", "jump idle", "jump" }, never = ENDINGS, avoid = { "hang" }, instead = "idle" },
  land = { words = { "land" }, never = { "roll", "death" }, avoid = { "hard" } },
  crouch = { words = { "crouch+idle", "crouch" }, never = { "walk", "run", "move", "sneak", "fwd", "forward", "to " } },
  crouch_walk = { words = { "crouch+walk", "sneak", "crouch+fwd", "crouch+forward", "crouch+run" }, avoid = CHANGES },
  air_jump = { words = { "air jump", "double jump", "flip", "somersault" }, avoid = { "back" }, instead = "jump" },
  wall_jump = { words = { "wall+jump", "wall+kick" }, instead = "jump" },
  roll = { words = { "roll", "somersault", "dodge" }, avoid = { "fall", "back", "left", "right" }, instead = "slide" },
  slide = { words = { "slid" }, never = { "wall" }, avoid = CHANGES, instead = "crouch" },
  dash = { words = { "dash" }, avoid = CHANGES, instead = "run" },
  glide = { words = { "glid", "fly", "skydiv" }, never = { "kick", "knee", "death" }, instead = "fall" },
  grapple = { words = { "grappl", "swinging", "rope" }, never = { "climb" }, instead = "jump" },
  swim = { words = { "swim" }, never = { "idle" }, avoid = CHANGES, instead = "tread_water" },
  tread_water = { words = { "tread", "swim+idle", "float", "swim" }, instead = "fall" },
  hang = { words = { "hang+idle", "ledge+idle", "hang", "ledge+grab" }, instead = "jump",
           never = { "to ", "climb", "shimm", "hop", "drop", "left", "right" } },
  shimmy_right = { words = { "shimm+right", "hang+right", "shimm" }, never = { "left", "hop" }, instead = "hang" },
  shimmy_left = { words = { "shimm+left", "hang+left" }, never = { "hop" }, instead = "shimmy_right" },
  climb = { words = { "ledge+climb", "hang+climb", "hang to crouch", "mantle", "pull up", "climb" }, instead = "jump",
            never = { "ladder", "down", "rope", "stair", "idle", "up wall" } },
  ladder = { words = { "ladder", "climb+wall", "climb+rope" }, avoid = CHANGES, instead = "walk" },
  wall_slide = { words = { "wall+slid" }, instead = "fall" },
}

---@param clip gait.Clip
---@param words string[]
---@return boolean
local function has_word(clip, words)
  local spaced = " " .. clip.name:gsub("(%l)(%u)", "%1 %2"):gsub("%A+", " "):lower() .. " "
  for _, word in ipairs(words) do
    local has_all = true
    for part in word:gmatch("[^+]+") do
      has_all = has_all and spaced:find(" " .. part, 1, true) ~= nil
    end
    if has_all then return true end
  end
  return false
end

---@param list gait.Clip[]
---@param words string[]?
---@return gait.Clip[]
local function without(list, words)
  local kept = {}
  for _, clip in ipairs(list) do
    if not (words and has_word(clip, words)) then kept[#kept + 1] = clip end
  end
  return kept
end

--- The clip with the shortest name of those that have the earliest of `words`.
---@param list gait.Clip[]
---@param words string[] In lower case. Each is the start of a word.
---@param unless string[]? A clip with one of these is passed over.
---@return gait.Clip?
function clips.best(list, words, unless)
  list = without(list, unless)
  for _, word in ipairs(words) do
    local best
    for _, clip in ipairs(list) do
      if has_word(clip, { word }) and (not best or #clip.name < #best.name) then best = clip end
    end
    if best then return best end
  end
  return nil
end

---@param list gait.Clip[]
---@param role string
---@return gait.Clip?
local function search(list, role)
  for _, clip in ipairs(list) do
    if clip.name == role then return clip end
  end
  local rule = ROLES[role] or { words = { (role:lower():gsub("%A+", " ")) } }
  list = without(list, rule.never)
  return clips.best(list, rule.words, rule.avoid) or clips.best(list, rule.words)
end

--- The model's own clip for a role. A role that Gait does not know is looked for by its name.
---@param rig gait.Rig
---@param role string
---@return gait.Clip?
function clips.own(rig, role)
  local found = rig.state.found or {}
  rig.state.found = found
  if found[role] == nil then found[role] = search(rig.clips, role) or false end
  return found[role] or nil
end

--- The role itself if the model has a clip for it, or else the nearest that it has one for.
---@param rig gait.Rig
---@param role string?
---@return string?
function clips.nearest(rig, role)
  while role and not clips.own(rig, role) do
    role = ROLES[role] and ROLES[role].instead
  end
  return role
end

return clips
