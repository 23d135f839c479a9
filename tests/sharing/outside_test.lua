-- A model that a mod chose reads anywhere in the mod, and nowhere else. One that the user named is trusted.
local test, expect = ...
local process = require("support.process")
local scratch = require("support.scratch")

local TRIANGLE = string.pack("<" .. ("f"):rep(9), -9, 0, 9, 9, 0, 9, 0, 1, -9)
local INSIDE, OUTSIDE = "../../shared/points.bin", "../../../secret.bin"
local MODEL = "mod/art/yard/yard.gltf"

local function gltf(buffer)
  return ([[{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "%s", "byteLength": 36}]}]]):format(
    buffer
  )
end

local function folder_with(buffer, ...)
  return scratch.folder {
    ["secret.bin"] = TRIANGLE,
    ["secret.gltf"] = gltf("secret.bin"),
    ["mod/shared/points.bin"] = TRIANGLE,
    ["mod/start.txt"] = table.concat({ "gait start 1", ... }, "\n"),
    ["mod/styles/stand.lua"] = "return { level = 'art/yard/yard.gltf', tick = function() end }",
    [MODEL] = gltf(buffer),
  }
end

local function play(folder, ...)
  return process.gait { folder = folder, "play", "--frames", "1", "--size", "64x64", "--quality", "low", ... }
end

local function expect_plays(result)
  expect.equal(result.status, 0, "the status, after " .. result.err)
end

local function expect_refused(result, message)
  expect.equal(result.status, 1, "the status, after " .. result.err)
  expect.contains(result.err, message)
end

for _, choice in ipairs {
  { "--level", "art/yard/yard.gltf" },
  { "--model", "art/yard/yard.gltf" },
  { "--model", "art/yard" },
} do
  local option, path = table.unpack(choice)
  test(("%s %s in start.txt reads only in the mod"):format(option, path), function()
    expect_plays(play(folder_with(INSIDE, option, path), "mod"))
    local folder = folder_with(OUTSIDE, option, path)
    expect_refused(play(folder, "mod"), "secret.bin' is missing")
    expect_plays(play(folder, "mod", option, "mod/" .. path))
  end)

  test(("%s %s in start.txt follows no link to a buffer outside"):format(option, path), function()
    local folder = folder_with(INSIDE, option, path)
    scratch.link(folder .. "/secret.bin", folder .. "/mod/shared/points.bin")
    expect_refused(play(folder, "mod"), "points.bin' is missing")
  end)
end

test("a link among a character's clips is followed only within the mod", function()
  local folder = folder_with(INSIDE, "--model", "art/yard")
  scratch.write_tree(folder, { ["diary.glb"] = "no model", ["mod/shared/walk.glb"] = "no model" })
  scratch.link(folder .. "/diary.glb", folder .. "/mod/art/yard/far.glb")
  scratch.link(folder .. "/mod/shared/walk.glb", folder .. "/mod/art/yard/near.glb")
  local warnings = play(folder, "mod").err
  expect.contains(warnings, "near.glb")
  expect.that(not warnings:find("far.glb", 1, true), warnings)
  expect.contains(play(folder, "mod", "--model", "mod/art/yard").err, "far.glb")
end)

test("a level that start.txt calls by its plain name is confined too", function()
  local folder = folder_with(INSIDE, "--level", "court")
  scratch.write_tree(folder, { ["mod/levels/court.gltf"] = gltf("../../secret.bin") })
  expect_refused(play(folder, "mod"), "secret.bin' is missing")
  scratch.link(folder .. "/secret.gltf", folder .. "/mod/levels/court.gltf")
  expect_refused(play(folder, "mod"), "court.gltf: is a link to a file outside the mod")
end)

test("a script gains nothing by having a model's name", function()
  local folder = folder_with(OUTSIDE, "style.obj", "--level", "flat")
  scratch.write(
    folder .. "/mod/style.obj",
    "return { start = function(player) player.world:load('art/yard/yard.gltf') end, tick = function() end }"
  )
  expect_refused(play(folder, "mod"), "secret.bin' is missing")
end)

test("a level that a style chose stays confined after a rewind, a swap and a reload", function()
  expect_refused(play(folder_with(OUTSIDE, "styles/stand.lua"), "mod"), "secret.bin' is missing")

  local folder = folder_with(INSIDE)
  local game = gait.game { style = folder .. "/mod/styles/stand.lua" }
  for _ = 1, 4 do
    game:tick {}
  end
  game:rewind(2)
  assert(game:swap("classic"))
  scratch.write(folder .. "/" .. MODEL, gltf(OUTSIDE) .. "\n\n")
  local reloaded, message = game:reload()
  expect.that(not reloaded, "it read the buffer")
  expect.contains(message, "secret.bin' is missing")
  game:close()
end)

test("gait pack names the file outside, and packs nothing", function()
  local folder = folder_with(OUTSIDE, "--level", "art/yard/yard.gltf")
  scratch.write(folder .. "/player.html", "@GAIT_MOD@")
  local result = process.gait {
    folder = folder,
    "pack",
    "mod",
    "--for",
    "web",
    "--runtime",
    "player.html",
    "-o",
    "out.html",
  }
  expect_refused(result, "secret.bin, which is outside the mod")
end)
