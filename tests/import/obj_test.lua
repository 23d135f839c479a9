local test, expect = ...
local files = require("import.files")
local scratch = require("support.scratch")

local SQUARE = "v -1 0 -1\nv -1 0 1\nv 1 0 1\nv 1 0 -1\n"
local FLOOR = SQUARE .. "f 1 2 3 4\n"

local function load(text, options, beside)
  return files.load("level.obj", text, options, beside)
end

test("a file gives its triangles, its bounds and a floor", function()
  local world, loaded = load(FLOOR)
  expect.equal(loaded.triangles, 2)
  expect.equal(loaded.min, vec3(-1, 0, -1))
  expect.equal(loaded.max, vec3(1, 0, 1))
  expect.equal(loaded.spawn, nil)
  expect.equal(#loaded.warnings, 0)
  expect.equal(select(2, files.floor_at(world, 0.5, 0.5)), loaded.colliders[1])
end)

for name, text in pairs {
  ["a byte order mark"] = "\xEF\xBB\xBF" .. FLOOR,
  ["CRLF"] = FLOOR:gsub("\n", "\r\n"),
  ["CR alone"] = FLOOR:gsub("\n", "\r"),
  ["tabs and indents"] = FLOOR:gsub(" ", "\t "):gsub("\n", " \n  "),
  ["no-break spaces"] = FLOOR:gsub(" ", "\u{A0}"),
  ["no last line break"] = FLOOR:sub(1, -2),
  ["DOS's end mark"] = FLOOR .. "\26",
  ["comments"] = "# C:\\levels\\\n" .. FLOOR:gsub("\n", " # note\n"),
  ["continued lines"] = SQUARE .. "f 1 2 \\\r\n 3 \\ \n4\n",
  ["negative indices"] = SQUARE .. "f -4 -3 -2 -1\n",
  ["faces before vertices"] = "f 1 2 3 4\n" .. SQUARE,
  ["every form of corner"] = SQUARE .. "vt 0 0\nvn 0 1 0\nf 1/1 2//1 3/1/1 4//\n",
  ["NaN normals"] = SQUARE .. "vn -nan(ind) 1.#QNAN 0\nf 1//1 2//1 3//1 4//1\n",
  ["decimal commas"] = FLOOR:gsub("v (%S+) 0", "v %1,000 0,0"),
  ["exponents and signs"] = "v -1e0 +0 -10E-1\nv -.1e+1 0. 1\nv 1 -0 1.000000000000000000000000\nv 1 0 -1\nf 1 2 3 4\n",
  ["weights and colours"] = "v -1 0 -1 1\nv -1 0 1 1 0 0\nv 1 0 1 255 0 0 1\nv 1 0 -1\nf 1 2 3 4\n",
  ["lines, points and smoothing"] = FLOOR .. "s off\nl 1 2\np 3\nvp 0.5\n",
} do
  test("it reads " .. name, function()
    local _, loaded = load(text)
    expect.equal(loaded.triangles, 2)
    expect.equal(loaded.min, vec3(-1, 0, -1))
    expect.equal(loaded.max, vec3(1, 0, 1))
    expect.equal(loaded.warnings[1], nil)
  end)
end

test("line ends and continued lines may fall anywhere in a big file", function()
  local tail = "v 0 0 0\r\nv 1 0 \\\r\n0\rv 0 0 1\r\nf 1 2 3\r\nf 1 2 9\r\n"
  for shift = 0, #tail do
    local path = scratch.file("big.obj", ("#"):rep(65535 - shift) .. "\n" .. tail)
    expect.error(function()
      gait.world():load(path)
    end, "big.obj:7: there is no vertex 9")
  end
end)

test("a concave polygon leaves its notch open", function()
  local world =
    load("v 0 0 0\nv 0 0 3\nv 1 0 3\nv 1 0 1\nv 2 0 1\nv 2 0 3\nv 3 0 3\nv 3 0 0\nf 2 3 4 5 6 7 8 1\n")
  expect.equal(files.floor_at(world, 1.5, 2), nil)
  for _, x in ipairs { 0.5, 2.5 } do
    expect.equal(files.floor_at(world, x, 2.9), 0)
  end
end)

test("objects and groups name colliders, and a group may be taken up again", function()
  local _, loaded = load(SQUARE .. "o Town hall\nf 1 2 3\ng roof\nf 1 3 4\ng default\nf 1 2 4\n")
  expect.equal(files.names(loaded.colliders), "Town hall roof")
  expect.equal(loaded.triangles, 3)
end)

test("suffixes say what an object is", function()
  local text = ""
  for x, name in ipairs {
    "a-col",
    "b-colonly.001",
    "c_NOCOL",
    "d-trigger",
    "e-water",
    "f-noimp",
    "red_spawn",
    "g-spawn",
  } do
    text = text .. files.obj_box(name, { 4 * x - 1, 0, -1 }, { 4 * x + 1, 2, 1 })
  end
  local world, loaded = load(text, { layer = "town" })
  expect.equal(files.names(loaded.colliders), "a b.001 c d e red_spawn")
  local a, b, c, d, e = table.unpack(loaded.colliders)
  expect.that(a.solid and a.visible and b.solid and not b.visible and not c.solid and c.visible)
  expect.that(d.trigger and not d.visible and e.trigger and e.visible)
  expect.equal(a.layer .. " " .. e.layer, "town water")
  expect.equal(
    world:overlap_sphere({ 16, 1, 0 }, 0.1, { triggers = true })[1],
    d,
    "what is inside the trigger"
  )
  expect.equal(loaded.spawn, vec3(32, 0, 0))
  expect.equal(loaded.triangles, 36)
end)

test("-convcol collides as its hull, and is drawn as it is", function()
  local world, loaded =
    load("o dish-convcol\nv -1 1 -1\nv -1 1 1\nv 1 1 0\nv 0 0 0\nf 1 2 4\nf 2 3 4\nf 3 1 4\n")
  local height, collider = files.floor_at(world, 0, 0)
  expect.near(height, 1, 1e-6)
  expect.that(not collider.visible and loaded.colliders[2].visible)
end)

test("scale, up, position and rotation place a model", function()
  local text = files.obj_box("block", { 0, 0, 0 }, { 100, 200, 300 })
    .. files.obj_box("-spawn", { 0, 0, 300 }, { 100, 200, 301 })
  local world, loaded =
    load(text, { scale = 0.01, up = "z", position = { 10, 0, 0 }, rotation = { 0, 90, 0 } })
  expect.near(loaded.min, { 8, 0, -1 }, 1e-6)
  expect.near(loaded.max, { 10, 3, 0 }, 1e-6)
  expect.near(loaded.spawn, { 9, 3, -0.5 }, 1e-6)
  expect.near(loaded.spawn_yaw, 90, 1e-9)
  expect.near(files.floor_at(world, 9, -0.5), 3, 1e-5)
end)

test("a level far from the origin keeps its fine detail", function()
  local world = load(files.obj_box("far", { 50000, 9000, 50000 }, { 50001, 9000.0003, 50001 }))
  expect.near(world:raycast({ 50000.5, 9001, 50000.5 }, vec3.down, 2).point.y, 9000.0003, 2e-5)
end)

test("a size that suggests centimetres gets a hint, until it is scaled", function()
  local room = files.obj_box("room", { 0, 0, 0 }, { 800, 300, 600 })
  expect.contains(select(2, load(room)).warnings[1], "centimetres", "--scale 0.01")
  expect.equal(select(2, load(room, { scale = 0.01 })).warnings[1], nil)
end)

test("missing and broken materials and textures are warnings", function()
  local _, loaded = load("mtllib gone.mtl my level.mtl\n" .. FLOOR, nil, {
    ["my level.mtl"] = "newmtl a\nKd red\nmap_Kd gone.png\nmap_Kd broken.png\n",
    ["broken.png"] = "\x89PNG",
  })
  expect.equal(loaded.triangles, 2)
  expect.contains(loaded.warnings[1], "level.obj:1:", "gone.mtl", "missing")
  expect.contains(loaded.warnings[2], "my level.mtl:2:", "Kd")
  expect.contains(loaded.warnings[3], "my level.mtl:3:", "gone.png", "missing")
  expect.contains(loaded.warnings[4], "my level.mtl:4:", "broken.png", "cannot be read")
end)

test("warnings are counted once there are many", function()
  local _, loaded = load(FLOOR .. ("vendor_thing 1\n"):rep(80))
  expect.contains(loaded.warnings[1], "level.obj:6:", "vendor_thing")
  expect.contains(loaded.warnings[#loaded.warnings], "30 more warnings")
end)

local function terrain(side)
  local lines = {}
  for i = 0, side * side - 1 do
    table.insert(lines, ("v %d 0 %d"):format(i % side, math.floor(i / side)))
  end
  for i = 1, side * (side - 1) do
    if i % side ~= 0 then table.insert(lines, ("f %d %d %d %d"):format(i, i + side, i + side + 1, i + 1)) end
  end
  return table.concat(lines, "\n") .. "\n"
end

test("a file that is cut short is never silently partial", function()
  local whole = terrain(20)
  for size = #whole - 1, 1, -59 do
    local loads, message, loaded = pcall(load, whole:sub(1, size))
    if loads then message = loaded.warnings[1] or "no warning at " .. size end
    expect.that(message:match("level%.obj:%d+: "), message)
  end
end)

for _, case in ipairs {
  { FLOOR .. "vt 0 0\nf 1/1 2/1 3", ":7: the file is cut short" },
  { FLOOR .. "v 1 2\n", ":6: a vertex needs three numbers" },
  { FLOOR .. "v 1 nan 2\n", ":6: 'nan'" },
  { FLOOR .. "v 1 1.#INF 2\n", ":6: '1.#INF'" },
  { FLOOR .. "v 1 1e999 2\n", ":6: '1e999'" },
  { FLOOR .. "v 1 1e30 2\n", ":6: this vertex is more than 1,000 km" },
  { FLOOR .. "v 1, 2, 3\n", ":6: '1,'" },
  { FLOOR .. "v1 2 3\n", ":6: 'v1' is not an OBJ statement" },
  { FLOOR .. "f 1 2\n", ":6: a face needs three corners" },
  { FLOOR .. "f 1 2 5\nf 1 2 9\n", ":6: there is no vertex 5" },
  { FLOOR .. "f 0 1 2\n", ":6: there is no vertex 0" },
  { FLOOR .. "f 1 2 -5\n", ":6: there is no vertex -5" },
  { FLOOR .. "f 1 2 4294967297\n", ":6: there is no vertex 4294967297" },
  { FLOOR .. "vn 0 1 0\nf 1//2 2//2 3//2\n", ":7: there is no normal 2" },
  { FLOOR .. "f 1 2 3.5\n", ":6: '3.5' is not a face's corner" },
  { FLOOR .. "f" .. (" 1"):rep(10001), ":6: a face is limited to 10000 corners" },
  { FLOOR .. "\0\0\0\0" .. FLOOR, ":6: holds a zero byte" },
  { SQUARE, ":4: the file ends with no faces" },
  { "", ": is empty" },
  { FLOOR:gsub(".", "%0\0") .. "", ":1: holds a zero byte" },
  { "<!DOCTYPE html>\n", ":1: '<!DOCTYPE' is not an OBJ statement" },
  { "hello there\n", ":1: this is not an OBJ statement" },
} do
  test("it refuses, adding nothing" .. case[2], function()
    local world, path = gait.world(), scratch.file("bad.obj", case[1])
    expect.error(function()
      world:load(path)
    end, "bad.obj" .. case[2])
    expect.equal(files.floor_at(world, 0, 0), nil)
  end)
end

test("wrong arguments and paths are named", function()
  local world, path = gait.world(), scratch.file("level.obj", FLOOR)
  for _, case in ipairs {
    { path, { scale = 0 }, "scale" },
    { path, { scale = 0 / 0 }, "scale" },
    { path, { up = "x" }, "up" },
    { path, { sclae = 2 }, "did you mean `scale`" },
    { path, { layer = ("x"):rep(5000) }, "level.obj" },
    { path .. ".gone.obj", nil, "cannot be read" },
    { scratch.folder(), nil, "is a folder" },
    { scratch.file("notes.txt", FLOOR), nil, "is not a kind of model" },
  } do
    expect.error(function()
      world:load(case[1], case[2])
    end, "obj_test.lua:", "world:load", case[3])
  end
  expect.equal(files.floor_at(world, 0, 0), nil)
end)

test("a file that has changed is read again", function()
  local world, path = gait.world(), scratch.file("level.obj", FLOOR)
  expect.equal(world:load(path).triangles, 2)
  scratch.write(path, FLOOR .. "f 1 2 3\n")
  expect.equal(world:load(path).triangles, 3)
end)
