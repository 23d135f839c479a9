-- `gait play` from the command line, with no display.
local test, expect = ...
local PROBE = require("support.probe_style")
local needs = require("support.needs")
local process = require("support.process")
local scratch = require("support.scratch")

local function play(folder, line)
  local words = { folder = folder, env = { XDG_CONFIG_HOME = folder .. "/config", LP_NUM_THREADS = "0" } }
  for word in line:gmatch("%S+") do
    table.insert(words, word)
  end
  return process.gait(words)
end

local SMALL = " --level flat --size 320x180 --quality low"

test("frames are drawn with no display, the same each time, with the HUD on top", function()
  local folder = scratch.folder()
  for name, more in pairs { first = "", second = "", bare = " --no-hud" } do
    local run = play(folder, "--frames 5 --screenshot " .. name .. ".png" .. SMALL .. more)
    expect.equal(run.err, "", "the messages")
    expect.equal(run.status, 0, "the exit status")
  end
  local picture = scratch.read(folder .. "/first.png")
  local signature, width, height = string.unpack(">c8 xxxxxxxx I4 I4", picture)
  expect.equal(signature, "\137PNG\r\n\26\n")
  expect.equal(width .. "x" .. height, "320x180", "the size")
  expect.that(picture == scratch.read(folder .. "/second.png"), "two runs should draw the same")
  expect.that(picture ~= scratch.read(folder .. "/bare.png"), "the HUD should be in the picture")
end)

test("the tour is traced and recorded, replays the same, and runs as a ghost", function()
  local folder = scratch.folder()
  local run = play(folder, "play explorer --tour --set walk_speed=4 --trace a.csv --record a.gaitrec" .. SMALL)
  expect.equal(run.status, 0, run.err)
  local trace = scratch.read(folder .. "/a.csv")
  expect.equal(trace:match("[^\n]*"), "tick,x,y,z,vx,vy,vz,grounded,yaw,pitch")
  local tick, vz, grounded = trace:match("\n(%d+),[^,]*,[^,]*,[^,]*,[^,]*,[^,]*,([^,]*),(%d),[^\n]*\n$")
  expect.equal(tonumber(tick), select(2, trace:gsub("\n", "")) - 1, "the last tick")
  expect.near(tonumber(vz), -4, 1e-3, "the speed")
  expect.equal(grounded, "0", "grounded, in the last jump")

  run = play(folder, "replay a.gaitrec --frames 200 --size 64x64 --trace b.csv")
  expect.equal(run.status, 0, run.err)
  expect.equal(scratch.read(folder .. "/b.csv"), trace, "the replay's trace")

  play(folder, "--frames 90 --screenshot alone.png" .. SMALL)
  play(folder, "--frames 90 --screenshot haunted.png --ghost a.gaitrec" .. SMALL)
  expect.that(scratch.read(folder .. "/alone.png") ~= scratch.read(folder .. "/haunted.png"), "no ghost")
end)

