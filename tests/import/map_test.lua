local test, expect = ...
local files = require("import.files")

local brush, entity = files.brush, files.entity
local SLAB = brush({ -320, -320, -32 }, { 320, 320, 0 })

local function load(text, options)
  return files.load("level.map", text, options)
end

local function world_of(...)
  return entity("worldspawn", {}, ...)
end

local function textured(texture)
  return brush({ 0, 0, 0 }, { 64, 64, 64 }, texture .. " 0 0 0 1 1")
end

for name, ending in pairs {
  ["Standard"] = "{fence 0 0 0 1 1",
  ["Valve 220"] = "+0door [ 1 0 0 -1.5e-05 ] [ 0 -1 0 0 ] 0 1 1",
  ["Quake II"] = "e1u1/floor1 0 0 0 1 1 0 1 300",
  ["Quake II (Valve)"] = '"my textures/a b" [1 0 0 0] [-nan -1 0 0] 0 1 1 134217728 0 0 // detail',
} do
  test(name .. " is Z up, at 32 units a metre", function()
    local world, loaded = load("// Game: Quake\n" .. world_of(brush({ 0, 32, 64 }, { 32, 96, 160 }, ending)))
    expect.equal(loaded.triangles, 12)
    expect.equal(loaded.min, vec3(0, 2, -3))
    expect.equal(loaded.max, vec3(1, 5, -1))
    expect.near(files.floor_at(world, 0.5, -2), 5, 1e-5)
  end)
end

test("a byte order mark, CRLF, tabs and a single line read alike", function()
  local text = world_of(SLAB)
  for _, variant in ipairs {
    "\xEF\xBB\xBF" .. text:gsub("\n", "\r\n"),
    text:gsub(" ", "\t") .. "",
    (text:gsub("\n", " ")),
  } do
    expect.equal(select(2, load(variant)).max, vec3(10, 0, 10))
  end
end)

test("Quake III's brush primitives and patches are solid", function()
  local primitive = "{\nbrushDef\n"
    .. brush({ 0, 0, 0 }, { 32, 32, 32 }, "( ( 1 0 0 ) ( 0 1 0 ) ) base/wall 0 0 0")
    .. "}\n"
  local rows = ""
  for x = 64, 128, 32 do
    rows = rows .. ("( ( %d 0 0 0 0 ) ( %d 32 64 0 0 ) ( %d 64 0 0 0 ) )\n"):format(x, x, x)
  end
  local world =
    load(world_of(primitive, "{\npatchDef2\n{\nbase/arch\n( 3 3 0 0 0 )\n(\n" .. rows .. ")\n}\n}\n"))
  expect.near(files.floor_at(world, 0.5, -0.5), 1, 1e-5)
  expect.near(files.floor_at(world, 3, -1), 1, 1e-5, "the top of the arch")
end)

test("a slanted face cuts the brush, and repeated or idle planes add nothing", function()
  local extra = "( 0 0 0 ) ( 0 64 0 ) ( 64 0 64 ) a 0 0 0 1 1\n"
  local idle = "( 0 0 999 ) ( 0 64 999 ) ( 64 0 999 ) a 0 0 0 1 1\n"
  local world, loaded = load(world_of((textured("a"):gsub("}", extra .. extra .. idle .. "}"))))
  expect.equal(loaded.triangles, 8)
  expect.near(files.floor_at(world, 0.5, -1), 0.5, 1e-5)
end)

