-- Every bundled style with every camera and level, and through swaps and launches.
local test, expect = ...
local play = require("support.play")
local scratch = require("support.scratch")

local function bundled(folder)
  return scratch.list(folder, "(.*)%.lua$")
end

local STYLES, CAMERAS, LEVELS = bundled("scripts/styles"), bundled("scripts/cameras"), bundled("levels")

local function fumble(run, seconds)
  local keys = {}
  run:hold(seconds, function()
    for _, action in ipairs { "jump", "run", "crouch", "fire", "dash" } do
      if math.random() < 0.1 then keys[action] = not keys[action] end
    end
    if math.random() < 0.1 then
      keys.move_x, keys.move_y = math.random(-1, 1), math.random() * 2 - 1
    end
    run:frame { look_x = math.random(-30, 30), look_y = math.random(-30, 30), scroll = math.random(-1, 1) }
    return keys
  end)
end

for _, style in ipairs(STYLES) do
  test(style .. " takes random keys with each camera", function()
    math.randomseed(#style)
    local run = play.start { style = style, level = "playground" }
    for _, camera in ipairs(CAMERAS) do
      run.game:swap_camera(camera)
      fumble(run, 3)
      expect.at_most(run.view.position:distance(run.player.position), 60, camera .. "'s distance")
    end
  end)

  test(style .. " is thrown by a launch", function()
    local run = play.start { style = style }
    run.player:launch { 6, 15, 0 }
    run:tick {}
    expect.near(run.player.velocity, { 6, 15, 0 }, 2)
    expect.at_least(run:hold(0.1, {}).moved.x, 0.35, "the way across")
  end)

  test(style .. " skids from a launch along the ground", function()
    local run = play.start { style = style }
    run.player:launch { 8, 0, 0 }
    expect.at_least(run:hold(0.5, {}).moved.x, 1.1 * 8 / 60, "more than one tick's way")
  end)

  test(style .. " carries on from another style's jump, and hands it back", function()
    local run = play.start { style = "classic", at = { 0, 50, 0 }, settle = 0.25 }
    run:tick { move_y = 1 }
    for _, next_style in ipairs { style, "classic" } do
      local position, velocity = run.player.position, run.player.velocity
      assert(run.game:swap(next_style))
      expect.near(run.player.position, position, 1e-9)
      run:tick { move_y = next_style ~= "noclip" and 1 or 0 }
      expect.near(run.player.velocity.y, velocity.y, 2.5, next_style .. "'s fall")
      expect.near(run.player.velocity.z, velocity.z, 6.01, next_style .. "'s speed")
    end
  end)

  test(style .. " gives every parameter a tip, and every number a range and a unit", function()
    for _, param in ipairs(play.start({ style = style }).game:describe_params()) do
      expect.that((param.tip or "") ~= "" and (param.heading or "") ~= "", param.name)
      expect.that(type(param.value) ~= "number" or (param.min and param.max and param.unit ~= ""), param.name)
    end
  end)
end

for _, level in ipairs(LEVELS) do
  test(level .. " has ground at its spawn", function()
    local run = play.start { level = level }
    expect.that(run.player.grounded)
    expect.near(run.player.position, run.player.spawn, 0.2)
  end)
end
