-- What each move does, listed in classic, at several tick rates.
local test, expect = ...
local play = require("support.play")
local scratch = require("support.scratch")
local with = require("moves.with")

local function at_each_rate(name, list, body)
  test(name, function()
    for _, rate in ipairs(play.RATES) do
      body(function(options)
        options = options or {}
        options.rate = rate
        return with.moves(list, options)
      end, rate)
    end
  end)
end

local function at_the_apex(run)
  return function()
    return run.player.state.rise <= 0
  end
end

at_each_rate("jump: peaks at its height and time, and lower if let go", '"jump"', function(start, rate)
  local run = start { params = { jump_height = 2, jump_time = 0.5 } }
  expect.near(run:count({ jump = true }, at_the_apex(run)) / rate, 0.5, 1.01 / rate)
  expect.near(run.player.position.y, 2, 0.01)
  run:hold(1, {})
  -- After 0.1 s it is 0.72 m up at 6.4 m/s, and half of that speed adds 0.32 m.
  run:hold(0.1, { jump = true })
  expect.near(run.player.position.y + run:hold(1, {}).high, 1.04, 0.01)
end)

at_each_rate("jump: forgives a late press, but not a very late one", '"jump"', function(start)
  for late, jumps in pairs { [0.067] = true, [0.2] = false } do
    local run = start { at = { 0, 20, 0 }, settle = 0 }
    local ledge = with.box(run.world, -2, 0, -2, 2, 20, 2)
    run:hold(0.2, {})
    ledge:destroy()
    run:hold(late, {})
    expect.equal(run:hold(0.3, { jump = true }).high > 1, jumps)
  end
end)

test("air_jump: leaves coyote time to jump, even if it is asked first", function()
  for late, expected in pairs { [0.067] = "jump", [0.2] = "air_jump" } do
    local style = scratch.file(
      "mine.lua",
      'require("lib.moves.air_jump").priority = 45\n' .. with.source('"jump", "air_jump"')
    )
    local run = play.start { style = style, at = { 0, 20, 0 }, settle = 0 }
    local ledge = with.box(run.world, -2, 0, -2, 2, 20, 2)
    run:hold(0.2, {})
    ledge:destroy()
    run:hold(late, {})
    run:tick { jump = true }
    expect.equal(run.player.state.move, expected)
  end
end)

test("jump: coyote time follows its slider at once", function()
  for seconds, expected in pairs { [0.4] = true, [0.02] = false } do
    local run =
      with.moves('"jump"', { at = { 0, 20, 0 }, settle = 0, params = { jump_coyote = 0.42 - seconds } })
    local ledge = with.box(run.world, -2, 0, -2, 2, 20, 2)
    run:hold(0.2, {})
    run.game:set("jump_coyote", seconds)
    run:tick {}
    ledge:destroy()
    run:hold(0.2, {})
    run:tick { jump = true }
    expect.equal(run.player.state.move == "jump", expected)
  end
end)

at_each_rate("air_jump: gives as many as it says, again after each landing", '"air_jump"', function(start)
  local run = start { params = { air_jump_count = 2, air_jump_height = 1 } }
  for _ = 1, 2 do
    local highest = 0
    for _ = 1, 4 do
      run:count({ jump = true }, at_the_apex(run))
      highest = math.max(highest, run.player.position.y)
      run:tick {}
    end
    expect.near(highest, 3.5, 0.1)
    run:hold(2, {})
  end
end)

at_each_rate(
  "a press just before a landing is a jump from the ground",
  '"jump", "air_jump", "glide"',
  function(start)
    for count = 0, 1 do
      local run = start { at = { 0, 5, 0 }, settle = 0.1, params = { air_jump_count = count } }
      run:count({}, function()
        return run.player.position.y < 0.8
      end)
      run:count({ jump = true }, function()
        return run.player.state.move ~= nil
      end)
      expect.equal(run.player.state.move, "jump")
    end
  end
)

at_each_rate("roll: goes under a low roof, and stands up only beyond it", '"roll"', function(start)
  local run = start()
  with.box(run.world, -5, 1, -9, 5, 2, -1)
  run.game:set("roll_time", 0.5)
  run.game:set("roll_speed", { { 0, 12 }, { 1, 4 } })
  expect.near(run:hold(1, { roll = true }).moved.z, -4, 0.01)
  expect.equal(run.player.state.move, nil)
  expect.near(run.player.height, 0.9, 1e-6)
  run:hold(2.5, { move_y = 1 })
  expect.near(run.player.height, 1.8, 1e-6)
  expect.near(run.player.eye, 1.62, 1e-3)
end)

