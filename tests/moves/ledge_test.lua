-- Catching, hanging, shimmying and climbing, as the adventurer.
local test, expect = ...
local play = require("support.play")
local with = require("moves.with")

local FACE = -0.6

local function start(build, rate)
  return play.start { style = "adventurer", build = build, rate = rate }
end

local function wall(height, make)
  return function(world)
    return (make or with.box)(world, -3, 0, -6, 3, height, FACE)
  end
end

local function hanging(build, rate)
  local run = start(build, rate)
  run:hold(1.2, { jump = true })
  expect.equal(run.player.state.move, "ledge", "the move")
  return run
end

local function climb(run)
  run:tick {}
  run:hold(0.8, { jump = true })
  expect.that(run.player.grounded and not run.player.state.move, "it has not climbed")
  return run.player.position
end

for _, rate in ipairs(play.RATES) do
  test(
    ("one standing jump catches any ledge up to 3.5 m, and a fresh press climbs (%d Hz)"):format(rate),
    function()
      for tenths = 17, 35, 2 do
        for i, keys in ipairs { { jump = true }, { jump = true, move_y = 1, run = true }, {} } do
          local run = start(wall(tenths / 10, i == 2 and with.mesh), rate)
          run:hold(0.05, { jump = true })
          run:count(keys, function()
            return run.player.grounded or run.player.state.move == "ledge"
          end)
          if not run.player.grounded or tenths > 17 or not keys.move_y then
            run:hold(0.3, keys)
            expect.equal(run.player.state.move, "ledge", ("the move at %d dm"):format(tenths))
            expect.near(run:hold(1, keys).moved, vec3.zero, 1e-4)
            expect.near(run.player.position.y, math.max(tenths / 10 - 1.5, 0.2), 0.01)
            climb(run)
          end
          expect.near(run.player.position.y, tenths / 10, tenths == 17 and 0.12 or 0.01)
        end
      end
    end
  )
end

test("a tap of jump toward a ledge a step or two away catches it, and elsewhere is still a hop", function()
  local function tap(gap, move_y)
    local run = start(function(world)
      with.box(world, -3, 0, -9, 3, 3.5, -0.4 - gap)
    end)
    run:tick { jump = true, move_y = move_y }
    run:hold(0.35, { move_y = move_y })
    local height = run.player.position.y
    run:hold(1, { move_y = move_y })
    return run.player.state.move, height
  end
  for _, gap in ipairs { 0.6, 1, 1.6 } do
    expect.equal(tap(gap, 1), "ledge", ("the move from %g m"):format(gap))
  end
  expect.at_most(select(2, tap(1, 0)), 0.6, "the height with no push")
  expect.at_most(select(2, tap(4, 1)), 0.6, "the height far from it")
end)

test("a jump straight after a climb catches the next ledge", function()
  local run = hanging(function(world)
    wall(3)(world)
    with.box(world, -3, 3, -6, 3, 6.5, -1.7)
  end)
  run:tick {}
  with.until_move(run, { jump = true }, nil)
  run:tick {}
  run:hold(1, { jump = true })
  expect.near(run.player.position.y, 5, 0.01)
end)

test("no ledge is caught that is out of reach, low, behind, or another character's head", function()
  for _, build in ipairs {
    wall(3.8),
    wall(1.2),
    function(world)
      with.box(world, -3, 0, 0.6, 3, 3, 4)
    end,
    function(world)
      world:character { position = { 0, 0, -1.2 }, height = 3, radius = 0.7 }
    end,
    function(world) -- the lower block's top is buried in the upper
      with.mesh(world, -3, 0, -6, 3, 3, FACE)
      with.mesh(world, -3, 3, -6, 3, 9, FACE)
    end,
  } do
    local run = start(build)
    run:hold(1.5, { jump = true })
    expect.near(run.player.position.y, 0, 1e-3)
  end
end)

test("whatever is held, it hangs on; a fresh crouch lets go", function()
  local run = start(wall(3))
  run:hold(1.2, { jump = true, crouch = true, dash = true })
  expect.near(run:hold(1, { jump = true, crouch = true, move_y = -1, roll = true }).moved, vec3.zero, 1e-4)
  run:tick {}
  run:hold(1, { crouch = true })
  expect.near(run.player.position.y, 0, 1e-3)
end)

test("a fall at full speed is caught", function()
  for height = 60, 61, 0.25 do
    local run =
      play.start { style = "adventurer", rate = 20, build = wall(10), at = { 0, height, 0 }, settle = 4 }
    expect.near(run.player.position.y, 8.5, 0.01)
  end
end)

