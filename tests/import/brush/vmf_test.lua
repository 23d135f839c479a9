local test, expect = ...
local files = require("import.files")
local maps = require("maps.maps")

local entity, solid = maps.hammer_entity, maps.solid
local INCH, SLAB = 0.0254, solid({ 0, 0, -16 }, { 400, 800, 0 })

local function load(text)
  return files.load("level.vmf", text)
end

local function world_of(...)
  return entity("worldspawn", {}, ...)
end

local function height_at(world, x, y)
  local height = files.floor_at(world, x * INCH, -y * INCH)
  return height and height / INCH
end

test("a .vmf is Z up and in inches, and a start is at the feet", function()
  local _, loaded = load(
    'versioninfo\n{\n"prefab" "0"\n}\n'
      .. world_of(SLAB)
      .. entity(
        "info_player_start",
        { origin = "100 200 1", angles = "0 180 0" },
        maps.outputs("OnA b", "OnA c")
      )
  )
  expect.equal(loaded.triangles, 12)
  expect.near(loaded.min, vec3(0, -16, -800) * INCH, 1e-5)
  expect.near(loaded.spawn, vec3(100, 1, -200) * INCH, 1e-9)
  expect.equal(loaded.spawn_yaw, 90)
  expect.equal(loaded.entities[2].keys.connections, "OnA b\nOnA c\n")
  expect.equal(#loaded.warnings, 0)
end)

test("a byte order mark, CRLF, decimal commas and a single line read alike", function()
  local text = world_of(SLAB)
  for _, variant in ipairs {
    "\xEF\xBB\xBF" .. text:gsub("\n", "\r\n"),
    text:gsub("00", "00,0") .. "",
    (text:gsub("\n", " ")),
  } do
    expect.near(select(2, load(variant)).max, vec3(400 * INCH, 0, 0), 1e-5)
  end
end)

test("what is hidden, and a cordon's walls, are left out", function()
  local cordon = SLAB:gsub("}\n$", 'editor\n{\n"cordonsolid" "1"\n}\n}\n')
  local _, loaded = load(
    world_of(SLAB, "hidden\n{\n" .. SLAB .. "}\n", cordon)
      .. "hidden\n{\n"
      .. entity("func_detail", {}, SLAB)
      .. "}\n"
  )
  expect.equal(loaded.triangles, 12)
  expect.equal(#loaded.entities, 1)
end)

test("classes and tool textures say what a solid is", function()
  for _, case in ipairs {
    { "func_detail", "BRICK/WALL", "solid seen" },
    { "func_detail", "TOOLS/TOOLSPLAYERCLIP", "solid" },
    { "func_detail", "tools\\toolsinvisible", "solid" },
    { "func_detail", "TOOLS/TOOLSNPCCLIP", "" },
    { "func_detail", "TOOLS/TOOLSHINT", "" },
    { "func_detail", "NATURE/WATER_CANALS03", "trigger seen" },
    { "func_dustmotes", "TOOLS/TOOLSNODRAW", "" },
    { "func_buyzone", "TOOLS/TOOLSNODRAW", "trigger" },
    { "func_brush", "BRICK/WALL", "seen", { Solidity = 1 } },
  } do
    local _, loaded =
      load(world_of(SLAB) .. entity(case[1], case[4] or {}, solid({ 0, 0, 0 }, { 8, 8, 8 }, case[2])))
    local made, traits = loaded.entities[2].colliders[1], {}
    if made and made.solid then table.insert(traits, "solid") end
    if made and made.trigger then table.insert(traits, "trigger") end
    if made and made.visible then table.insert(traits, "seen") end
    expect.equal(table.concat(traits, " "), case[3], case[1] .. " of " .. case[2])
  end
end)

local function rows(name, point)
  local text = name .. "\n{\n"
  for row = 0, 4 do
    local values = {}
    for column = 0, 4 do
      values[column + 1] = point(row, column)
    end
    text = text .. ('"row%d" "%s"\n'):format(row, table.concat(values, " "))
  end
  return text .. "}\n"
end

-- The point in row 1 and column 3 is 40 units above the rest, which are 5 above the face.
local function displaced(start)
  local text = ('dispinfo\n{\n"power" "2"\n"startposition" "[%s]"\n"elevation" "2"\n'):format(start)
    .. rows("normals", function()
      return "0 0 1"
    end)
    .. rows("distances", function(row, column)
      return row == 1 and column == 3 and 40 or 0
    end)
    .. rows("offsets", function()
      return "0 0 3"
    end)
  return solid({ 0, 0, -16 }, { 400, 800, 0 }, nil, text .. "}\n")
end

test("a displacement takes the place of its solid, with its rows clockwise from its start", function()
  for start, peak in pairs {
    ["0 0 0"] = { 300, 200 },
    ["0 800 0"] = { 100, 200 },
    ["400 800 0"] = { 100, 600 },
  } do
    local world, loaded = load(world_of(displaced(start)))
    expect.equal(loaded.triangles, 32)
    expect.near(loaded.min.y, 5 * INCH, 1e-5)
    expect.near(height_at(world, peak[1], peak[2]), 45, 0.01, "from " .. start)
  end
end)

test("a displacement's diagonals alternate, and one with no collision is only drawn", function()
  local world = load(world_of(displaced("0 0 0")))
  for _, middle in ipairs { { 250, 100 }, { 350, 100 }, { 250, 300 }, { 350, 300 } } do
    expect.near(height_at(world, middle[1], middle[2]), 25, 0.01)
  end
  world = load(world_of(SLAB, (displaced("0 0 0"):gsub('"elevation"', '"flags" "4"\n%0'))))
  expect.near(height_at(world, 300, 200), 0, 0.01)
end)

test("solid props and instances, whose geometry is in other files, are a warning", function()
  local _, loaded =
    load(world_of(SLAB) .. entity("prop_static", { solid = 0 }) .. entity("func_instance", {}))
  expect.equal(#loaded.warnings, 1)
  expect.contains(loaded.warnings[1], "level.vmf:", "func_instance")
end)

test("a file cut anywhere is refused, or warned of if that is between two blocks", function()
  local whole = world_of(displaced("0 0 0"))
  for size = 1, #whole - 2, 7 do
    local message = expect.error(function()
      load(whole:sub(1, size))
    end)
    expect.that(message:match("level%.vmf:%d+: "), message)
  end
  expect.contains(select(2, load("viewsettings { }\n" .. whole)).warnings[1], "may be cut short")
end)

local function changed(old, new)
  return world_of((displaced("0 0 0"):gsub(old, new, 1)))
end

for _, case in ipairs {
  { changed("%(0 ", "(nan "), ':8: "plane" needs 9 finite numbers, but is "(nan' },
  { changed("%(0 ", "(1e20 "), ":8: a point is more than 1,000 km" },
  { changed('"plane"', '"plain"'), ':7: this side has no "plane"' },
  { changed("side\n%b{}\n", ""), ":5: this brush is open" },
  { changed("side\n{", "side"), ":7: expected '{' after 'side'" },
  { changed('"power" "2"', '"power" "30"'), ":49: a displacement's power must be from 1 to 4" },
  { changed('"power" "2"', '"power" "3"'), ':54: "row0" needs 27 finite numbers' },
  { changed('"row4"', '"row5"'), ':58: this displacement has 5 rows, so no "row5"' },
  { changed('"row4"[^\n]*', ""), ":59: this displacement's normals lack some of their 5 rows" },
  { changed('"startposition"', '"start"'), ':48: this displacement has no "startposition"' },
  {
    changed("}\n$", 'side { "plane" "(0 100 0) (100 0 0) (0 100 -9)" } }\n'),
    ":48: a displacement needs a face with four",
  },
  { ("a {\n"):rep(100000), ":100000: the file is cut short" },
  { '{\n"classname" "worldspawn"\n}\n', ":1: expected the name of a block of a Hammer map" },
  { "versioninfo\n{\n}\n", ": has no triangles" },
} do
  test("it refuses" .. case[2], function()
    expect.error(function()
      load(case[1])
    end, "level.vmf" .. case[2])
  end)
end
