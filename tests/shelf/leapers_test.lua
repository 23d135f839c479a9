-- platformer, precision and parkour against the figures that their rules give.
local test, expect = ...
local figures = require("support.figures")
local play = require("support.play")

local percent, ticks = figures.within_a_percent, figures.within_a_tick
local MARIO_SPEED, PX, INCH = 0.3, 0.125, 0.0254

local function box(run, x0, y0, z0, x1, y1, z1)
  return run.world:box {
    center = { (x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2 },
    size = { x1 - x0, y1 - y0, z1 - z0 },
  }
end

local function hold_jump_for(count)
  return function(tick)
    return { jump = tick <= count }
  end
end

local function platformer_at(speed)
  local run = play.start { style = "platformer" }
  run.player:launch { 0, 0, -speed * MARIO_SPEED }
  return run
end

test("platformer: gathers speed, and brakes", function()
  local run = play.start { style = "platformer" }
  ticks(
    run:count({ move_y = 1 }, function()
      return run:speed() >= 32 * MARIO_SPEED
    end),
    41
  )
  local stop_ticks, distance = figures.stop(platformer_at(32))
  ticks(stop_ticks, 8)
  percent(distance * 100, 112)
end)

test("platformer: jumps higher at a run, and lower if let go", function()
  local apex, air = figures.jump(platformer_at(0))
  percent(apex * 100, 242)
  ticks(air, 22)
  percent(figures.jump(platformer_at(32)) * 100, 338)
  percent(figures.jump(platformer_at(0), hold_jump_for(1)) * 100, 96.5)
end)

test("platformer: chains a double and a triple jump", function()
  local function next_jump(run, speed)
    run:tick {}
    run.player:launch { 0, 0, -speed * MARIO_SPEED }
    return figures.jump(run) * 100
  end
  local run = platformer_at(0)
  figures.jump(run)
  percent(next_jump(run, 0), 364)
  percent(next_jump(run, 0), 242, "a third jump with no run")
  percent(next_jump(run, 32), 480)
  percent(next_jump(run, 32), 630)
  run:hold(0.5, {})
  percent(next_jump(run, 0), 242)
end)

test("platformer: backflips, side flips and long jumps", function()
  percent(figures.jump(platformer_at(0), { jump = true, crouch = true }) * 100, 512)
  local run = platformer_at(32)
  run:tick { move_y = -1 }
  percent(figures.jump(run) * 100, 512)
  expect.at_least(run.player.position.z, -0.3)

  local apex, air = figures.jump(platformer_at(32), { jump = true, crouch = true })
  percent(apex * 100, 240)
  ticks(air, 31)
end)

test("platformer: kicks off a wall that it has just hit", function()
  local run = platformer_at(32)
  box(run, -9, 0, -4, 9, 30, -3)
  run:count({ jump = true, move_y = 1 }, function()
    return run.player.position.z < -2.49
  end)
  run:tick {}
  local seen = run:hold(0.6, { jump = true })
  percent(seen.high * 100, 512)
  expect.at_least(seen.moved.z, 3)
end)

test("platformer: hangs from a ledge, and climbs it", function()
  local run = play.start { style = "platformer" }
  box(run, -9, 0, -9, 9, 3.6, -0.6)
  run:hold(0.5, { jump = true, move_y = 1 })
  run:hold(2, {})
  expect.that(not run.player.grounded and run.player.position.y > 1.9, "it is not hanging")
  run:hold(1, { jump = true })
  expect.near(run.player.position.y, 3.6, 0.01)
  expect.that(run.player.grounded)
end)

test("precision: starts and stops in six ticks", function()
  local run = play.start { style = "precision" }
  ticks(figures.speed_up(run, { move_x = 1 }, 90 * PX), 6)
  local stop_ticks, distance = figures.stop(run)
  ticks(stop_ticks, 6)
  percent(distance / PX, 3.33)
end)

test("precision: jumps as high as it is held", function()
  for held, height in pairs { [1] = 7.0, [6] = 15.75, [99] = 26.75 } do
    local apex, air = figures.jump(play.start { style = "precision" }, hold_jump_for(held))
    percent(apex / PX, height)
    if held == 99 then ticks(air, 39) end
  end
end)

test("precision: forgives a jump up to six ticks late", function()
  for late, jumps in pairs { [6] = true, [7] = false } do
    local run = play.start { style = "precision", at = { 0, 20, 0 }, settle = 0 }
    local ledge = box(run, -2, 0, -2, 2, 20, 2)
    run:hold(0.2, {})
    ledge:destroy()
    run:hold(late / 60, {})
    run:tick { jump = true }
    expect.equal(run.player.velocity.y > 0, jumps)
  end
end)

test("precision: forgives a jump up to six ticks early", function()
  local function drop()
    return play.start { style = "precision", at = { 0, 5, 0 }, settle = 0 }
  end
  local first = drop()
  local on_time = 1 + first:count({}, function()
    return first.player.grounded
  end)
  for early, take_offs in pairs { [6] = 1, [7] = 0 } do
    expect.equal(
      drop():hold(1, function(tick)
        return { jump = tick == on_time - early }
      end).take_offs,
      take_offs
    )
  end
end)

test("precision: slips round a corner within four pixels, and no further", function()
  for overlap, clears in pairs { [3.5] = true, [4.5] = false } do
    local run = play.start { style = "precision" }
    box(run, (4 - overlap) * PX, 2.5, -3, 9, 3.5, 3)
    expect.equal(figures.jump(run) / PX > 26, clears)
  end
end)

test("precision: dashes once between landings, and jumps off walls", function()
  local run = play.start { style = "precision", at = { 0, 99, 0 }, settle = 0.1 }
  percent(run:hold(0.15, { dash = true, move_x = 1 }).moved.x / PX, 36)
  run:hold(0.5, {})
  expect.at_most(run:hold(0.15, { dash = true, move_x = 1 }).moved.x / PX, 10)

  local x = run.player.position.x
  box(run, x + 0.75, 0, -3, x + 9, 200, 3)
  run:tick { jump = true }
  expect.near(run.player.velocity / PX, { -130, 105, 0 }, 1)
end)

test("precision: stays in its plane in a level with a lane, where forward aims the dash", function()
  local run = play.start { style = "precision", level = "summit" }
  expect.near(run:hold(0.5, { move_y = 1 }).moved, vec3.zero, 1e-6)
  expect.near(run:hold(0.15, { move_y = 1, dash = true }).moved / PX, { 0, 36, 0 }, 0.3)
end)

test("parkour: walks, sprints, and jumps twice", function()
  figures.speed_up(play.start { style = "parkour" }, { move_y = 1 }, 173.5 * INCH)
  figures.speed_up(play.start { style = "parkour" }, { move_y = 1, run = true }, 260 * INCH)
  percent(figures.jump(play.start { style = "parkour" }) / INCH, 60)
  local function at_each_apex(tick)
    return { jump = tick % 27 == 1 }
  end
  percent(figures.jump(play.start { style = "parkour" }, at_each_apex) / INCH, 120)
end)

local function beside_a_wall(speed)
  local run = play.start { style = "parkour", at = { 0, 100, 0 }, settle = 0.05 }
  box(run, 16 * INCH, 0, -200, 2, 200, 9)
  run.player:launch { 0, 0, -speed * INCH }
  return run
end

test("parkour: gathers speed on a wall, and runs it for 1.75 s", function()
  local run = beside_a_wall(0)
  ticks(
    run:count({ move_y = 1 }, function()
      return run:speed() >= 419.9 * INCH
    end),
    17
  )

  run = beside_a_wall(420)
  run:count({ move_y = 1 }, function()
    return run.player.velocity.y < -80.1 * INCH
  end)
  percent(-run.player.position.z / INCH, 735)
end)

test("parkour: kicks off a wall, and leans the view while on it", function()
  local run = beside_a_wall(420)
  run:hold(0.2, { move_y = 1 })
  run:frame({}, 5)
  expect.near(math.abs(run.view.roll), 15, 0.1)

  local start, apex = run.player.position, 0
  ticks(
    run:count({ jump = true }, function()
      apex = math.max(apex, run.player.position.y - start.y)
      return run.player.position.y < start.y - 1e-6
    end),
    47
  )
  percent(apex / INCH, 44.08)
  percent((start.x - run.player.position.x) / INCH, 160.6)
end)

test("parkour: slides from a sprint, with a boost that must cool down", function()
  local run, sprint, slide =
    play.start { style = "parkour" }, { move_y = 1, run = true }, { move_y = 1, crouch = true }
  run:hold(1, sprint)
  run:hold(1, slide)
  percent(run:speed() / INCH, 400 - 50)
  run:hold(0.5, sprint)
  run:hold(0.2, slide)
  percent(run:speed() / INCH, 260 - 10)
end)

test("parkour: mantles a ledge, and grapples to what it looks at", function()
  local run = play.start { style = "parkour" }
  box(run, -9, 0, -30, 9, 3, -1)
  run:hold(1.5, { move_y = 1, jump = true })
  expect.near(run.player.position.y, 3, 0.01)

  box(run, -9, 20, -30, 9, 21, 9)
  expect.at_least(run:hold(2, { grapple = true, pitch = 80 }).high, 12)
end)
