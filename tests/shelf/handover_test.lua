-- Ladders of any shape, and what is left of a move after another has taken over.
local test, expect = ...
local play = require("support.play")
local scratch = require("support.scratch")

local STYLE = [[
local coyote, jump_buffer = require("lib.coyote"), require("lib.jump_buffer")
local dash, ladder, swim = require("lib.dash"), require("lib.ladder"), require("lib.swim")
local motion = require("lib.motion")
return { start = motion.start, tick = function(player, input, dt)
  if ladder(player, input, dt) or swim(player, input, dt) or dash(player, input, dt) then return end
  player.state.stride = input:wish() * 4
  local can_jump = coyote(player, player.grounded, 0.1, dt)
  if jump_buffer(player, input, can_jump, 0.1, dt) then motion.jump(player, 6) end
  motion.move(player, motion.fall(player.state, 20, dt), dt, player.grounded)
end }]]

local function start(build, at, rate)
  return play.start { style = scratch.file("moves.lua", STYLE), build = build, at = at, rate = rate }
end

-- Each stands at `place`, and faces along `turn * vec3.forward`.
local LADDERS = {
  ["a mesh"] = function(world, place, turn)
    local corners = { vec3(-0.5, 0, 0), vec3(0.5, 0, 0), vec3(0.5, 5, 0), vec3(-0.5, 5, 0) }
    for i, corner in ipairs(corners) do
      corners[i] = place + turn * corner
    end
    world:mesh { vertices = corners, triangles = { 1, 2, 3, 1, 3, 4 }, layer = "ladder" }
  end,
  ["the end of a wide box"] = function(world, place, turn)
    world:box {
      center = place + turn * vec3(-9, 2.5, 0),
      size = { 20, 5, 0.1 },
      rotation = turn,
      layer = "ladder",
    }
  end,
  ["a deep trigger on a wall"] = function(world, place, turn)
    world:box { center = place + turn * vec3(0, 2.5, -0.5), size = { 4, 5, 1 }, rotation = turn }
    local center = place + turn * vec3(0, 2.5, 0.5)
    world:box { center = center, size = { 2, 5, 1 }, rotation = turn, layer = "ladder", trigger = true }
  end,
}

for what, build in pairs(LADDERS) do
  test("a ladder that is " .. what .. " is climbed by walking toward it, from any side", function()
    for yaw = -180, 135, 45 do
      local place, turn = vec3(7, 0, -11), quat.euler(0, yaw, 0)
      local function walk(off)
        local run = start(function(world)
          build(world, place, turn)
        end, place + turn * vec3(0, 0, 0.42))
        return run:hold(0.5, { move_y = 1, yaw = yaw + off }).high
      end
      expect.at_least(walk(0), 1, "the height facing " .. yaw)
      expect.at_least(walk(-25), 1, "the height at an angle to " .. yaw)
      if not what:find("trigger") then expect.at_most(walk(180), 0.001, "the height facing away") end
    end
  end)
end

local function tower(world)
  world:box { center = { 0, 1.5, -6.2 }, size = { 4, 3, 10 } }
  world:box { center = { 0, 1.5, -1.15 }, size = { 1, 3, 0.1 }, layer = "ladder" }
end

test("a dash that a ladder cut short is over at its top, and can be used again there", function()
  for _, rate in ipairs(play.RATES) do
    local run = start(tower, nil, rate)
    run:count({ move_y = 1, dash = true }, function()
      return run.player.position.y > 1
    end)
    run:count({ move_y = 1 }, function()
      expect.at_most(run:speed(), 4.001, "the speed")
      return run.player.grounded
    end)
    expect.at_most(run:hold(0.1, { move_y = 1 }).fastest, 4.001, "the speed")
    expect.near(run:hold(0.1, { move_y = 1, dash = true }).fastest, 20, 0.001, "the next dash")
  end
end)

test("coyote time runs out during a dash", function()
  local run = start(function(world)
    world:box { center = { 0, 2.5, 0 }, size = { 1, 5, 1 } }
  end, vec3(0, 5, 0))
  run:hold(0.15, { move_y = 1, dash = true })
  expect.at_most(run:hold(0.3, { jump = true }).high, 0)
end)