test("a frame is a sixtieth of a second at any tick rate", function()
  for _, rate in ipairs { 20, 240 } do
    local folder = scratch.folder { ["probe.lua"] = PROBE:gsub("name =", "rate = " .. rate .. ", name =") }
    play(folder, "probe.lua --frames 30 --trace out.csv --level flat --size 64x64")
    expect.equal(select(2, scratch.read(folder .. "/out.csv"):gsub("\n", "")) - 1, rate // 2, "the ticks")
  end
end)

test("a model is a level, read as the options say", function()
  local floor = "v -9 -9 1\nv 9 -9 1\nv 9 9 1\nv -9 9 1\nf 1 2 3 4\n"
  local folder = scratch.folder { ["floor.obj"] = floor }
  local run = play(folder, "floor.obj --up z --scale 3 --layer ground --frames 20 --trace t.csv --size 64x64")
  expect.equal(run.status, 0, run.err)
  local y = scratch.read(folder .. "/t.csv"):match("\n20,[^,]*,([^,]*),")
  expect.near(tonumber(y), 3, 1e-3, "the height stood at")
end)

test("a model of a kind that is not read is named as that", function()
  local run = play(scratch.folder { ["yard.blend"] = "BLENDER-v304\0\1" }, "--level yard.blend --frames 1")
  expect.equal(run.status, 1)
  expect.contains(run.err, "yard.blend:1: ", "try .glb")
end)

test("wrong usage is status 2, names the slip, and writes nothing", function()
  local folder = scratch.folder { ["probe.lua"] = PROBE }
  for line, piece in pairs {
    ["clasic"] = "classic",
    ["--camera orbti"] = "orbit",
    ["--level playgrund"] = "playground",
    ["classic arcade"] = "one style",
    ["probe.lua --set sped=3"] = "speed",
    ["probe.lua --set speed=21"] = "20",
    ["probe.lua --set speed=fast"] = "fast",
    ["--set walk_speed"] = "NAME=VALUE",
    ["--frames 0"] = "--frames",
    ["--size 1280"] = "1280x720",
    ["--size 99999x10"] = "8192",
    ["--quality ultra"] = "auto, low, medium or high",
    ["--up x"] = "y or z",
    ["--scale -1"] = "--scale",
    ["--record probe.lua"] = "named like a script",
    ["--screenshot yard.mtl"] = "named like a model",
    ["--trace run.gaitrec"] = "named like a recording",
    ["--record probe.presets"] = "named like a file of presets",
  } do
    local run = play(folder, line .. " --trace out.csv")
    expect.equal(run.status, 2, "the status of " .. line)
    expect.contains(run.err, piece)
  end
  expect.equal(table.concat(scratch.list(folder), " "), "probe.lua", "the folder")
end)

local function expect_one_fault(folder, line, piece)
  local run = play(folder, line .. " --frames 3 --level flat --size 64x64")
  expect.equal(run.status, 1, "the status of " .. line)
  expect.contains(run.err, piece)
  expect.equal(select(2, run.err:gsub("\n", "")), 1, "the number of lines in " .. run.err)
end

test("a script or file at fault is status 1, and is named once", function()
  local folder = scratch.folder {
    ["unloadable.lua"] = "return {\n  tick = = 1 }",
    ["failing.lua"] = "return { tick = function()\n  error('no legs')\nend }",
    ["bad.gaitrec"] = "not a recording",
  }
  for line, piece in pairs {
    ["unloadable.lua"] = "unloadable.lua:2:",
    ["failing.lua"] = "failing.lua:2: no legs",
    ["absent.lua"] = "absent.lua",
    ["--model absent.glb"] = "absent.glb",
    ["--ghost bad.gaitrec"] = "bad.gaitrec",
    ["--trace nowhere/out.csv"] = "nowhere/out.csv",
    ["--screenshot nowhere/out.png"] = "nowhere/out.png",
  } do
    expect_one_fault(folder, line, piece)
  end
end)

test("a trace to a device that is full is a fault too", function()
  needs("devices")
  expect_one_fault(scratch.folder(), "--trace /dev/full", "/dev/full")
end)

test("with no display and no end, it says what to add", function()
  local run = play(scratch.folder(), "--level flat")
  expect.equal(run.status, 1, "the exit status")
  expect.contains(run.err, "no display", "--frames")
end)

test("a level, a camera or a recording that is dropped on the program opens as what it is", function()
  local folder = scratch.folder {
    ["high.lua"] = "return { spawn = vec3(0, 70, 0), build = function() end }",
    ["watch.lua"] = "return { frame = function() error('the camera ran') end }",
  }
  local function drop(name, ...)
    return process.gait { folder .. "/" .. name, "--frames", 2, "--size", "64x64", "--quality", "low", folder = folder, ... }
  end
  expect.equal(drop("high.lua", "--record", "run.gaitrec").status, 0)
  expect.equal(drop("run.gaitrec", "--trace", "run.csv").status, 0)
  expect.near(tonumber(scratch.read(folder .. "/run.csv"):match("\n%d+,[^,]*,([^,]*)")), 70, 1, "the height")
  expect.contains(drop("watch.lua", "--level", "flat").err, "the camera ran")
end)
