--- The level that Gait runs for `--level FILE`, when the file is a model.
---@param path string
---@param options gait.LoadOptions?
---@return gait.Level
local function model_level(path, options)
  local level = { name = path:match("([^/]*)%.[^./]*$") }

  ---@param world gait.World
  function level.build(world)
    local ok, loaded = pcall(world.load, world, path, options)
    -- The fault is in the model, so its file and line come first, not ours.
    if not ok then error((tostring(loaded):gsub("^.-world:load: ", "")), 0) end
    if loaded.entities[1] then require("lib.map_entities")(loaded) end
    loaded.entities, loaded.colliders = {}, {} -- thousands of lights would be copied and hashed with the game
    level.spawn, level.spawn_yaw = loaded.spawn, loaded.spawn_yaw
    for _, warning in ipairs(loaded.warnings) do
      -- Without the file's folder, so that the HUD has room for the cause.
      print("warning: " .. warning:gsub("^.-([^/]*: )", "%1", 1))
    end
  end

  return level
end

return model_level
