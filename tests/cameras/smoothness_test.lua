-- No camera pulses on stairs, and no view is so wide that its near plane cuts into a wall.
local test, expect = ...
local play = require("support.play")
local scratch = require("support.scratch")

local function stairs(world)
  world:stairs { center = { 0, 3.6, -6 }, size = { 4, 7.2, 12 }, steps = 40 }
  world:box { center = { 0, 3.6, -22 }, size = { 4, 7.2, 20 } }
end

-- The least and the most speed of the camera, up and along, over the middle of the stairs.
local function ride(camera, down, speed)
  local run = play.start {
    style = "explorer",
    camera = camera,
    params = { walk_speed = speed },
    build = stairs,
    at = down and vec3(0, 7.2, -13) or vec3(0, 0, 1),
  }
  local view, player, yaw = run.view, run.player, down and 180 or 0
  view.yaw = yaw
  local least, most = { math.huge, math.huge }, { 0, 0 }
  for _ = 1, 11 / speed * 60 do
    run:tick { move_y = 1, yaw = yaw }
    local before = view.position
    run:frame()
    local velocity = (view.position - before) * 60
    for i, part in ipairs(math.abs(player.position.z + 6) < 2 and { velocity.y, velocity.z } or {}) do
      least[i], most[i] = math.min(least[i], math.abs(part)), math.max(most[i], math.abs(part))
    end
  end
  return least, most
end

for _, camera in ipairs { "first_person", "orbit", "side", "top" } do
  test(camera .. " keeps an even pace up and down stairs", function()
    for _, down in ipairs { true, false } do
      for _, speed in ipairs { 2, 4, 6 } do
        local least, most = ride(camera, down, speed)
        local how = (" going %s at %d m/s"):format(down and "down" or "up", speed)
        expect.at_most(most[1] / least[1], 2, "the range of vertical speeds" .. how)
        expect.at_most(most[2] / least[2], 1.3, "the range of level speeds" .. how)
      end
    end
  end)
end

local SMALL_STYLE = [[return {
  capsule = { radius = 0.1, height = 0.4, step = 0.05 },
  tick = function(player, input, dt) player:simple_move(input:wish() * 3, dt) end,
}]]

-- The greatest x and y of any corner of the near plane, while the view turns and nods.
local function furthest_corner(run)
  local view, x, y = run.view, -math.huge, -math.huge
  for frame = 1, 180 do
    run:frame { look_x = 40, look_y = frame % 90 < 45 and -40 or 40 }
    local half = math.tan(math.rad(view.fov / 2)) * view.near
    for corner = 0, 3 do
      local offset =
        vec3((corner % 2 * 2 - 1) * half * view.aspect, (math.floor(corner / 2) * 2 - 1) * half, -view.near)
      local at = view.position + view.rotation * offset
      x, y = math.max(x, at.x), math.max(y, at.y)
    end
  end
  return x, y
end

for _, style in ipairs { "classic", "crouched", "blocks", "explorer", "small" } do
  test(style .. ": the near plane stays out of a wall and a ceiling that the capsule touches", function()
    for _, lens in ipairs { { 70, 16 }, { 130, 16 }, { 100, 32 }, { 130, 48 } } do
      local named = { crouched = "classic", small = scratch.file("small.lua", SMALL_STYLE) }
      local run, keys = play.start { style = named[style] or style }, { crouch = style == "crouched" }
      run:hold(1, keys)
      local ceiling = run.player.height + 0.001
      run.world:box { center = { 2, 5, 0 }, size = { 2, 10, 80 } }
      run.world:box { center = { 0, ceiling + 1, 0 }, size = { 80, 2, 80 } }
      keys.move_x = 1
      run:hold(1, keys)
      run.game:set("camera.fov", lens[1])
      run.view.aspect = lens[2] / 9
      local x, y = furthest_corner(run)
      local how = (" at %d degrees and %d:9"):format(table.unpack(lens))
      expect.at_most(x, 1, "the furthest x" .. how)
      expect.at_most(y, ceiling, "the highest y" .. how)
    end
  end)
end

test("the near plane is at 10 cm where there is room", function()
  local run = play.start { style = "classic" }
  run:frame()
  expect.equal(run.view.near, 0.1)
end)
