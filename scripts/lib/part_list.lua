-- Sets a camera up for the parts that it lists. Gait calls this when it loads a camera that has `parts`.
local camera = require("lib.camera")
local listing = require("lib.listing")

local part_list = {}

-- stylua: ignore
---@type gait.ListKind
local PARTS = {
  noun = "part",
  owner = "camera",
  folder = "lib.camera",
  bundled = {
    "boom", "crane", "duck", "eye", "fixed", "follow", "fov_kick", "head", "lens", "look", "look_ahead", "recentre", "shake",
    "shoulder_aim", "steady", "steps", "whiskers", "zoom",
  },
  fields = {
    name = "string", params = "table", actions = "table",
    set = "function", turn = "function", adjust = "function", place = "function", finish = "function",
  },
  needed = { "name" },
}

--- A value may stay in `part_params` while its part is out of the list.
---@param name any
---@return boolean
local function is_for_a_bundled_part(name)
  for _, part in ipairs(PARTS.bundled) do
    for _, entry in ipairs(listing.load(PARTS, part).params or {}) do
      if type(entry) == "table" and entry[1] == name then return true end
    end
  end
  return false
end

---@param script gait.Camera
local function install(script)
  if type(script.parts) ~= "table" then
    listing.fail(nil, '`parts` must be a list, as in { "look", "boom" }')
  end
  for field, wanted in pairs { part_params = "table", actions = "table", frame = "function" } do
    if script[field] ~= nil and type(script[field]) ~= wanted then
      listing.fail(nil, "`%s` must be a %s", field, wanted)
    end
  end
  local parts, listed, values, placer = {}, {}, {}, nil
  for name, value in pairs(script.part_params or {}) do
    values[name] = value
  end
  script.params, script.actions = script.params or gait.params {}, script.actions or {}

  for i, entry in ipairs(script.parts) do
    local part, module = listing.load(PARTS, entry)
    if listed[part.name] then listing.fail(nil, "`parts` has %s twice", part.name) end
    if part.place and placer then
      listing.fail(nil, "`%s` and %s both place the camera: list only one of them", part.name, placer)
    end
    listing.add(PARTS, script, part, module, values)
    parts[i], listed[part.name], placer = part, true, part.place and part.name or placer
  end
  for name in pairs(values) do
    if not is_for_a_bundled_part(name) then
      listing.fail(nil, "none of the parts has a parameter `%s`", tostring(name))
    end
  end

  local frame, params = camera.join(parts, script.frame), script.params --[[@as table]]
  function script.frame(view, player, input, dt)
    frame(view, player, input, dt, params)
  end
end

--- Gives the camera its parts' sliders and actions, and a `frame` that runs them.
---@param script gait.Camera
---@return string? cause What is wrong with the camera or one of its parts, if anything is.
---@return string? module The part's module, if the fault is there.
function part_list.install(script)
  return listing.try(install, script)
end

return part_list
