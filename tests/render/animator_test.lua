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

local EMPTY = { raycast = function() end }

-- A character in an empty world, in the middle of a move.
local function in_move(rig, move_state, velocity, height)
  local player = { velocity = velocity or vec3.zero, up = vec3.up, grounded = false, height = height or 1.8 }
  player.world, player.position, player.rotation, player.radius = EMPTY, vec3.zero, quat.identity, 0.4
  player.state, player.animator =
    { move_state = move_state }, {
      get = function()
        return nil
      end,
    }
  for _, clip in ipairs(rig.clips) do
    clip.height = 1.8
  end
  rig.locate = rig.locate or function() end
  for _ = 1, 20 do
    animator.animate(player, rig, DT)
  end
  return rig.layers[#rig.layers]
end

-- stylua: ignore
local MIXAMO = {
  "mixamo.com", "Idle", "Walking", "Running", "Jump", "Falling Idle", "Falling To Roll", "Falling To Landing", "Hard Landing",
  "Front Flip", "Backflip", "Hanging Idle", "Jump To Hang", "Left Shimmy", "Right Shimmy", "Braced Hang To Crouch",
  "Climbing Ladder", "Climbing Down Wall", "Stand To Roll", "Running Slide", "Flying", "Swimming", "Treading Water",
  "Crouching Idle", "Crouched Walking", "Swinging", "Wall Run", "Victory Dance",
}

test("moves find Mixamo's clips, and a model without them plays the nearest that it has", function()
  for _, case in ipairs {
    { { animation = "air_jump" }, "Front Flip", "jump" },
    { { animation = "wall_jump" }, "Jump", "jump" },
    { { animation = "hang" }, "Hanging Idle", "jump" },
    { { animation = "shimmy", rate = 1 }, "Right Shimmy", "jump" },
    { { animation = "shimmy", rate = -1 }, "Left Shimmy", "jump" },
    { { animation = "climb", progress = 0.5 }, "Braced Hang To Crouch", "jump" },
    { { animation = "ladder", rate = 1 }, "Climbing Ladder", "walk" },
    { { animation = "roll", progress = 0.5 }, "Stand To Roll", "fall" },
    { { animation = "slide" }, "Running Slide", "fall" },
    { { animation = "dash" }, "Running", "run" },
    { { animation = "glide" }, "Flying", "fall" },
    { { animation = "swim" }, "Treading Water", "fall" },
    { { animation = "swim" }, "Swimming", "fall", vec3(0, 0, -3) },
    { { animation = "wall_slide" }, "Falling Idle", "fall" },
    { { animation = "wall_run", normal = vec3.right }, "Running", "run" },
    { { animation = "grapple", hook = vec3(0, 9, -9) }, "Swinging", "jump" },
    { { animation = "dance" }, "Victory Dance", "fall" },
  } do
    expect.equal(in_move(rig_of(MIXAMO), case[1], case[4]).clip.name, case[2], case[1].animation)
    expect.equal(in_move(rig_of(), case[1], case[4]).clip.name, case[3], case[1].animation)
    expect.equal(
      in_move(rig_of { "T-Pose", "Walking" }, case[1], case[4]).clip.name,
      "Walking",
      case[1].animation
    )
  end
end)

test("a hard landing plays out at rest, and only dips at a run", function()
  for speed, later in pairs { [0] = "Falling To Landing", [8] = "Running" } do
    local rig = rig_of { "Idle", "Running", "Falling Idle", "Falling To Landing" }
    move(rig, 0.5, { speed, -9, 0 }, false)
    expect.equal(move(rig, DT, { speed, 0, 0 }, true).clip.name, "Falling To Landing")
    expect.equal(move(rig, 0.2, { speed, 0, 0 }, true).clip.name, later)
    expect.equal(move(rig, 0.3, { 0, 0, 0 }, true).clip.name, "Idle")
  end
end)

test("a move's progress and rate drive its clip", function()
  expect.near(in_move(rig_of(MIXAMO), { animation = "roll", progress = 0.4, time = 0.2 }).time, 0.4, 1e-9)
  expect.equal(in_move(rig_of(MIXAMO), { animation = "ladder", rate = 0 }).time, 0)
  expect.at_most(in_move(rig_of { "shimmy" }, { animation = "shimmy", rate = -1 }).rate, -0.5)
end)

test("a climb that rises by itself is held to the edge, and ends on its feet", function()
  local function offset_at(progress)
    local rig = rig_of(MIXAMO)
    function rig.locate(_, word, _, time)
      return word == "hand" and vec3(0, 2.1, -0.2) or vec3(0, 0.1 + 2 * time, 0)
    end
    return in_move(rig, { animation = "climb", progress = progress, grip = 1.5, time = 0.01 }).offset
  end
  expect.near(offset_at(0.1), { 0, 1.5 + 0.036 - 2.1, -0.2 }, 1e-6)
  expect.near(offset_at(1), { 0, -2, 0 }, 0.1)
end)

test("the bundled figure is what its tool makes", function()
  local path = scratch.folder() .. "/figure.glb"
  expect.equal(process.gait({ "run", "tools/figure/make.lua", path }).err, "")
  expect.that(scratch.read(path) == scratch.read("scripts/models/figure.glb"), "run tools/figure/make.lua")
end)