test("classes and textures say what a brush is", function()
  for _, case in ipairs {
    { "func_detail", "stone", "solid seen" },
    { "my_own_class", "stone", "solid seen" },
    { "func_group", "CLIP", "solid" },
    { "func_group", "common/playerclip", "solid" },
    { "func_detail_illusionary", "leaves", "seen" },
    { "trigger_once", "stone", "trigger" },
    { "func_group", "*water1", "trigger seen water" },
    { "func_group", "*lava1", "trigger seen lava" },
    { "func_group", "e1u1/goo 0 0 0 1 1 16 0 0 //", "trigger seen slime" },
    { "func_group", "e1u1/any 0 0 0 1 1 65536 0 0 //", "solid" },
    { "func_group", "hint", "" },
    { "func_door", "origin", "" },
    { "func_group", "common/monsterclip", "" },
    { "func_group", "common/weapclip", "solid" },
    { "func_group", "common/missileclip", "solid" },
    { "func_group", "common/nodraw", "" },
    { "func_group", "mine/botclip2", "" },
    { "func_group", "sfx/hellfog", "" },
    { "func_group", "sfx/fog_thick", "" },
    { "func_group", "ship/foghorn", "solid seen" },
  } do
    local _, loaded = load(world_of(SLAB) .. entity(case[1], {}, textured(case[2])))
    local made, traits = loaded.entities[2].colliders[1], {}
    if made and made.solid and not made.trigger then table.insert(traits, "solid") end
    if made and made.trigger then table.insert(traits, "trigger") end
    if made and made.visible then table.insert(traits, "seen") end
    if made and made.layer == "water" then table.insert(traits, made.name) end
    expect.equal(table.concat(traits, " "), case[3], case[1] .. " of " .. case[2])
  end
end)

test("skip and sky faces stay solid, and a liquid has an inside", function()
  for _, texture in ipairs { "skip", "sky1" } do
    expect.near(files.floor_at(load(world_of(textured(texture))), 1, -1), 2, 1e-5)
  end
  local world, loaded = load(world_of(SLAB, textured("*water")))
  expect.near(files.floor_at(world, 1, -1), 0, 1e-5)
  expect.that(world:check_sphere({ 1, 1, -1 }, 0.01, { layers = { "water" }, triggers = true }))
  expect.equal(loaded.max.y, 0, "the top of the bounds")
end)

test("entities and their keys are open to a script", function()
  local _, loaded = load(
    entity("worldspawn", { wad = "C:\\wads\\" }, SLAB)
      .. entity(
        "light",
        { origin = "32 64 96", angle = "180", message = 'a \\"b\\" // c', targetname = "lamp" }
      )
      .. entity("func_door", { targetname = "gate" }, textured("wood"))
  )
  local world, lamp, gate = table.unpack(loaded.entities)
  expect.equal(world.keys.wad, "C:\\wads\\")
  expect.equal(lamp.classname .. " " .. lamp.name .. " " .. lamp.line, "light lamp 13")
  expect.equal(lamp.position, vec3(1, 3, -2))
  expect.equal(lamp.yaw, 90)
  expect.equal(lamp.keys.message, 'a "b" // c')
  expect.equal(gate.position, vec3(1, 1, -1))
  expect.equal(gate.colliders[1].name, "gate")
  expect.equal(loaded.unit, 1 / 32)
end)

test("an entity's name is no level of detail, and no hull", function()
  local text = world_of(SLAB)
  for _, name in ipairs { "gate", "gate_lod1", "UCX_gate" } do
    text = text .. entity("func_door", { targetname = name }, textured("wood"))
  end
  local _, loaded = load(text)
  expect.equal(files.names(loaded.colliders), "worldspawn gate gate_lod1 UCX_gate")
  expect.equal(loaded.colliders[2].solid, true)
end)