local function prism(profile)
  return function(world)
    local points = {}
    for _, point in ipairs(profile) do
      table.move({ vec3(-3, point[2], point[1]), vec3(3, point[2], point[1]) }, 1, 2, #points + 1, points)
    end
    world:hull { points = points }
  end
end

for name, build in pairs {
  ["a thin slab"] = prism { { FACE, 3 }, { FACE, 2.96 }, { -4, 3 }, { -4, 2.96 } },
  ["a thin fence"] = prism { { FACE, 0 }, { FACE, 3 }, { FACE - 0.08, 3 }, { FACE - 0.08, 0 } },
  ["a wall that leans back"] = prism { { -0.45, 0 }, { -0.9, 3 }, { -4, 3 }, { -4, 0 } },
  ["an overhang"] = prism { { -2, 0 }, { FACE, 3 }, { -4, 3 }, { -4, 0 } },
  ["a steep bevel"] = prism { { FACE, 0 }, { FACE, 2.75 }, { FACE - 0.15, 3 }, { -4, 3 }, { -4, 0 } },
  ["a roof that rises"] = prism { { FACE, 0 }, { FACE, 3 }, { -4, 5 }, { -4, 0 } },
  ["a roof that falls"] = prism { { FACE, 0 }, { FACE, 3 }, { -4, 1.5 }, { -4, 0 } },
  ["a round tower"] = function(world)
    world:cylinder { center = { 0, 1.5, FACE - 2 }, radius = 2, height = 3 }
  end,
} do
  test(name .. " is caught, shimmied along and climbed", function()
    for _, rate in ipairs(play.RATES) do
      local run = hanging(build, rate)
      expect.near(run:hold(0.3, {}).moved, vec3.zero, 1e-3)
      local moved = run:hold(0.5, { move_x = 1 }).moved
      expect.near(moved:length(), 1.1, 0.15)
      expect.near(moved.y, 0, 0.05)
      expect.near(climb(run).y, 3.1, 0.35)
    end
  end)
end

test("under a low roof it hangs, and climbs only where there is room", function()
  local run = hanging(function(world)
    wall(3)(world)
    with.box(world, -1, 4, -6, 1, 5, FACE)
  end)
  run:tick {}
  expect.near(run:hold(1, { jump = true }).moved, vec3.zero, 1e-4)
  run:hold(0.9, { move_x = -1 })
  expect.near(climb(run).y, 3, 0.01)
end)

test("a shimmy goes round outer and inner corners, over seams, and stops where the ledge does", function()
  for _, rate in ipairs(play.RATES) do
    local run = hanging(function(world)
      with.box(world, -1, 0, -3, 1, 3, FACE)
      with.mesh(world, -1, 0, -5, 1, 3.1, -3)
      with.box(world, -1, 0, -7, 4, 3.1, -5)
      with.box(world, 4, 0, -7, 6, 9, -5)
    end, rate)
    local seen = run:hold(6, { move_x = 1 })
    expect.at_most(seen.fastest, 4, "the speed")
    expect.near(run.player.position, { 3.75, 1.6, -4.58 }, 0.1)
    expect.near(run.player.yaw, 0, 0.1)
    expect.near(climb(run).y, 3.1, 0.01)
  end
end)

test("a ledge that moves and turns takes the player along, and can be climbed meanwhile", function()
  for _, rate in ipairs(play.RATES) do
    local run = hanging(function(world)
      return with.box(world, -3, 2, -6, 3, 3, FACE, { kinematic = true })
    end, rate)
    local block, home, time = run.built, run.built.position, 0
    local function sway(seconds, keys)
      run:hold(seconds, function()
        time = time + 1 / rate
        block:move_to(
          home + vec3(3 * time, 2 - 2 * math.cos(2 * time), 4 * math.sin(time)),
          { 0, 50 * time, 0 }
        )
        return keys
      end)
      return block.rotation:inverse() * (run.player.position - block.position)
    end
    local place = sway(0, {})
    expect.near(sway(3, {}), place, 0.01)
    expect.near(run.player.yaw, 150, 0.1)
    expect.near(sway(0.5, { move_x = 1, yaw = 160 }), place + vec3(1.1, 0, 0), 0.06)
    expect.near(sway(1, { jump = true }), { 1.1, 0.5, 2.2 }, 0.1)
    expect.equal(run.player.ground, block)
  end
end)

test("a ledge that goes, tips over or scrapes the player off is let go of", function()
  for _, change in ipairs {
    function(block, tick)
      if tick == 1 then block:destroy() end
    end,
    function(block)
      block:teleport { 40, 30, 0 }
    end,
    function(block, tick)
      block:move_to(block.position, { -tick, 0, 0 })
    end,
    function(block, tick)
      if tick == 1 then with.box(block.world, 1, 0, -0.5, 2, 9, 3) end
      block:move_to(block.position + vec3.right / 10)
    end,
  } do
    local run = hanging(function(world)
      return with.box(world, -1, 2.5, -1.6, 1, 3, FACE, { kinematic = true })
    end)
    run:hold(1.4, function(tick)
      change(run.built, tick)
      return {}
    end)
    expect.equal(run.player.state.move, nil)
    expect.near(run.player.position, vec3.zero, 1.5)
  end
end)
