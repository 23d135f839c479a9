local test, expect = ...
local animator = require("lib.animator")
local process = require("support.process")
local scratch = require("support.scratch")

local DT = 1 / 60

local function rig_of(names)
  local rig = { clips = {}, layers = {}, state = {}, height = 1.8, scale = 1, squash = 1, yaw = 0 }
  for index, name in ipairs(names or { "idle", "walk", "run", "jump", "fall" }) do
    rig.clips[index] = { name = name, index = index, duration = 1, speed = ({ walk = 1.5, run = 6 })[name] }
  end
  return rig
end

-- Animates a character that moves like this, and returns the newest layer.
local function move(rig, seconds, velocity, grounded, parameters)
  local player = { velocity = vec3(table.unpack(velocity)), up = vec3.up, grounded = grounded, height = 1.8 }
  player.animator = {
    get = function(_, name)
      return (parameters or {})[name]
    end,
  }
  for _ = 1, math.floor(seconds / DT + 0.5) do
    animator.animate(player, rig, DT)
  end
  return rig.layers[#rig.layers]
end

test("the clip follows the character's own motion", function()
  local rig = rig_of()
  expect.equal(move(rig, 1, { 0, 0, 0 }, true).clip.name, "idle")
  expect.equal(move(rig, 1, { 1, 0, 0 }, true).clip.name, "walk")
  expect.equal(move(rig, 1, { 5, 2, 0 }, true).clip.name, "run")
  expect.equal(move(rig, DT, { 5, 6, 0 }, false).clip.name, "jump")
  expect.equal(move(rig, 2, { 5, 1, 0 }, false).time, 1, "a long jump's time")
  expect.equal(move(rig, DT, { 5, -2, 0 }, false).clip.name, "fall")
  expect.equal(move(rig, DT, { 0, 0, 0 }, true).clip.name, "idle")
end)

test("a style's parameters win over the motion", function()
  expect.equal(move(rig_of(), 1, { 0, 0, 0 }, true, { move_speed = 6 }).clip.name, "run")
  expect.equal(move(rig_of(), 1, { 0, 0, 0 }, true, { grounded = false }).clip.name, "fall")
  expect.equal(move(rig_of(), 1, { 0, 0, 0 }, false, { vertical_speed = 3 }).clip.name, "jump")
end)

test("a moment off the ground is no fall", function()
  local rig = rig_of()
  move(rig, 1, { 6, 0, 0 }, true)
  expect.equal(move(rig, 0.05, { 6, -1, 0 }, false).clip.name, "run")
end)

test("a landing is no fall, a falling idle no idle, and a strafe no run", function()
  local function chosen(names, velocity, grounded)
    return move(rig_of(names), 1, velocity, grounded).clip.name
  end
  local mixamo = { "Breathing Idle", "Falling Idle", "Fall Flat", "Run Left", "Standard Run", "Jump" }
  expect.equal(chosen(mixamo, { 0, 0, 0 }, true), "Breathing Idle")
  expect.equal(chosen(mixamo, { 0, -5, 0 }, false), "Falling Idle")
  expect.equal(chosen(mixamo, { 9, 0, 0 }, true), "Standard Run")
  expect.equal(chosen({ "Idle", "Falling To Landing", "Jump" }, { 0, -5, 0 }, false), "Jump")
  expect.equal(chosen({ "Idle", "air_land", "air_jump_up" }, { 0, -5, 0 }, false), "air_jump_up")
  expect.equal(chosen({ "Idle", "Jump_Land", "Jump_Up", "Jump_Idle" }, { 0, -5, 0 }, false), "Jump_Idle")
  expect.equal(chosen({ "Idle", "JumpLand" }, { 0, -5, 0 }, false), "Idle")
  expect.equal(chosen({ "Idle", "Run Left" }, { 9, 0, 0 }, true), "Run Left")
end)

test("the stride is matched to the speed", function()
  expect.near(move(rig_of(), 0.5, { 1.2, 0, 0 }, true).time, 0.4, 1e-9)
  expect.near(move(rig_of(), 0.5, { 9, 0, 0 }, true).time, 0.75, 1e-9)
end)

test("a speed that wavers between a walk and a run does not flicker", function()
  local rig = rig_of()
  for i = 1, 20 do
    expect.equal(move(rig, DT, { 3 + (-1) ^ i * 0.2, 0, 0 }, true).clip.name, "walk")
  end
end)

test("clips cross-fade in step, and the old one ends", function()
  local rig = rig_of()
  move(rig, 0.5, { 1.5, 0, 0 }, true)
  local run = move(rig, 0.05, { 6, 0, 0 }, true)
  expect.near(run.weight, 1 / 3, 1e-9)
  expect.near(rig.layers[1].weight, 2 / 3, 1e-9)
  expect.near(run.time, rig.layers[1].time, 1e-9)
  move(rig, 0.2, { 6, 0, 0 }, true)
  expect.equal(#rig.layers, 1)
end)

test("changing clip on every frame keeps within eight layers", function()
  local rig = rig_of()
  for i = 1, 50 do
    animator.play(rig, rig.clips[i % 5 + 1], DT)
    expect.at_most(#rig.layers, 8)
  end
end)

test("clips are found by the names that tools give them", function()
  local rig =
    rig_of { "Drunk", "Armature|Run_Backward", "Armature|Running", "CharIdle01", "WALK", "falling", "Repair" }
  expect.equal(move(rig, 1, { 0, 0, 0 }, true).clip.name, "CharIdle01")
  expect.equal(move(rig, 1, { 1, 0, 0 }, true).clip.name, "WALK")
  expect.equal(move(rig, 1, { 8, 0, 0 }, true).clip.name, "Armature|Running")
  expect.equal(move(rig, 1, { 0, 5, 0 }, false).clip.name, "falling")
end)

test("a model makes do with the clips that it has", function()
  expect.equal(move(rig_of { "idle", "walk" }, 1, { 9, 0, 0 }, true).clip.name, "walk")
  expect.equal(move(rig_of { "idle", "walk" }, 1, { 0, 5, 0 }, false).clip.name, "idle")
  expect.equal(move(rig_of { "Take 001" }, 1, { 3, 0, 0 }, true).clip.name, "Take 001")
  expect.equal(move(rig_of {}, 1, { 3, 0, 0 }, true), nil)
end)

test("the bundled figure is what its tool makes", function()
  local path = scratch.folder() .. "/figure.glb"
  expect.equal(process.gait({ "run", "tools/figure/make.lua", path }).err, "")
  expect.that(scratch.read(path) == scratch.read("scripts/models/figure.glb"), "run tools/figure/make.lua")
end)
