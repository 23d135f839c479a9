-- TrenchBroom's layers, and telling which game a map is for.
local test, expect = ...
local files = require("import.files")

local entity, BLOCK = files.entity, files.brush({ 0, 0, 0 }, { 64, 64, 64 })

local function container(kind, id, keys)
  keys._tb_type, keys._tb_id, keys.targetname = "_tb_" .. kind, id, kind .. id
  return entity("func_group", keys, BLOCK)
end

local function load(text)
  return select(2, files.load("level.map", text))
end

test("an omitted layer is left out, with its groups and their entities", function()
  local loaded = load(
    entity("worldspawn", {}, BLOCK)
      .. entity("info_player_start", { _tb_group = 3, origin = "0 0 24" })
      .. container("group", 3, { _tb_group = 2 })
      .. container("group", 2, { _tb_layer = 1 })
      .. container("layer", 1, { _tb_layer_omit_from_export = 1 })
      .. entity("func_wall", { _tb_layer = 1 }, "{\n}\n")
      .. container("layer", 4, { _tb_layer_hidden = 1 })
      .. container("group", 1, { _tb_layer = 4 })
      .. container("group", 9, { _tb_group = 9 })
  )
  expect.equal(files.names(loaded.colliders), "worldspawn layer4 group1 group9")
  expect.equal(loaded.entities[3].colliders[1].name, "group1")
  expect.equal(loaded.spawn, nil)
end)

test("the default layer can be omitted too", function()
  local loaded = load(
    entity("worldspawn", { _tb_layer_omit_from_export = 1 }, BLOCK)
      .. entity("func_wall", {}, BLOCK)
      .. container("layer", 1, {})
  )
  expect.equal(files.names(loaded.colliders), "layer1")
  expect.equal(loaded.entities[1].classname, "worldspawn")
end)

test("a map's game is told from its header, its faces or its classes, or by its own key", function()
  local function flagged(texture)
    return files.brush({ 0, 0, 0 }, { 8, 8, 8 }, texture .. " 0 0 0 1 1 0 0 0")
  end
  for game, text in pairs {
    quake = entity("worldspawn", {}, BLOCK),
    quake2 = entity("worldspawn", {}, flagged("e1u1/floor")),
    quake3 = entity("worldspawn", {}, flagged("common/caulk")),
    halflife = entity("worldspawn", {}, BLOCK) .. entity("light_environment", {}),
    source = "// Game: Quake 2\n" .. entity("worldspawn", { _gait_game = "Source" }, BLOCK),
  } do
    expect.equal(load(text).entities[1].keys._gait_game, game)
  end
end)
