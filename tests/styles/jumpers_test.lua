-- What holds for every founding style that jumps, and the tutorials' faults that none may have.
local test, expect = ...
local play = require("support.play")

local JUMPERS = {
  {
    "classic",
    speed = 6,
    height = 1.5,
    gravity = 19.8,
    sphere = { ground_check = "sphere", ground_radius = 1.5 },
  },
  { "gallery", speed = 2, height = 5, gravity = 9.8, sphere = { ground_radius = 1.5 } },
  { "arcade", speed = 12, height = 2, gravity = 9.81, sphere = { ground_radius = 1.5 } },
  { "shooter", speed = 10, height = 5, gravity = 20, sphere = { ground_radius = 2 } },
  { "explorer", speed = 6, height = 1.5, gravity = 19.8 },
}

local function mash_jump(tick)
  return { jump = tick % 2 == 1 }
end

for _, style in ipairs(JUMPERS) do
  local case = play.at_each_rate(test, style[1])
  local air_time = 2 * math.sqrt(2 * style.height / style.gravity)

  case("is at full speed on the first tick, and no faster diagonally", function(start)
    local run = start()
    run:tick { move_y = 1 }
    expect.near(run.player.velocity, { 0, 0, -style.speed }, 1e-3)
    run:tick { move_x = 1, move_y = 1 }
    expect.near(run:speed(), style.speed, 1e-3)
    run:tick {}
    expect.near(run:speed(), 0, 1e-6)
  end)

  case("peaks at its jump height, and holding jump gives one jump", function(start, rate)
    local seen = start():hold(2 * air_time, { jump = true })
    expect.near(seen.high, style.height, 0.01, "the apex")
    expect.near(seen.airborne, air_time * rate, 1.5, "ticks in the air")
    expect.equal(seen.take_offs, 1)
    expect.near(start({ params = { jump_height = 0.7 } }):hold(1, { jump = true }).high, 0.7, 0.01)
  end)

  case("gets no second jump from a large ground sphere, or from a wall", function(start)
    local run = start {
      params = style.sphere,
      build = function(world)
        world:box { center = { 0, 20, -1.5 }, size = { 9, 40, 1 } }
      end,
    }
    local seen = run:hold(2.5 * air_time, function(tick)
      return { jump = mash_jump(tick).jump, move_y = 1 }
    end)
    expect.near(seen.high, style.height, 0.01, "the highest point")
    expect.equal(seen.take_offs, 3)
  end)

  case("stops rising at a ceiling", function(start, rate)
    local run = start()
    run.world:box { center = { 0, run.player.height + 1, 0 }, size = { 9, 1, 9 } }
    local seen = run:hold(1.5, { jump = true })
    expect.near(seen.high, 0.5, 0.01)
    expect.at_most(seen.airborne / rate, 0.1 + math.sqrt(1 / style.gravity) + 2 / rate, "seconds in the air")
  end)

  case("leaves a ledge at the stick speed, however long it stood", function(start, rate)
    local run = start {
      at = { 0, 10, 0 },
      settle = 3,
      build = function(world)
        return world:box { center = { 0, 5, 0 }, size = { 4, 10, 4 } }
      end,
    }
    run.built:destroy()
    run:tick()
    expect.near(run.player.velocity.y, -2 - style.gravity / rate / 2, 0.01, "the fall")
  end)

  case("never leaves the ground going down a ramp or stairs", function(start)
    local function stairs(world)
      world:box { center = { 0, 2, 2 }, size = { 6, 4, 4 } }
      world:stairs { center = { 0, 2, -3 }, size = { 6, 4, 6 }, steps = 20, rotation = { 0, 180, 0 } }
    end
    local function ramp(world)
      play.downhill(world, 44, 4)
    end
    for _, build in ipairs { stairs, ramp } do
      local seen =
        start({ build = build, at = { 0, 4, 1 } }):hold(9 / style.speed, { move_y = 1, run = true })
      expect.near(seen.moved.y, -4, 0.01)
      expect.equal(seen.airborne, 0, "ticks in the air")
    end
  end)

  case("takes a platform's velocity into a jump if its parameter says so", function(start, rate)
    for _, inherit in ipairs { true, false } do
      local run = start {
        params = { inherit_platform = inherit },
        at = { 0, 2, 0 },
        build = function(world)
          return world:box { center = { 0, 1.5, 0 }, size = { 30, 1, 4 }, kinematic = true }
        end,
      }
      run:hold(0.4, function(tick)
        run.built:move_to { 3 * tick / rate, 1.5, 0 }
        return { jump = tick > 0.2 * rate }
      end)
      expect.near(run.player.velocity.x, inherit and 3 or 0, 0.01)
    end
  end)
end