test("geometry that a map keeps in other files is a warning", function()
  local rock = entity("misc_model", { model = "rock.md3" })
  local _, loaded = load(world_of(SLAB) .. rock .. rock)
  expect.equal(#loaded.warnings, 1)
  expect.contains(loaded.warnings[1], "level.map:12:", "misc_model", "2 in all")
end)

test("info_player_start is the spawn, or else a deathmatch start", function()
  local other = entity("info_player_deathmatch", { origin = "0 0 24" })
  local _, loaded =
    load(world_of(SLAB) .. other .. entity("info_player_start", { origin = "32 64 56", angle = "90" }))
  expect.equal(loaded.spawn, vec3(1, 1, -2))
  expect.equal(loaded.spawn_yaw, 0)
  expect.equal(select(2, load(world_of(SLAB) .. other)).spawn, vec3.zero)

  _, loaded = load(world_of(SLAB) .. entity("info_player_start", { origin = "0 nan 0" }))
  expect.equal(loaded.spawn, nil)
  expect.contains(loaded.warnings[1], "level.map:12:", "origin")
end)

test("faces between touching brushes cannot be felt", function()
  local tiles = {}
  for x = 0, 15 do
    table.insert(tiles, brush({ x * 32, -64, -32 }, { x * 32 + 32, 64, 0 }))
    table.insert(tiles, brush({ x * 32, 64, -32 }, { x * 32 + 32, 96, 128 }))
  end
  local walker = load(world_of(table.unpack(tiles))):character { position = { 0.5, 0, -1.6 } }
  for step = 1, 200 do
    walker:move { 0.07, -0.05, -0.05 }
    expect.near(walker.position, { 0.5 + 0.07 * step, 0, -1.6 }, 0.003)
    expect.near(walker.ground_normal, vec3.up, 1e-5)
  end
end)

test("a brush that encloses nothing is a warning", function()
  local _, loaded = load(world_of(SLAB, brush({ 0, 0, 64 }, { 64, 64, 0 })))
  expect.equal(loaded.triangles, 12)
  expect.contains(loaded.warnings[1], "level.map:11:", "enclose nothing")
end)

test("a file cut anywhere is refused", function()
  local whole = world_of(SLAB, SLAB)
  for size = 1, #whole - 2, 7 do
    local message = expect.error(function()
      load(whole:sub(1, size))
    end)
    expect.that(message:match("level%.map:%d+: "), message)
  end
end)

local function changed(old, new)
  return world_of(SLAB, (SLAB:gsub(old, new, 1)))
end

for _, case in ipairs {
  { changed("%([^\n]*\n", ""), ":11: this brush is open" },
  { world_of(SLAB, "{\n}\n"), ":11: this brush is open" },
  { changed("%-320", "nan"), ":12: expected a finite number, but found 'nan'" },
  { changed("%-320", "1e20"), ":12: a point is more than 1,000 km" },
  { changed(" %)", ""), ":12: expected ')'" },
  { changed("0 0 0 1 1", "0 0"), ":12: expected a number that places the texture" },
  { changed("{", "{ brushDef3"), ":11: 'brushDef3' is not a kind of brush" },
  { '{\n"classname" "worldspawn\n}\n', ":2: expected a closing quote" },
  { '{\n"classname"\n}\n', ":2: expected the key's value" },
  { world_of(SLAB):sub(1, -3), ":10: the file is cut short inside the entity that starts on line 1" },
  { world_of(SLAB):gsub(".", "%0\0") .. "", ":1: holds a zero byte" },
  { "v 0 0 0\n", ":1: expected '{' to start an entity" },
  { world_of(), ": has no triangles" },
} do
  test("it refuses" .. case[2], function()
    expect.error(function()
      load(case[1])
    end, "level.map" .. case[2])
  end)
end

test("an entity has the box round its brushes, wherever the map is put", function()
  local door =
    entity("func_door", {}, textured("a"), brush({ 64, 0, 0 }, { 128, 32, 96 }, "*water 0 0 0 1 1"))
  local _, loaded = load(door .. entity("light", {}), { position = { 10, 0, 0 }, rotation = { 0, 90, 0 } })
  expect.near(loaded.entities[1].size, { 4, 3, 2 }, 1e-9)
  expect.near(loaded.entities[1].center, loaded.position + loaded.rotation * vec3(2, 1.5, -1), 1e-9)
  expect.near(loaded.entities[1].center, { 9, 1.5, -2 }, 1e-9)
  expect.equal(loaded.entities[2].size, nil)
end)