at_each_rate(
  "slide: is boosted, slows on the level, speeds up downhill, stops at a wall",
  '"slide"',
  function(start)
    local sprint, slide = { move_y = 1, run = true }, { move_y = 1, crouch = true }
    local run = start()
    run:hold(0.2, sprint)
    run:hold(0.5, slide)
    expect.near(run:speed(), 12 - 3.5, 0.01)
    expect.near(run.player.height, 0.9, 1e-6)
    with.box(run.world, -5, 0, run.player.position.z - 2, 5, 3, run.player.position.z - 1)
    run:hold(0.3, slide)
    expect.equal(run.player.state.move, nil)

    run = start { at = { 0, 20, 1 }, settle = 0 }
    play.downhill(run.world, 30, 20)
    run:hold(0.3, sprint)
    expect.equal(run:hold(1, slide).airborne, 0)
    expect.at_least(run:speed(), 15)
  end
)

at_each_rate("glide: catches a fall, and ends on letting go", '"glide"', function(start)
  local run = start { at = { 0, 200, 0 }, settle = 1 }
  run:hold(1, { jump = true, move_x = 1 })
  expect.near(run.player.velocity, { 8, -1.8, 0 }, 0.01)
  run:hold(0.5, {})
  expect.near(run.player.velocity.y, -1.8 - 9.9, 0.4)
  expect.near(start():hold(0.9, { jump = true }).moved.y, 0, 1e-3, "a jump that is only held")
end)

at_each_rate("wall_slide: slows a fall until the player pulls away", '"wall_slide"', function(start)
  local run = start { at = { 0, 90, 0 } }
  with.mesh(run.world, -5, 0, -2, 5, 100, -0.5)
  run:hold(0.5, { move_y = 1 })
  expect.near(run:hold(1, {}).moved.y, -2.5, 0.01)
  expect.at_most(run:hold(1, { move_y = -1 }).moved.y, -10)
end)

at_each_rate("wall_jump: climbs a shaft, but not one wall", '"wall_jump"', function(start)
  local function climb(is_shaft)
    local run = start()
    with.box(run.world, -9, 0, -2, 9, 99, -0.45)
    if is_shaft then with.box(run.world, -9, 0, 2.4, 9, 99, 4) end
    run:hold(0.3, { jump = true })
    return run:hold(3, function(tick)
      local backward = is_shaft and run.player.state.stride.z > 0
      return { jump = tick % 2 == 0, move_y = backward and -1 or 1 }
    end).high
  end
  expect.at_least(climb(true), 10)
  expect.near(climb(false), 1.7, 0.1)
end)

at_each_rate("grapple: pulls, swings in classic, and follows what it hooked", '"grapple"', function(start)
  local run = start()
  local beam = with.box(run.world, -5, 20, -21, 5, 22, -19, { kinematic = true })
  local moved = run:hold(0.7, { grapple = true, pitch = 44 }).moved
  expect.that(moved.y > 1 and moved.z < -2, "it was not pulled up and forward")
  beam:move_to(beam.position + vec3.right)
  run:tick { grapple = true }
  expect.near(run.player.state.move_state.hook.x, 1, 1e-3)
  beam:destroy()
  run:tick { grapple = true }
  expect.equal(run.player.state.move, nil)
end)

test("grapple: called directly, it leaves the style its hold on the ground, and so its jump", function()
  local source = with
    .source("", 'actions = { grapple = "e" }')
    :gsub("function style.tick%b()", '%0 require("lib.grapple")(player, input, dt, 30, 40, 18)')
  local run = play.start { style = scratch.file("mine.lua", source) }
  with.box(run.world, -5, 0, -21, 5, 22, -19)
  run:tick { grapple = true, pitch = 20 }
  expect.equal(run.player.state.move, "grapple")
  run:tick { grapple = true, jump = true }
  expect.at_least(run.player.velocity.y, 7, "the speed upward")
end)

at_each_rate("ladder: the jump that lets go is no air jump", '"ladder", "air_jump"', function(start)
  local run = start { level = "playground", at = { 37, 0, -6 } }
  run:hold(0.6, { move_y = 1 })
  expect.near(run:hold(0.3, { jump = true }).high, 4 * 4 / (2 * 19.8), 0.02)
end)
