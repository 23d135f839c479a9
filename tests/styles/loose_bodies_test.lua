-- A loose body gives way when the player is pushed into it or jumps under it. A wedged one does not.
local test, expect = ...
local play = require("support.play")

local function crate(world, x, y, mass)
  return world:box { center = { x, y, 0 }, size = { 1, 1, 1 }, mass = mass }
end

-- A wall sweeps 6 m toward +X, through where the player stands. Returns how many ticks crushed them.
local function sweep(rate, speed, furnish)
  local run = play.start { style = "classic", rate = rate, build = furnish, settle = 1 }
  local wall = run.world:box { center = { -2, 1, 0 }, size = { 1, 2, 4 }, kinematic = true }
  local crushed = 0
  run:hold(6 / speed, function(tick)
    crushed = crushed + (run.player.crushed and 1 or 0)
    wall:move_to { speed * tick / rate - 2, 1, 0 }
    return {}
  end)
  return crushed, run
end

local IN_THE_WAY = {
  ["a light crate"] = function(world)
    crate(world, 1.5, 0.5, 1)
  end,
  ["a heavy crate that touches the player"] = function(world)
    crate(world, 0.9, 0.5, 500)
  end,
  ["a row of crates"] = function(world)
    for i = 1, 3 do
      crate(world, 0.3 + 1.1 * i, 0.5, i)
    end
  end,
  ["a ball"] = function(world)
    world:sphere { center = { 1.5, 0.6, 0 }, radius = 0.6, mass = 2 }
  end,
  ["another character and a crate"] = function(world)
    world:character { position = { 1, 0, 0 } }
    crate(world, 2.5, 0.5, 1)
  end,
}

for what, furnish in pairs(IN_THE_WAY) do
  test("a platform pushes the player into " .. what .. ", and crushes no one", function()
    for _, rate in ipairs(play.RATES) do
      for _, speed in ipairs { 1, 6 } do
        local crushed, run = sweep(rate, speed, furnish)
        local how = (" at %d m/s and %d Hz"):format(speed, rate)
        expect.equal(crushed, 0, "the ticks crushed" .. how)
        expect.near(run.player.position.x, 4.9, 0.01, "the player's x" .. how)
      end
    end
  end)
end

test("a crate that is backed by a wall does crush", function()
  local crushed = sweep(60, 2, function(world)
    crate(world, 1.5, 0.5, 1)
    world:box { center = { 3, 1, 0 }, size = { 1, 2, 4 } }
  end)
  expect.at_least(crushed, 30, "the ticks crushed")
end)

test("a lift raises the player with a crate on their head", function()
  local run = play.start { style = "classic", at = vec3(0, 0.2, 0), settle = 0 }
  local lift = run.world:box { center = { 0, 0.1, 0 }, size = { 4, 0.2, 4 }, kinematic = true }
  crate(run.world, 0, 2.55, 1)
  run:hold(1, {})
  run:hold(1, function(tick)
    lift:move_to { 0, 0.1 + tick / 30, 0 }
    expect.equal(run.player.crushed, false)
    return {}
  end)
  expect.near(run.player.position.y, 2.2, 0.001)
end)

local function under_a_crate(style, rate, mass)
  local run = play.start { style = style, rate = rate }
  if mass then crate(run.world, 0, run.player.height + 0.55, mass) end
  run:hold(1, {})
  return run
end

for _, style in ipairs { "classic", "arcade", "gallery", "explorer", "parkour", "quake", "blocks" } do
  test(style .. ": a light crate on the head takes little from a jump, and a heavy one nearly all", function()
    for _, rate in ipairs(play.RATES) do
      local function height(mass)
        return under_a_crate(style, rate, mass):hold(1.2, { jump = true }).high
      end
      local free = height(nil)
      -- The tick of the knock is lost to a style that makes its own move, or its own gravity.
      local loss = (style == "gallery" or style == "quake" or style == "blocks") and 0.25 or 0.08
      expect.near(height(1), free, loss * free, rate .. " Hz: the height under 1 kg")
      expect.at_most(height(2000), 0.05, rate .. " Hz: the height under 2 t")
    end
  end)
end

test("a crate that is wedged under a ceiling ends a jump as the ceiling would", function()
  local run = under_a_crate("classic", 60, 1)
  run.world:box { center = { 0, 3.6, 0 }, size = { 4, 1, 4 } }
  local seen = run:hold(1, { jump = true })
  expect.near(seen.high, 0.3, 0.01)
  expect.at_most(seen.airborne, 18, "the ticks in the air")
end)

test("a light crate on the head keeps no one from standing up", function()
  local run = play.start { style = "classic" }
  run:hold(0.5, { crouch = true })
  crate(run.world, 0, 1.45, 1)
  run:hold(1, { crouch = true })
  run:hold(1.5, {})
  expect.equal(run.player.height, 1.8)
end)

test("a light crate on the head keeps no one from walking uphill", function()
  local run = under_a_crate("classic", 60, 1)
  run.world:ramp { center = { 0, 5, -10.15 }, size = { 6, 10, 20 } }
  expect.at_most(run:hold(1, { move_y = 1 }).moved.z, -5)
end)
