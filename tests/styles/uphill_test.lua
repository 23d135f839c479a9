-- A jump while running uphill leaves the ground, and goes no higher over the crest than on the level.
local test, expect = ...
local play = require("support.play")
local scratch = require("support.scratch")

local LENGTH = 40

-- With the least of lib.motion, its own move, and no care for a jump that touches the ground.
local OWN_STYLE = [[
local motion = require("lib.motion")
return { start = motion.start, tick = function(player, input, dt)
  local state = player.state
  state.stride = input:wish() * 10
  motion.stick(state, player.grounded, 2)
  if player.grounded and input:pressed("jump") then motion.jump(player, 6) end
  local below, _, above = player:move(state.stride * dt + player.up * motion.fall(state, 18, dt))
  motion.settle(player, below, above, dt)
end }]]

-- Runs toward -Z, up a hill that starts at the origin and ends on a plateau, and jumps at `jump_at`.
-- Returns the time in the air, and the most that it rose above the ground and above the plateau.
local function jump(style, rate, shape, degrees, jump_at)
  local grade = math.tan(math.rad(degrees))
  local height = LENGTH * grade
  local function ground_at(z)
    return math.min(height, math.max(0, -z * grade))
  end
  local run = play.start {
    style = style,
    rate = rate,
    at = vec3(0, ground_at(jump_at + 8) + 0.6, jump_at + 8),
    build = function(world)
      local hill = { center = { 0, height / 2, -LENGTH / 2 }, size = { 6, height, LENGTH } }
      hill.steps = shape == "stairs" and math.ceil(height / 0.2) or nil
      if height > 0 then world[shape](world, hill) end
      world:box { center = { 0, height - 0.5, -LENGTH - 50 }, size = { 6, 1, 100 } }
    end,
  }
  local player, keys = run.player, { move_y = 1, run = style ~= "ski" }
  run:count(keys, function()
    return player.position.z < jump_at
  end)
  keys.jump = true
  local hover = player.radius * (1 / math.cos(math.rad(degrees)) - 1)
  local air, clear, top = 0, 0, -math.huge
  run:count(keys, function()
    local at = player.position
    air = air + (player.grounded and 0 or 1 / run.rate)
    clear, top = math.max(clear, at.y - ground_at(at.z) - hover), math.max(top, at.y - height)
    return player.grounded and air > 0.15 or at.z < -LENGTH - 40
  end)
  run.game:close()
  return air, clear, top
end

local function check(name, style, shapes)
  test(name .. ": a jump uphill keeps much of its height and its time", function()
    for _, rate in ipairs(play.RATES) do
      local level_air, level_height = jump(style(), rate, "ramp", 0, -3)
      for shape, slopes in pairs(shapes) do
        for _, degrees in ipairs(slopes) do
          local air, clear = jump(style(), rate, shape, degrees, -3)
          local where = (" on %s of %d degrees at %d Hz"):format(shape, degrees, rate)
          expect.at_least(air, 0.6 * level_air, "the time in the air" .. where)
          expect.at_least(clear, 0.35 * level_height, "the height" .. where)
        end
      end
    end
  end)

  test(name .. ": a jump at the foot of a slope leaves it too, and the crest is no launch", function()
    local _, level_height = jump(style(), 60, "ramp", 0, -3)
    for shape in pairs(shapes) do
      expect.at_least(select(2, jump(style(), 60, shape, 38, 0.7)), 0.3 * level_height, "the height")
      for _, short in ipairs { 0.2, 1, 2.5, 5 } do
        local top = select(3, jump(style(), 60, shape, 38, short - LENGTH))
        expect.at_most(top, level_height + 0.1, ("the height over %s from %g m short"):format(shape, short))
      end
    end
  end)
end

local BOTH = { ramp = { 20, 44 }, stairs = { 38 } }
for _, name in ipairs {
  "classic",
  "arcade",
  "gallery",
  "shooter",
  "explorer",
  "planet",
  "parkour",
  "ski",
  "ball",
} do
  check(name, function()
    return name
  end, name == "ball" and { ramp = BOTH.ramp } or BOTH)
end
check("a user's style", function()
  return scratch.file("own.lua", OWN_STYLE)
end, BOTH)

test("a kerb, a crate, a cliff and a wall ahead add nothing to a jump", function()
  for _, size in ipairs { { 6, 0.3, 6 }, { 6, 1, 6 }, { 6, 8, 5 }, { 6, 9, 1 } } do
    local run = play.start {
      style = "classic",
      build = function(world)
        local add = size[2] == 8 and world.ramp or world.box
        add(world, { center = { 0, size[2] / 2, -2.5 - size[3] / 2 }, size = size })
      end,
    }
    run:hold(0.1, { move_y = 1, run = true })
    expect.at_most(run:hold(0.6, { move_y = 1, run = true, jump = true }).high, 1.501, "the jump's height")
  end
end)
